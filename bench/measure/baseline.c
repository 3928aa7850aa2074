/* Loading an earlier results.json, and planning a run that can be compared with it. */
#include "measure/baseline.h"

#include "measure/plan.h"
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

static _Noreturn void refuse_mismatch(const char *path, const char *why) {
    fail("the baseline %s does not match this run: %s; use the same options for both", path, why);
}

bool is_saved_for(const json_t *saved, const test_list *list) {
    return number_at(saved, "size") == (double)list->size &&
           number_at(saved, "branching") == (double)list->branching &&
           number_at(saved, "depth") == (double)list->steps &&
           g_str_equal(text_at(saved, "family"), list->family_name);
}

/* Nothing in a file is trusted to be a small whole number. */
static size_t count_at(const json_t *saved, const char *key) {
    return (size_t)CLAMP(number_at(saved, key), 0, 2.0 * WL_MAX_WORDS);
}

/* False if this run cannot make such a list. */
static bool read_recipe(const experiment *run, const json_t *saved, recipe *out) {
    *out = (recipe){NULL, count_at(saved, "size"), count_at(saved, "length"),
                    count_at(saved, "branching"), count_at(saved, "depth")};
    for (size_t i = 0; i < FAMILY_COUNT; i++)
        if (g_str_equal(families[i]->name, text_at(saved, "family")))
            out->kind = families[i];
    if (out->size < MIN_FAMILY_SIZE || out->length < 1 || out->length > WL_MAX_LENGTH)
        return false;
    g_autofree char *problem = complete_recipe(out);
    return !problem && (out->kind || (run->own && out->size <= wl_dictionary_count(run->own) &&
                                      out->length == wl_dictionary_length(run->own)));
}

static void adopt_queries(test_list *list, const json_t *saved, const json_t *rows) {
    /* The first releases did not save this number. */
    list->pairs = count_at(saved, "pairs") ? count_at(saved, "pairs") : list->size > 10000 ? 8 : 16;
    list->quotas = g_array_new(FALSE, FALSE, sizeof(quota));
    g_strlcpy(list->hash, text_at(saved, "hash"), sizeof list->hash);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        if (!is_saved_for(row, list))
            continue;
        quota before = {
            wl_solver_named(text_at(row, "solver")), wl_finder_named(text_at(row, "neighbors")),
            g_str_equal(text_at(row, "status"), "skipped") ? 0 : count_at(row, "queries")};
        g_array_append_val(list->quotas, before);
    }
}

static bool has_family(const GPtrArray *lists, const char *name) {
    for (size_t i = 0; i < lists->len; i++)
        if (g_str_equal(((const test_list *)lists->pdata[i])->family_name, name))
            return true;
    return false;
}

static bool has_list(const GPtrArray *lists, const test_list *wanted, user_choices chosen) {
    for (size_t i = 0; i < lists->len; i++) {
        const test_list *list = lists->pdata[i];
        if (list->kind == wanted->kind && (list->length == wanted->length || !chosen.length) &&
            (!chosen.shapes ||
             (list->size == wanted->size && list->branching == wanted->branching &&
              list->steps == wanted->steps)))
            return true;
    }
    return false;
}

void baseline_adopt(experiment *run, const json_t *baseline, const char *path,
                    user_choices chosen) {
    const json_t *lists = json_object_get(baseline, "lists");
    g_autoptr(GPtrArray) planned = run->lists;
    run->lists = lists_new();
    for (size_t i = 0; i < json_array_size(lists); i++) {
        const json_t *saved = json_array_get(lists, i);
        recipe wanted;
        if (chosen.families && !has_family(planned, text_at(saved, "family")))
            continue;
        if (!read_recipe(run, saved, &wanted))
            refuse_mismatch(path, "it has other families or sizes");
        test_list *list = add_list(run, wanted);
        adopt_queries(list, saved, json_object_get(baseline, "rows"));
        if ((chosen.shapes || chosen.length) && !has_list(planned, list, chosen))
            refuse_mismatch(path, "it has other families, sizes or word lengths");
        if (run->pairs && list->pairs != run->pairs)
            refuse_mismatch(path, "it has a different --pairs");
    }
    for (size_t i = 0; i < planned->len; i++)
        if ((chosen.families || chosen.shapes || run->lists->len == 0) &&
            !has_list(run->lists, planned->pdata[i], chosen))
            refuse_mismatch(path, "it has other families or sizes");
}

void baseline_require_match(experiment *run, const json_t *baseline, const char *path) {
    if ((uint64_t)json_integer_value(json_object_get(baseline, "seed")) != run->seed)
        refuse_mismatch(path, "it has a different --seed");
    if (rows_in_common(run, json_object_get(baseline, "rows")) == 0)
        refuse_mismatch(path, "it has other solvers and finders");
    if (number_at(baseline, "max_work") != (double)run->budget.max_work)
        refuse_mismatch(path, "it has a different --max-work");
    for (size_t i = 0; i < run->lists->len; i++) {
        const test_list *saved = run->lists->pdata[i];
        test_list made = *saved;
        g_autoptr(workload) words = make_workload(run, &made);
        if (!g_str_equal(made.hash, saved->hash) || words->queries->items->len == 0)
            refuse_mismatch(path, "its lists have other words or queries");
    }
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

json_t *baseline_load(const char *path) {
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
    if (!flag_at(saved, "complete"))
        fail("the baseline %s is from a run that was interrupted", path);
    return saved;
}
