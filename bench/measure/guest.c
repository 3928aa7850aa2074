#include "measure/guest.h"

#include "support/text.h"

/* Calls shorter than this are made after another, which pages in the code and warms the caches. */
static const double WARM_UP_BELOW_NANOSECONDS = 1e6;

/* Each call starts a process, so a round has only a few. Every round asks other queries. */
enum { CALLS_A_ROUND = 8 };

struct racer {
    const guest *who;
    trial solution;
    const test_list *list; /* that it is on */
    workload *words;
    reference *oracle;
    size_t queries;
    GPtrArray *inputs; /* for this round */
    int steps[CALLS_A_ROUND];
    bool warm;
};

static void leave_list(racer *race) {
    g_clear_pointer(&race->oracle, reference_free);
    g_clear_pointer(&race->words, workload_free);
}

racer *racer_new(const guest *who) {
    racer *race = g_new0(racer, 1);
    race->who = who;
    race->inputs = g_ptr_array_new_with_free_func((GDestroyNotify)puzzle_free);
    g_auto(submission) work = submission_open(who->path, who->rules);
    trial_start(&race->solution, &work, who->rules, part_at(who->rules, 0), &who->running);
    return race;
}

void racer_free(racer *race) {
    trial_clear(&race->solution);
    leave_list(race);
    g_ptr_array_unref(race->inputs);
    g_free(race);
}

bool racer_is_ready(const racer *race) {
    return race->solution.run.state == READY;
}

/* One call for each query. Returns their mean time, which the driver takes around the call alone.
 */
static double call_all(trial *solution, const GPtrArray *inputs, const int *steps, bool warm,
                       bench_row *row) {
    double total = 0;
    for (size_t q = 0; q < inputs->len && row->status == ROW_OK; q++) {
        const puzzle *input = inputs->pdata[q];
        observation result = observe_call(
            solution, warm ? inputs->pdata[(q + 1) % inputs->len] : NULL, input, steps[q]);
        if (warm && !is_right(&result)) /* a second call is not held against it */
            result = observe_call(solution, NULL, input, steps[q]);
        if (result.kind == TOO_SLOW || result.kind == TOO_LARGE) {
            rule_out(row, ROW_BUDGET, "%s", result.got);
        } else if (!is_right(&result)) {
            g_autofree char *expected =
                describe_expected(solution->rules, solution->asked, input, steps[q]);
            rule_out(row, ROW_WRONG, "from %s to %s, expected %s but got: %s", input->begin,
                     input->target, expected, result.got);
        }
        total += result.nanoseconds;
    }
    return MAX(total / inputs->len, 1);
}

/* --beyond-limits lifts the limits of size and length, but no promise about the ends. */
static bool may_be_asked(const racer *race, const puzzle *input) {
    problem rules = *race->who->rules;
    if (race->who->beyond_limits)
        rules.list_size = rules.word_length = (range){0, SIZE_MAX};
    return is_legal(&rules, input);
}

/* The same graph in another alphabet, such as a gene's: each position's letters are renamed in
 * order, and short words are padded. A letter for which there is no name makes it illegal. */
static void respell(puzzle *input, const problem *rules) {
    size_t length = strlen(input->begin), padding = MAX(rules->word_length.least, length) - length;
    for (size_t p = 0; p < length; p++) {
        char names[UCHAR_MAX + 1] = {0};
        const char *unused = rules->alphabet;
        for (size_t i = 0; i < puzzle_word_count(input); i++) {
            guchar *letter = (guchar *)puzzle_word(input, i) + p;
            if (!names[*letter])
                names[*letter] = *unused ? *unused++ : '?';
            *letter = (guchar)names[*letter];
        }
    }
    g_autofree char *tail = g_strnfill(padding, *rules->alphabet);
    for (size_t i = 0; i < puzzle_word_count(input); i++) {
        char **word = i < input->words->len    ? (char **)input->words->pdata + i
                      : i == input->words->len ? &input->begin
                                               : &input->target;
        g_autofree char *bare = *word;
        *word = g_strconcat(bare, tail, NULL);
    }
}

/* The mean nanoseconds of a call on that round's queries. */
static double call_round(racer *race, bench_row *row, size_t round, bool warm) {
    const problem *rules = race->solution.rules;
    g_ptr_array_set_size(race->inputs, 0);
    for (size_t i = 0; i < MIN(CALLS_A_ROUND, race->queries); i++) {
        const query *asked =
            query_at(race->words->queries, (round * CALLS_A_ROUND + i) % race->queries);
        puzzle *input = puzzle_of("", asked->begin, asked->target, race->words->words);
        g_ptr_array_add(race->inputs, input);
        if (!g_str_equal(rules->alphabet, G_CSET_a_2_z) && !rules->step.add_drop && row->list->kind)
            respell(input, rules);
        race->steps[i] = reference_steps(race->oracle, asked->begin, asked->target);
        if (!may_be_asked(race, input))
            rule_out(row, ROW_SKIPPED, "its judge does not allow this list");
    }
    return call_all(&race->solution, race->inputs, race->steps, warm, row);
}

void racer_enter(racer *race, const experiment *run, bench_row *row) {
    const problem *rules = race->solution.rules;
    if (row->list->size > rules->list_size.most && !race->who->beyond_limits) {
        rule_out(row, ROW_SKIPPED, "its judge allows at most %zu words", rules->list_size.most);
        return;
    }
    leave_list(race);
    race->list = row->list;
    test_list list = *row->list;
    race->words = make_workload(run, &list);
    race->oracle = reference_new_with_rules(race->words->words, &rules->step);
    race->queries = queries_up_to(race->words, MIN(list.pairs, (size_t)ROUNDS * CALLS_A_ROUND));
    double first = call_round(race, row, ROUNDS - 1, false);
    if (row->status == ROW_OK && first > race->who->seconds * 1e9)
        rule_out(row, ROW_BUDGET, "a call took more than the budget of %s",
                 duration_label(race->who->seconds * 1e9).text);
    race->warm =
        !race->who->keeps_state && !*rules->word_files && first < WARM_UP_BELOW_NANOSECONDS;
}

void racer_sample(racer *race, const experiment *run, bench_row *row, size_t round) {
    if (race->list != row->list) /* it has been on another since its last round here */
        racer_enter(race, run, row);
    row->search_samples[round] = call_round(race, row, round, race->warm);
    row->queries = row->finished = row->status == ROW_OK ? race->queries : 0;
}
