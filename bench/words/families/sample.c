/* Samples of a real list. Words picked at random would seldom be neighbors, so a sample grows
 * outwards from one word of the largest component, and takes the other components last. */
#include "support/require.h"
#include "words/families/draft.h"

#include <stdlib.h>

void add_sample(draft *list, const wl_dictionary *whole, size_t size, size_t queries, rng *random) {
    wl_index *index;
    wl_survey *survey = survey_of(whole, &index);
    wl_search *search;
    require(wl_search_new(&search, index));
    size_t count = wl_dictionary_count(whole);
    bool *seen = room_for(count, sizeof *seen);
    wl_id *border = room_for(count, sizeof *border);
    wl_id start = survey->largest.ids[random_below(random, survey->largest.count)];
    for (size_t waiting = 0; list->all.count < size;) {
        if (waiting == 0) {
            while (seen[start])
                start = (wl_id)random_below(random, count);
            seen[start] = true;
            border[waiting++] = start;
        }
        size_t chosen = random_below(random, waiting);
        const char *word = wl_dictionary_word(whole, border[chosen]);
        border[chosen] = border[--waiting];
        list->all.words[list->all.count++] = word;
        wl_span neighbors;
        require(wl_neighbors(search, word, &neighbors));
        for (size_t i = 0; i < neighbors.count; i++) {
            if (!seen[neighbors.ids[i]])
                border[waiting++] = neighbors.ids[i];
            seen[neighbors.ids[i]] = true;
        }
    }
    free(seen);
    free(border);
    wl_survey_free(survey);
    wl_search_free(search);
    wl_index_free(index);
    ask_within_largest_component(list, queries, random);
}

void draw_up(draft *list, const family *kind, size_t size, size_t queries, uint64_t seed) {
    if (kind->make)
        kind->make(list, size, queries, &(rng){seed});
    else
        add_sample(list, list->source = kind->source(list->length), size, queries, &(rng){seed});
}
