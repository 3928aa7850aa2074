/* What has changed since a baseline. */
#include "measure/baseline.h"
#include "measure/measure.h"
#include "support/console.h"
#include "support/json.h"

#include <math.h>

/* Two runs of one build differ by more than the samples within either, as a shared machine changes
 * speed for seconds at a time. So a time has changed only if every new sample lies outside the old
 * interval, and beyond the old median by these factors: as measured, and at equal machine speed. */
static const double MATTERS = 1.2, MATTERS_AT_EQUAL_SPEED = 1.5;
/* The same, for the whole interval of one contender's median change over many lists. */
static const double MATTERS_OVERALL = 1.3;
enum { RECHECKS = 8, LISTS_RECHECKED = 6, MIN_LISTS_OVERALL = 12 };

static const json_t *old_row(const json_t *baseline, const bench_row *row) {
    const json_t *rows = json_object_get(baseline, "rows");
    for (size_t i = 0; row->solver && i < json_array_size(rows); i++) {
        const json_t *old = json_array_get(rows, i);
        if (is_saved_for(old, row->list) &&
            g_str_equal(text_at(old, "solver"), row->solver->name) &&
            g_str_equal(text_at(old, "neighbors"), row->finder->name))
            return old;
    }
    return NULL;
}

static void clear_change(void *change) {
    json_decref(((changed_figure *)change)->before);
    json_decref(((changed_figure *)change)->after);
}

static void add_change(experiment *run, const bench_row *row, const char *what, json_t *before,
                       json_t *after, bool worse) {
    changed_figure change = {
        row, g_str_has_suffix(what, "_ratio"), g_intern_string(what), before, after, worse};
    g_array_append_val(run->changes, change);
}

static void compare_count(experiment *run, const bench_row *row, const json_t *old, const char *key,
                          uint64_t sum) {
    g_autofree char *total_key = g_strconcat(key, "_total", NULL);
    json_int_t before = json_integer_value(json_object_get(old, total_key)),
               after = (json_int_t)sum;
    json_int_t old_mean = (json_int_t)number_at(old, key), mean = llround(per_query(row, sum));
    if (old_mean != mean)
        add_change(run, row, key, json_integer(old_mean), json_integer(mean), mean > old_mean);
    else if (before != after) /* too little to show in the rounded mean */
        add_change(run, row, total_key, json_integer(before), json_integer(after), after > before);
}

/* A time that looks changed. */
typedef struct {
    const bench_row *row;
    const json_t *old;
    bool building;
    int direction; /* 1 slower, -1 faster */
    size_t confirmed;
} suspect;

/* The queries are the baseline's, so only the clock can differ. */
static estimate range_of(const double samples[ROUNDS]) {
    estimate range = exactly(samples[0]);
    for (size_t i = 1; i < ROUNDS; i++)
        range = (estimate){0, fmin(range.low, samples[i]), fmax(range.high, samples[i])};
    return range;
}

static int direction_of(const bench_row *row, const json_t *old, bool building) {
    estimate now = range_of(building ? row->build_samples : row->search_samples);
    double before = number_at(old, building ? "build_ns" : "median_ns");
    double low = number_at(old, building ? "build_low_ns" : "low_ns"),
           high = number_at(old, building ? "build_high_ns" : "high_ns");
    double expected = before * row->list->yardstick / number_at(old, "yardstick_ns");
    if (now.low > high && now.low > before * MATTERS && now.low > expected * MATTERS_AT_EQUAL_SPEED)
        return 1;
    bool faster = now.high < low && now.high < before / MATTERS &&
                  now.high < expected / MATTERS_AT_EQUAL_SPEED;
    return faster ? -1 : 0;
}

/* Measures one list's suspects again, and drops those that no longer look changed. */
static size_t recheck(const experiment *run, GArray *suspects, size_t first) {
    const test_list *measured = g_array_index(suspects, suspect, first).row->list;
    test_list list = *measured;
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(bench_row));
    g_array_set_clear_func(rows, (GDestroyNotify)row_clear);
    for (size_t i = first; i < suspects->len; i++) {
        const bench_row *row = g_array_index(suspects, suspect, i).row;
        if (row->list != measured)
            break;
        g_array_append_vals(
            rows,
            &(bench_row){
                .list = &list, .solver = row->solver, .finder = row->finder, .quota = row->queries},
            1);
    }
    measure_rows(run, &list, (bench_row *)rows->data, rows->len);
    size_t next = first;
    for (size_t i = 0; i < rows->len; i++) {
        suspect *one = &g_array_index(suspects, suspect, next);
        one->confirmed++;
        if (direction_of(&g_array_index(rows, bench_row, i), one->old, one->building) ==
            one->direction)
            next++;
        else
            g_array_remove_index(suspects, (guint)next);
    }
    return next;
}

/* Rechecks a few lists at a time, with pauses, until none is left or a change is beyond doubt. */
static void confirm(experiment *run, GArray *suspects) {
    while (suspects->len > 0 && g_array_index(suspects, suspect, 0).confirmed < RECHECKS &&
           !interrupted()) {
        progress("measuring %u changed times again", suspects->len);
        g_usleep(G_USEC_PER_SEC / 10 * g_array_index(suspects, suspect, 0).confirmed);
        for (size_t at = 0, lists = 0; at < suspects->len && lists < LISTS_RECHECKED; lists++)
            at = recheck(run, suspects, at);
    }
    for (size_t i = 0; i < suspects->len; i++) {
        const suspect *one = &g_array_index(suspects, suspect, i);
        const char *key = one->building ? "build_ns" : "median_ns";
        add_change(run, one->row, key, json_real(number_at(one->old, key)),
                   json_real(one->building ? one->row->build.value : one->row->search.value),
                   one->direction > 0);
    }
}

/* Noise in single lists cancels over many, so a contender's median change needs no recheck. */
static void compare_overall(experiment *run, const json_t *baseline, const bench_row *contender,
                            bool building) {
    const char *key = building ? "build_ns" : "median_ns";
    g_autofree double *raw = g_new(double, run->lists->len),
                      *adjusted = g_new(double, run->lists->len);
    size_t count = 0;
    for (size_t i = 0; i < run->lists->len; i++) {
        const bench_row *row =
            finished_row(run, run->lists->pdata[i], contender->solver, contender->finder);
        const json_t *old = row ? old_row(baseline, row) : NULL;
        if (!row || !g_str_equal(text_at(old, "status"), "ok"))
            continue;
        raw[count] = (building ? row->build : row->search).value / number_at(old, key);
        adjusted[count] = raw[count] * number_at(old, "yardstick_ns") / row->list->yardstick;
        count++;
    }
    if (count < MIN_LISTS_OVERALL)
        return;
    double measured = median_of(raw, count).value;
    estimate change = median_of(adjusted, count);
    bool slower = change.low > MATTERS_OVERALL && measured > MATTERS;
    if (slower || (change.high < 1 / MATTERS_OVERALL && measured < 1 / MATTERS))
        add_change(run, contender, building ? "build_ratio" : "time_ratio", json_real(1),
                   json_real(change.value), slower);
}

bool baseline_compare(experiment *run, const json_t *baseline) {
    g_autoptr(GArray) slower = g_array_new(FALSE, FALSE, sizeof(suspect));
    g_autoptr(GArray) faster = g_array_new(FALSE, FALSE, sizeof(suspect));
    run->changes = g_array_new(FALSE, FALSE, sizeof(changed_figure));
    g_array_set_clear_func(run->changes, clear_change);
    g_autoptr(GPtrArray) series = series_of(run);
    for (size_t i = 0; i < series->len; i++) {
        const bench_row *first = series->pdata[i];
        if (first->list == ((bench_row *)series->pdata[0])->list)
            for (int building = 0; building <= (first->solver == run->base_solver); building++)
                compare_overall(run, baseline, first, building);
    }
    size_t shared = 0;
    for (size_t i = 0; i < run->rows->len; i++) {
        const bench_row *row = row_at(run, i);
        const json_t *old = old_row(baseline, row);
        bool was_ok = g_str_equal(text_at(old, "status"), "ok");
        shared += old != NULL;
        if (old && was_ok != (row->status == ROW_OK))
            add_change(run, row, "status", json_string(text_at(old, "status")),
                       json_string(row_status_name(row->status)), was_ok);
        if (!was_ok || row->status != ROW_OK)
            continue;
        compare_count(run, row, old, "expanded", row->expanded);
        compare_count(run, row, old, "compared", row->compared);
        /* Every solver shares its finder's building, so that is compared once. */
        for (int building = 0; building <= (row->solver == run->base_solver); building++) {
            suspect one = {row, old, building, direction_of(row, old, building), 0};
            if (one.direction)
                g_array_append_val(one.direction > 0 ? slower : faster, one);
        }
    }
    size_t saved = json_array_size(json_object_get(baseline, "rows"));
    if (shared < saved)
        g_ptr_array_add(run->warnings,
                        g_strdup_printf("Only %zu of the baseline's %zu rows were compared: the "
                                        "rest are for --with files, or were not run this time.",
                                        shared, saved));
    confirm(run, slower);
    confirm(run, faster);
    for (size_t i = 0; i < run->changes->len; i++)
        if (g_array_index(run->changes, changed_figure, i).is_regression)
            return true;
    return false;
}
