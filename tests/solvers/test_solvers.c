#include "check/solvers/agreement.h"
#include "solvers/fixture.h"

Test(solvers, solve_the_example_on_every_finder) {
    for (size_t f = 0; wl_finder_at(f); f++) {
        g_auto(engine) with = engine_of(EXAMPLE, 3, wl_finder_at(f));
        g_auto(engine) without = engine_of("hot dot dog lot log", 3, wl_finder_at(f));
        for (size_t s = 0; wl_solver_at(s); s++) {
            wl_result result = solve_with(&with, wl_solver_at(s), "hit", "cog");
            cr_assert_eq(result.status, WL_FOUND);
            cr_assert_eq(result.steps, 4, "%s on %s", wl_solver_at(s)->name, wl_finder_at(f)->name);
            cr_assert_str_eq(result.ladder[0], "hit");
            cr_assert_str_eq(result.ladder[2], "dot");
            result = solve_with(&without, wl_solver_at(s), "hit", "cog");
            cr_assert_eq(result.status, WL_NONE);
            cr_assert_str_eq(result.reason, "the target is not listed");
        }
    }
}

Test(solvers, programmers_call) {
    const char *words[] = {"hot", "dot", "dog", "lot", "log", "cog"};
    cr_assert_eq(wl_steps("hit", "cog", words, 6), 4);
    cr_assert_eq(wl_steps("hit", "cog", words, 5), 0);
    cr_assert_eq(wl_steps("hit", "cog", NULL, 0), 0);
    cr_assert_eq(wl_steps("hit", "cogs", words, 6), -1);
    cr_assert_eq(wl_steps(NULL, "cog", words, 6), -1);
}

Test(solvers, count_their_work) {
    g_auto(engine) ready = engine_of(EXAMPLE, 3, wl_finder_named("scan"));
    wl_result level = solve_with(&ready, wl_solver_named("bfs-level"), "hit", "cog"),
              pair = solve_with(&ready, wl_solver_named("bfs-pair"), "hit", "cog");
    cr_assert(level.expanded == 5 && level.compared == 30 && level.peak_frontier == 2 &&
              level.bytes == 8);
    cr_assert(pair.expanded == 5 && pair.peak_frontier == 2 && pair.bytes == 16);
    wl_result backtrack = solve_with(&ready, wl_solver_named("dfs-backtrack"), "hit", "cog");
    cr_assert(backtrack.expanded == 16 && backtrack.peak_frontier == 6);
}

Test(solvers, remember_the_same_words_on_every_finder) {
    const struct {
        const char *solver;
        size_t words;
    } expected[] = {{"bfs-level", 7},     {"bfs-pair", 7},  {"bfs-bidirectional", 7},
                    {"bfs-tuned", 7},     {"dfs-bound", 7}, {"dfs-backtrack", 6},
                    {"dfs-deepening", 4}, {"dfs-first", 4}, {"table", 8}};
    for (size_t f = 0; wl_finder_at(f); f++) {
        g_auto(engine) ready = engine_of(EXAMPLE " zzz", 3, wl_finder_at(f));
        for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
            solve_with(&ready, wl_solver_named(expected[i].solver), "hit", "cog");
            cr_expect_eq(wl_search_remembered(ready.search), expected[i].words, "%s",
                         expected[i].solver);
        }
    }
}

Test(solvers, a_heap_that_ran_empty_was_still_measured) {
    g_auto(engine) ready = engine_of("hot dot zzz", 3, wl_finder_named("graph"));
    wl_result result = solve_with(&ready, wl_solver_named("astar"), "hot", "zzz");
    cr_assert(result.peak_frontier == 1 && result.bytes == 12);
    cr_assert_eq(wl_search_remembered(ready.search), 2);
}

Test(solvers, backtracking_is_unpruned) {
    /* The paths from one word of a clique through five others: the sum of 5!/k!. */
    g_auto(engine) ready = engine_of("a b c d e f g", 1, wl_finder_named("graph"));
    cr_assert_eq(solve_with(&ready, wl_solver_named("dfs-backtrack"), "a", "b").expanded, 326);
}

Test(solvers, agree_with_the_reference_everywhere) {
    g_autoptr(GPtrArray) solvers = chosen_solvers(NULL), finders = chosen_finders(NULL);
    g_autoptr(GArray) cells = check_agreement(solvers, finders, 7);
    for (size_t i = 0; i < cells->len; i++) {
        const agreement *cell = &g_array_index(cells, agreement, i);
        cr_assert_eq(cell->wrong, 0, "%s", cell->first_wrong);
        cr_assert_gt(cell->agreed, 58000);
    }
}

Test(solvers, the_agreement_check_can_fail) {
    wl_solver_info impostor = *wl_solver_named("dfs-first");
    impostor.shortest = true;
    g_autoptr(GArray) cells =
        check_agreement(&(GPtrArray){(void *[]){&impostor}, 1},
                        &(GPtrArray){(void *[]){(void *)wl_finder_named("scan")}, 1}, 0);
    cr_assert_not_null(
        strstr(g_array_index(cells, agreement, 0).first_wrong, "not a shortest one"));
}

Test(solvers, a_spent_budget_shows_no_ladder) {
    g_auto(engine) ready = engine_of(EXAMPLE, 3, wl_finder_named("graph"));
    wl_result result;
    /* It has found the best ladder after four expansions, but has not proved it. */
    cr_assert_eq(wl_solve(ready.search, "hit", "cog",
                          &(wl_options){.solver = "dfs-backtrack", .max_work = 8}, &result),
                 WL_OK);
    cr_assert(result.status == WL_BUDGET && result.expanded == 8 && !result.ladder);
    cr_assert_eq(wl_solve(ready.search, "hit", "cog",
                          &(wl_options){.solver = "bfs-level", .max_work = 5}, &result),
                 WL_OK);
    cr_assert_eq(result.status, WL_FOUND);
}

static bool always(void *unused) {
    (void)unused;
    return true;
}

Test(solvers, stop_for_the_clock_and_for_the_caller) {
    g_autoptr(workload) list = generate(&clique_family, 26, 1, 1, 0);
    g_auto(engine) ready = engine_for(list->words, 1, wl_finder_named("graph"));
    wl_result result;
    wl_solve(ready.search, "a", "b", &(wl_options){.solver = "dfs-backtrack", .timeout = 0.01},
             &result);
    cr_assert_str_eq(result.reason, "the time limit was reached");
    wl_solve(ready.search, "a", "b", &(wl_options){.solver = "dfs-backtrack", .cancelled = always},
             &result);
    cr_assert_str_eq(result.reason, "it was cancelled");
}

Test(solvers, a_ladder_of_100000_steps_overflows_no_stack) {
    g_autoptr(workload) list = generate(&chain_family, 100001, 8, 1, 0);
    g_auto(engine) ready = engine_for(list->words, 8, wl_finder_named("buckets"));
    for (size_t s = 0; wl_solver_at(s); s++) {
        wl_result result =
            solve_with(&ready, wl_solver_at(s), list->words->pdata[0], list->words->pdata[100000]);
        if (wl_solver_at(s)->frontier == WL_STACK || wl_solver_at(s)->precomputes)
            cr_assert_eq(result.status, WL_BUDGET);
        else
            cr_assert_eq(result.steps, 100000);
    }
}

Test(solvers, marks_survive_the_stamps_wrapping_around) {
    g_auto(engine) ready = engine_of(EXAMPLE " cat cut", 3, wl_finder_named("graph"));
    for (size_t i = 0; i < 70000; i++) {
        /* The long query is rare, so that its marks are still there when the stamps come round. */
        bool rare = i % 32767 == 0;
        wl_result result = solve_with(&ready, wl_solver_named("bfs-bidirectional"),
                                      rare ? "hit" : "cat", rare ? "cog" : "cut");
        if (result.steps != (rare ? 4 : 1))
            cr_assert_fail("query %zu", i);
    }
}

Test(solvers, refuse_bad_queries) {
    g_auto(engine) ready = engine_of(EXAMPLE, 3, wl_finder_named("graph"));
    wl_result result;
    wl_index *index;
    cr_assert_eq(wl_solve(ready.search, "hits", "cogs", NULL, &result), WL_ERROR_WRONG_LENGTH);
    cr_assert_eq(wl_solve(ready.search, "h1t", "cog", NULL, &result), WL_ERROR_NOT_A_WORD);
    cr_assert_eq(wl_solve(ready.search, "hit", "cog", &(wl_options){.solver = "bfs"}, &result),
                 WL_ERROR_UNKNOWN_NAME);
    cr_assert_eq(wl_index_new(&index, ready.dictionary, &(wl_options){.neighbors = "x"}),
                 WL_ERROR_UNKNOWN_NAME);
}
