/* What is measured of a solver that a student adds, in styles that ours do not have. */
#include "core/solver.h"
#include "solvers/fixture.h"

static void expand_from_own_array(void *data) {
    wl_search *search = data;
    wl_id queue[8] = {search->begin};
    wl_mark(search, search->begin);
    for (size_t head = 0, tail = 1; head < tail; head++) {
        wl_span neighbors = wl_expand(search, queue[head], 0);
        for (size_t i = 0; i < neighbors.count; i++) {
            if (!wl_is_marked(search, neighbors.ids[i]))
                queue[tail++] = neighbors.ids[i];
            wl_mark(search, neighbors.ids[i]);
        }
    }
}

/* It takes two words, and leaves their neighbors waiting without a mark. */
static void mark_when_taken(void *data) {
    wl_search *search = data;
    wl_pair_queue_push(&search->pairs, (wl_pair){search->begin, 0});
    for (int taken = 0; taken < 2; taken++) {
        wl_id word = wl_pair_queue_pop(&search->pairs).word;
        wl_mark(search, word);
        wl_span neighbors = wl_expand(search, word, 0);
        for (size_t i = 0; i < neighbors.count; i++)
            wl_pair_queue_push(&search->pairs, (wl_pair){neighbors.ids[i], 0});
    }
}

static wl_result run_from_hot(engine *ready, void (*solver)(void *search)) {
    wl_result result;
    cr_assert_eq(wl_search_aim(ready->search, "hot", "cog"), WL_OK);
    wl_search_reset(ready->search, NULL);
    wl_search_attempt(ready->search, solver, ready->search);
    cr_assert_eq(wl_search_finish(ready->search, &result), WL_OK);
    return result;
}

Test(added, a_queue_of_its_own_has_no_figure) {
    g_auto(engine) ready = engine_of(EXAMPLE, 3, wl_finder_named("graph"));
    solve_with(&ready, wl_solver_named("astar"), "hot", "cog"); /* its heap must not count */
    wl_result result = run_from_hot(&ready, expand_from_own_array);
    cr_assert(result.expanded == 6 && result.peak_frontier == 0 && result.bytes == 0);
    cr_assert_eq(wl_search_remembered(ready.search), 0);
    cr_assert_not(memory_is_known(&result));
}

Test(added, a_word_that_waits_twice_without_a_mark_counts_once) {
    g_auto(engine) ready = engine_of(EXAMPLE, 3, wl_finder_named("graph"));
    run_from_hot(&ready, mark_when_taken);
    cr_assert_eq(wl_search_remembered(ready.search), 4); /* hot, dot, lot and dog */
}
