#include "check/run/process.h"

#include "check/run/descendants.h"
#include "support/clock.h"
#include "support/console.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { KEPT_OUTPUT = 8192, MAX_REPLY = 16 << 20, WATCH_MILLISECONDS = 25 };

/* Runs in the child. A limit on address space would stop java, node and AddressSanitizer from
 * starting, and root ignores the one on processes, so those two are watched instead. */
static void restrain(void *unused) {
    (void)unused;
    setsid();
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5); /* the watcher goes first */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){64 << 20, 64 << 20});
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = MIN(stack.rlim_max, 64 << 20);
    setrlimit(RLIMIT_STACK, &stack);
}

bool process_start(process *child, const char *const *arguments, const char *const *environment,
                   const char *folder, GError **error) {
    process_clear(child);
    *child = (process){.unsent = g_string_new(NULL),
                       .received = g_string_new(NULL),
                       .printed = g_string_new(NULL),
                       .memory_mib = DEFAULT_MEMORY_MIB};
    adopt_descendants();
    int requests[2], replies[2], output[2];
    if (!g_unix_open_pipe(requests, FD_CLOEXEC, error) ||
        !g_unix_open_pipe(replies, FD_CLOEXEC, error) ||
        !g_unix_open_pipe(output, FD_CLOEXEC, error))
        return false;
    bool started = g_spawn_async_with_pipes_and_fds(
        folder, arguments, environment, G_SPAWN_DO_NOT_REAP_CHILD, restrain, NULL, -1, output[1],
        output[1], (int[]){requests[0], replies[1]}, (int[]){3, 4}, 2, &child->pid, NULL, NULL,
        NULL, error);
    const int theirs[] = {requests[0], replies[1], output[1]};
    const int ours[] = {child->requests = requests[1], child->replies = replies[0],
                        child->output = output[0]};
    for (size_t i = 0; i < G_N_ELEMENTS(ours); i++) {
        close(theirs[i]);
        if (started)
            fcntl(ours[i], F_SETFL, O_NONBLOCK);
        else
            close(ours[i]);
    }
    if (!started)
        child->pid = 0;
    return started;
}

/* Returns the bytes read: 0 if none are waiting, and -1 once nobody can write any more. */
static ssize_t read_into(int file, GString *text) {
    char buffer[1 << 16];
    ssize_t count = read(file, buffer, sizeof buffer);
    if (count <= 0)
        return count < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : -1;
    g_string_append_len(text, buffer, count);
    return count;
}

static ssize_t read_output(process *child) {
    ssize_t count = read_into(child->output, child->printed);
    if (child->printed->len > KEPT_OUTPUT)
        g_string_erase(child->printed, KEPT_OUTPUT / 2, (gssize)child->printed->len - KEPT_OUTPUT);
    return count;
}

static bool take_line(process *child, GString *reply) {
    GString *received = child->received;
    const char *end = memchr(received->str, '\n', received->len);
    if (!end && received->len < MAX_REPLY)
        return false;
    gssize size = end ? end - received->str : (gssize)received->len;
    g_string_append_len(g_string_truncate(reply, 0), received->str, size);
    g_string_erase(received, 0, size + (end != NULL));
    return true;
}

/* Leaves it unreaped, so that its id and its group's cannot go to another process. */
static bool has_ended(const process *child) {
    siginfo_t info = {0};
    waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0;
}

/* The time spent on one request. Looking costs more than most requests do, so processor time is
 * counted from the first look, which the quick ones never get. */
typedef struct {
    double limit, started, last_look;
    double processor_before, working, waiting;
} stopwatch;

static void update_stopwatch(stopwatch *watch, const usage *used) {
    double now = seconds_now(), before = watch->working;
    if (watch->last_look == 0)
        watch->processor_before = used->seconds;
    else if (used->processes == 0) /* they cannot be seen on this system */
        watch->working = now - watch->started;
    else
        watch->working = MAX(before, used->seconds - watch->processor_before);
    if (watch->last_look > 0 && watch->working == before && !descendants_want_to_run())
        watch->waiting += now - watch->last_look;
    watch->last_look = now;
}

/* It may run on past the limit, to show whether it is a near miss. The last limit is for what the
 * other two cannot see, such as a wait for a disk. */
static bool is_hopeless(const process *child, const stopwatch *watch) {
    return watch->working > (child->is_hurried ? 1 : 1.5) * watch->limit ||
           watch->waiting > 2 + 3 * watch->limit ||
           seconds_now() - watch->started > 60 + 100 * watch->limit;
}

static process_event check_usage(const process *child, stopwatch *watch) {
    static double next_look;
    if (seconds_now() < next_look)
        return REPLIED;
    usage used = measure_descendants();
    update_stopwatch(watch, &used);
    next_look = seconds_now() + WATCH_MILLISECONDS / 1e3;
    if (used.processes > MAX_PROCESSES || used.threads > MAX_THREADS)
        return OVER_PROCESSES;
    return used.bytes >> 20 >= child->memory_mib ? OVER_MEMORY : REPLIED;
}

static process_event await_reply(process *child, stopwatch *watch, GString *reply) {
    struct pollfd files[] = {
        {child->replies, POLLIN, 0}, {child->output, POLLIN, 0}, {child->requests, POLLOUT, 0}};
    for (int64_t printed = 0;;) {
        if (child->unsent->len == 0)
            files[2].fd = -1;
        poll(files, G_N_ELEMENTS(files), files[0].fd < 0 ? 1 : WATCH_MILLISECONDS);
        if (files[2].revents) {
            ssize_t sent = write(child->requests, child->unsent->str, child->unsent->len);
            g_string_erase(child->unsent, 0, sent >= 0 ? sent : errno == EPIPE ? -1 : 0);
        }
        bool ended = has_ended(child);
        if (read_into(child->replies, child->received) < 0)
            files[0].fd = -1;
        ssize_t count = read_output(child);
        printed += MAX(count, 0);
        if (count < 0)
            files[1].fd = -1;

        process_event excess = check_usage(child, watch);
        if (excess != REPLIED)
            return excess;
        if (take_line(child, reply))
            return REPLIED;
        if (ended)
            return ENDED;
        if (printed > (int64_t)MAX_OUTPUT_MIB << 20)
            return OVER_OUTPUT;
        if (interrupted())
            return INTERRUPTED;
        if (is_hopeless(child, watch))
            return OVER_TIME;
    }
}

process_event process_ask(process *child, const char *request, double seconds, GString *reply) {
    g_string_assign(child->unsent, request);
    if (*request)
        g_string_truncate(child->printed, 0);
    stopwatch watch = {.limit = seconds, .started = seconds_now()};
    process_event event = await_reply(child, &watch, reply);
    child->near_miss = event == REPLIED && watch.working > seconds;
    if (child->near_miss)
        event = OVER_TIME;
    if (event != REPLIED)
        process_stop(child);
    for (size_t i = 0; i < child->printed->len; i++)
        if (!child->printed->str[i])
            child->printed->str[i] = ' ';
    return event;
}

void process_stop(process *child) {
    if (!child->pid)
        return;
    kill(-child->pid, SIGKILL);
    while (waitpid(child->pid, &child->status, 0) < 0 && errno == EINTR)
        continue;
    end_descendants();
    close(child->requests);
    close(child->replies);
    close(child->output);
    child->pid = 0;
}

void process_clear(process *child) {
    process_stop(child);
    if (child->printed) {
        g_string_free(child->unsent, TRUE);
        g_string_free(child->received, TRUE);
        g_string_free(child->printed, TRUE);
    }
    *child = (process){0};
}
