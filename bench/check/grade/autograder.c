#include "check/grade/autograder.h"

#include "support/archive.h"
#include "support/embedded.h"
#include "support/encoding.h"
#include "support/files.h"
#include "support/translation.h"

/* Of Gradescope's default 768 MB, the rest is for ladder itself and for Gradescope's harness. */
enum { SOLUTION_MEMORY_MIB = 600 };

/* Others would add gigabytes to the image, so a problem has to ask for them. */
#define USUAL_LANGUAGES "c cpp java javascript python"

/* A line each, so that no shell has to read them. */
static GString *options_for(const grading *how, const char *visibility) {
    GString *lines = g_string_new(NULL);
    g_string_printf(lines, "--seed=%" G_GUINT64_FORMAT "\n--visibility=%s\n--memory-limit=%zu\n",
                    how->exam.seed, visibility,
                    how->running.memory_mib ? how->running.memory_mib : SOLUTION_MEMORY_MIB);
    if (how->rules)
        g_string_append_printf(lines, "--problem=%s\n",
                               how->rules->folder->built_in ? how->rules->name : "problem");
    if (how->time_limit > 0)
        g_string_append_printf(lines, "--time-limit=%g\n", how->time_limit);
    if (how->running.sanitize)
        g_string_append(lines, "--sanitize\n");
    if (how->fixing.hints != HINT_NOTHING)
        g_string_append_printf(lines, "--hints=%s\n", hint_names[how->fixing.hints]);
    if (how->fixing.seconds > 0)
        g_string_append_printf(lines, "--fix-time=%g\n", how->fixing.seconds);
    if (!g_str_equal(chosen_translation(), "en"))
        g_string_append_printf(lines, "--lang=%s\n", chosen_translation());
    if (!g_str_equal(chosen_encoding(), DEFAULT_ENCODING))
        g_string_append_printf(lines, "--encoding=%s\n", chosen_encoding());
    if (how->exam.partial)
        g_string_append(lines, "--partial\n");
    if (how->exam.allow_slow)
        g_string_append(lines, "--allow-slow\n");
    return lines;
}

/* setup.sh knows a language by its folder in data/languages. */
static char *folders_of(const char *const *names) {
    GString *folders = g_string_new(NULL);
    for (size_t i = 0; language_at(i); i++)
        if (g_strv_contains(names, language_at(i)->name))
            g_string_append_printf(folders, "%s%s", folders->len ? " " : "",
                                   language_at(i)->folder);
    return g_string_free(folders, FALSE);
}

char *save_autograder(const grading *how, const char *visibility, const char *path) {
    const problem *rules = how->rules;
    char *languages = rules && *rules->folder->languages ? folders_of(rules->folder->languages)
                                                         : g_strdup(USUAL_LANGUAGES);
    size_t size = 0;
    const char *source = own_source(&size);
    g_autoptr(file_set) files = file_set_new();
    file_set_put(files, "wordladder.tar.gz", g_string_new_len(source, (gssize)size));
    file_set_put(files, "setup.sh", g_string_new(embedded("autograder_setup.sh")));
    file_set_put(files, "run_autograder", g_string_new(embedded("autograder_run.sh")));
    file_set_put(files, "options.txt", options_for(how, visibility));
    file_set_put(files, "languages.txt", g_string_append_c(g_string_new(languages), '\n'));
    /* Students' code runs beside the problem's folder, so its solutions stay out. */
    for (size_t i = 0; rules && !rules->folder->built_in && i < rules->folder->files->len; i++) {
        const named_file *file = file_at(rules->folder->files, i);
        g_autofree char *name = g_strconcat("problem/", file->name, NULL);
        if (!g_str_has_prefix(file->name, "solutions/"))
            file_set_put(files, name, g_string_new_len(file->text->str, (gssize)file->text->len));
    }
    g_autoptr(GString) zip = zip_files(files);
    save_file(path, zip->str, zip->len);
    return languages;
}
