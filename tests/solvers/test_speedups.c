/* bfs-tuned, table and all distances, on lists large enough to reach their tricks. */
#include "harness/oracle.h"
#include "solvers/fixture.h"

static void expect_same_search(engine *ready, const query *asked, uint64_t max_work) {
    wl_options options = {.max_work = max_work};
    wl_result plain = engine_solve(ready, wl_solver_named("bfs-bidirectional"), asked, &options);
    g_autofree const char **ladder = g_memdup2(plain.ladder, (plain.steps + 1) * sizeof *ladder);
    wl_result tuned = engine_solve(ready, wl_solver_named("bfs-tuned"), asked, &options);
    cr_assert(tuned.status == plain.status && tuned.steps == plain.steps &&
                  tuned.expanded == plain.expanded && tuned.compared == plain.compared,
              "%s %s", asked->begin, asked->target);
    cr_assert(!ladder || memcmp(ladder, tuned.ladder, (plain.steps + 1) * sizeof *ladder) == 0);
}

Test(speedups, the_tuned_search_is_the_textbook_one) {
    const struct {
        const family *kind;
        size_t size;
    } lists[] = {{&random_family, 70000},
                 {&english_family, 2000},
                 {&unreachable_family, 3000},
                 {&clique_family, 26}};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autoptr(workload) list =
            generate(lists[i].kind, lists[i].size, lists[i].kind->length, 30, 1);
        for (size_t f = 0; f < 2; f++) {
            g_auto(engine) ready =
                engine_for(list->words, list->length, wl_finder_named(f ? "buckets" : "graph"));
            for (size_t q = 0; q < list->queries->items->len; q++) {
                expect_same_search(&ready, query_at(list->queries, q), 0);
                expect_same_search(&ready, query_at(list->queries, q), q + 1);
            }
        }
    }
}

Test(speedups, the_tuned_walk_through_the_table_is_the_plain_one) {
    g_autoptr(workload) list = generate(&english_family, 2000, english_family.length, 200, 1);
    g_auto(engine) tuned = engine_for(list->words, list->length, wl_finder_named("graph")),
                   plain = engine_for(list->words, list->length, wl_finder_named("buckets"));
    for (size_t q = 0; q < list->queries->items->len; q++) {
        const query *asked = query_at(list->queries, q);
        const wl_options options = {.max_work = q % 8};
        wl_result fast = engine_solve(&tuned, wl_solver_named("table"), asked, &options),
                  slow = engine_solve(&plain, wl_solver_named("table"), asked, &options);
        cr_assert(fast.status == slow.status && fast.steps == slow.steps &&
                      fast.expanded == slow.expanded && fast.bytes == slow.bytes &&
                      fast.peak_frontier == slow.peak_frontier,
                  "%s %s", asked->begin, asked->target);
        for (size_t i = 0; fast.ladder && i <= fast.steps; i++)
            cr_assert_str_eq(fast.ladder[i], slow.ladder[i]);
    }
}

/* Every distance from the reference, one search a word, against the survey and the table. */
static void expect_all_distances(const GPtrArray *words, size_t length) {
    wl_dictionary *dictionary;
    require(wl_dictionary_new_with_rules(&dictionary, (const char *const *)words->pdata, words->len,
                                         length, &(wl_rules){.add_drop = !length}));
    g_auto(engine) ready = engine_start(dictionary, &(wl_options){0}, false);
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    for (wl_id word = 0; word < wl_dictionary_count(dictionary); word++)
        g_ptr_array_add(sorted, (void *)wl_dictionary_word(dictionary, word));
    g_autoptr(reference) oracle = reference_of(sorted, &(reference_rules){.add_drop = !length});
    const wl_options by_table = {.solver = "table"};
    cr_assert_eq(wl_index_prepare(ready.index, &by_table, 3, NULL), WL_OK);

    g_autofree uint64_t *pairs = g_new0(uint64_t, sorted->len + 1);
    int diameter = 0;
    wl_id hardest[2] = {0, 0};
    for (wl_id from = 0; from < sorted->len; from++) {
        const int *steps = reference_distances(oracle, sorted->pdata[from]);
        for (wl_id to = from + 1; to < sorted->len; to++) {
            pairs[MAX(steps[to], 0)]++;
            if (steps[to] > diameter) {
                diameter = steps[to];
                hardest[0] = from;
                hardest[1] = to;
            }
        }
        for (wl_id to = from % 97; to < sorted->len; to += 97) {
            wl_result result;
            require(wl_solve_ids(ready.search, from, to, &by_table, &result));
            if (result.status == WL_BUDGET || result.expanded != result.steps ||
                reference_objection(oracle, sorted->pdata[from], sorted->pdata[to], steps[to], true,
                                    &result))
                cr_assert_fail("%s %s", (char *)sorted->pdata[from], (char *)sorted->pdata[to]);
        }
    }
    wl_survey *survey;
    cr_assert_eq(wl_survey_new(&survey, ready.index, NULL), WL_OK);
    cr_assert_eq(wl_survey_distances(survey, 3, NULL), WL_OK);
    cr_assert_eq(survey->diameter, (size_t)diameter);
    cr_expect_arr_eq(survey->pairs_by_steps, pairs + 1, survey->diameter * sizeof *pairs);
    cr_expect_arr_eq(survey->hardest, hardest, sizeof hardest);
    wl_survey_free(survey);
}

Test(speedups, all_distances_are_right_on_every_family) {
    for (size_t i = 0; i < FAMILY_COUNT; i++) {
        size_t length = families[i]->length;
        g_autoptr(workload) list =
            generate(families[i], MIN(513, families[i]->capacity(length)), length, 1, 2);
        expect_all_distances(list->words, length);
    }
}

Test(speedups, all_distances_are_right_on_a_long_graph_with_large_buckets) {
    g_autoptr(workload) list = generate(&chain_family, 300, 8, 1, 0);
    for (size_t i = 0; i < 26 * 6; i++) {
        char *word = g_string_chunk_insert(list->texts, list->words->pdata[i / 26 * 50]);
        word[7] = (char)('a' + i % 26);
        g_ptr_array_add(list->words, word);
    }
    expect_all_distances(list->words, 8);
}

Test(speedups, all_distances_are_right_across_lengths) {
    g_autoptr(word_list) english = load_words(&(word_source){0}, 0);
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (size_t i = 0; i < english->words->len; i++)
        if (strlen(english->words->pdata[i]) <= 4 && *(char *)english->words->pdata[i] < 'g')
            g_ptr_array_add(words, english->words->pdata[i]);
    expect_all_distances(words, 0);
}

Test(speedups, a_table_keeps_to_its_limit_and_its_budget) {
    g_autoptr(workload) large = generate(&chain_family, 40000, 8, 1, 0),
                        small = generate(&chain_family, 1000, 8, 1, 0);
    g_auto(engine) over = engine_for(large->words, 8, wl_finder_named("graph"));
    uint64_t bytes;
    cr_expect_eq(wl_index_prepare(over.index, &(wl_options){.solver = "table"}, 1, &bytes),
                 WL_ERROR_INDEX_TOO_LARGE);
    cr_expect_eq(bytes / 10000000, 40); /* two bits for each of 40,000 x 40,000 */
    cr_expect_str_eq(
        solve_with(&over, wl_solver_named("table"), large->words->pdata[0], large->words->pdata[1])
            .reason,
        "the table would need more than the limit of 256 MiB");

    g_auto(engine) ready = engine_for(small->words, 8, wl_finder_named("graph"));
    cr_expect_eq(wl_index_prepare(ready.index,
                                  &(wl_options){.solver = "table", .max_compared = 200000}, 2,
                                  NULL),
                 WL_ERROR_BUDGET);
    cr_expect_eq(solve_with(&ready, wl_solver_named("table"), small->words->pdata[0],
                            small->words->pdata[999])
                     .steps,
                 999);
}
