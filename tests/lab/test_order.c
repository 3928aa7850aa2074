/* The rules of order and the replay, on calls that are written out or that our own solvers make. */
#include "check/core/lab/order.h"
#include "check/core/lab/replay.h"
#include "harness/shell.h"
#include "support/console.h"

SHELL_SUITE(order);

/* Two arms leave aaa. One is aab, abb, bbb. The other is caa, cca, ccc, and is a dead end. */
#define ARMS "aaa aab abb bbb caa cca ccc"

static lab_report report_of(const lab_graph *graph, const vector *called, int steps) {
    int *calls = allocate((called->count + 1) * sizeof *calls);
    for (size_t i = 0; i < called->count; i++)
        calls[i] = number_in(graph, called->items[i]);
    return (lab_report){answer_of(text_format("%d", steps)), called->count, -1, calls,
                        called->count};
}

static order_finding on_the_arms(search_kind wanted, const char *calls) {
    const lab_graph *graph = lab_graph_new(text_runs(ARMS, SMALL_LETTERS));
    lab_report report = report_of(graph, text_runs(calls, SMALL_LETTERS), 3);
    return check_order(graph, wanted, "aaa", "bbb", &report, 3);
}

Test(order, each_order_is_taken_only_for_the_search_that_makes_it) {
    const struct {
        const char *calls;
        order_fault as_bfs, as_backtracking;
    } samples[] = {{"aaa aab caa abb", IN_ORDER, ANOTHER_ALGORITHM},
                   {"aaa caa aab cca abb ccc bbb", IN_ORDER, ANOTHER_ALGORITHM},
                   {"aaa caa cca ccc aab abb", ANOTHER_ALGORITHM, IN_ORDER},
                   {"aaa aaa caa aab aaa caa cca ccc aaa aab abb", ANOTHER_ALGORITHM, IN_ORDER},
                   {"bbb abb aab", IN_ORDER, IN_ORDER},
                   {"aaa ccc aab abb", HIDES_ORDER, HIDES_ORDER},
                   {"aaa", HIDES_ORDER, HIDES_ORDER},
                   {"", HIDES_ORDER, HIDES_ORDER}};
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        cr_expect_eq(on_the_arms(BREADTH_FIRST, samples[i].calls).fault, samples[i].as_bfs, "%s",
                     samples[i].calls);
        cr_expect_eq(on_the_arms(BACKTRACKING, samples[i].calls).fault, samples[i].as_backtracking,
                     "%s", samples[i].calls);
    }
}

Test(order, the_proof_ends_with_the_call_that_breaks_the_rule) {
    order_finding found = on_the_arms(BREADTH_FIRST, "aaa caa cca ccc aab abb");
    cr_expect_eq(found.stray, 4);
    cr_expect_str_eq(found.proof, "It calls neighbors for aaa, caa, cca, ccc, aab. Counted from "
                                  "aaa, ccc is on level 3. After it comes aab, on level 1.");
    cr_expect_str_eq(on_the_arms(BACKTRACKING, "aaa aab caa abb").proof,
                     "It calls neighbors for aaa, aab, caa, abb. But abb is not next to any word "
                     "on the path from aaa to caa.");
    cr_expect_str_eq(on_the_arms(FROM_BOTH_ENDS, "").proof,
                     "It answers 3 without one call of neighbors.");
}

static void note_expansion(void *called, const wl_event *event) {
    if (event->kind == WL_EVENT_EXPAND)
        vector_add(called, text_copy(event->word));
}

static lab_report run_ours(const lab_graph *graph, const char *solver, const char *begin,
                           const char *target) {
    wl_dictionary *dictionary;
    wl_index *index;
    wl_search *search;
    wl_result result;
    vector *called = vector_new();
    require(wl_dictionary_new(&dictionary, (const char *const *)graph->words->items,
                              graph->words->count, strlen(begin)));
    require(wl_index_new(&index, dictionary, NULL));
    require(wl_search_new(&search, index));
    wl_search_observe(search, note_expansion, called);
    require(wl_solve(search, begin, target, &(wl_options){.solver = solver}, &result));
    wl_search_free(search);
    wl_index_free(index);
    wl_dictionary_free(dictionary);
    return report_of(graph, called, result.status == WL_FOUND ? (int)result.steps : NO_LADDER);
}

static const lab_graph *random_graph(GRand *dice) {
    vector *words = vector_new();
    for (size_t count = (size_t)g_rand_int_range(dice, 2, 17); words->count < count;) {
        int number = g_rand_int_range(dice, 0, 81);
        char *word = text_format("%c%c%c%c", 'a' + number / 27, 'a' + number / 9 % 3,
                                 'a' + number / 3 % 3, 'a' + number % 3);
        if (text_place(words, word) == words->count)
            vector_add(words, word);
    }
    sort_words(words);
    return lab_graph_new(words);
}

static void expect_a_true_replay(const lab_graph *graph, const lab_report *report,
                                 const lab_replay *replay) {
    size_t calls = 0;
    for (size_t i = 0; i < replay->count; i++)
        if (replay->events[i].kind == WL_EVENT_EXPAND)
            cr_assert_eq(number_in(graph, replay->events[i].word), report->calls[calls++]);
    cr_assert_eq(calls, report->expanded);
    cr_assert_eq(replay->ladder != NULL, report->given.number != NO_LADDER);
    for (int step = 0; step < report->given.number; step++)
        cr_assert(are_neighbors(graph, number_in(graph, replay->ladder[step]),
                                number_in(graph, replay->ladder[step + 1])));
}

Test(order, our_own_solvers_pass_and_are_replayed_call_for_call) {
    const struct {
        const char *solver;
        search_kind kind;
    } ours[] = {{"bfs-level", BREADTH_FIRST},    {"bfs-pair", BREADTH_FIRST},
                {"dfs-backtrack", BACKTRACKING}, {"dfs-bound", BACKTRACKING},
                {"dfs-deepening", BACKTRACKING}, {"bfs-bidirectional", FROM_BOTH_ENDS}};
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    size_t long_ladders = 0;
    for (size_t round = 0; round < 600; round++) {
        IN_NEW_REGION;
        const lab_graph *graph = random_graph(dice);
        const char *begin = spelling_of(graph, 0),
                   *target = spelling_of(graph, g_rand_int_range(dice, 1, word_count_of(graph)));
        for (size_t i = 0; i < G_N_ELEMENTS(ours); i++) {
            lab_report report = run_ours(graph, ours[i].solver, begin, target);
            order_finding found =
                check_order(graph, ours[i].kind, begin, target, &report, (int)report.given.number);
            cr_assert_eq(found.fault, IN_ORDER, "%s: %s", ours[i].solver, found.proof);
            lab_replay replay = replay_calls(graph, ours[i].kind, begin, target, &report, 1000000);
            expect_a_true_replay(graph, &report, &replay);
            long_ladders += i == 0 && report.given.number >= 4;
        }
    }
    cr_assert_gt(long_ladders, 10);
}
