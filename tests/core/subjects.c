#include "subjects.h"

enum { MOST_WORDS = 50 };

static bool is_neighbor(const searcher *solution, const char *a, const char *b) {
    size_t length = strlen(a) - (solution->made == SKIPS_LAST_LETTER), differences = 0;
    for (size_t p = 0; p < length; p++)
        differences += a[p] != b[p];
    return differences == 1;
}

static int search(const searcher *solution, const puzzle *input) {
    struct {
        const char *word;
        int steps;
    } waiting[MOST_WORDS + 1] = {{input->begin, 0}};
    bool visited[MOST_WORDS] = {0};
    for (int head = 0, tail = 1, taken = 0; head < tail; taken++) {
        int at = solution->made == TAKES_NEWEST_WORD ? --tail : head++, steps = waiting[at].steps;
        const char *word = waiting[at].word;
        if (same_text(word, input->target))
            return solution->made == COUNTS_WORDS ? taken : steps;
        for (size_t i = 0; i < input->words->count; i++) {
            if (!visited[i] && is_neighbor(solution, word, input->words->items[i])) {
                visited[i] = true;
                waiting[tail].word = input->words->items[i];
                waiting[tail++].steps = steps + 1;
            }
        }
    }
    return solution->made == RETURNS_MINUS_ONE ? -1 : 0;
}

static const part steps_or_zero = {
    .answer = ANSWER_STEPS, .none = (const char *[]){"0", NULL}, .points = {10, 50, 20, 20}};

static outcome ask(void *self, const request *asked) {
    searcher *solution = self;
    solution->hurried_requests += asked->modes & HURRIED;
    solution->least_seconds =
        solution->requests++ ? MIN(solution->least_seconds, asked->seconds) : asked->seconds;
    solution->most_seconds = MAX(solution->most_seconds, asked->seconds);
    bool may_run_on = !(asked->modes & (HURRIED | STOPS_AT_LIMIT));
    solution->short_limits_that_run_on += may_run_on && asked->seconds < 2;
    int steps = search(solution, asked->input);
    flaw made = solution->made;
    if (made == CRASHES_WITHOUT_A_LADDER && steps == 0)
        return (outcome){CRASHED, .given.shown = "the queue is empty"};
    if ((made == HANGS_WITHOUT_A_LADDER && steps == 0) ||
        (made == HANGS_ON_AN_EXAMPLE &&
         (same_text(asked->input->name, "the second example") || asked->seconds < 1.9)) ||
        (made == SLOW_ON_GRIDS && steps > 0 && same_text(asked->input->name, "layers")))
        return (outcome){TOO_SLOW, .given.shown = "no answer", .elapsed = asked->seconds};
    if ((made == KEEPS_STATE && asked->earlier) ||
        (made == COMPARES_BY_IDENTITY && !(asked->modes & SHARES_STRINGS)))
        steps = 0;
    return (outcome){ANSWERED, .given = returned_value(&steps_or_zero, asked->input,
                                                       text_format("%d", steps), NULL)};
}

verdict *examine_searcher(searcher *solution, const exam_options *how) {
    problem rules = {.name = "programmers",
                     .list_size = {3, MOST_WORDS},
                     .word_length = {3, 10},
                     .alphabet = SMALL_LETTERS,
                     .unlisted_begin = IS_SEARCHED,
                     .equal_ends = NEVER_ASKED,
                     .unequal_ends = NEVER_ASKED,
                     .parts = vector_new(),
                     .pairs = vector_new()};
    vector_add(rules.parts, &steps_or_zero);
    const subject face = {ask, solution, .language.strings_have_identity = true,
                          .language.restarts_quickly = true};
    return examine(&(trial){&rules, &steps_or_zero, &face, .seconds = 2}, how);
}

const char *summary_of(const verdict *result) {
    return text_format("%s %s %s", verdict_name(result->kind), result->cause ? result->cause : "-",
                       result->example ? puzzle_text(result->failure->input) : "-");
}
