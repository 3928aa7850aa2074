#include "check/core/cases/cases.h"
#include "check/core/cases/shrink.h"
#include "check/problem/catalog.h"
#include "harness/oracle.h"

#include <criterion/criterion.h>

/* Not by is_legal, as that is what chose the cases. */
static void expect_within_limits(const problem *rules, const puzzle *input) {
    size_t count = input->words->count, length = strlen(input->begin);
    cr_assert(rules->list_size.least <= count && count <= rules->list_size.most);
    cr_assert(rules->word_length.least <= length && length <= rules->word_length.most);
    cr_assert_str_neq(input->begin, input->target);
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < puzzle_word_count(input); i++) {
        char *word = puzzle_word(input, i);
        bool is_new = i >= count || g_hash_table_add(listed, word);
        if (!is_new || strlen(word) != length || strspn(word, G_CSET_a_2_z) != length)
            cr_assert_fail("%s, in %s", word, input->name);
    }
}

Test(cases, are_legal_and_reach_both_ends_of_each_limit) {
    const problem *judges[] = {built_in_problem("programmers"), built_in_problem("leetcode")};
    for (size_t j = 0; j < 2; j++) {
        case_set cases = cases_for(judges[j], 0);
        for (size_t i = 0; i < cases.heavy->count; i++)
            vector_add(cases.small, cases.heavy->items[i]);
        unsigned ends = 0;
        for (size_t i = 0; i < cases.small->count; i++) {
            const puzzle *input = cases.small->items[i];
            size_t length = strlen(input->begin);
            expect_within_limits(judges[j], input);
            ends |= (input->words->count == judges[j]->list_size.least) |
                    (length == judges[j]->word_length.least) << 1 |
                    (length == judges[j]->word_length.most) << 2 |
                    (puzzle_steps(judges[j], input) == (int)judges[j]->list_size.most) << 3;
        }
        cr_assert_eq(ends, 15);
    }
}

/* If this fails, verdicts may change: raise CASE_SET_VERSION, and put the new hash here. */
Test(cases, change_only_with_their_version) {
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    const char *const names[] = {"programmers", "leetcode", "leetcode-126"};
    for (size_t j = 0; j < COUNT_OF(names); j++) {
        case_set cases = cases_for(built_in_problem(names[j]), 0);
        for (size_t i = 0; i < cases.small->count + cases.heavy->count; i++) {
            const puzzle *input = i < cases.small->count
                                      ? cases.small->items[i]
                                      : cases.heavy->items[i - cases.small->count];
            const char *text =
                text_format("%s%s%s", input->begin, input->target, text_join(input->words, " "));
            g_checksum_update(hash, (const guchar *)text, -1);
        }
    }
    g_autofree char *got =
        g_strdup_printf("%d %.12s", CASE_SET_VERSION, g_checksum_get_string(hash));
    cr_assert_str_eq(got, "2 8477840cf074", "%s", got);
}

/* The most shortest paths that lead from `start` to any one word. */
static double most_paths_from(const puzzle *input, const char *start) {
    g_autoptr(reference) oracle = reference_new(input->words, NULL);
    const int *steps = reference_distances(oracle, start);
    size_t count = input->words->count;
    double *paths = allocate(count * sizeof *paths), most = 0;
    paths[text_place(input->words, start)] = 1;
    for (int level = 1; level < (int)count; level++)
        for (size_t to = 0; to < count; to++)
            for (size_t from = 0; steps[to] == level && from < count; from++)
                if (steps[from] == level - 1 &&
                    one_letter_apart(input->words->items[from], input->words->items[to]))
                    paths[to] += paths[from];
    for (size_t i = 0; i < count; i++)
        most = MAX(most, paths[i]);
    return most;
}

Test(cases, for_all_ladders_have_very_many_paths_to_nowhere_from_either_end) {
    const problem *rules = built_in_problem("leetcode-126");
    for (uint64_t seed = 0; seed < 3; seed++) {
        const vector *heavy = cases_for(rules, seed).heavy;
        const puzzle *forwards = heavy->items[heavy->count - 2],
                     *backwards = heavy->items[heavy->count - 1];
        expect_within_limits(rules, forwards);
        expect_within_limits(rules, backwards);
        cr_expect(puzzle_ladders(rules, forwards)->count == 1 &&
                  puzzle_ladders(rules, backwards)->count == 1);
        cr_expect_eq(most_paths_from(forwards, forwards->begin), 0x1p36);
        cr_expect_eq(most_paths_from(backwards, backwards->target), 0x1p36);
    }
}

static bool takes_three_steps(const puzzle *input, void *rules) {
    cr_assert(is_legal(rules, input));
    return puzzle_steps(rules, input) >= 3;
}

Test(shrinking, finds_a_least_input_through_legal_ones) {
    case_set cases = cases_for(built_in_problem("programmers"), 0);
    size_t shrunk = 0;
    for (size_t i = 0; i < cases.heavy->count; i++) {
        if (!takes_three_steps(cases.heavy->items[i], (void *)built_in_problem("programmers")))
            continue;
        const puzzle *least = shrink(cases.heavy->items[i], built_in_problem("programmers"),
                                     takes_three_steps, (void *)built_in_problem("programmers"));
        cr_assert(least->words->count == 3 &&
                      puzzle_steps(built_in_problem("programmers"), least) == 3 &&
                      strlen(least->begin) == 3,
                  "case %zu", i);
        shrunk++;
    }
    cr_assert_gt(shrunk, 0);
}

Test(reference, objects_to_every_kind_of_bad_ladder) {
    puzzle *input = puzzle_new("", "aa", "bb", "ab bb ac bc");
    g_autoptr(reference) oracle = reference_new(input->words, NULL);
    const char *const ladders[][5] = {{"aa", "bb"},
                                      {"aa", "ba", "bb"},
                                      {"aa", "ab"},
                                      {"aa", "ac", "bc", "bb"},
                                      {"aa", "ab", "bb"}};
    for (size_t i = 0; i < G_N_ELEMENTS(ladders); i++) {
        wl_result result = {.status = WL_FOUND,
                            .ladder = ladders[i],
                            .steps = g_strv_length((char **)ladders[i]) - 1};
        cr_assert_eq(reference_objection(oracle, "aa", "bb", 2, true, &result) == NULL, i == 4);
    }
    cr_assert_not_null(
        reference_objection(oracle, "aa", "bb", 2, true, &(wl_result){.status = WL_NONE}));
}
