#include "core/build.h"
#include "neighbors/finders.h"
#include "solvers/fixture.h"

Test(dictionary, is_a_sorted_set_of_normal_words) {
    g_auto(engine) ready =
        engine_of("CAFÉ cafe\u0301 café Care cafe it's 4x4s co-o cold\xff long\u0301er", 4,
                  wl_finder_named("scan"));
    cr_assert_eq(wl_dictionary_count(ready.dictionary), 3);
    cr_assert_str_eq(wl_dictionary_word(ready.dictionary, 0), "cafe");
    cr_assert_str_eq(wl_dictionary_word(ready.dictionary, 1), "café");
    cr_assert_str_eq(wl_dictionary_word(ready.dictionary, 2), "care");
}

Test(dictionary, keeps_a_lone_word_of_the_first_letter) {
    g_auto(engine) ready = engine_of("aa AA", 2, wl_finder_named("graph"));
    cr_assert_eq(wl_dictionary_count(ready.dictionary), 1);
}

Test(letters, are_code_points_after_nfc) {
    const struct {
        const char *text;
        size_t length;
    } words[] = {{"straße", 6}, {"STRAẞE", 6},  {"\u1112\u1161\u11AB", 1},
                 {"İz", 2},     {"J\u030C", 1}, {"कमला", 4}};
    wl_spelling spelling;
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        cr_assert_eq(wl_spell(words[i].text, &spelling), WL_OK, "%s", words[i].text);
        cr_assert_eq(spelling.length, words[i].length, "%s", words[i].text);
    }
    const char *others[] = {"", "a b", "a@", "a[", "é!", "\u0301a", "a\u00A0", "\xC3"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        cr_assert_eq(wl_spell(others[i], &spelling), WL_ERROR_NOT_A_WORD, "%s", others[i]);
}

Test(letters, greek_has_one_sigma_with_two_shapes) {
    const char *words[] = {"ΛΌΓΟΣ", "λόγος", "λόγοσ", "ΣΟΦΌΣ"};
    wl_dictionary *dictionary;
    cr_assert_eq(wl_dictionary_new(&dictionary, words, 4, 5), WL_OK);
    cr_assert_eq(wl_dictionary_count(dictionary), 2);
    cr_assert_str_eq(wl_dictionary_word(dictionary, 0), "λόγος");
    cr_assert_str_eq(wl_dictionary_word(dictionary, 1), "σοφός");
    cr_assert_eq(wl_dictionary_find(dictionary, "σοφός"), 1);
    wl_dictionary_free(dictionary);
}

Test(letters, stop_at_the_limit) {
    const char *letters[] = {"a", "한"};
    for (size_t i = 0; i < 2; i++) {
        g_autoptr(GString) word = g_string_new(NULL);
        wl_spelling spelling;
        for (size_t length = 1; length <= 500; length++)
            cr_assert_eq(wl_spell(g_string_append(word, letters[i])->str, &spelling),
                         length <= WL_MAX_LENGTH ? WL_OK : WL_ERROR_WORD_TOO_LONG);
    }
}

static GPtrArray *one_letter_words(gunichar first, size_t count) {
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    for (gunichar point = first; words->len < count; point++) {
        char text[8] = "";
        g_unichar_to_utf8(point, text);
        /* GLib may know a newer Unicode than utf8proc does. */
        if (g_unichar_type(point) == G_UNICODE_OTHER_LETTER &&
            wl_normalize(text, NULL, NULL) == WL_OK)
            g_ptr_array_add(words, g_strdup(text));
    }
    return words;
}

Test(limits, a_huge_clique_gets_a_finder_that_copes) {
    g_autoptr(GPtrArray) syllables = one_letter_words(0xAC00, 11172);
    g_auto(engine) ready = engine_start(dictionary_of(syllables, 1), &(wl_options){0}, false);
    cr_assert_str_eq(ready.finder, "buckets");
    cr_assert_eq(solve_with(&ready, wl_solver_named("bfs-level"), "가", "힣").steps, 1);
    wl_index *index;
    cr_assert_eq(wl_index_new(&index, ready.dictionary, &(wl_options){.neighbors = "graph"}),
                 WL_ERROR_INDEX_TOO_LARGE);
}

Test(limits, too_many_letters) {
    g_autoptr(GPtrArray) words = one_letter_words(0x3400, 70000);
    wl_dictionary *dictionary;
    cr_assert_eq(wl_dictionary_new(&dictionary, (const char *const *)words->pdata, words->len, 1),
                 WL_ERROR_TOO_MANY_LETTERS);
}

static bool same_neighbors(const engine *a, const engine *b) {
    const char *word;
    for (wl_id id = 0; (word = wl_dictionary_word(a->dictionary, id)); id++) {
        wl_span left, right;
        if (wl_neighbors(a->search, word, &left) || wl_neighbors(b->search, word, &right) ||
            left.count != right.count || memcmp(left.ids, right.ids, left.count * sizeof id) != 0)
            return false;
    }
    return true;
}

Test(finders, give_the_same_neighbors_in_the_same_order) {
    for (size_t seed = 0; seed < 24; seed++) {
        size_t length = (size_t[]){2, 3, 4, 5, 9, WL_MAX_LENGTH}[seed % 6];
        g_autoptr(workload) list = generate(&random_family, 40 + 11 * seed, length, 1, seed);
        g_auto(engine) scan = engine_for(list->words, length, wl_finder_named("scan"));
        for (size_t f = 0; wl_finder_at(f); f++) {
            g_auto(engine) other = engine_for(list->words, length, wl_finder_at(f));
            cr_assert(same_neighbors(&scan, &other), "%s, seed %zu", other.finder, seed);
        }
        g_auto(engine) portable = {.dictionary = dictionary_of(list->words, length)};
        wl_budget budget;
        wl_budget_start(&budget, NULL);
        require(
            wl_index_build(&portable.index, portable.dictionary, &wl_scan_simd_portable, &budget));
        require(wl_search_new(&portable.search, portable.index));
        cr_assert(same_neighbors(&scan, &portable), "without AVX2, seed %zu", seed);
    }
}

Test(finders, building_obeys_the_budget) {
    g_autoptr(workload) list = generate(&random_family, 50000, 6, 1, 0);
    g_auto(engine) ready = engine_for(list->words, 6, wl_finder_named("scan"));
    for (size_t f = 0; wl_finder_at(f); f++) {
        wl_index *index;
        wl_error error =
            wl_index_new(&index, ready.dictionary,
                         &(wl_options){.neighbors = wl_finder_at(f)->name, .timeout = 1e-9});
        cr_assert_eq(error, wl_finder_at(f) == wl_finder_named("scan") ? WL_OK : WL_ERROR_BUDGET,
                     "%s", wl_finder_at(f)->name);
        wl_index_free(index);
    }
}
