/* Sending a request to a driver, and making sense of what comes back. */
#include "check/run/runner.h"

#include "support/text.h"
#include "support/translation.h"

/* What program.sh puts for each line feed. */
#define LINE_BREAK "\036"

/* A shell reports a signal as this plus its number. */
enum { KILLED_BY_SIGNAL = 128, LAST_SIGNAL = 31 };

G_GNUC_PRINTF(3, 4)
static outcome outcome_of(runner *run, outcome_kind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments),
                    *plain = without_scratch(run, text);
    va_end(arguments);
    return (outcome){.kind = kind, .text = g_string_assign(run->reply, plain)->str};
}

/* A sanitizer's or a runtime's last words say more than a signal or an exit status does. */
static char *last_words_in(const runner *run) {
    for (const char *const *each = run->written_in ? run->written_in->last_words : NULL;
         each && *each; each++) {
        g_autoptr(GRegex) regex = g_regex_new(*each, ON_BYTES | G_REGEX_MULTILINE, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(regex, run->driver.printed->str, 0, &match))
            return g_match_info_fetch(match, 0);
    }
    return NULL;
}

static outcome describe_crash(runner *run, const char *text) {
    g_autofree char *words = last_words_in(run);
    const char *said = words ? words : text;
    check_for_missing_library(run, said);
    if (g_regex_match_simple("MemoryError|OutOfMemory|bad_alloc", said, ON_BYTES, 0))
        return outcome_of(run, TOO_LARGE, _("it ran out of memory"));
    return outcome_of(run, CRASHED, "%.400s", said);
}

/* All that it printed, and its exit status on a line of its own. */
static outcome read_program_reply(runner *run, char *output) {
    char *last = strrchr(output, *LINE_BREAK);
    int status = last ? (int)strtol(last + 1, NULL, 10) : -1;
    if (status == 0) {
        *last = '\0';
        return (outcome){.kind = ANSWERED, .text = g_strdelimit(output, LINE_BREAK, '\n')};
    }
    g_autofree char *text = status > KILLED_BY_SIGNAL && status <= KILLED_BY_SIGNAL + LAST_SIGNAL
                                ? g_strdup(g_strsignal(status - KILLED_BY_SIGNAL))
                                : g_strdup_printf(_("it exited with status %d"), status);
    return describe_crash(run, text);
}

static outcome read_reply(runner *run) {
    char *reply = run->reply->str, *value = NULL;
    if (run->whole_program)
        return read_program_reply(run, reply);
    if (g_str_has_prefix(reply, "crash "))
        return describe_crash(run, reply + strlen("crash "));
    double nanoseconds =
        g_str_has_prefix(reply, "answer ") ? g_ascii_strtod(reply + strlen("answer "), &value) : 0;
    if (value && *value == ' ')
        return (outcome){ANSWERED, nanoseconds, value + 1};
    process_stop(&run->driver);
    return outcome_of(run, CRASHED, _("it wrote to the checker's own channel"));
}

outcome runner_ask(runner *run, const char *request) {
    if (run->state != READY || (!run->driver.pid && !start_driver(run)))
        return outcome_of(run, CRASHED, "it was not run");
    g_autofree char *line = g_strconcat(request, "\n", NULL);
    if (run->options.memory_mib)
        run->driver.memory_mib = run->options.memory_mib;
    run->driver.is_hurried = run->options.hurried;
    switch (process_ask(&run->driver, line, run->options.time_limit, run->reply)) {
    case REPLIED: return read_reply(run);
    case ENDED: return describe_crash(run, _("it ended the program instead of returning"));
    case OVER_TIME:
        run->near_miss |= run->driver.near_miss;
        return outcome_of(run, TOO_SLOW, _("no answer within %g s"), run->options.time_limit);
    case OVER_MEMORY:
        return outcome_of(run, TOO_LARGE, _("it used more than %zu MiB of memory"),
                          run->driver.memory_mib);
    case OVER_OUTPUT:
        return outcome_of(run, TOO_SLOW, _("no answer after %d MiB of printing"), MAX_OUTPUT_MIB);
    case OVER_PROCESSES:
        return outcome_of(run, CRASHED, _("it started too many processes or threads"));
    case INTERRUPTED: give_up(run, CANNOT_RUN, "interrupted"); break;
    }
    return outcome_of(run, CRASHED, "it was not run");
}
