/* The first thing that anyone writes: count the differing letters against every listed word.
 * It needs no index, and it makes a breadth-first search quadratic. */
#include "core/finder.h"

static wl_span scan(const wl_index *index, wl_id word, wl_probe *probe) {
    (void)word;
    const wl_dictionary *dictionary = index->dictionary;
    size_t count = 0;
    for (wl_id other = 0; other < dictionary->count; other++) {
        const wl_letter *letters = wl_letters_of(dictionary, other);
        if (wl_differences(probe->letters, letters, dictionary->length) == 1)
            probe->found[count++] = other;
    }
    probe->compared += dictionary->count;
    return (wl_span){probe->found, count};
}

const wl_finder wl_scan = {
    .info.name = "scan",
    .info.summary = "counts the differing letters against every word",
    .info.build_cost = "none",
    .info.find_cost = "O(N * L)",
    .find = scan,
};
