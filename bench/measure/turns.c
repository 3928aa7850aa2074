#include "measure/turns.h"

#include "support/console.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    guest who;
    pid_t pid;
    int line;
} host;

/* It goes to the host and comes back filled in. The host is a fork, so its pointers hold there. */
typedef struct {
    bench_row row;
    size_t round; /* or UNTIMED */
} turn;

enum { UNTIMED = ROUNDS };

static bool send_turn(int line, const turn *asked) {
    return send(line, asked, sizeof *asked, 0) == sizeof *asked;
}

static bool receive_turn(int line, turn *asked) {
    return recv(line, asked, sizeof *asked, MSG_WAITALL) == sizeof *asked;
}

static void serve(const experiment *run, const guest *who, int line) {
    racer *race = racer_new(who);
    turn asked;
    while (!interrupted() && racer_is_ready(race) && receive_turn(line, &asked)) {
        if (asked.round == UNTIMED)
            racer_enter(race, run, &asked.row);
        else
            racer_sample(race, run, &asked.row, asked.round);
        if (racer_is_ready(race))
            send_turn(line, &asked);
    }
    racer_free(race);
}

void invite_guest(experiment *run, const guest *who) {
    int ends[2];
    fflush(NULL);
    pid_t pid = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
    if (pid < 0)
        fail("%s could not be raced: %s", who->path, g_strerror(errno));
    close(ends[pid == 0 ? 0 : 1]);
    if (pid == 0) {
        serve(run, who, ends[1]);
        _exit(0);
    }
    g_ptr_array_add(run->hosts, g_memdup2(&(host){*who, pid, ends[0]}, sizeof(host)));
}

void time_guest(const experiment *run, bench_row *row, size_t round) {
    for (size_t i = 0; i < run->hosts->len; i++) {
        const host *one = run->hosts->pdata[i];
        turn asked = {*row, round};
        if (one->who.path != row->guest)
            continue;
        if (send_turn(one->line, &asked) && receive_turn(one->line, &asked))
            *row = asked.row;
        else if (!interrupted())
            fail("%s could not be raced: its driver failed", row->guest);
    }
}

void enter_guest(const experiment *run, bench_row *row) {
    time_guest(run, row, UNTIMED);
}

void add_guest_rows(const experiment *run, const test_list *list, GArray *rows) {
    for (size_t i = 0; i < run->hosts->len; i++) {
        const guest *who = &((const host *)run->hosts->pdata[i])->who;
        g_array_append_vals(
            rows, &(bench_row){.list = list, .guest = who->path, .any_ladder = who->any_ladder}, 1);
    }
}

void dismiss_guests(experiment *run) {
    for (size_t i = 0; i < run->hosts->len; i++) {
        const host *one = run->hosts->pdata[i];
        if (interrupted()) /* it may be in the middle of a call */
            kill(one->pid, SIGTERM);
        shutdown(one->line, SHUT_RDWR); /* later hosts hold copies, so closing would not tell it */
        while (waitpid(one->pid, NULL, 0) < 0 && errno == EINTR)
            continue;
        close(one->line);
    }
    g_ptr_array_set_size(run->hosts, 0);
}
