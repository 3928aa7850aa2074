/* Samples of a real list. Words picked at random would seldom be neighbors, so a sample grows
 * outwards from one word of the largest component, and takes the other components last. */
#include "words/families/family.h"

void add_sample(workload *list, const wl_dictionary *whole, size_t size, size_t queries,
                rng *random) {
    wl_index *index;
    wl_components components;
    find_components(whole, &index, &components);
    g_autofree bool *seen = g_new0(bool, whole->count);
    g_autofree wl_id *border = g_new(wl_id, whole->count),
                     *found = g_new(wl_id, whole->count + WL_SLACK);
    wl_id start = components.largest.ids[random_below(random, components.largest.count)];
    for (size_t waiting = 0; list->words->len < size;) {
        if (waiting == 0) {
            while (seen[start])
                start = (wl_id)random_below(random, whole->count);
            seen[start] = true;
            border[waiting++] = start;
        }
        size_t chosen = random_below(random, waiting);
        wl_id word = border[chosen];
        border[chosen] = border[--waiting];
        g_ptr_array_add(list->words, g_string_chunk_insert(list->texts, wl_text_of(whole, word)));
        wl_span neighbors =
            index->finder->find(index, word, &(wl_probe){wl_letters_of(whole, word), found, 0});
        for (size_t i = 0; i < neighbors.count; i++) {
            if (!seen[neighbors.ids[i]])
                border[waiting++] = neighbors.ids[i];
            seen[neighbors.ids[i]] = true;
        }
    }
    wl_components_free(&components);
    wl_index_free(index);
    ask_within_largest_component(list, queries, random);
}
