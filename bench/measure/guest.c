#include "measure/guest.h"

#include "check/core/cases/spelling.h"
#include "support/text.h"

/* Calls shorter than this are made after another, which pages in the code and warms the caches. */
static const double WARM_UP_BELOW_NANOSECONDS = 1e6;

/* Each call starts a process, so a round has only a few. Every round asks other queries. */
enum { CALLS_A_ROUND = 8 };

struct racer {
    const guest *who;
    solution *built;
    const test_list *list; /* that it is on */
    workload *words;
    reference *oracle;
    size_t queries;
    bool warm;
};

static void leave_list(racer *race) {
    g_clear_pointer(&race->oracle, reference_free);
    g_clear_pointer(&race->words, workload_free);
}

racer *racer_new(const guest *who) {
    racer *race = g_new0(racer, 1);
    race->who = who;
    g_auto(submission) work = submission_open(who->path, who->rules);
    race->built = solution_start(&(solution_plan){&work, who->rules, part_at(who->rules, 0),
                                                  who->running, 0.5 + 2 * who->seconds});
    return race;
}

void racer_free(racer *race) {
    solution_free(race->built);
    leave_list(race);
    g_free(race);
}

bool racer_is_ready(const racer *race) {
    return is_ready(race->built);
}

/* One call for each query. Returns the mean time that the driver took around the call alone. */
static double call_all(trial *job, const vector *inputs, const int *steps, bool warm,
                       bench_row *row) {
    double total = 0;
    for (size_t q = 0; q < inputs->count && row->status == ROW_OK; q++) {
        const puzzle *input = inputs->items[q], *earlier = inputs->items[(q + 1) % inputs->count];
        const observation *one = observe_request(
            job, &(request){warm ? earlier : NULL, input, job->seconds, 0}, steps[q]);
        if (warm && !is_right(one)) /* a second call is not held against it */
            one = observe_request(job, &(request){NULL, input, job->seconds, 0}, steps[q]);
        if (never_ends(one))
            rule_out(row, ROW_BUDGET, "%s", one->run.given.shown);
        else if (!is_right(one))
            rule_out(row, ROW_WRONG, "from %s to %s, expected %s but got: %s", input->begin,
                     input->target, describe_expected(job->rules, job->asked, input, steps[q]),
                     one->run.given.shown);
        total += one->run.nanoseconds;
    }
    return MAX(total / (double)inputs->count, 1);
}

/* --beyond-limits lifts the limits of size and length, but no promise about the ends. */
static bool may_be_asked(const racer *race, const puzzle *input) {
    problem rules = *race->who->rules;
    if (race->who->beyond_limits)
        rules.list_size = rules.word_length = (range){0, SIZE_MAX};
    return is_legal(&rules, input);
}

/* The same graph in another alphabet, such as a gene's. It is illegal if that has too few letters.
 */
static const puzzle *respelled(const puzzle *input, const problem *rules) {
    size_t length = strlen(input->begin);
    const char *letters = text_format("%.*s", (int)strlen(rules->alphabet), SMALL_LETTERS);
    for (size_t p = 0; p < length; p++)
        input = renamed_at(input, p, letters);
    return fitted(input, rules->alphabet, 0, MAX(rules->word_length.least, length) - length);
}

/* The mean nanoseconds of a call on that round's queries. */
static double call_round(racer *race, bench_row *row, size_t round, bool warm) {
    const problem *rules = race->who->rules;
    IN_NEW_REGION;
    vector *inputs = vector_new();
    int steps[CALLS_A_ROUND] = {0};
    for (size_t i = 0; i < MIN(CALLS_A_ROUND, race->queries); i++) {
        const query *asked =
            query_at(race->words->queries, (round * CALLS_A_ROUND + i) % race->queries);
        const puzzle *input =
            puzzle_of("", asked->begin, asked->target, AS_VECTOR(race->words->words));
        if (!g_str_equal(rules->alphabet, G_CSET_a_2_z) && !rules->step.add_drop && row->list->kind)
            input = respelled(input, rules);
        vector_add(inputs, input);
        steps[i] = reference_steps(race->oracle, asked->begin, asked->target);
        if (!may_be_asked(race, input))
            rule_out(row, ROW_SKIPPED, "its judge does not allow this list");
    }
    return call_all(&race->built->job, inputs, steps, warm, row);
}

void racer_enter(racer *race, const experiment *run, bench_row *row) {
    const problem *rules = race->who->rules;
    if (row->list->size > rules->list_size.most && !race->who->beyond_limits) {
        rule_out(row, ROW_SKIPPED, "its judge allows at most %zu words", rules->list_size.most);
        return;
    }
    leave_list(race);
    race->list = row->list;
    test_list list = *row->list;
    race->words = make_workload(run, &list);
    race->oracle = reference_new(AS_VECTOR(race->words->words), &rules->step);
    race->queries = queries_up_to(race->words, MIN(list.pairs, (size_t)ROUNDS * CALLS_A_ROUND));
    double first = call_round(race, row, ROUNDS - 1, false);
    if (row->status == ROW_OK && first > race->who->seconds * 1e9)
        rule_out(row, ROW_BUDGET, "a call took more than the budget of %s",
                 duration_label(race->who->seconds * 1e9).text);
    race->warm =
        !race->who->keeps_state && !rules->list_is_a_file && first < WARM_UP_BELOW_NANOSECONDS;
}

void racer_sample(racer *race, const experiment *run, bench_row *row, size_t round) {
    if (race->list != row->list) /* it has been on another since its last round here */
        racer_enter(race, run, row);
    row->search_samples[round] = call_round(race, row, round, race->warm);
    row->queries = row->finished = row->status == ROW_OK ? race->queries : 0;
}
