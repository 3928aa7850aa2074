/* The reference, against answers that are worked out here. */
#include "harness/oracle.h"
#include "words/families/family.h"

#include <criterion/criterion.h>
#include <criterion/new/assert.h>

static const reference_rules add_drop = {.add_drop = true};

static GPtrArray *list_of(char **words) {
    GPtrArray *list = g_ptr_array_new();
    for (; *words; words++)
        g_ptr_array_add(list, *words);
    return list;
}

Test(reference, a_step_adds_or_drops_a_letter_only_under_that_rule) {
    static const struct {
        const char *a, *b;
        bool plain, added;
    } rows[] = {{"cat", "cot", true, true},      {"cat", "cart", false, true},
                {"at", "cat", false, true},      {"cats", "cat", false, true},
                {"cool", "col", false, true},    {"cat", "cat", false, false},
                {"cat", "carts", false, false},  {"cat", "coal", false, false},
                {"사랑", "첫사랑", false, true}, {"é", "èa", false, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        cr_expect(one_step_apart(&(reference_rules){0}, rows[i].a, rows[i].b) == rows[i].plain,
                  "row %zu", i);
        cr_expect(one_step_apart(&add_drop, rows[i].a, rows[i].b) == rows[i].added, "row %zu", i);
    }
}

Test(reference, finds_ladders_through_words_of_several_lengths) {
    g_autoptr(GPtrArray) words = list_of((char *[]){"cot", "col", "cool", "coal", "co", "x", NULL});
    g_autoptr(reference) oracle = reference_of(words, &add_drop);
    g_autoptr(reference) plain = reference_of(words, NULL);
    cr_expect_null(reference_ladder(oracle, "coots", "cool"));
    cr_expect_str_eq(text_join(reference_ladder(oracle, "cost", "cool"), " "), "cost cot col cool");
    cr_expect(eq(int, reference_steps(oracle, "c", "coal"), 3));
    cr_expect(eq(int, reference_steps(plain, "cot", "cool"), NO_LADDER));
    cr_expect(eq(u64, reference_edges(oracle), 6));
    cr_expect(eq(u64, reference_edges(plain), 2));
}

Test(reference, is_the_same_from_both_ends) {
    for (size_t f = 0; f < FAMILY_COUNT; f++) {
        size_t length = families[f]->length, size = MIN(families[f]->capacity(length), 50);
        g_autoptr(workload) list = generate(families[f], size, length, 1, f);
        g_autoptr(reference) oracle = reference_of(list->words, NULL);
        for (size_t pair = 0; pair < size * size; pair++) {
            const char *begin = list->words->pdata[pair / size],
                       *target = list->words->pdata[pair % size];
            cr_assert(begin == target || reference_steps_quickly(oracle, begin, target) ==
                                             reference_steps(oracle, begin, target),
                      "%s, from %s to %s", families[f]->name, begin, target);
        }
    }
}
