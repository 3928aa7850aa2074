#include "measure/guest.h"

#include "measure/measure.h"
#include "support/text.h"

/* Calls shorter than this are made after another, which pages in the code and warms the caches. */
static const double WARM_UP_BELOW_NANOSECONDS = 1e6;

struct racer {
    const guest *who;
    runner solution;
    GPtrArray *inputs; /* the queries of the list that it is on */
    int answers[QUERIES];
    bool warm;
};

racer *racer_new(const guest *who) {
    racer *race = g_new0(racer, 1);
    race->who = who;
    race->inputs = g_ptr_array_new_with_free_func((GDestroyNotify)puzzle_free);
    runner_start(&race->solution, who->path, false, &who->running);
    return race;
}

void racer_free(racer *race) {
    runner_clear(&race->solution);
    g_ptr_array_unref(race->inputs);
    g_free(race);
}

bool racer_is_ready(const racer *race) {
    return race->solution.state == READY;
}

/* One call for each query. Returns their mean time, which the driver takes around the call alone.
 */
static double call_all(runner *solution, const GPtrArray *inputs, const int *answers, bool warm,
                       bench_row *row) {
    double total = 0;
    for (size_t q = 0; q < inputs->len && row->status == ROW_OK; q++) {
        const puzzle *input = inputs->pdata[q];
        outcome result =
            runner_call(solution, warm ? inputs->pdata[(q + 1) % inputs->len] : NULL, input);
        if (warm && !returned(&result, answers[q])) /* a second call is not held against it */
            result = runner_call(solution, NULL, input);
        if (result.kind == TOO_SLOW || result.kind == TOO_LARGE)
            rule_out(row, ROW_BUDGET, "%s", result.text);
        else if (!returned(&result, answers[q]))
            rule_out(row, ROW_WRONG, "from %s to %s, expected %d but got: %s", input->begin,
                     input->target, answers[q], result.text);
        total += result.nanoseconds;
    }
    return MAX(total / inputs->len, 1);
}

void racer_enter(racer *race, const experiment *run, bench_row *row) {
    runner *solution = &race->solution;
    const judge *rules = solution->options.rules;
    if (row->list->size > rules->max_words && !race->who->beyond_limits) {
        rule_out(row, ROW_SKIPPED, "its judge allows at most %zu words", rules->max_words);
        return;
    }
    g_autoptr(workload) words = make_workload(run, row->list);
    g_autoptr(reference) oracle = reference_new(words->words);
    GPtrArray *inputs = race->inputs;
    int *answers = race->answers;
    g_ptr_array_set_size(inputs, 0);
    for (size_t q = 0; q < words->queries->items->len; q++) {
        const query *asked = query_at(words->queries, q);
        g_ptr_array_add(inputs, puzzle_of("", asked->begin, asked->target, words->words));
        answers[q] = answer_for(rules, reference_steps(oracle, asked->begin, asked->target));
    }
    g_autofree char *letters = puzzle_words(inputs->pdata[0], "");
    if (race->who->beyond_limits ? !g_str_is_ascii(letters) : !is_legal(rules, inputs->pdata[0])) {
        rule_out(row, ROW_SKIPPED, "its judge does not allow this list");
        return;
    }
    double first = call_all(solution, inputs, answers, false, row);
    if (row->status == ROW_OK && first > race->who->seconds * 1e9)
        rule_out(row, ROW_BUDGET, "a call took more than the budget of %s",
                 duration_label(race->who->seconds * 1e9).text);
    race->warm = !race->who->keeps_state && first < WARM_UP_BELOW_NANOSECONDS;
}

double racer_sample(racer *race, bench_row *row) {
    return call_all(&race->solution, race->inputs, race->answers, race->warm, row);
}
