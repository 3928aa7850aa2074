#include "check/run/workers.h"

#include "support/console.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    pid_t pid;
    size_t number;
    FILE *result; /* a file, not a pipe, so that a worker never waits for us */
} worker;

/* Unlike tmpfile(), it follows TMPDIR. */
static FILE *nameless_file(void) {
    g_autofree char *path = NULL;
    int file = g_file_open_tmp(".ladder-XXXXXX", &path, NULL);
    if (file < 0)
        return NULL;
    unlink(path);
    return fdopen(file, "w+");
}

static worker start_worker(job_function *job, const void *data, size_t number) {
    fflush(NULL);
    worker started = {.number = number, .result = nameless_file()};
    started.pid = started.result ? fork() : -1;
    if (started.pid < 0)
        note("cannot start a worker: %s", g_strerror(errno));
    if (started.pid == 0) {
        json_t *result = job(number, data);
        _exit(json_dumpf(result, started.result, JSON_COMPACT) != 0 || fflush(started.result) != 0);
    }
    return started;
}

/* Returns whether it has ended. */
static bool collect(const worker *one, json_t *results) {
    int status = -1;
    if (one->pid > 0 && waitpid(one->pid, &status, WNOHANG) == 0)
        return false;
    if (status == 0 && fseek(one->result, 0, SEEK_SET) == 0)
        json_array_set_new(results, one->number, json_loadf(one->result, 0, NULL));
    if (one->result)
        fclose(one->result);
    return true;
}

json_t *run_in_workers(job_function *job, const void *data, size_t jobs, size_t at_once,
                       const char *doing) {
    json_t *results = json_array();
    for (size_t i = 0; i < jobs; i++)
        json_array_append_new(results, json_null());
    g_autofree worker *running = g_new(worker, MIN(at_once, jobs) + 1);
    size_t started = 0, busy = 0;
    while (busy > 0 || (started < jobs && !interrupted())) {
        while (busy < at_once && started < jobs && !interrupted())
            running[busy++] = start_worker(job, data, started++);
        progress("%s: %zu of %zu done", doing, started - busy, jobs);
        g_usleep(5000);
        for (size_t i = busy; i-- > 0;) {
            if (collect(&running[i], results))
                running[i] = running[--busy];
            else if (interrupted())
                kill(running[i].pid, SIGTERM);
        }
    }
    return results;
}
