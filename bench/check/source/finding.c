#include "check/source/finding.h"

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void find_submissions(const char *folder, bool (*wanted)(const char *path), GPtrArray *found,
                      GPtrArray *passed_over) {
    static const char *const clutter[] = {"__MACOSX", "__pycache__", "node_modules", NULL};
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    if (!entries) {
        g_ptr_array_add(found, g_strdup(folder));
        return;
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(entries));)
        if (*name != '.' && !g_strv_contains(clutter, name))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, by_name);
    for (size_t i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        bool link = g_file_test(path, G_FILE_TEST_IS_SYMLINK);
        if (!link && g_file_test(path, G_FILE_TEST_IS_DIR))
            find_submissions(path, wanted, found, passed_over);
        else if (!link && g_file_test(path, G_FILE_TEST_IS_REGULAR) && wanted(path))
            g_ptr_array_add(found, g_strdup(path));
        else
            g_ptr_array_add(passed_over, g_strdup(path));
    }
}
