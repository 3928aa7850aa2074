/* Sending a request to a driver, and making sense of what comes back. */
#include "check/run/descendants.h"
#include "check/run/state.h"

#include "support/text.h"
#include "support/translation.h"

/* What program.sh puts for each line feed. */
#define LINE_BREAK "\036"

/* A shell reports a signal as this plus its number. */
enum { KILLED_BY_SIGNAL = 128, LAST_SIGNAL = 31 };

static outcome failure(const runner *run, outcome_kind kind, const char *what) {
    return (outcome){kind, .given.shown = without_scratch(run, what)};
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
    if (!run->options.edits) /* one edit must not spoil the others */
        check_for_missing_library(run, said);
    if (g_regex_match_simple("MemoryError|OutOfMemory|bad_alloc", said, ON_BYTES, 0))
        return failure(run, TOO_LARGE, _("it ran out of memory"));
    return failure(run, CRASHED, text_format("%.400s", said));
}

/* All that it printed, and its exit status on a line of its own. */
static outcome read_program_reply(runner *run, char *output) {
    char *last = strrchr(output, *LINE_BREAK);
    int status = last ? (int)strtol(last + 1, NULL, 10) : -1;
    if (status == 0) {
        *last = '\0';
        return (outcome){.kind = ANSWERED, .given.shown = g_strdelimit(output, LINE_BREAK, '\n')};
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
        return (outcome){ANSWERED, .given.shown = value + 1, .nanoseconds = nanoseconds};
    process_stop(&run->driver);
    return failure(run, CRASHED, _("it wrote to the checker's own channel"));
}

/* Only where the problem forbids leaks does LeakSanitizer look for them. */
static outcome with_leaks(runner *run, outcome result) {
    const char *printed = runner_printed(run), *summary = g_strrstr(printed, "SUMMARY: ");
    if (result.kind != ANSWERED || !strstr(printed, "LeakSanitizer"))
        return result;
    if (strstr(printed, "LeakSanitizer has encountered a fatal error"))
        give_up(run, CANNOT_RUN,
                "the problem forbids leaks, but LeakSanitizer cannot look for them here: it needs "
                "/proc and ptrace");
    if (summary && strstr(summary, " byte(s) leaked"))
        result.leaked = strtoul(summary + strcspn(summary, G_CSET_DIGITS), NULL, 10);
    return result;
}

static outcome exchange(runner *run, const char *line, double seconds) {
    if (run->options.memory_mib)
        run->driver.memory_mib = run->options.memory_mib;
    switch (process_ask(&run->driver, text_format("%s\n", line), seconds, run->reply)) {
    case REPLIED: return with_leaks(run, read_reply(run));
    case ENDED: return describe_crash(run, _("it ended the program instead of returning"));
    case OVER_TIME:
        return (outcome){TOO_SLOW, .given.shown = text_format(_("no answer within %g s"), seconds),
                         .near_miss = run->driver.near_miss};
    case OVER_MEMORY:
        return failure(
            run, TOO_LARGE,
            text_format(_("it used more than %zu MiB of memory"), run->driver.memory_mib));
    case OVER_OUTPUT:
        return failure(run, TOO_SLOW,
                       text_format(_("no answer after %d MiB of printing"), MAX_OUTPUT_MIB));
    case OVER_PROCESSES:
        return failure(run, CRASHED, _("it started too many processes or threads"));
    case INTERRUPTED: give_up(run, CANNOT_RUN, "interrupted"); break;
    }
    return failure(run, CRASHED, "it was not run");
}

/* A driver of edits reads from this file which one to run, and for how many milliseconds. */
static bool choose_edit(runner *run, size_t number, double seconds) {
    return !run->options.edits ||
           save_text(run, "data", "chosen-edit", text_format("%zu %.0f\n", number, seconds * 1e3));
}

static bool get_ready(runner *run, const driver_request *asked) {
    unsigned modes = asked->modes & ~(unsigned)(COUNTS_WORK | STOPS_AT_LIMIT);
    if (modes != run->options.modes)
        process_stop(&run->driver);
    run->options.modes = modes;
    /* A driver may look for the function as it starts, and the first edit is known to have it. */
    return run->state == READY && (!asked->data || save_files(run, "data", asked->data)) &&
           (!asked->input || save_text(run, "driver", "input", asked->input)) &&
           (run->driver.pid || (choose_edit(run, 0, 1) && start_driver(run))) &&
           choose_edit(run, asked->edit, asked->seconds);
}

outcome runner_ask(runner *run, const driver_request *asked) {
    const double tick = 0.01; /* of the processor's clock */
    outcome result = failure(run, CRASHED, "it was not run");
    if (get_ready(run, asked)) {
        run->driver.is_hurried = asked->modes & (HURRIED | STOPS_AT_LIMIT);
        usage before = asked->modes & COUNTS_WORK ? measure_descendants() : (usage){0};
        result =
            exchange(run, asked->line, asked->seconds + (run->options.edits ? SPARE_SECONDS : 0));
        usage after = before.processes > 0 ? measure_descendants() : (usage){0};
        result.worked = after.processes > 0 ? MAX(after.seconds - before.seconds + tick, 0) : 0;
    }
    result.must_restart = !run->driver.pid;
    result.is_void = run->state != READY;
    return result;
}
