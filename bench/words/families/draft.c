#include "words/families/draft.h"

#include "support/require.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

void *room_for(size_t count, size_t size) {
    void *room = calloc(count + 1, size);
    if (room)
        return room;
    require(WL_ERROR_MEMORY);
    abort();
}

draft draft_new(size_t size, size_t length, size_t queries) {
    return (draft){.length = length,
                   .all.words = room_for(size, sizeof(char *)),
                   .letters = room_for(size, length + 1),
                   .pairs = room_for(queries, sizeof(char *[2])),
                   .slots = room_for(2 * queries + 1, sizeof(size_t)),
                   .slot_count = 2 * queries + 1};
}

void draft_clear(draft *list) {
    free(list->all.words);
    free(list->letters);
    free(list->pairs);
    free(list->slots);
    wl_dictionary_free(list->source);
    *list = (draft){0};
}

char *add_word(draft *list) {
    char *word = memset(list->letters + list->all.count * (list->length + 1), 'a', list->length);
    list->all.words[list->all.count++] = word;
    return word;
}

void add_query(draft *list, const char *begin, const char *target) {
    if (begin == target)
        return;
    rng hash = {(uint64_t)(uintptr_t)begin << 32 ^ (uintptr_t)target};
    size_t at = random_below(&hash, list->slot_count);
    for (; list->slots[at]; at = (at + 1) % list->slot_count) {
        const char **pair = list->pairs[list->slots[at] - 1];
        if (pair[0] == begin && pair[1] == target)
            return;
    }
    list->pairs[list->pair_count][0] = begin;
    list->pairs[list->pair_count][1] = target;
    list->slots[at] = ++list->pair_count;
}

void draw_queries(draft *list, word_pool begins, word_pool targets, size_t count, rng *random) {
    for (size_t draw = 0; draw < 64 * count && list->pair_count < count; draw++) {
        const char *begin = begins.words[random_below(random, begins.count)];
        add_query(list, begin, targets.words[random_below(random, targets.count)]);
    }
}

wl_survey *survey_of(const wl_dictionary *dictionary, wl_index **index) {
    const wl_options patient = {.timeout = DBL_MAX};
    wl_survey *survey;
    require(wl_index_new_for_one_query(index, dictionary, &patient));
    require(wl_survey_new(&survey, *index, &patient));
    return survey;
}

word_pool largest_component(const draft *list, size_t first, size_t count) {
    wl_dictionary *dictionary;
    require(wl_dictionary_new(&dictionary, list->all.words + first, count, list->length));
    const char **by_id = room_for(count, sizeof(char *));
    for (size_t i = first; i < first + count; i++)
        by_id[wl_dictionary_find(dictionary, list->all.words[i])] = list->all.words[i];
    wl_index *index;
    wl_survey *survey = survey_of(dictionary, &index);
    word_pool largest = {room_for(survey->largest.count, sizeof(char *)), survey->largest.count};
    for (size_t i = 0; i < largest.count; i++)
        largest.words[i] = by_id[survey->largest.ids[i]];
    free(by_id);
    wl_survey_free(survey);
    wl_index_free(index);
    wl_dictionary_free(dictionary);
    return largest;
}

void ask_within_largest_component(draft *list, size_t queries, rng *random) {
    word_pool largest = largest_component(list, 0, list->all.count);
    word_pool pool = largest.count > 1 ? largest : list->all;
    draw_queries(list, pool, pool, queries, random);
    free(largest.words);
}

size_t words_of_length(size_t length) {
    size_t count = 1;
    while (length-- > 0 && count < WL_MAX_WORDS)
        count *= 26;
    return lesser(count, WL_MAX_WORDS);
}
