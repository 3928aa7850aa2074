#include "support/console.h"

#include "support/clock.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static atomic_bool stop_requested;
static double started, next_progress;
static bool progress_shown;

static void on_signal(int number) {
    if (number != SIGPIPE && number != SIGXFSZ)
        stop_requested = true;
}

/* GLib ends the program when it cannot allocate. This makes that an ordinary failure. */
static void on_fatal_error(const char *domain, GLogLevelFlags level, const char *message,
                           void *data) {
    (void)domain, (void)level, (void)data;
    fprintf(stderr, "ladder: %s\n", strstr(message, "allocat") ? "out of memory" : message);
    _exit(EXIT_BAD_INPUT);
}

void console_start(void) {
    /* Handlers, not SIG_IGN, which the programs that we start would inherit. No SA_RESTART, so
     * that Ctrl-C also ends a wait for input. */
    const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        struct sigaction previous, action = {.sa_handler = on_signal};
        sigaction(numbers[i], NULL, &previous);
        if (numbers[i] != SIGHUP || previous.sa_handler != SIG_IGN) /* as under nohup */
            sigaction(numbers[i], &action, NULL);
    }
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION,
                      on_fatal_error, NULL);
    started = seconds_now();
    next_progress = started + 0.5;
}

void finish(int code) {
    progress_clear();
    bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (interrupted()) {
        note("interrupted");
        code = EXIT_INTERRUPTED;
    } else if (!written) {
        note("cannot write the output: %s", g_strerror(errno));
        code = EXIT_BAD_INPUT;
    }
    exit(code);
}

static void note_list(const char *format, va_list arguments) {
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    g_autofree char *safe = printable(message, false);
    progress_clear();
    fprintf(stderr, "ladder: %s\n", safe);
}

void note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    note_list(format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!interrupted())
        note_list(format, arguments);
    va_end(arguments);
    finish(EXIT_BAD_INPUT);
}

void require(wl_error error) {
    if (error)
        fail("%s", wl_error_message(error));
}

const char *index_failure(wl_error error) {
    return error == WL_ERROR_BUDGET ? "the budget ran out while building the index"
                                    : wl_error_message(error);
}

bool interrupted(void) {
    return stop_requested;
}

void finish_if_stopped(void) {
    if (interrupted() || ferror(stdout))
        finish(EXIT_BAD_INPUT);
}

void progress(const char *format, ...) {
    if (seconds_now() < next_progress)
        return;
    next_progress = seconds_now() + 0.1;
    if (!isatty(STDERR_FILENO))
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "\r\033[K%.68s (%.0f s)", message, seconds_now() - started);
    progress_shown = true;
}

void progress_clear(void) {
    if (progress_shown)
        fputs("\r\033[K", stderr);
    progress_shown = false;
}

bool watch_work(void *label) {
    if (label)
        progress("%s", (const char *)label);
    return interrupted();
}

bool color_wanted(void) {
    const char *no_color = getenv("NO_COLOR");
    return !(no_color && *no_color) && g_strcmp0(getenv("TERM"), "dumb") != 0 &&
           isatty(STDOUT_FILENO);
}

char *printable(const char *text, bool lines) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *safe = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar point = g_utf8_get_char(at);
        if (point == '\t')
            point = ' ';
        /* XML also forbids the two code points that end the first plane. */
        bool harmful = g_unichar_iscntrl(point) || point == 0xFFFE || point == 0xFFFF;
        g_string_append_unichar(safe, harmful && !(lines && point == '\n') ? 0xFFFD : point);
    }
    return g_string_free(safe, FALSE);
}
