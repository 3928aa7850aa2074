#include "commands/rules.h"

#include "watch/rarity.h"
#include "words/skipped.h"

const option graph_rule_rows[] = {
    OPTION(rule_choices, add_drop, FLAG, "add-drop", 0, NULL,
           "a step may also add or drop one letter"),
    OPTION(rule_choices, avoid, PATHS, "avoid", 0, "LIST",
           "words that the ladder may not use, written as for --words"),
    {0},
};

const option cost_rule_rows[] = {
    OPTION(rule_choices, cost, TEXT, "cost", 0, "NAME",
           "what a step costs: steps (1 each; the default), alphabet or rarity"),
    {0},
};

cost_rule chosen_cost(const rule_choices *given) {
    static const char *const names[] = {
        [WL_COST_STEPS] = "steps", [WL_COST_ALPHABET] = "alphabet", [WL_COST_RARITY] = "rarity"};
    if (!given->cost)
        return (cost_rule){0};
    for (wl_cost kind = WL_COST_STEPS; kind <= WL_COST_RARITY; kind++)
        if (g_str_equal(given->cost, names[kind]))
            return (cost_rule){.shown = true, .kind = kind};
    fail("unknown cost \"%s\"; choose from steps, alphabet, rarity", given->cost);
}

const wl_solver_info *default_solver(const rule_choices *given, const char *plain) {
    return wl_solver_named(chosen_cost(given).kind == WL_COST_STEPS ? plain : "dijkstra");
}

static void add_avoided(GPtrArray *avoided, const char *typed) {
    g_autoptr(GError) error = NULL;
    g_autoptr(word_list) list =
        word_list_parse(g_string_new(typed), &(list_options){.no_header = true}, &error);
    if (g_file_test(typed, G_FILE_TEST_IS_REGULAR))
        note("--avoid takes the words themselves; for those in a file: --avoid \"$(cat %s)\"",
             typed);
    if (!list)
        fail("--avoid: %s", error->message);
    g_autofree char *remarks = word_list_remarks(list);
    if (remarks)
        note("--avoid: %s", remarks);
    for (size_t i = 0; i < list->words->len; i++)
        g_ptr_array_add(avoided, g_strdup(list->words->pdata[i]));
}

static uint8_t *load_rarity(const word_source *source, const word_list *list) {
    size_t count = list->words->len;
    uint8_t *rarity =
        source->dictionary || source->words ? rarity_of_counts(list) : rarity_of_english(&count);
    if (!rarity || count != list->words->len)
        fail("--cost rarity needs to know how common each word is, and this list has no counts; "
             "use a table with a column of counts (cold,1520), Knuth's words.dat, or the built-in "
             "list");
    return rarity;
}

ruled_list load_ruled_list(const word_source *source, const rule_choices *given, size_t length) {
    GPtrArray *avoided = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; given->avoid && i < given->avoid->len; i++)
        add_avoided(avoided, given->avoid->pdata[i]);
    wl_rules rules = {.add_drop = given->add_drop,
                      .avoid = (const char *const *)avoided->pdata,
                      .avoid_count = avoided->len,
                      .cost = chosen_cost(given).kind};
    /* A word's rarity is measured against the whole list, whatever length is asked for. */
    word_source counted = *source;
    counted.list.counts = rules.cost == WL_COST_RARITY;
    word_list *list = load_words(&counted, rules.add_drop || counted.list.counts ? 0 : length);
    if (counted.list.counts)
        rules.rarity = load_rarity(source, list);
    return (ruled_list){list, avoided, rules};
}

void ruled_list_clear(ruled_list *loaded) {
    word_list_free(loaded->list);
    g_ptr_array_unref(loaded->avoided);
    g_free((void *)loaded->rules.rarity);
}

wl_dictionary *ruled_dictionary(const ruled_list *loaded, size_t length, query_list *queries) {
    const GPtrArray *words = loaded->list->words;
    wl_dictionary *dictionary;
    require(wl_dictionary_new_with_rules(&dictionary, (const char *const *)words->pdata, words->len,
                                         length, &loaded->rules));
    if (queries)
        point_to_skipped(queries, loaded->list, dictionary, wl_dictionary_length(dictionary));
    return dictionary;
}

engine engine_for_pair(const word_source *source, const rule_choices *given,
                       const search_choices *search, const GPtrArray *solvers, query_list *pair) {
    wl_options building = search_options(search, DEFAULT_TIMEOUT);
    ruled_list loaded = load_ruled_list(source, given, query_at(pair, 0)->length);
    wl_dictionary *dictionary = ruled_dictionary(&loaded, query_at(pair, 0)->length, pair);
    ruled_list_clear(&loaded);
    engine ready = engine_start(dictionary, &building, false);
    ready.cost = chosen_cost(given);
    for (size_t i = 0; i < solvers->len; i++)
        engine_prepare(&ready, solvers->pdata[i], &building);
    return ready;
}
