#include "check/run/sandbox.h"

#include "support/text.h"

#include <stdlib.h>

#ifdef __linux__
#define HOW_TO_INSTALL                                                                             \
    " (run `sudo apt-get install bubblewrap`, or on Fedora `sudo dnf install bubblewrap`)"
#else
#define HOW_TO_INSTALL " (it exists only for Linux)"
#endif

static bool in_the_system(const char *path) {
    return g_str_has_prefix(path, "/usr/") || g_str_has_prefix(path, "/bin/");
}

static void show_system(vector *arguments) {
    static const char *const paths[] = {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *link = g_file_read_link(paths[i], NULL);
        add_arguments(arguments, link ? "--symlink" : "--ro-bind-try",
                      link ? text_copy(link) : paths[i], paths[i]);
    }
    g_autoptr(GDir) etc = g_dir_open("/etc", 0, NULL);
    for (const char *name; etc && (name = g_dir_read_name(etc));) {
        const char *path = text_format("/etc/%s", name);
        /* What the loader, the compilers and the JDK need of /etc. */
        if (g_regex_match_simple("^(ld\\.so\\.cache|alternatives|java.*)$", name, ON_BYTES, 0))
            add_arguments(arguments, "--ro-bind-try", path, path);
    }
}

static void hide(vector *arguments, const char *folder) {
    g_autofree char *real = realpath(folder, NULL);
    if (real && in_the_system(real))
        add_arguments(arguments, "--tmpfs", text_copy(real));
}

vector *sandbox_prefix(const sandbox *box, const sandbox_view *view) {
    vector *arguments = vector_new();
    if (!box->bwrap)
        return arguments;
    add_arguments(arguments, box->bwrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL",
                  "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev");
    /* Root could change the kernel's settings through these. */
    add_arguments(arguments, "--remount-ro", "/proc");
    show_system(arguments);
    hide(arguments, g_get_home_dir());
    for (size_t i = 0; box->hidden && i < box->hidden->len; i++)
        hide(arguments, box->hidden->pdata[i]);
    if (box->sized_tmp)
        add_arguments(arguments, "--size", "134217728");
    add_arguments(arguments, "--tmpfs", "/tmp");
    for (size_t i = 0; view->shown && i < view->shown->count; i++)
        add_arguments(arguments, "--ro-bind", view->shown->items[i], view->shown->items[i]);
    for (size_t i = 0; view->linked && i < view->linked->count; i++)
        add_arguments(arguments, "--symlink", view->linked->items[i],
                      text_format("/tmp%s", strrchr(view->linked->items[i], '/')));
    if (view->cache)
        add_arguments(arguments, "--bind", view->cache, view->cache);
    if (view->folder)
        add_arguments(arguments, view->writable ? "--bind" : "--ro-bind", view->folder,
                      view->folder);
    add_arguments(arguments, "--dir", view->start, "--remount-ro", "/", "--chdir", view->start,
                  "--");
    return arguments;
}

static char *try_sandbox(const sandbox *box) {
    vector *arguments = sandbox_prefix(box, &(sandbox_view){.start = "/tmp"});
    add_arguments(arguments, "/bin/sh", "-c", ":", NULL);
    g_autofree char *complaint = NULL;
    int status = -1;
    g_spawn_sync(NULL, (char **)arguments->items, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                 NULL, &complaint, &status, NULL);
    return status == 0 ? NULL
                       : g_strdup_printf("bubblewrap does not work here (%s)",
                                         complaint ? g_strchomp(complaint) : "it did not start");
}

char *sandbox_open(sandbox *box) {
    *box = (sandbox){.bwrap = g_find_program_in_path("bwrap"), .sized_tmp = true};
    if (!box->bwrap)
        return g_strdup("bubblewrap is not installed" HOW_TO_INSTALL);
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
static char *installation_of(const char *tool) {
    g_autofree char *folder = g_path_get_dirname(tool), *prefix = g_path_get_dirname(folder);
    bool installed = (g_str_has_suffix(folder, "/bin") || g_str_has_suffix(folder, "/shims")) &&
                     !g_str_has_prefix(g_get_home_dir(), prefix) &&
                     !g_str_has_suffix(prefix, "/.local");
    return installed ? g_steal_pointer(&prefix) : NULL;
}

static void show_installation(const char *found, const char *real, vector *shown) {
    g_autofree char *outer = installation_of(found), *inner = installation_of(real);
    g_autofree char *folder = g_path_get_dirname(real);
    /* Some live in a folder of their own name, with no bin/. */
    bool own_folder =
        g_str_equal(strrchr(folder, '/') ? strrchr(folder, '/') : "", strrchr(real, '/')) &&
        !g_str_has_prefix(g_get_home_dir(), folder);
    vector_add(shown, text_copy(outer && g_str_has_prefix(real, outer) ? outer
                                : inner                                ? inner
                                : own_folder                           ? folder
                                                                       : real));
}

const char *find_tool(const char *name, vector *shown) {
    g_autofree char *found = g_find_program_in_path(name),
                    *real = found ? realpath(found, NULL) : NULL;
    if (real && !in_the_system(real))
        show_installation(found, real, shown);
    return text_copy(real);
}
