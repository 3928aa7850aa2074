#include "words/families/family.h"

#include "support/console.h"

const family *const families[FAMILY_COUNT] = {&random_family, &english_family, &chain_family,
                                              &clique_family, &layers_family,  &unreachable_family};

static workload *workload_new(size_t length) {
    workload *list = g_new(workload, 1);
    *list = (workload){length, g_ptr_array_new(), g_string_chunk_new(1 << 12), query_list_new()};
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
    g_free(list);
}

workload *generate(const family *kind, size_t size, size_t length, size_t queries, uint64_t seed) {
    workload *list = workload_new(length);
    kind->make(list, size, queries, &(rng){seed});
    return list;
}

workload *sample_of(const wl_dictionary *whole, size_t size, size_t queries, uint64_t seed) {
    workload *list = workload_new(wl_dictionary_length(whole));
    add_sample(list, whole, size, queries, &(rng){seed});
    return list;
}

char *add_word(workload *list) {
    char blank[WL_MAX_LENGTH];
    memset(blank, 'a', list->length);
    char *word = g_string_chunk_insert_len(list->texts, blank, (gssize)list->length);
    g_ptr_array_add(list->words, word);
    return word;
}

void add_query(workload *list, const char *begin, const char *target) {
    for (size_t i = 0; i < list->queries->items->len; i++) {
        const query *earlier = query_at(list->queries, i);
        if (g_str_equal(earlier->begin, begin) && g_str_equal(earlier->target, target))
            return;
    }
    if (!g_str_equal(begin, target))
        query_list_add(list->queries, begin, target, NULL);
}

void draw_queries(workload *list, const GPtrArray *begins, const GPtrArray *targets, size_t count,
                  rng *random) {
    for (size_t draw = 0; draw < 64 * count && list->queries->items->len < count; draw++) {
        const char *begin = begins->pdata[random_below(random, begins->len)];
        add_query(list, begin, targets->pdata[random_below(random, targets->len)]);
    }
}

wl_survey *survey_of(const wl_dictionary *dictionary, wl_index **index) {
    const wl_options patient = {.timeout = G_MAXDOUBLE};
    wl_survey *survey;
    require(wl_index_new_for_one_query(index, dictionary, &patient));
    require(wl_survey_new(&survey, *index, &patient));
    return survey;
}

GPtrArray *largest_component(workload *list, size_t first, size_t count) {
    wl_dictionary *dictionary =
        dictionary_of(&(GPtrArray){list->words->pdata + first, (guint)count}, list->length);
    wl_index *index;
    wl_survey *survey = survey_of(dictionary, &index);
    GPtrArray *words = g_ptr_array_new();
    for (size_t i = 0; i < survey->largest.count; i++) {
        const char *text = wl_dictionary_word(dictionary, survey->largest.ids[i]);
        g_ptr_array_add(words, g_string_chunk_insert(list->texts, text));
    }
    wl_survey_free(survey);
    wl_index_free(index);
    wl_dictionary_free(dictionary);
    return words;
}

void ask_within_largest_component(workload *list, size_t queries, rng *random) {
    g_autoptr(GPtrArray) largest = largest_component(list, 0, list->words->len);
    const GPtrArray *pool = largest->len > 1 ? largest : list->words;
    draw_queries(list, pool, pool, queries, random);
}

size_t words_of_length(size_t length) {
    size_t count = 1;
    while (length-- > 0 && count < WL_MAX_WORDS)
        count *= 26;
    return MIN(count, WL_MAX_WORDS);
}
