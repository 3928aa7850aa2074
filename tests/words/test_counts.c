#include "words/word_list.h"

#include <criterion/criterion.h>

static void expect_counts(const char *text, const char *counts) {
    g_autoptr(word_list) list =
        word_list_parse(g_string_new(text), &(list_options){.length = 4, .counts = true}, NULL);
    cr_assert_not_null(list, "%s", text);
    g_autoptr(GString) got = g_string_new(NULL);
    for (size_t i = 0; list->counts && i < list->words->len; i++)
        g_string_append_printf(got, "%s=%.9g ", (char *)list->words->pdata[i],
                               g_array_index(list->counts, double, i));
    cr_expect_str_eq(got->str, counts, "from:\n%s\ngot: %s", text, got->str);
    cr_expect_eq(list->knuth_weights, *text == '*');
}

Test(counts, stand_before_or_after_the_word) {
    const char *texts[] = {
        "cold 1200\ncat 9\ncord 7\n",
        "   1200 cold\n      9 cat\n      7 cord\n",
        "1\tcold\t1,200\n2\tcat\t9\n3\tcord\t7\n",
        "Rank,Word,Year,Frequency\n3,cold,1999,\"1,200\"\n9,cord,2001,7\n",
        "cold: 1200\ncat: 9\ncord: 7\n",
        "1. cold (1,200)\n2. cord (7)\n",
        "cold,1200 # checked\ncord,7\n",
        "counts = {'cold': 1200, 'cord': 7}\n",
        "words = [('cold', 1200), ('cord', 7)]\n",
        "cold;1.200,0\ncord;7\n",
        "{\"cold\": 1200, \"cat\": 9, \"cord\": 7}",
        "[[\"cold\", 1200], [\"cord\", 7]]",
        "[{\"id\": 1, \"word\": \"cold\", \"n\": 1200}, {\"id\": 2, \"word\": \"cord\", \"n\": 7}]",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        expect_counts(texts[i], "cold=1200 cord=7 ");
}

Test(counts, come_in_any_scale) {
    expect_counts("cold,1.5e-06\ncord,\ncard,12%\n", "cold=1.5e-06 cord=0 card=12 ");
    expect_counts("cold;0,25\ncord;1,125\n", "cold=0.25 cord=1.125 ");
}

Test(counts, are_not_ranks) {
    expect_counts("cold\ncord\n", "");
    expect_counts("1. cold\n2. cord\n", "");
    expect_counts("word,rank\ncold,9\ncord,4\n", "");
}

Test(counts, of_the_graphbase_are_weighted) {
    expect_counts("* GraphBase\ncold*1,2,3,4,5,6,7\ncord+,,1\ncard 2\nward\n",
                  "cold=136 cord=12 card=8 ward=0 ");
}

Test(counts, are_kept_only_when_asked_for) {
    g_autoptr(word_list) list =
        word_list_parse(g_string_new("cold 5\ncord 3\n"), &(list_options){0}, NULL);
    cr_assert_null(list->counts);
}
