#include "browser/wasm/solution.h"

#include "support/translation.h"

#include <stdlib.h>

/* Roughly. It counts against the time that the core spends on shrinking. */
enum { SECONDS_TO_RESTART = 3 };

/* The rest of `reply`, or NULL if it does not start with `word`. */
static const char *after(const char *word, const char *reply) {
    return strncmp(reply, word, strlen(word)) == 0 ? reply + strlen(word) : NULL;
}

static outcome read_reply(const part *asked, const request *sent, const char *reply) {
    const char *rest;
    if ((rest = after("answer ", reply))) {
        char *end;
        double nanoseconds = strtod(rest, &end);
        const char *value = end + 1;
        vector *ladders = host_read_ladders(value, wants_all_ladders(asked));
        return (outcome){ANSWERED, returned_value(asked, sent->input, value, ladders),
                         .nanoseconds = nanoseconds};
    }
    if ((rest = after("flood ", reply)))
        return (outcome){TOO_SLOW,
                         .given.shown = text_format(_("no answer after %d MiB of printing"),
                                                    (int)strtol(rest, NULL, 10))};
    if (!(rest = after("crash ", reply)))
        return (outcome){TOO_SLOW,
                         .given.shown = text_format(_("no answer within %g s"), sent->seconds)};
    return after("MemoryError", rest)
               ? (outcome){TOO_LARGE, .given.shown = _("it ran out of memory")}
               : (outcome){CRASHED, .given.shown = text_format("%.400s", rest)};
}

static const char *call_of(const part *asked, const puzzle *input) {
    const vector *words = words_to_pass(asked, input);
    return text_format("%s %s %zu%s%s", input->begin, input->target, words->count,
                       words->count ? " " : "", text_join(words, " "));
}

outcome run_solution(const page_solution *built, const request *sent, run_kind kind) {
    const part *asked = built->job.asked;
    const char *call = call_of(asked, sent->input);
    const char *line = sent->earlier ? text_format("2 %s %s", call_of(asked, sent->earlier), call)
                                     : text_format("1 %s", call);
    double elapsed = 0;
    bool must_restart = false;
    outcome result = read_reply(
        asked, sent,
        host_ask(line, sent->seconds, built->without_test_calls, kind, &elapsed, &must_restart));
    result.elapsed = elapsed;
    result.must_restart = must_restart;
    return result;
}

static outcome ask(void *self, const request *sent) {
    page_solution *built = self;
    outcome result = run_solution(built, sent, PLAIN_RUN);
    if (result.must_restart) { /* a new worker takes seconds, which no experiment is worth */
        built->face.language.restarts_quickly = false;
        result.is_void = true;
        result.elapsed += SECONDS_TO_RESTART;
    }
    return result;
}

static const subject *without_test_calls(void *self, source_place *first) {
    const page_solution *whole = self;
    *first = (source_place){"", host_leave_out_test_calls()};
    if (!first->line)
        return NULL;
    page_solution *bare = page_solution_new(whole->job.rules, whole->job.asked,
                                            whole->face.language, whole->job.seconds);
    bare->without_test_calls = true;
    bare->face.without_test_calls = NULL;
    return &bare->face;
}

page_solution *page_solution_new(const problem *rules, const part *asked, traits language,
                                 double seconds) {
    page_solution *built = allocate(sizeof *built);
    built->face = (subject){ask, built, language,
                            .without_test_calls = asked->search ? NULL : without_test_calls};
    built->job = (trial){rules, asked, &built->face, .seconds = seconds};
    return built;
}
