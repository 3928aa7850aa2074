#include "measure/experiment.h"

#include "measure/distances.h"
#include "measure/machine.h"
#include "measure/measure.h"
#include "measure/turns.h"
#include "support/clock.h"
#include "support/console.h"

/* Fine steps over the original problem's range, where DFS explodes; then doublings. */
static const size_t usual_sizes[] = {3,   4,    6,    8,    10,    12,    14,    16,
                                     20,  26,   32,   40,   50,    100,   200,   400,
                                     800, 1600, 3200, 6400, 12500, 25000, 50000, 100000};
static const size_t quick_sizes[] = {3, 6, 8, 14, 20, 26, 40, 50, 100, 200, 400};
enum { HEAT_SIZE = 800 };

void plan_family(experiment *run, const family *kind, size_t length, const GArray *sizes) {
    const size_t *wanted = sizes        ? (const size_t *)sizes->data
                           : run->quick ? quick_sizes
                                        : usual_sizes;
    size_t count = sizes        ? sizes->len
                   : run->quick ? G_N_ELEMENTS(quick_sizes)
                                : G_N_ELEMENTS(usual_sizes);
    size_t capacity = kind ? kind->capacity(length) : wl_dictionary_count(run->own), last = 0;
    /* The user's list is also run whole, however large it is. */
    for (size_t i = 0; i < count + (!kind && !sizes); i++) {
        size_t size = i == count ? capacity : sizes ? wanted[i] : MIN(wanted[i], capacity);
        if (size <= last || size > capacity || size < MIN_FAMILY_SIZE)
            continue;
        test_list list = {.family_name = kind ? kind->name : OWN_FAMILY,
                          .kind = kind,
                          .size = last = size,
                          .length = length};
        g_ptr_array_add(run->lists, g_memdup2(&list, sizeof list));
    }
}

static const void *this_or_first(GPtrArray *chosen, const void *wanted) {
    return g_ptr_array_find(chosen, wanted, NULL) ? wanted : chosen->pdata[0];
}

void experiment_prepare(experiment *run) {
    run->base_solver = this_or_first(run->solvers, wl_solver_named("bfs-level"));
    run->base_finder = this_or_first(run->finders, wl_finder_named("graph"));
    /* Real words if there are any, at a size that even the scan finishes. */
    const test_list *heat = run->lists->pdata[0];
    size_t largest = 0;
    for (size_t i = 0; i < run->lists->len; i++) {
        const test_list *list = run->lists->pdata[i];
        if (list->kind == heat->kind ? list->size <= HEAT_SIZE : list->kind == &english_family)
            heat = list;
        largest = MAX(largest, list->size);
    }
    run->heat_list = heat;
    /* Budgets in work, not in time, so that the same rows finish on every machine. */
    if (!run->budget.max_work)
        run->budget.max_work = MAX(run->quick ? 30000 : 300000, 3 * largest);
    run->budget.max_compared =
        MAX(10 * MIN(run->budget.max_work, G_MAXINT64 / 1000), run->own ? 200 * largest : 0);
    run->budget.cancelled = watch_work;
    run->rows = g_array_new(FALSE, FALSE, sizeof(bench_row));
    run->gains = g_array_new(FALSE, FALSE, sizeof(distance_gain));
    run->hosts = g_ptr_array_new_with_free_func(g_free);
    run->warnings = g_ptr_array_new_with_free_func(g_free);
    run->machine = describe_machine();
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
    json_decref(run->changes);
    wl_dictionary_free(run->own);
}

workload *make_workload(const experiment *run, const test_list *list) {
    size_t queries = list->size > 10000 ? QUERIES / 2 : QUERIES; /* to fit the time */
    return follow_recipe(&(recipe){.kind = list->kind, .size = list->size, .length = list->length},
                         run->own, queries, run->seed);
}

bool same_series(const bench_row *a, const bench_row *b) {
    return a->list->kind == b->list->kind && a->solver == b->solver && a->finder == b->finder &&
           a->guest == b->guest;
}

bool runs_everywhere(const experiment *run, const bench_row *row) {
    return run->all_pairs || row->guest || row->solver == run->base_solver ||
           row->finder == run->base_finder;
}

GPtrArray *largest_lists(const experiment *run) {
    GPtrArray *largest = g_ptr_array_new();
    test_list **lists = (test_list **)run->lists->pdata;
    for (size_t i = 0; i < run->lists->len; i++)
        if (i + 1 == run->lists->len || lists[i + 1]->kind != lists[i]->kind)
            g_ptr_array_add(largest, lists[i]);
    return largest;
}

static bool gave_up_earlier(const experiment *run, const bench_row *row) {
    for (size_t i = 0; i < run->rows->len; i++) {
        const bench_row *earlier = row_at(run, i);
        if (same_series(earlier, row) &&
            (earlier->status == ROW_BUDGET || earlier->status == ROW_WRONG))
            return true;
    }
    return false;
}

static GArray *contenders_for(const experiment *run, const test_list *list) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(bench_row));
    for (size_t s = 0; s < run->solvers->len; s++) {
        for (size_t f = 0; f < run->finders->len; f++) {
            bench_row row = {
                .list = list, .solver = run->solvers->pdata[s], .finder = run->finders->pdata[f]};
            if (runs_everywhere(run, &row) || (list == run->heat_list && !precomputes(&row)))
                g_array_append_val(rows, row);
        }
    }
    add_guest_rows(run, list, rows);
    for (size_t i = 0; i < rows->len; i++)
        if (gave_up_earlier(run, &g_array_index(rows, bench_row, i)))
            rule_out(&g_array_index(rows, bench_row, i), ROW_SKIPPED,
                     "it did not finish a smaller size");
    return rows;
}

void experiment_run(experiment *run) {
    double start = seconds_now();
    g_autoptr(GPtrArray) largest = largest_lists(run);
    for (size_t i = 0; i < run->lists->len && !interrupted(); i++) {
        test_list *list = run->lists->pdata[i];
        progress("list %zu of %u: %s, %zu words", i + 1, run->lists->len, list->family_name,
                 list->size);
        g_autoptr(workload) words = make_workload(run, list);
        g_autoptr(reference) oracle = reference_new(words->words);
        g_autoptr(GArray) rows = contenders_for(run, list);
        measure_rows(run, list, words, oracle, (bench_row *)rows->data, rows->len);
        if (interrupted())
            break;
        g_array_append_vals(run->rows, rows->data, rows->len);
        if (g_ptr_array_find(largest, list, NULL))
            measure_gains(run, list, words, oracle);
    }
    dismiss_guests(run);
    run->seconds = seconds_now() - start;
    add_warnings(run);
}

const bench_row *finished_row(const experiment *run, const test_list *list,
                              const wl_solver_info *solver, const wl_finder_info *finder) {
    for (size_t i = 0; i < run->rows->len; i++) {
        const bench_row *row = row_at(run, i);
        if (row->list == list && row->solver == solver && row->finder == finder)
            return row->status == ROW_OK ? row : NULL;
    }
    return NULL;
}

GPtrArray *series_of(const experiment *run) {
    GPtrArray *firsts = g_ptr_array_new();
    for (size_t i = 0; i < run->rows->len; i++) {
        size_t known = 0;
        while (known < firsts->len && !same_series(firsts->pdata[known], row_at(run, i)))
            known++;
        if (known == firsts->len)
            g_ptr_array_add(firsts, row_at(run, i));
    }
    return firsts;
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
        costs[count] = by_time ? row->search.value : per_query(row, row->compared);
        count += costs[count] > 0;
    }
    if (count >= MIN_FIT_POINTS)
        *fit = fit_growth(sizes, costs, count);
    return count >= MIN_FIT_POINTS;
}
