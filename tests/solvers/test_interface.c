/* What the public header offers beside wl_solve. */
#include "solvers/fixture.h"

static char *words_of(const engine *ready, wl_span span) {
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < span.count; i++)
        g_string_append_printf(text, "%s ", wl_dictionary_word(ready->dictionary, span.ids[i]));
    return g_string_free(text, FALSE);
}

Test(interface, neighbors_and_distances_of_any_word) {
    for (size_t f = 0; wl_finder_at(f); f++) {
        g_auto(engine) ready = engine_of(EXAMPLE " zzz", 3, wl_finder_at(f));
        cr_assert_eq(wl_index_finder(ready.index), wl_finder_at(f));
        const char *const asked[][2] = {
            {"DOT", "dog hot lot "}, {"cot", "cog dot hot lot "}, {"zzz", ""}};
        wl_span span;
        for (size_t i = 0; i < G_N_ELEMENTS(asked); i++) {
            cr_assert_eq(wl_neighbors(ready.search, asked[i][0], &span), WL_OK);
            g_autofree char *found = words_of(&ready, span);
            cr_assert_str_eq(found, asked[i][1]);
        }
        cr_assert_eq(wl_neighbors(ready.search, "dots", &span), WL_ERROR_WRONG_LENGTH);
        const uint32_t *steps, expected[] = {4, 3, 2, 1, 3, 2, WL_NO_LADDER};
        cr_assert_eq(wl_distances(ready.search, "hit", NULL, &steps), WL_OK);
        cr_assert_arr_eq(steps, expected, sizeof expected);
        cr_assert_eq(wl_distances(ready.search, "hit", &(wl_options){.max_work = 2}, &steps),
                     WL_ERROR_BUDGET);
    }
}

Test(interface, ids_name_the_listed_words) {
    g_auto(engine) ready = engine_of(EXAMPLE, 3, wl_finder_named("graph"));
    cr_assert_eq(wl_dictionary_find(ready.dictionary, "HOT"), 3);
    cr_assert_eq(wl_dictionary_find(ready.dictionary, "hit"), WL_NO_WORD);
    cr_assert_eq(wl_dictionary_find(ready.dictionary, "hots"), WL_NO_WORD);
    cr_assert_null(wl_dictionary_word(ready.dictionary, 6));
    wl_result result;
    cr_assert_eq(wl_solve_ids(ready.search, 3, 0, NULL, &result), WL_OK);
    cr_assert_eq(result.steps, 3);
    cr_assert_eq(wl_solve_ids(ready.search, 3, WL_NO_WORD, NULL, &result), WL_ERROR_NOT_A_WORD);
    cr_assert_eq(wl_solver_named(NULL), wl_solver_named("bfs-bidirectional"));
    cr_assert_null(wl_solver_named("bfs"));
}

Test(interface, only_a_count_has_a_next_ladder) {
    g_auto(engine) ready = engine_of(EXAMPLE, 3, wl_finder_named("graph"));
    wl_result result;
    uint64_t count;
    cr_assert_not(wl_next_ladder(ready.search, &result));
    cr_assert_eq(wl_count_ladders(ready.search, "hit", "cog", NULL, &result, &count), WL_OK);
    cr_assert_eq(count, 2);
    cr_assert_eq(wl_solve(ready.search, "hit", "cog", NULL, &result), WL_OK);
    cr_assert_not(wl_next_ladder(ready.search, &result));
}

static void write_event(void *text, const wl_event *event) {
    g_string_append_printf(text, "%c %s<%s %u; ", "edbmlxr"[event->kind], event -> word,
                           event -> from ? event -> from : "", event->depth);
}

Test(interface, an_observer_sees_each_step) {
    g_auto(engine) ready = engine_of(EXAMPLE, 3, wl_finder_named("graph"));
    g_autoptr(GString) seen = g_string_new(NULL);
    wl_search_observe(ready.search, write_event, seen);
    solve_with(&ready, wl_solver_named("bfs-level"), "hit", "dot");
    wl_search_observe(ready.search, NULL, NULL);
    solve_with(&ready, wl_solver_named("bfs-level"), "hit", "dot");
    cr_assert_str_eq(seen->str,
                     "d hit< 0; e hit< 0; d hot<hit 1; e hot<hit 1; d dot<hot 2; l dot<hot 2; ");
}
