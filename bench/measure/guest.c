#include "measure/guest.h"

#include "check/run/workers.h"
#include "measure/measure.h"
#include "support/console.h"
#include "support/json.h"

/* Calls shorter than this are made after another, which pages in the code and warms the caches. */
static const double WARM_UP_BELOW_NANOSECONDS = 1e6;

typedef struct {
    const experiment *run;
    const guest *who;
} entry;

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

static void measure_guest(const entry *race, runner *solution, bench_row *row) {
    const judge *rules = solution->options.rules;
    if (row->list->size > rules->max_words && !race->who->beyond_limits) {
        rule_out(row, ROW_SKIPPED, "its judge allows at most %zu words", rules->max_words);
        return;
    }
    g_autoptr(workload) words = make_workload(race->run, row->list);
    g_autoptr(reference) oracle = reference_new(words->words);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func((GDestroyNotify)puzzle_free);
    int answers[QUERIES] = {0};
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
        rule_out(row, ROW_BUDGET, "a call took more than %g s", race->who->seconds);
    for (size_t i = 0; i < SAMPLES; i++)
        row->search_samples[i] =
            call_all(solution, inputs, answers,
                     !race->who->keeps_state && first < WARM_UP_BELOW_NANOSECONDS, row);
}

/* In a worker. Returns [status, reason, samples] for each list, or NULL if the checker failed. */
static json_t *race_in_worker(size_t number, const void *data) {
    (void)number;
    const entry *race = data;
    g_auto(runner) solution;
    runner_start(&solution, race->who->path, false, &race->who->running);
    json_t *rows = json_array();
    const char *given_up = NULL;
    for (size_t i = 0; i < race->run->lists->len && solution.state == READY; i++) {
        bench_row row = {.list = race->run->lists->pdata[i]};
        if (given_up == row.list->family_name)
            rule_out(&row, ROW_SKIPPED, "it did not finish a smaller size");
        else
            measure_guest(race, &solution, &row);
        if (row.status == ROW_BUDGET || row.status == ROW_WRONG)
            given_up = row.list->family_name;
        json_array_append_new(rows, json_pack("[ioo]", row.status, json_text(row.reason),
                                              json_numbers(row.search_samples, SAMPLES)));
    }
    return solution.state == READY ? rows : NULL;
}

void race_guest(experiment *run, const guest *who) {
    json_t *results = run_in_workers(race_in_worker, &(entry){run, who}, 1, 1, "racing");
    const json_t *rows = json_array_get(results, 0);
    if (!json_is_array(rows) && !interrupted())
        fail("%s could not be raced: its driver failed", who->path);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *measured = json_array_get(rows, i);
        bench_row row = {.list = run->lists->pdata[i], .guest = who->path};
        rule_out(&row, (row_status)json_integer_value(json_array_get(measured, 0)), "%s",
                 json_string_value(json_array_get(measured, 1)));
        for (size_t k = 0; k < SAMPLES; k++)
            row.search_samples[k] =
                json_number_value(json_array_get(json_array_get(measured, 2), k));
        summarize(&row);
        g_array_append_val(run->rows, row);
    }
    json_decref(results);
}
