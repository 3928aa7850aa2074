#include "words/families/family.h"

const family *const families[FAMILY_COUNT] = {&random_family, &english_family, &chain_family,
                                              &clique_family, &layers_family,  &unreachable_family,
                                              &tree_family};

static workload *workload_from(draft *made) {
    workload *list = g_new(workload, 1);
    *list = (workload){made->length, g_ptr_array_new(), g_string_chunk_new(1 << 12),
                       query_list_new(), NULL};
    for (size_t i = 0; i < made->all.count; i++)
        g_ptr_array_add(list->words, g_string_chunk_insert(list->texts, made->all.words[i]));
    for (size_t i = 0; i < made->pair_count; i++)
        query_list_add(list->queries, made->pairs[i][0], made->pairs[i][1], NULL);
    draft_clear(made);
    return list;
}

static void hash_word(GChecksum *hash, const char *word) {
    g_checksum_update(hash, (const guchar *)word, (gssize)strlen(word) + 1);
}

char *workload_hash(const workload *list) {
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    for (size_t i = 0; i < list->words->len; i++)
        hash_word(hash, list->words->pdata[i]);
    for (size_t i = 0; i < list->queries->items->len; i++) {
        hash_word(hash, query_at(list->queries, i)->begin);
        hash_word(hash, query_at(list->queries, i)->target);
    }
    return g_strdup(g_checksum_get_string(hash));
}

void workload_free(workload *list) {
    g_ptr_array_unref(list->words);
    g_string_chunk_free(list->texts);
    query_list_free(list->queries);
    g_clear_pointer(&list->drawer, pair_drawer_free);
    g_free(list);
}

workload *follow_recipe(const recipe *wanted, const wl_dictionary *whole, size_t queries,
                        uint64_t seed) {
    const family *kind = wanted->kind;
    bool apart = wanted->steps && kind != &tree_family;
    size_t own_queries = apart ? 1 : queries;
    draft made = draft_new(wanted->size, wanted->length, own_queries);
    made.branching = wanted->branching;
    if (kind)
        draw_up(&made, kind, wanted->size, own_queries, seed);
    else
        add_sample(&made, whole, wanted->size, own_queries, &(rng){seed});
    if (apart)
        made.pair_count = 0;
    workload *list = workload_from(&made);
    if (apart) {
        list->drawer = pair_drawer_new(list->words, list->length, wanted->steps, seed);
        draw_pairs(list->drawer, list->queries, queries);
    }
    return list;
}

workload *generate(const family *kind, size_t size, size_t length, size_t queries, uint64_t seed) {
    return follow_recipe(&(recipe){.kind = kind, .size = size, .length = length}, NULL, queries,
                         seed);
}
