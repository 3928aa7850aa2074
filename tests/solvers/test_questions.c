#include "solvers/fixture.h"

static uint64_t count_grid_routes(size_t side) {
    g_autoptr(workload) list = generate(&layers_family, side * side, 4, 1, 0);
    g_auto(engine) ready = engine_for(list->words, 4, wl_finder_named("graph"));
    wl_result result;
    uint64_t count;
    cr_assert_eq(wl_count_ladders(ready.search, list->words->pdata[0],
                                  list->words->pdata[side * side - 1], NULL, &result, &count),
                 WL_OK);
    cr_assert_eq(result.steps, 2 * side - 2);
    return count;
}

Test(all_ladders, counts_are_exact_and_never_wrap) {
    cr_assert_eq(count_grid_routes(4), 20);
    cr_assert_eq(count_grid_routes(34), 7219428434016265740U); /* 66 choose 33 */
    cr_assert_eq(count_grid_routes(35), WL_COUNT_OVERFLOW);
    cr_assert_eq(count_grid_routes(50), WL_COUNT_OVERFLOW);
}

Test(all_ladders, lists_each_once_in_order) {
    for (size_t seed = 0; seed < 60; seed++) {
        g_autoptr(workload) list = generate(&random_family, 80, 5, 1, seed);
        const query *asked = query_at(list->queries, 0);
        if (seed % 2) /* an unlisted beginning */
            for (guint i = list->words->len; i-- > 0;)
                if (g_str_equal(list->words->pdata[i], asked->begin))
                    g_ptr_array_remove_index(list->words, i);
        g_autoptr(reference) oracle = reference_of(list->words, NULL);
        g_auto(engine) ready = engine_for(list->words, 5, wl_finder_at(seed / 2 % finder_count()));
        wl_result result;
        uint64_t count, listed = 0;
        wl_count_ladders(ready.search, asked->begin, asked->target, NULL, &result, &count);
        int steps = reference_steps(oracle, asked->begin, asked->target);
        g_autoptr(GString) previous = g_string_new(NULL), current = g_string_new(NULL);
        do {
            cr_assert_null(
                reference_objection(oracle, asked->begin, asked->target, steps, true, &result));
            g_string_truncate(current, 0);
            for (size_t i = 0; i <= result.steps; i++)
                g_string_append(current, result.ladder[i]);
            cr_assert_lt(strcmp(previous->str, current->str), 0);
            g_string_assign(previous, current->str);
            listed++;
        } while (wl_next_ladder(ready.search, &result));
        cr_assert_eq(listed, count);
    }
}

Test(all_distances, match_one_search_from_each_word) {
    for (size_t f = 0; f < FAMILY_COUNT; f++) {
        size_t length = families[f]->length, size = MIN(families[f]->capacity(length), 600);
        g_autoptr(workload) list = generate(families[f], size, length, 1, f);
        g_autoptr(reference) oracle = reference_of(list->words, NULL);
        g_autofree uint64_t *pairs = g_new0(uint64_t, size);
        size_t diameter = 0;
        for (size_t a = 0; a < size; a++) {
            const int *steps = reference_distances(oracle, list->words->pdata[a]);
            for (size_t b = 0; b < a; b++) {
                if (steps[b] > 0)
                    pairs[steps[b] - 1]++;
                diameter = MAX(diameter, (size_t)MAX(steps[b], 0));
            }
        }
        g_auto(engine) ready = engine_for(list->words, length, wl_finder_at(f % finder_count()));
        wl_survey *found;
        cr_assert_eq(wl_survey_new(&found, ready.index, NULL), WL_OK);
        cr_assert_eq(wl_survey_distances(found, 2, NULL), WL_OK);
        cr_assert_eq(found->edges, reference_edges(oracle));
        cr_assert_eq(found->diameter, diameter);
        cr_assert_arr_eq(found->pairs_by_steps, pairs, diameter * sizeof *pairs);
        cr_assert_eq(reference_steps(oracle,
                                     wl_dictionary_word(ready.dictionary, found->hardest[0]),
                                     wl_dictionary_word(ready.dictionary, found->hardest[1])),
                     (int)diameter);
        wl_survey_free(found);
    }
}
