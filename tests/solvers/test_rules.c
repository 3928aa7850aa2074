#include "check/solvers/agreement.h"
#include "harness/oracle.h"
#include "solvers/fixture.h"
#include "support/embedded.h"

static engine engine_under(const GPtrArray *words, size_t length, wl_rules rules,
                           const char *finder) {
    wl_dictionary *dictionary;
    require(wl_dictionary_new_with_rules(&dictionary, (const char *const *)words->pdata, words->len,
                                         length, &rules));
    return engine_start(dictionary, &(wl_options){.neighbors = finder}, false);
}

Test(rules, english_of_every_length_is_one_sorted_graph) {
    g_autoptr(word_list) list =
        word_list_parse(g_string_new(embedded("english.txt")), &(list_options){0}, NULL);
    g_autoptr(reference) oracle = reference_of(list->words, &(reference_rules){.add_drop = true});
    const int *expected = reference_distances(oracle, "cheatt");
    const char *const finders[] = {"graph", "buckets", "alphabet"};
    for (size_t f = 0; f < G_N_ELEMENTS(finders); f++) {
        g_auto(engine) ready =
            engine_under(list->words, 0, (wl_rules){.add_drop = true}, finders[f]);
        const uint32_t *steps;
        cr_assert_eq(wl_distances(ready.search, "cheatt", NULL, &steps), WL_OK);
        for (wl_id word = 0; word < list->words->len; word++)
            if (!g_str_equal(wl_dictionary_word(ready.dictionary, word),
                             list->words->pdata[word]) ||
                steps[word] != (uint32_t)expected[word])
                cr_assert_fail("%s on %s", (char *)list->words->pdata[word], finders[f]);
        wl_survey *survey;
        cr_assert_eq(wl_survey_new(&survey, ready.index, NULL), WL_OK);
        cr_expect_eq(survey->edges, reference_edges(oracle));
        wl_survey_free(survey);
    }
}

Test(rules, the_shortest_and_the_longest_words_have_neighbors) {
    g_autofree char *longest = g_strnfill(WL_MAX_LENGTH, 'a');
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (size_t i = 1; i < WL_MAX_LENGTH - 1; i++)
        g_ptr_array_add(words, longest + i);
    g_auto(engine) ready = engine_under(words, 0, (wl_rules){.add_drop = true}, NULL);
    cr_expect_eq(solve_with(&ready, wl_solver_named("astar"), longest, "aa").steps, 98);
    cr_expect_eq(solve_with(&ready, wl_solver_named(NULL), "a", longest + 1).steps, 98);
}

Test(rules, the_default_solver_finds_the_lowest_cost) {
    const vector *list = text_split("aa az zz ba bb bz AZ", " ");
    const uint8_t rarity[] = {0, 200, 1, 0, 0, 0, 9};
    g_auto(engine) ready = engine_under(&(GPtrArray){list->items, (guint)list->count}, 2,
                                        (wl_rules){.cost = WL_COST_RARITY, .rarity = rarity}, NULL);
    wl_result result;
    uint64_t count;
    cr_assert_eq(wl_solve(ready.search, "aa", "zz", NULL, &result), WL_OK);
    cr_expect_eq(wl_ladder_cost(ready.dictionary, result.ladder, result.steps), 1);
    cr_expect_eq(wl_ladder_cost(ready.dictionary, (const char *[]){"aa", "az", "zz"}, 2), 10);
    cr_expect_eq(wl_count_ladders(ready.search, "aa", "zz", NULL, &result, &count), WL_ERROR_RULES);
    wl_dictionary *dictionary;
    cr_expect_eq(wl_dictionary_new_with_rules(&dictionary, (const char *[]){"a"}, 1, 1,
                                              &(wl_rules){.cost = WL_COST_RARITY}),
                 WL_ERROR_RULES);
}

/* A chain in which each step goes between two blocks of Chinese letters, 127,000 apart. */
Test(rules, a_cost_too_large_to_hold_is_no_answer) {
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    gunichar letters[4] = {'a', 'a', 'a', 'a'};
    for (gunichar i = 0; i < 40000; i++) {
        letters[i % 4] = (i / 4 % 2 ? 0x4E00 : 0x24000) + i / 4;
        g_ptr_array_add(words, g_ucs4_to_utf8(letters, 4, NULL, NULL, NULL));
    }
    g_auto(engine) ready = engine_under(words, 4, (wl_rules){.cost = WL_COST_ALPHABET}, NULL);
    const wl_solver_info *dijkstra = wl_solver_named("dijkstra");
    cr_expect_eq(solve_with(&ready, dijkstra, words->pdata[0], words->pdata[30000]).steps, 30000);
    cr_expect_str_eq(solve_with(&ready, dijkstra, words->pdata[0], words->pdata[39999]).reason,
                     "the cost reached its limit of 4,000,000,000");
}

Test(rules, the_check_of_costs_can_fail_and_shrinks_its_input) {
    wl_solver_info impostor = *wl_solver_named("bfs-level");
    impostor.cheapest = true;
    g_autoptr(GArray) cells =
        check_agreement(&(GPtrArray){(void *[]){&impostor}, 1},
                        &(GPtrArray){(void *[]){(void *)wl_finder_named("graph")}, 1}, 0);
    const char *said = g_array_index(cells, agreement, 0).first_wrong;
    cr_assert(g_regex_match_simple(
                  "^its ladder is not a cheapest one: \\w+ \\w+ -w (\\w+,){2,3}\\w+"
                  "( --add-drop)?( --cost alphabet|, where the words cost (\\d,){2,3}\\d)$",
                  said, 0, 0),
              "%s", said);
}
