#include "measure/report/results.h"

#include "check/report/json.h"
#include "measure/baseline.h"
#include "measure/prose.h"
#include "support/files.h"
#include "support/table.h"
#include "support/text.h"

#include <math.h>

static void put_count(json_t *object, const char *key, bool known, double count) {
    json_object_set_new(object, key, known ? json_integer(llround(count)) : json_null());
}

static void put_real(json_t *object, const char *key, bool known, double value) {
    json_object_set_new(
        object, key, known && isfinite(value) ? json_real(round(value * 100) / 100) : json_null());
}

static void put_mean(json_t *object, const char *count, bool known, estimate mean) {
    put_real(object, phrase("%s_mean", count), known, mean.value);
    put_real(object, phrase("%s_low", count), known, mean.low);
    put_real(object, phrase("%s_high", count), known, mean.high);
}

/* The order of the keys is that of the CSV's columns. The samples, last, are left out of it. */
json_t *row_to_json(const bench_row *row) {
    bool timed = row->status == ROW_OK, counted = timed && row->solver,
         watched = counted || (timed && row->lab_part), memory = timed && has_memory_figures(row),
         ladders = !isnan(row->list->mean_steps);
    json_t *out = json_pack("{ss sI so ss ss}", "family", row->list->family_name, "size",
                            (json_int_t)row->list->size, "solver", json_text(solver_name(row)),
                            "neighbors", finder_name(row), "status", row_status_name(row->status));
    put_count(out, "expanded", watched, row->means[EXPANDED].value);
    put_count(out, "compared", counted, row->means[COMPARED].value);
    put_real(out, "median_ns", timed, row->search.value);
    put_real(out, "low_ns", timed, row->search.low);
    put_real(out, "high_ns", timed, row->search.high);
    put_real(out, "build_ns", counted, row->build.value);
    put_real(out, "build_low_ns", counted, row->build.low);
    put_real(out, "build_high_ns", counted, row->build.high);
    put_real(out, "total_ns", timed && !row->lab_part, row->total.value);
    put_count(out, "peak_frontier", memory, (double)row->peak_frontier);
    put_count(out, "bytes", memory, (double)row->bytes);
    put_count(out, "index_bytes", counted, (double)row->index_bytes);
    put_real(out, "steps", watched && ladders, per_query(row, row->steps));
    put_real(out, "shortest_steps", ladders,
             watched ? per_query(row, row->shortest_steps) : row->list->mean_steps);
    put_real(out, "mean_degree", true, row->list->mean_degree);
    put_count(out, "yardstick_ns", counted, row->list->yardstick);
    put_count(out, "queries", true, (double)(row->queries ? row->queries : row->list->queries));
    put_count(out, "expanded_total", watched, (double)row->expanded);
    put_count(out, "compared_total", counted, (double)row->compared);
    json_object_set_new(out, "reason", json_text(timed ? NULL : row->reason));
    bool prepared = timed && precomputes(row);
    put_real(out, "prepare_ns", prepared, row->prepare.value);
    put_count(out, "prepared_bytes", prepared, (double)row->prepared_bytes);
    add_shape(out, row->list);
    put_count(out, "finished", row->queries > 0, (double)row->finished);
    put_count(out, "remembered", memory, (double)row->remembered);
    put_mean(out, "expanded", watched, row->means[EXPANDED]);
    put_mean(out, "compared", counted, row->means[COMPARED]);
    put_mean(out, "remembered", memory, row->means[REMEMBERED]);
    put_count(out, "peak_bytes", timed && row->lab_part && !isnan(row->peak_bytes),
              row->peak_bytes);
    json_object_set_new(out, "samples_ns", json_numbers(row->search_samples, timed ? ROUNDS : 0));
    json_object_set_new(out, "build_samples_ns",
                        json_numbers(row->build_samples, counted ? ROUNDS : 0));
    json_object_set_new(out, "prepare_samples_ns",
                        json_numbers(row->prepare_samples, prepared ? ROUNDS : 0));
    return out;
}

static void save_csv(json_t *rows, const char *path) {
    const char *key;
    json_t *value;
    g_autoptr(GString) text = g_string_new(NULL);
    json_object_foreach(json_array_get(rows, 0), key, value) {
        if (!json_is_array(value))
            g_string_append_printf(text, "%s%s", text->len ? "|" : "", key);
    }
    g_autoptr(table) grid = table_new(text->str);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        for (char **heading = grid->headings; *heading; heading++) {
            const json_t *row = json_array_get(rows, i);
            if (json_is_number(json_object_get(row, *heading)))
                table_add(grid, "%.15g", number_at(row, *heading));
            else
                table_add(grid, "%s", text_at(row, *heading));
        }
    }
    table_to_csv(grid, g_string_truncate(text, 0));
    save_file(path, text->str, text->len);
}

static json_t *lists_to_json(const experiment *run) {
    json_t *lists = json_array();
    for (size_t i = 0; i < run->lists->len; i++) {
        const test_list *list = run->lists->pdata[i];
        json_t *out = json_pack("{ss sI sI ss sI}", "family", list->family_name, "size",
                                (json_int_t)list->size, "length", (json_int_t)list->length, "hash",
                                list->hash, "pairs", (json_int_t)list->pairs);
        add_shape(out, list);
        json_array_append_new(lists, out);
    }
    return lists;
}

static json_t *gains_to_json(const experiment *run) {
    json_t *gains = json_array();
    for (size_t i = 0; i < run->gains->len; i++) {
        const distance_gain *gain = &g_array_index(run->gains, distance_gain, i);
        json_array_append_new(
            gains, json_pack("{ss sI sI sI sI sI}", "family", gain->list->family_name, "size",
                             (json_int_t)gain->list->size, "steps", (json_int_t)gain->steps,
                             "queries", (json_int_t)gain->queries, "one_end",
                             (json_int_t)gain->one_end, "both_ends", (json_int_t)gain->both_ends));
    }
    return gains;
}

static json_t *changes_to_json(const experiment *run) {
    json_t *all = run->changes ? json_array() : json_null();
    for (size_t i = 0; run->changes && i < run->changes->len; i++) {
        const changed_figure *one = &g_array_index(run->changes, changed_figure, i);
        const test_list *list = list_of_change(one);
        json_t *change =
            json_pack("{ss sI ss ss ss sO sO sb}", "family", list->family_name, "size",
                      (json_int_t)list->size, "solver", solver_name(one->row), "neighbors",
                      finder_name(one->row), "what", one->what, "before", one->before, "after",
                      one->after, "regression", one->is_regression);
        add_shape(change, list);
        json_array_append_new(all, change);
    }
    return all;
}

static json_t *guests_to_json(const experiment *run) {
    json_t *verdicts = run->guests ? json_array() : json_null();
    for (size_t i = 0; run->guests && i < run->guests->len; i++)
        json_array_append_new(verdicts, verdict_to_json(run->guests->pdata[i]));
    return verdicts;
}

static json_t *fits_to_json(const experiment *run) {
    g_autoptr(GPtrArray) series = series_of(run);
    json_t *fits = json_array();
    for (size_t i = 0; i < 2 * (size_t)series->len; i++) {
        const bench_row *row = series->pdata[i / 2];
        growth fit;
        if (series_growth(run, row, i % 2, &fit))
            json_array_append_new(
                fits,
                json_pack("{ss so ss ss sf sf sf sf sb}", "family", row->list->family_name,
                          "solver", json_text(solver_name(row)), "neighbors", finder_name(row),
                          "of", i % 2 ? "median_ns" : "compared", "exponent", fit.exponent.value,
                          "low", fit.exponent.low, "high", fit.exponent.high, "doubling",
                          fit.doubling, "beyond_polynomial", fit.beyond_polynomial));
    }
    return fits;
}

void save_results(const experiment *run, const char *folder, const char *name, bool complete) {
    json_t *rows = json_array(), *warnings = json_array();
    for (size_t i = 0; i < run->rows->len; i++)
        json_array_append_new(rows, row_to_json(row_at(run, i)));
    for (size_t i = 0; i < run->warnings->len; i++)
        json_array_append_new(warnings, json_string(run->warnings->pdata[i]));
    g_autofree char *csv = g_strdup_printf("%s/%s.csv", folder, name),
                    *json = g_strdup_printf("%s/%s.json", folder, name);
    save_csv(rows, csv);
    save_json(json,
              json_pack("{si sb sI sI sI so sf sO so so so so so so so}", "format", RESULTS_FORMAT,
                        "complete", complete, "seed", (json_int_t)run->seed, "max_work",
                        (json_int_t)run->budget.max_work, "max_compared",
                        (json_int_t)run->budget.max_compared, "dictionary",
                        json_text(run->own_name), "seconds", run->seconds, "machine", run->machine,
                        "warnings", warnings, "lists", lists_to_json(run), "rows", rows, "gains",
                        gains_to_json(run), "fits", fits_to_json(run), "guests",
                        guests_to_json(run), "changes", changes_to_json(run)),
              JSON_INDENT(1));
}
