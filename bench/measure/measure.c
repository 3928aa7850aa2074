#include "measure/measure.h"

#include "measure/counting.h"
#include "measure/distances.h"
#include "measure/grid.h"
#include "measure/machine.h"
#include "measure/timing.h"
#include "measure/turns.h"
#include "support/clock.h"
#include "support/console.h"

/* On larger lists the slow finders would take much of the run, and show nothing new. */
enum { MOST_FOR_OTHER_FINDERS = 4000 };

static const quota *quota_of(const bench_row *row) {
    const GArray *quotas = row->list->quotas;
    for (size_t i = 0; quotas && i < quotas->len; i++) {
        const quota *one = &g_array_index(quotas, quota, i);
        if (one->solver == row->solver && one->finder == row->finder)
            return one;
    }
    return NULL;
}

/* A contender goes on to larger lists while it finishes half of the queries. Where a baseline
 * skipped it, it stops after one query that it did not finish, as the first releases did. */
static bool gave_up_earlier(const experiment *run, const bench_row *row) {
    const quota *before = quota_of(row);
    for (size_t i = 0; i < run->rows->len; i++) {
        const bench_row *earlier = row_at(run, i);
        if (!same_series(earlier, row) || earlier->status == ROW_OK ||
            earlier->status == ROW_SKIPPED)
            continue;
        if (earlier->status == ROW_WRONG || 2 * earlier->finished < MAX(earlier->queries, 1) ||
            (before && !before->queries))
            return true;
    }
    return false;
}

static bool takes_part(const experiment *run, const bench_row *row) {
    if (quota_of(row) || run->all_pairs)
        return true;
    if (row->finder != run->base_finder && row->list->size > MOST_FOR_OTHER_FINDERS &&
        !run->named_finders && !run->named_sizes && row->list->kind)
        return false;
    if (!row->list->grid_only)
        return runs_everywhere(run, row) || (row->list == run->heat_list && !precomputes(row));
    if (row->finder != run->base_finder)
        return false;
    if (row->solver == wl_solver_named("dfs-first"))
        return run->named_solvers || !row->list->branching;
    if (only_for_any_ladder(run, row->list->kind))
        return row->solver == wl_solver_named("bfs-level");
    return run->named_solvers || in_the_textbook(row->solver);
}

static GArray *contenders_for(const experiment *run, const test_list *list) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(bench_row));
    for (size_t s = 0; s < run->solvers->len; s++) {
        for (size_t f = 0; f < run->finders->len; f++) {
            bench_row row = {
                .list = list, .solver = run->solvers->pdata[s], .finder = run->finders->pdata[f]};
            row.quota = quota_of(&row) ? quota_of(&row)->queries : run->pairs;
            if (takes_part(run, &row))
                g_array_append_val(rows, row);
        }
    }
    if (!list->grid_only)
        add_guest_rows(run, list, rows);
    for (size_t i = 0; i < rows->len; i++)
        if (gave_up_earlier(run, &g_array_index(rows, bench_row, i)))
            rule_out(&g_array_index(rows, bench_row, i), ROW_SKIPPED,
                     "it did not finish a smaller size");
    return rows;
}

/* The untimed pass. */
static timer *count_rows(arena *place, bench_row *rows, size_t count) {
    for (size_t i = 0; i < count && !interrupted(); i++) {
        if (rows[i].status == ROW_OK && rows[i].guest)
            enter_guest(place->run, &rows[i]);
        else if (rows[i].status == ROW_OK)
            count_row(place, &rows[i]);
    }
    return timer_new(place, rows, count);
}

void measure_rows(const experiment *run, test_list *list, bench_row *rows, size_t count) {
    g_auto(arena) place = arena_open(run, list);
    timer_finish(count_rows(&place, rows, count));
}

/* A list whose rows are counted, and not yet timed in full. */
typedef struct {
    arena place;
    GArray *rows;
    timer *clock;
    size_t number; /* of the list */
    guint first;   /* the place of its rows among the run's */
} measuring;

static void start_list(experiment *run, size_t number, measuring *job) {
    test_list *list = run->lists->pdata[number];
    progress("list %zu of %u: %s, %zu words", number + 1, run->lists->len, list->family_name,
             list->size);
    *job =
        (measuring){arena_open(run, list), contenders_for(run, list), NULL, number, run->rows->len};
    job->clock = count_rows(&job->place, (bench_row *)job->rows->data, job->rows->len);
}

static void finish_list(experiment *run, measuring *job, bool is_largest) {
    timer_finish(job->clock);
    if (interrupted())
        g_array_set_clear_func(job->rows, (GDestroyNotify)row_clear);
    else
        g_array_insert_vals(run->rows, job->first, job->rows->data, job->rows->len);
    if (is_largest)
        measure_gains(run, &job->place);
    g_array_unref(job->rows);
    arena_close(&job->place);
}

/* A shared machine has slow spells of some seconds, and they hurt one search more than another. The
 * first screen quotes each family's largest list, so its rounds are spread over the rest of the
 * run. */
void experiment_run(experiment *run) {
    double start = seconds_now();
    g_autoptr(GPtrArray) largest = largest_lists(run);
    g_autofree measuring *jobs = g_new(measuring, largest->len + 1);
    size_t open = 0;
    for (size_t i = 0; i < run->lists->len && !interrupted(); i++) {
        start_list(run, i, &jobs[open]);
        if (g_ptr_array_find(largest, run->lists->pdata[i], NULL))
            open++;
        else
            finish_list(run, &jobs[open], false);
        for (measuring *job = jobs; job < jobs + open; job++)
            timer_advance(job->clock, ROUNDS * (i - job->number) / (run->lists->len - job->number));
    }
    guint others = run->rows->len;
    for (measuring *job = jobs; job < jobs + open; job++) {
        job->first += run->rows->len - others; /* the rows of the jobs before it are in by now */
        finish_list(run, job, true);
    }
    dismiss_guests(run);
    run->seconds = seconds_now() - start;
    add_warnings(run);
}
