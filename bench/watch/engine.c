#include "watch/engine.h"

#include "support/clock.h"
#include "support/console.h"
#include "support/text.h"

engine engine_start(wl_dictionary *dictionary, const wl_options *options, bool one_query) {
    engine ready = {.dictionary = dictionary,
                    .finder = options->neighbors ? options->neighbors : "default"};
    wl_error error = one_query ? wl_index_new_for_one_query(&ready.index, dictionary, options)
                               : wl_index_new(&ready.index, dictionary, options);
    finish_if_stopped();
    if (error == WL_ERROR_BUDGET)
        return ready;
    if (error == WL_ERROR_INDEX_TOO_LARGE)
        fail("with %s, %s; try --neighbors buckets, alphabet or scan", ready.finder,
             wl_error_message(error));
    require(error);
    require(wl_search_new(&ready.search, ready.index));
    ready.finder = wl_index_finder(ready.index)->name;
    return ready;
}

void engine_clear(engine *ready) {
    wl_search_free(ready->search);
    wl_index_free(ready->index);
    wl_dictionary_free(ready->dictionary);
}

void engine_prepare(engine *ready, const wl_solver_info *solver, const wl_options *options) {
    if (!solver->precomputes || !ready->index)
        return;
    wl_options chosen = *options;
    chosen.solver = solver->name;
    chosen.user_data = "building the table";
    double start = seconds_now();
    wl_error error =
        wl_index_prepare(ready->index, &chosen, g_get_num_processors(), &ready->table.bytes);
    ready->table.seconds = seconds_now() - start;
    ready->table.out_of_budget = error == WL_ERROR_BUDGET;
    finish_if_stopped();
    if (error == WL_ERROR_INDEX_TOO_LARGE && ready->table.bytes > 0)
        fail("the table for this list would need %s, and the limit is 256 MiB (268 MB); try "
             "--solver bfs-tuned",
             bytes_label((double)ready->table.bytes).text);
    if (!ready->table.out_of_budget)
        require(error);
}

wl_result engine_solve(engine *ready, const wl_solver_info *solver, const query *asked,
                       const wl_options *options) {
    wl_result result = {.status = WL_BUDGET, .reason = index_failure(WL_ERROR_BUDGET)};
    wl_options chosen = *options;
    chosen.solver = solver->name;
    if (solver->precomputes && ready->table.out_of_budget)
        result.reason = "the budget ran out while the table was being built";
    else if (ready->search)
        require(wl_solve(ready->search, asked->begin, asked->target, &chosen, &result));
    finish_if_stopped();
    if (result.status == WL_NONE && asked->unlisted && !g_str_has_suffix(result.reason, "banned"))
        result.reason = asked->unlisted;
    return result;
}

size_t remembered_by(engine *ready, const wl_result *result) {
    return result->peak_frontier > 0 ? wl_search_remembered(ready->search) : 0;
}

price price_of(const engine *ready, const wl_solver_info *solver, const wl_result *result) {
    price paid = {.rule = ready->cost,
                  .best = ready->cost.kind == WL_COST_STEPS ? solver->shortest : solver->cheapest};
    if (result->status == WL_FOUND)
        paid.cost = wl_ladder_cost(ready->dictionary, result->ladder, result->steps);
    return paid;
}

int exit_code_of(wl_status status) {
    return status == WL_FOUND ? EXIT_DONE : status == WL_NONE ? EXIT_NEGATIVE : EXIT_BUDGET;
}
