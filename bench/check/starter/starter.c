#include "check/starter/starter.h"

#include "check/starter/handout.h"
#include "check/starter/self_check.h"
#include "check/starter/signature.h"

static void put_copy(file_set *into, const char *name, const named_file *file) {
    file_set_put(into, name, g_string_new_len(file->text->str, (gssize)file->text->len));
}

static bool checker_needs(const problem *rules, const char *name) {
    return g_str_has_prefix(name, "supplied/") || g_str_has_prefix(name, "defaults/") ||
           (g_str_has_prefix(name, "adapter.") && language_of(name)) ||
           g_strcmp0(name, rules->dictionary_name) == 0;
}

/* Only what the checker needs is copied, and no comment. Anything else in an instructor's folder
 * may hold a solution, a grade or the seed. */
static void add_problem(file_set *into, const problem *rules) {
    const file_set *files = rules->folder->files;
    for (size_t i = 0; i < files->len; i++)
        if (checker_needs(rules, file_at(files, i)->name))
            put_copy(into, text_format(STUDENTS_PROBLEM "/%s", file_at(files, i)->name),
                     file_at(files, i));
    file_set_put(into, STUDENTS_PROBLEM "/" PROBLEM_FILE,
                 settings_without_comments(rules->folder->texts));
}

/* The problem's own starter/, without the code in other languages. Returns its first source. */
static const char *add_course_files(file_set *into, const problem *rules, const language *spoken) {
    const char *own_file = NULL;
    for (size_t i = 0; i < rules->folder->files->len; i++) {
        const named_file *file = file_at(rules->folder->files, i);
        const language *written_in = language_of(file->name);
        if (!g_str_has_prefix(file->name, "starter/") || same_text(file->name, SIGNATURES_FILE) ||
            (written_in && written_in != spoken))
            continue;
        const char *name = file->name + strlen("starter/");
        put_copy(into, name, file);
        own_file = own_file || !written_in ? own_file : name;
    }
    return own_file;
}

starter make_starter(const problem *rules, const language *spoken) {
    starter made = {.files = file_set_new()};
    const char *problem_name = rules->folder->built_in ? rules->name : STUDENTS_PROBLEM;
    if (!rules->folder->built_in)
        add_problem(made.files, rules);
    if (is_lab(rules)) {
        made.own_file = add_lab_starter(made.files, rules, spoken, problem_name);
        made.check = made.own_file ? self_check_command(spoken) : NULL;
        return made;
    }
    file_set_add_folder(made.files, rules->folder->files, "defaults/");
    file_set_add_folder(made.files, rules->folder->files, "supplied/");
    made.own_file = add_course_files(made.files, rules, spoken);
    const char *blank = made.own_file ? NULL : blank_file(rules, spoken);
    if (blank)
        file_set_put(made.files, made.own_file = blank_file_name(rules, spoken),
                     g_string_new(blank));
    if (!made.own_file)
        return made;
    made.check = text_format("ladder check %s --problem %s",
                             takes_several_files(rules) ? "." : made.own_file, problem_name);
    if (!file_set_find(made.files, "README.md"))
        file_set_put(made.files, "README.md", write_handout(rules, made.own_file, made.check));
    return made;
}
