#include "check/cases/puzzle.h"
#include "harness/shell.h"
#include "words/families/family.h"

SHELL_SUITE(families);

static double mean_degree(const workload *list) {
    g_autoptr(reference) oracle = reference_new(list->words);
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
        g_autoptr(workload) list =
            generate(kind, kind == &clique_family ? 26 : 2500, kind->length, 8, 3);
        g_autoptr(reference) oracle = reference_new(list->words);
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
                                        "1fe573d12e9b", "a74db07cb9bb", "8e56647c8a63"};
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
    expect_output(sh("ladder generate english --size 6000 | grep -vc '#'"), 0, "6000\n");
}

Test(families, refuse_what_cannot_be_made) {
    expect_error(sh("ladder generate clique --size 27"),
                 "clique has at most 26 words of 3 letters, not 27; ...");
    expect_error(sh("ladder generate random --size 677 --length 2"),
                 "random has at most 676 words of 2 letters, not 677; ...");
    expect_error(sh("ladder generate english --size 9000"),
                 "english has at most 3,433 words of 5 letters, not 9,000; ...");
    expect_error(sh("ladder generate tree"),
                 "unknown family \"tree\"; choose from random, english, ...");
    expect_error(sh("ladder generate chain --size -3"),
                 "--size needs a whole number, 1 or more, not \"-3\"");
}

Test(families, the_english_list_is_fit_for_a_classroom) {
    const char *excluded = "cd \"$SRC/data\"; grep -xE -f <(grep -v '^#' excluded.patterns)";
    expect_output(sh("%s english.txt", excluded), 1, "");
    expect_output(sh("printf 'cold\\nidiot\\n' | (%s)", excluded), 0, "idiot\n");
}
