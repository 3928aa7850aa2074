#include "check/problem/catalog.h"

#include "check/languages/languages.h"
#include "support/console.h"
#include "words/text.h"

static problem *read_problem(const char *name, file_set *files, GError **error) {
    vector *names = vector_new();
    while (language_at(names->count))
        vector_add(names, language_at(names->count)->name);
    vector_add(names, NULL);
    return problem_read(name, files, (const char *const *)names->items, error);
}

static int by_rank(const void *a, const void *b) {
    unsigned left = (unsigned)(*(problem *const *)a)->folder->detection_rank - 1,
             right = (unsigned)(*(problem *const *)b)->folder->detection_rank - 1;
    return (left > right) - (left < right);
}

const problem *built_in_problem_at(size_t number) {
    static GPtrArray *problems;
    if (!problems) {
        problems = g_ptr_array_new();
        g_autoptr(file_set) all = built_in_files("problems/");
        g_auto(GStrv) names = folders_in(all);
        for (char **name = names; *name; name++) {
            g_autofree char *folder = g_strconcat("problems/", *name, "/", NULL);
            g_autoptr(GError) error = NULL;
            problem *read = read_problem(*name, built_in_files(folder), &error);
            if (!read)
                fail("%s", error->message);
            read->folder->built_in = true;
            g_ptr_array_add(problems, read);
        }
        g_ptr_array_sort(problems, by_rank);
    }
    return number < problems->len ? problems->pdata[number] : NULL;
}

const problem *built_in_problem(const char *name) {
    const problem *each;
    for (size_t i = 0; (each = built_in_problem_at(i)); i++)
        if (g_ascii_strcasecmp(name, each->name) == 0 ||
            g_strv_contains(each->folder->aliases, name))
            break;
    return each;
}

const problem *problem_open(const char *name, GError **error) {
    if (built_in_problem(name))
        return built_in_problem(name);
    g_autofree char *folder =
        g_str_equal(base_name(name), PROBLEM_FILE) ? g_path_get_dirname(name) : g_strdup(name);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        g_autoptr(GString) names = g_string_new(NULL);
        for (size_t i = 0; built_in_problem_at(i); i++)
            g_string_append_printf(names, "%s, ", built_in_problem_at(i)->name);
        refuse(error, "unknown problem \"%s\"; choose from %sor name a problem's folder", name,
               names->str);
        return NULL;
    }
    g_autofree char *description = g_build_filename(folder, PROBLEM_FILE, NULL);
    file_set *files = g_file_test(description, G_FILE_TEST_EXISTS)
                          ? read_folder(folder, NULL, NULL, error)
                          : file_set_new();
    if (!files) {
        g_prefix_error(error, "%s: ", folder);
        return NULL;
    }
    /* A folder that is called like a built-in problem must stay a path in replay commands. */
    g_autofree char *path = g_strconcat(built_in_problem(folder) ? "./" : "", folder, NULL);
    void *read = read_problem(path, files, error);
    return *(problem **)COPY_OF(read); /* the copy shows the leak checker that it is still in use */
}
