#include "measure/experiment.h"

void row_clear(bench_row *row) {
    for (size_t what = 0; what < COUNTS; what++)
        g_clear_pointer(&row->counts[what], g_array_unref);
}

void rule_out(bench_row *row, row_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    row->status = status;
    g_vsnprintf(row->reason, sizeof row->reason, format, arguments);
    va_end(arguments);
}

void experiment_clear(experiment *run) {
    g_ptr_array_unref(run->solvers);
    g_ptr_array_unref(run->finders);
    g_ptr_array_unref(run->lists);
    g_ptr_array_unref(run->hosts);
    g_ptr_array_unref(run->warnings);
    g_array_unref(run->rows);
    g_array_unref(run->gains);
    json_decref(run->machine);
    g_clear_pointer(&run->guests, g_ptr_array_unref);
    g_clear_pointer(&run->changes, g_array_unref);
    wl_dictionary_free(run->own);
}

workload *make_workload(const experiment *run, test_list *list) {
    recipe wanted = {list->kind, list->size, list->length, list->branching, list->steps};
    /* Pairs at a given distance take time to find, so they are drawn when they are needed. */
    workload *words = follow_recipe(&wanted, run->own, list->steps ? 1 : list->pairs, run->seed);
    g_autofree char *hash = workload_hash(words);
    g_strlcpy(list->hash, hash, sizeof list->hash);
    /* Some families draw one direction first. After a shuffle, any first few are a fair sample. */
    query *pairs = (query *)words->queries->items->data;
    rng random = {run->seed};
    for (size_t left = words->queries->items->len; left > 1; left--) {
        query *chosen = &pairs[random_below(&random, left)], last = pairs[left - 1];
        pairs[left - 1] = *chosen;
        *chosen = last;
    }
    size_t drawn = words->queries->items->len;
    list->population = words->drawer ? pairs_in_all(words->drawer)
                       : drawn < list->pairs || list->kind == &tree_family ? drawn
                                                                           : 0;
    return words;
}

size_t queries_up_to(workload *words, size_t count) {
    if (words->drawer)
        draw_pairs(words->drawer, words->queries, count);
    return MIN(count, words->queries->items->len);
}

bool runs_everywhere(const experiment *run, const bench_row *row) {
    return run->all_pairs || row->guest || row->solver == run->base_solver ||
           row->finder == run->base_finder;
}

const wl_solver_info *textbook_search(size_t number) {
    static const char *const names[] = {"bfs-level", "dfs-backtrack", "dfs-deepening",
                                        "bfs-bidirectional"};
    return number < G_N_ELEMENTS(names) ? wl_solver_named(names[number]) : NULL;
}

bool in_the_textbook(const wl_solver_info *solver) {
    for (size_t i = 0; textbook_search(i); i++)
        if (solver == textbook_search(i))
            return true;
    return false;
}

GPtrArray *largest_lists(const experiment *run) {
    GPtrArray *largest = g_ptr_array_new();
    for (size_t i = 0; i < run->lists->len; i++) {
        test_list *list = run->lists->pdata[i];
        if (largest->len > 0 && same_family(list, largest->pdata[largest->len - 1]))
            largest->pdata[largest->len - 1] = list;
        else if (!list->grid_only)
            g_ptr_array_add(largest, list);
    }
    return largest;
}

const bench_row *any_row(const experiment *run, const test_list *list, const wl_solver_info *solver,
                         const wl_finder_info *finder) {
    for (size_t i = 0; i < run->rows->len; i++) {
        const bench_row *row = row_at(run, i);
        if (row->list == list && row->solver == solver && row->finder == finder)
            return row;
    }
    return NULL;
}

const bench_row *finished_row(const experiment *run, const test_list *list,
                              const wl_solver_info *solver, const wl_finder_info *finder) {
    const bench_row *row = any_row(run, list, solver, finder);
    return row && row->status == ROW_OK ? row : NULL;
}

GPtrArray *series_of(const experiment *run) {
    GPtrArray *firsts = g_ptr_array_new();
    for (size_t i = 0; i < run->rows->len; i++) {
        size_t known = 0;
        while (known < firsts->len && !same_series(firsts->pdata[known], row_at(run, i)))
            known++;
        if (known == firsts->len && !row_at(run, i)->list->grid_only)
            g_ptr_array_add(firsts, row_at(run, i));
    }
    return firsts;
}

void add_shape(json_t *object, const test_list *list) {
    json_object_set_new(object, "branching",
                        list->branching ? json_integer((json_int_t)list->branching) : json_null());
    json_object_set_new(object, "depth",
                        list->steps ? json_integer((json_int_t)list->steps) : json_null());
}

const char *row_status_name(row_status status) {
    return (const char *const[]){"ok", "budget", "skipped", "wrong"}[status];
}

bool series_growth(const experiment *run, const bench_row *series, bool by_time, growth *fit) {
    g_autofree double *sizes = g_new(double, run->lists->len),
                      *costs = g_new(double, run->lists->len);
    size_t count = 0;
    for (size_t i = 0; i < run->rows->len; i++) {
        const bench_row *row = row_at(run, i);
        if (!same_series(row, series) || row->status != ROW_OK)
            continue;
        sizes[count] = (double)row->list->size;
        costs[count] = by_time ? row->search.value : row->means[COMPARED].value;
        count += costs[count] > 0;
    }
    if (count >= MIN_FIT_POINTS)
        *fit = fit_growth(sizes, costs, count);
    return count >= MIN_FIT_POINTS;
}
