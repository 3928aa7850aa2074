/* Sending a case to a driver, and making sense of what comes back. */
#include "check/run/runner.h"

G_GNUC_PRINTF(2, 3)
static outcome outcome_of(outcome_kind kind, const char *format, ...) {
    outcome result = {.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

/* The judges have libraries that this machine may not. Lacking one is not the solution's fault. */
static bool lacks_a_library(const runner *run, const char *text) {
    return g_regex_match_simple("^ModuleNotFoundError.*'(numpy|scipy|pandas|sortedcontainers)'",
                                text, G_REGEX_RAW, 0) ||
           (run->options.rules == &leetcode &&
            g_regex_match_simple(
                "^ReferenceError.*: (_|Deque|(Min|Max)?PriorityQueue) is not defined", text,
                G_REGEX_RAW, 0));
}

static outcome describe_crash(runner *run, const char *text) {
    if (lacks_a_library(run, text))
        give_up(run, CANNOT_RUN, "it needs a library that is not supplied here: %s", text);
    if (strstr(text, "OutOfMemoryError") || strstr(text, "MemoryError"))
        return outcome_of(TOO_LARGE, "it ran out of memory");
    /* A sanitizer's or the C++ library's last words say more than the signal does. */
    g_autoptr(GRegex) last_words =
        g_regex_new("AddressSanitizer: [\\w-]+|solution\\.c\\w*:[\\d:]+ runtime error: "
                    ".*|terminate called .*|Assertion .* failed",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(last_words, run->driver.printed->str, 0, &match))
        return outcome_of(CRASHED, "%s", text);
    g_autofree char *words = g_match_info_fetch(match, 0);
    return outcome_of(strstr(words, "bad_alloc") ? TOO_LARGE : CRASHED, "%s", words);
}

static outcome read_reply(runner *run, const char *reply) {
    if (g_str_has_prefix(reply, "crash "))
        return describe_crash(run, reply + strlen("crash "));
    g_auto(GStrv) parts = g_strsplit(reply, " ", 3);
    if (g_strv_length(parts) < 3 || !g_str_equal(parts[0], "answer")) {
        process_stop(&run->driver);
        return outcome_of(CRASHED, "it wrote to the checker's own channel");
    }
    outcome result = outcome_of(ANSWERED, "%.60s", parts[2]);
    gint64 number = 0;
    result.is_number =
        g_ascii_string_to_signed(parts[2], 10, G_MININT64, G_MAXINT64, &number, NULL);
    result.number = number;
    result.nanoseconds = g_ascii_strtod(parts[1], NULL);
    return result;
}

static void append_call(GString *request, const puzzle *input) {
    g_autofree char *words = puzzle_words(input, " ");
    g_string_append_printf(request, " %s %s %u %s", input->begin, input->target, input->words->len,
                           words);
}

outcome runner_call(runner *run, const puzzle *earlier, const puzzle *input) {
    if (run->state != READY || (!run->driver.pid && !start_driver(run)))
        return outcome_of(CRASHED, "it was not run");
    g_autoptr(GString) request = g_string_new(earlier ? "2" : "1");
    g_autoptr(GString) reply = g_string_new(NULL);
    if (earlier)
        append_call(request, earlier);
    append_call(request, input);
    g_string_append_c(request, '\n');
    switch (process_ask(&run->driver, request->str, run->options.time_limit, reply)) {
    case REPLIED: return read_reply(run, reply->str);
    case ENDED: return outcome_of(CRASHED, "it ended the program instead of returning");
    case OVER_TIME: return outcome_of(TOO_SLOW, "no answer within %g s", run->options.time_limit);
    case OVER_MEMORY:
        return outcome_of(TOO_LARGE, "it used more than %d MiB of memory", MAX_MEMORY_MIB);
    case OVER_OUTPUT:
        return outcome_of(TOO_SLOW, "no answer after %d MiB of printing", MAX_OUTPUT_MIB);
    case OVER_PROCESSES: return outcome_of(CRASHED, "it started too many processes or threads");
    case INTERRUPTED: give_up(run, CANNOT_RUN, "interrupted"); break;
    }
    return outcome_of(CRASHED, "it was not run");
}
