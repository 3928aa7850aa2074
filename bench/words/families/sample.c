/* Samples of a real list. Words picked at random would seldom be neighbors, so a sample grows
 * outwards from one word of the largest component, and takes the other components last. */
#include "support/console.h"
#include "words/families/family.h"

void add_sample(workload *list, const wl_dictionary *whole, size_t size, size_t queries,
                rng *random) {
    wl_index *index;
    wl_survey *survey = survey_of(whole, &index);
    wl_search *search;
    require(wl_search_new(&search, index));
    size_t count = wl_dictionary_count(whole);
    g_autofree bool *seen = g_new0(bool, count);
    g_autofree wl_id *border = g_new(wl_id, count);
    wl_id start = survey->largest.ids[random_below(random, survey->largest.count)];
    for (size_t waiting = 0; list->words->len < size;) {
        if (waiting == 0) {
            while (seen[start])
                start = (wl_id)random_below(random, count);
            seen[start] = true;
            border[waiting++] = start;
        }
        size_t chosen = random_below(random, waiting);
        const char *word = wl_dictionary_word(whole, border[chosen]);
        border[chosen] = border[--waiting];
        g_ptr_array_add(list->words, g_string_chunk_insert(list->texts, word));
        wl_span neighbors;
        require(wl_neighbors(search, word, &neighbors));
        for (size_t i = 0; i < neighbors.count; i++) {
            if (!seen[neighbors.ids[i]])
                border[waiting++] = neighbors.ids[i];
            seen[neighbors.ids[i]] = true;
        }
    }
    wl_survey_free(survey);
    wl_search_free(search);
    wl_index_free(index);
    ask_within_largest_component(list, queries, random);
}
