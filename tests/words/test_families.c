#include "harness/oracle.h"
#include "harness/shell.h"
#include "watch/engine.h"
#include "words/families/family.h"

#include <math.h>

SHELL_SUITE(families);

static double mean_degree(const workload *list) {
    g_autoptr(reference) oracle = reference_of(list->words, NULL);
    return 2 * (double)reference_edges(oracle) / list->words->len;
}

Test(families, fill_every_size_and_length_with_distinct_words) {
    for (size_t f = 0; f < FAMILY_COUNT; f++) {
        for (size_t length = 1; length <= 9; length++) {
            size_t capacity = families[f]->capacity(length);
            const size_t sizes[] = {2, 3, 7, 50, MIN(capacity, 1400)};
            for (size_t i = 0; i < G_N_ELEMENTS(sizes) && sizes[i] >= 2 && sizes[i] <= capacity;
                 i++) {
                g_autoptr(workload) list = generate(families[f], sizes[i], length, 4, i);
                wl_dictionary *dictionary = dictionary_of(list->words, length);
                cr_assert_eq(wl_dictionary_count(dictionary), sizes[i], "%s, %zu letters",
                             families[f]->name, length);
                cr_assert_gt(list->queries->items->len, 0);
                wl_dictionary_free(dictionary);
            }
        }
    }
}

Test(families, have_their_shapes) {
    for (size_t f = 0; f < FAMILY_COUNT; f++) {
        const family *kind = families[f];
        if (kind == &tree_family)
            continue;
        g_autoptr(workload) list =
            generate(kind, kind == &clique_family ? 26 : 2500, kind->length, 8, 3);
        g_autoptr(reference) oracle = reference_of(list->words, NULL);
        cr_assert_eq(list->queries->items->len, 8);
        for (size_t q = 0; q < 8; q++) {
            int steps = reference_steps(oracle, query_at(list->queries, q)->begin,
                                        query_at(list->queries, q)->target);
            cr_assert_eq(steps == NO_LADDER, kind == &unreachable_family);
            if (q == 0 &&
                (kind == &chain_family || kind == &layers_family || kind == &clique_family))
                cr_assert_eq(steps, kind == &chain_family ? 2499 : kind == &layers_family ? 98 : 1);
        }
    }
}

Test(families, random_holds_its_degree) {
    for (size_t size = 50; size <= 50000; size *= 4) {
        g_autoptr(workload) list = generate(&random_family, size, 6, 1, 0);
        cr_assert_float_eq(mean_degree(list), 5.4, 0.8, "%zu words: %f", size, mean_degree(list));
    }
}

/* Saved baselines name their lists by hash, so these bytes must never change. */
Test(families, give_the_same_bytes_on_every_machine) {
    const char *hashes[FAMILY_COUNT] = {"43756980d12f", "78b729ac2184", "363b775e3ba2",
                                        "1fe573d12e9b", "a74db07cb9bb", "8e56647c8a63",
                                        "1f0b8553cf1c"};
    for (size_t f = 0; f < FAMILY_COUNT; f++) {
        g_autoptr(workload) list = generate(families[f], 26, families[f]->length, 16, 0);
        g_autofree char *hash = workload_hash(list);
        cr_expect(g_str_has_prefix(hash, hashes[f]), "%s: %s", families[f]->name, hash);
    }
}

Test(families, the_suggested_query_can_be_solved) {
    expect_output(
        sh("ladder generate chain --size 30 >l; ladder solve $(sed -n 's/^# query: //p' l) -d l"),
        0, "aaaaaaaa -> ... -> paaaoaaa (29 steps)\n");
    expect_output(sh("ladder generate chain --steps 19999 >l; ladder solve $(sed -n 's/^# query: "
                     "//p' l) -d l | grep -o '(.*'"),
                  0, "(19999 steps)\n");
    expect_output(sh("ladder generate english --size 6000 | grep -vc '#'"), 0, "6000\n");
}

Test(families, a_tree_has_no_other_edges) {
    for (size_t branching = 1; branching <= 5; branching++) {
        for (size_t depth = 1; depth <= 4; depth++) {
            recipe wanted = {.kind = &tree_family, .branching = branching, .steps = depth};
            cr_assert_null(complete_recipe(&wanted));
            g_autoptr(workload) list = follow_recipe(&wanted, NULL, 9, 0);
            g_autoptr(reference) oracle = reference_of(list->words, NULL);
            const int *steps = reference_distances(oracle, query_at(list->queries, 0)->begin);
            double leaves = 0;
            for (size_t i = 0; i < wanted.size; i++)
                leaves += steps[i] == (int)depth;
            cr_assert_eq(leaves, pow((double)branching, (double)depth));
            cr_assert_eq(reference_edges(oracle), wanted.size - 1);
        }
    }
}

Test(families, a_tree_gives_the_counts_of_the_textbook) {
    const json_t *rows = json_lines(
        must("ladder generate tree --branching 10 --steps 5 >l; ladder compare $(sed -n 's/^# "
             "query: //p' l) -d l -s bfs-level,dfs-deepening --timeout 60 --json"));
    expect_members(json_array_get(rows, 0),
                   "{'steps': 5, 'expanded': 11111, 'remembered': 111111}");
    expect_members(json_array_get(rows, 1), "{'steps': 5, 'expanded': 12345, 'remembered': 5}");
    expect_output(
        sh("$(sed -n '1s/# //p' l) | cmp - l && ladder generate tree --size 20 | grep -vc '#'"), 0,
        "15\n");
}

Test(families, random_has_the_branching_that_is_asked_for) {
    for (size_t size = 1000; size <= 8000; size *= 8) {
        for (size_t branching = 1; branching <= 30; branching += 1 + branching / 3) {
            recipe wanted = {&random_family, size, 6, branching, 0};
            cr_assert_null(complete_recipe(&wanted), "%zu, %zu", size, branching);
            g_autoptr(workload) list = follow_recipe(&wanted, NULL, 1, 0);
            cr_expect_float_eq(mean_degree(list) / (double)branching, 1, 0.1,
                               "%zu words, %zu asked: %f", size, branching, mean_degree(list));
        }
    }
}

Test(families, pairs_are_exactly_that_far_apart_and_run_out) {
    for (size_t steps = 1; steps <= 7; steps++) {
        g_autoptr(workload) list =
            follow_recipe(&(recipe){&english_family, 60, 5, 0, steps}, NULL, 10000, steps);
        g_autoptr(reference) oracle = reference_of(list->words, NULL);
        size_t pairs = 0;
        for (size_t i = 0; i < 60; i++) {
            const int *distances = reference_distances(oracle, list->words->pdata[i]);
            for (size_t k = 0; k < 60; k++)
                pairs += distances[k] == (int)steps;
        }
        cr_assert_eq(list->queries->items->len, pairs);
        for (size_t q = 0; q < pairs; q++)
            cr_assert_eq(reference_steps(oracle, query_at(list->queries, q)->begin,
                                         query_at(list->queries, q)->target),
                         (int)steps);
    }
}

/* If every first word were equally likely, the first words would have only the mean degree. */
Test(families, every_pair_at_a_distance_is_equally_likely) {
    g_autoptr(workload) list =
        follow_recipe(&(recipe){&english_family, 3433, 5, 0, 1}, NULL, 2000, 0);
    wl_dictionary *dictionary = dictionary_of(list->words, 5);
    g_auto(engine) ready = engine_start(dictionary, &(wl_options){0}, false);
    double squares = 0, degrees = 0, drawn = 0;
    wl_span found;
    for (size_t i = 0; i < list->words->len; i++) {
        cr_assert_eq(wl_neighbors(ready.search, list->words->pdata[i], &found), WL_OK);
        squares += (double)(found.count * found.count);
        degrees += (double)found.count;
    }
    for (size_t q = 0; q < 2000; q++) {
        cr_assert_eq(wl_neighbors(ready.search, query_at(list->queries, q)->begin, &found), WL_OK);
        drawn += (double)found.count / 2000;
    }
    cr_assert_float_eq(drawn / (squares / degrees), 1, 0.04);
}

Test(families, refuse_a_branching_or_steps_that_cannot_be) {
    expect_error(sh("ladder generate chain --branching 3"),
                 "--branching goes only with the families tree and random");
    expect_error(sh("ladder generate tree --branching 26 --steps 4"),
                 "a tree with --branching 26 and --steps 4 needs words of 26 times 4 letters, ...");
    expect_error(sh("ladder generate tree --steps 40"),
                 "... more than the limit of 5,000,000 words");
    expect_error(sh("ladder generate tree --steps 3 --size 9"), "... has 15 words, not 9; ...");
    expect_error(sh("ladder generate tree --steps 3 --length 5"), "... at least 6 letters; ...");
    expect_error(sh("ladder generate random --size 20 --branching 30"),
                 "20 random words of 6 letters cannot have 30 neighbors each; ...");
    expect_error(sh("ladder generate clique --steps 2"),
                 "no two of these 26 words were found to be 2 steps apart; ...");
}

Test(families, refuse_what_cannot_be_made) {
    expect_error(sh("ladder generate clique --size 27"),
                 "clique has at most 26 words of 3 letters, not 27; ...");
    expect_error(sh("ladder generate random --size 677 --length 2"),
                 "random has at most 676 words of 2 letters, not 677; ...");
    expect_error(sh("ladder generate english --size 9000"),
                 "english has at most 3,433 words of 5 letters, not 9,000; ...");
    expect_error(sh("ladder generate bush"),
                 "unknown family \"bush\"; choose from random, english, ...");
    expect_error(sh("ladder generate chain --size -3"),
                 "--size needs a whole number, 1 or more, not \"-3\"");
}

Test(families, the_english_list_is_fit_for_a_classroom) {
    const char *excluded = "cd \"$SRC/data\"; grep -xE -f <(grep -v '^#' excluded.patterns)";
    expect_output(sh("%s english.txt", excluded), 1, "");
    expect_output(sh("printf 'cold\\nidiot\\n' | (%s)", excluded), 0, "idiot\n");
}
