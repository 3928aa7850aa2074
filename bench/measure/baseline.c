/* Loading an earlier results.json, and making sure that it is comparable. */
#include "measure/baseline.h"

#include "support/console.h"
#include "support/json.h"
#include "words/text.h"

static gboolean has_name(const void *descriptor, const void *name) {
    return g_str_equal(*(const char *const *)descriptor, name); /* each starts with its name */
}

static size_t rows_in_common(const experiment *run, const json_t *rows) {
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(rows); i++)
        count += g_ptr_array_find_with_equal_func(
                     run->solvers, text_at(json_array_get(rows, i), "solver"), has_name, NULL) &&
                 g_ptr_array_find_with_equal_func(
                     run->finders, text_at(json_array_get(rows, i), "neighbors"), has_name, NULL);
    return count;
}

static const char *mismatch(const experiment *run, const json_t *saved) {
    const json_t *lists = json_object_get(saved, "lists");
    if (!flag_at(saved, "complete"))
        return "it is of a run that was interrupted";
    if ((uint64_t)json_integer_value(json_object_get(saved, "seed")) != run->seed)
        return "it has another --seed";
    if (rows_in_common(run, json_object_get(saved, "rows")) == 0)
        return "it has other solvers and finders";
    if (json_array_size(lists) != run->lists->len)
        return "it has other families or sizes";
    for (size_t i = 0; i < run->lists->len; i++) {
        const test_list *list = run->lists->pdata[i];
        const json_t *old = json_array_get(lists, i);
        if (!g_str_equal(text_at(old, "family"), list->family_name) ||
            number_at(old, "size") != (double)list->size ||
            number_at(old, "length") != (double)list->length)
            return "it has other families, sizes or word lengths";
        g_autoptr(workload) words = make_workload(run, list);
        g_autofree char *hash = workload_hash(words);
        if (!g_str_equal(text_at(old, "hash"), hash))
            return "its lists have other words or queries";
    }
    return number_at(saved, "max_work") != (double)run->budget.max_work
               ? "it has another --max-work"
               : NULL;
}

static bool is_whole_row(const json_t *row) {
    const char *status;
    double number;
    if (json_unpack((json_t *)row, "{ss ss ss ss sF}", "family", &status, "solver", &status,
                    "neighbors", &status, "status", &status, "size", &number))
        return false;
    return !g_str_equal(status, "ok") || g_str_equal(text_at(row, "neighbors"), "own") ||
           (number_at(row, "median_ns") > 0 && number_at(row, "build_ns") > 0 &&
            number_at(row, "yardstick_ns") > 0 &&
            json_is_integer(json_object_get(row, "expanded_total")) &&
            json_is_integer(json_object_get(row, "compared_total")));
}

json_t *baseline_load(const experiment *run, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) text = read_bytes(path, MAX_FILE_BYTES, &error);
    if (!text || !decode_text(text, NULL, &error))
        fail("cannot read the baseline %s: %s", path, error->message);
    json_error_t problem;
    json_t *saved = json_loads(text->str, 0, &problem);
    if (!saved)
        fail("the baseline %s is not JSON: line %d: %s", path, problem.line, problem.text);
    const json_t *rows = json_object_get(saved, "rows");
    if (number_at(saved, "format") > RESULTS_FORMAT)
        fail("the baseline %s is in format %g, from a later release; this one reads up to %d", path,
             number_at(saved, "format"), RESULTS_FORMAT);
    if (number_at(saved, "format") < 1 || json_array_size(rows) == 0)
        fail("the baseline %s is not a results.json from `ladder bench`", path);
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (!is_whole_row(json_array_get(rows, i)))
            fail("the baseline %s is damaged: row %zu lacks some of its figures", path, i + 1);
    const char *why = mismatch(run, saved);
    if (why)
        fail("the baseline %s does not match this run: %s; use the same options for both", path,
             why);
    return saved;
}
