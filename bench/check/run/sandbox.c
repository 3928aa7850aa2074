#include "check/run/sandbox.h"

#include <stdlib.h>

void add_arguments(GPtrArray *arguments, ...) {
    va_list more;
    va_start(more, arguments);
    for (const char *next; (next = va_arg(more, const char *));)
        g_ptr_array_add(arguments, g_strdup(next));
    va_end(more);
}

static bool in_the_system(const char *path) {
    return g_str_has_prefix(path, "/usr/") || g_str_has_prefix(path, "/bin/");
}

static void show_system(GPtrArray *arguments) {
    static const char *const paths[] = {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *link = g_file_read_link(paths[i], NULL);
        add_arguments(arguments, link ? "--symlink" : "--ro-bind-try", link ? link : paths[i],
                      paths[i], NULL);
    }
    g_autoptr(GDir) etc = g_dir_open("/etc", 0, NULL);
    for (const char *name; etc && (name = g_dir_read_name(etc));) {
        g_autofree char *path = g_build_filename("/etc", name, NULL);
        /* What the loader, the compilers and the JDK need of /etc. */
        if (g_regex_match_simple("^(ld\\.so\\.cache|alternatives|java.*)$", name, G_REGEX_RAW, 0))
            add_arguments(arguments, "--ro-bind-try", path, path, NULL);
    }
}

static void hide(GPtrArray *arguments, const char *folder) {
    g_autofree char *real = realpath(folder, NULL);
    if (real && in_the_system(real))
        add_arguments(arguments, "--tmpfs", real, NULL);
}

GPtrArray *sandbox_prefix(const sandbox *box, const char *folder, bool writable,
                          const GPtrArray *shown, const char *start) {
    GPtrArray *arguments = g_ptr_array_new_with_free_func(g_free);
    if (!box->bwrap)
        return arguments;
    add_arguments(arguments, box->bwrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL",
                  "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev", NULL);
    /* Root could change the kernel's settings through these. */
    add_arguments(arguments, "--remount-ro", "/proc", NULL);
    show_system(arguments);
    hide(arguments, g_get_home_dir());
    for (size_t i = 0; box->hidden && i < box->hidden->len; i++)
        hide(arguments, box->hidden->pdata[i]);
    if (box->sized_tmp)
        add_arguments(arguments, "--size", "134217728", NULL);
    add_arguments(arguments, "--tmpfs", "/tmp", NULL);
    for (size_t i = 0; shown && i < shown->len; i++)
        add_arguments(arguments, "--ro-bind", shown->pdata[i], shown->pdata[i], NULL);
    if (folder)
        add_arguments(arguments, writable ? "--bind" : "--ro-bind", folder, folder, NULL);
    add_arguments(arguments, "--dir", start, "--remount-ro", "/", "--chdir", start, "--", NULL);
    return arguments;
}

static char *try_sandbox(const sandbox *box) {
    g_autoptr(GPtrArray) arguments = sandbox_prefix(box, NULL, false, NULL, "/tmp");
    add_arguments(arguments, "/bin/sh", "-c", ":", NULL);
    g_ptr_array_add(arguments, NULL);
    g_autofree char *complaint = NULL;
    int status = -1;
    g_spawn_sync(NULL, (char **)arguments->pdata, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                 NULL, &complaint, &status, NULL);
    return status == 0 ? NULL
                       : g_strdup_printf("bubblewrap does not work here (%s)",
                                         complaint ? g_strchomp(complaint) : "it did not start");
}

char *sandbox_open(sandbox *box) {
    *box = (sandbox){.bwrap = g_find_program_in_path("bwrap"), .sized_tmp = true};
    if (!box->bwrap)
        return g_strdup("bubblewrap is not installed");
    char *problem = try_sandbox(box);
    if (problem) {
        g_free(problem);
        box->sized_tmp = false;
        problem = try_sandbox(box);
    }
    if (problem)
        sandbox_clear(box);
    return problem;
}

void sandbox_clear(sandbox *box) {
    g_clear_pointer(&box->bwrap, g_free);
}

/* PREFIX/bin/tool needs the rest of PREFIX, but that must never lay open the home folder. */
static void show_installation(const char *tool, GPtrArray *shown) {
    g_autofree char *folder = g_path_get_dirname(tool), *prefix = g_path_get_dirname(folder);
    bool installed = (g_str_has_suffix(folder, "/bin") || g_str_has_suffix(folder, "/shims")) &&
                     !g_str_has_prefix(g_get_home_dir(), prefix) &&
                     !g_str_has_suffix(prefix, "/.local");
    g_ptr_array_add(shown, g_strdup(installed ? prefix : tool));
}

char *find_tool(const char *name, GPtrArray *shown) {
    g_auto(GStrv) folders = g_strsplit(g_getenv("PATH") ? g_getenv("PATH") : "/usr/bin", ":", -1);
    g_autofree char *elsewhere = NULL;
    for (char **folder = folders; *folder; folder++) {
        g_autofree char *path = g_build_filename(*folder, name, NULL), *real = realpath(path, NULL);
        if (!real || !g_file_test(real, G_FILE_TEST_IS_EXECUTABLE) ||
            g_file_test(real, G_FILE_TEST_IS_DIR))
            continue;
        if (in_the_system(real))
            return in_the_system(path) ? g_steal_pointer(&path) : g_steal_pointer(&real);
        if (!elsewhere)
            elsewhere = g_steal_pointer(&real);
    }
    if (elsewhere)
        show_installation(elsewhere, shown);
    return g_steal_pointer(&elsewhere);
}
