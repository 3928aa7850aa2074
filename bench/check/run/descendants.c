#include "check/run/descendants.h"

#include <dirent.h>
#include <glib.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

typedef struct {
    pid_t pid, parent;
    size_t threads;
    uint64_t pages, ticks;
    bool runnable;
} task;

void adopt_descendants(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM); /* so that we clean up even if our parent is killed */
#endif
}

static bool read_task(const char *folder, const char *name, task *out) {
    /* The fields of /proc/PID/stat, counted from the one after the program's name. */
    enum { STATE, PARENT, FIRST_TIME = 11, LAST_TIME = 14, THREADS = 17, RESIDENT_PAGES = 21 };
    g_autofree char *path = g_build_filename(folder, name, "stat", NULL), *text = NULL;
    if (!g_ascii_isdigit(*name) || !g_file_get_contents(path, &text, NULL, NULL) ||
        !strrchr(text, ')'))
        return false;
    g_auto(GStrv) fields = g_strsplit(strrchr(text, ')') + 2, " ", RESIDENT_PAGES + 2);
    if (g_strv_length(fields) <= RESIDENT_PAGES)
        return false;
    *out = (task){.pid = (pid_t)g_ascii_strtoll(name, NULL, 10),
                  .parent = (pid_t)g_ascii_strtoll(fields[PARENT], NULL, 10),
                  .threads = g_ascii_strtoull(fields[THREADS], NULL, 10),
                  .pages = g_ascii_strtoull(fields[RESIDENT_PAGES], NULL, 10),
                  .runnable = *fields[STATE] == 'R' || *fields[STATE] == 'D'};
    for (size_t i = FIRST_TIME; i <= LAST_TIME; i++)
        out->ticks += g_ascii_strtoull(fields[i], NULL, 10);
    return true;
}

/* Reading every process at every look would cost more than most solutions do. The child of a
 * stranger is a stranger for good, so it is read once. Its inode tells when its id is reused. */
static GArray *list_all_but_strangers(void) {
    static GHashTable *known; /* from id to inode */
    static pid_t known_to;
    pid_t self = getpid();
    GHashTable *strangers = g_hash_table_new(NULL, NULL);
    GArray *tasks = g_array_new(FALSE, FALSE, sizeof(task));
    DIR *proc = opendir("/proc");
    for (const struct dirent *entry; proc && (entry = readdir(proc));) {
        pid_t pid = (pid_t)g_ascii_strtoll(entry->d_name, NULL, 10);
        void *id = GINT_TO_POINTER(pid), *inode = GSIZE_TO_POINTER(entry->d_ino);
        bool was_stranger = known_to == self && g_hash_table_lookup(known, id) == inode;
        task one;
        if (pid == self || (!was_stranger && !read_task("/proc", entry->d_name, &one)))
            continue;
        if (was_stranger || !one.parent ||
            g_hash_table_contains(strangers, GINT_TO_POINTER(one.parent)))
            g_hash_table_insert(strangers, id, inode);
        else
            g_array_append_val(tasks, one);
    }
    if (proc)
        closedir(proc);
    g_clear_pointer(&known, g_hash_table_unref);
    known = strangers;
    known_to = self;
    return tasks;
}

static GArray *list_descendants(void) {
    GArray *tasks = list_all_but_strangers();
    /* Moves our children to the front, then theirs, and so on. */
    task *all = (task *)tasks->data;
    size_t found = 0;
    for (size_t next = 0; next <= found; next++) {
        pid_t parent = next ? all[next - 1].pid : getpid();
        for (size_t i = found; i < tasks->len; i++) {
            if (all[i].parent == parent) {
                task one = all[i];
                all[i] = all[found];
                all[found++] = one;
            }
        }
    }
    return g_array_set_size(tasks, (guint)found);
}

usage measure_descendants(void) {
    g_autoptr(GArray) tasks = list_descendants();
    usage total = {.processes = tasks->len};
    for (size_t i = 0; i < tasks->len; i++) {
        total.seconds += (double)g_array_index(tasks, task, i).ticks / (double)sysconf(_SC_CLK_TCK);
        total.threads += g_array_index(tasks, task, i).threads;
        total.bytes += g_array_index(tasks, task, i).pages * (uint64_t)sysconf(_SC_PAGESIZE);
    }
    return total;
}

bool descendants_want_to_run(void) {
    g_autoptr(GArray) tasks = list_descendants();
    for (size_t i = 0; i < tasks->len; i++) {
        g_autofree char *path = g_strdup_printf("/proc/%d/task", g_array_index(tasks, task, i).pid);
        g_autoptr(GDir) threads = g_dir_open(path, 0, NULL);
        task thread;
        for (const char *name; threads && (name = g_dir_read_name(threads));)
            if (read_task(path, name, &thread) && thread.runnable)
                return true;
    }
    return false;
}

void end_descendants(void) {
    while (waitpid(-1, NULL, WNOHANG) >= 0) {
        g_autoptr(GArray) tasks = list_descendants();
        if (tasks->len == 0)
            return;
        for (size_t i = 0; i < tasks->len; i++)
            kill(g_array_index(tasks, task, i).pid, SIGKILL);
        g_usleep(500);
        while (waitpid(-1, NULL, WNOHANG) > 0)
            continue;
    }
}
