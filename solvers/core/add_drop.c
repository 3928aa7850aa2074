/* The chosen finder works on each shelf as it would on a plain dictionary, and finds the words
 * with a letter changed. The edges between shelves are found here, once, and kept as adjacency
 * lists. They are few: a word of L letters can drop only L, and each addition is a drop read
 * backwards. So one look in a hash set for each letter of the dictionary finds them all. */
#include "core/add_drop.h"
#include "core/lookup.h"
#include "core/word_set.h"

#include <stdlib.h>
#include <string.h>

/* Nearly every look misses. One bit for each value of a hash's top bits, set if a word has it, says
 * so from the cache, where the hash set would go to memory. */
enum { SIEVE_BITS_A_WORD = 32 };

typedef struct {
    wl_index set;
    uint64_t *sieve, bits;
} shorter_words;

static size_t bit_of(const shorter_words *shorter, uint64_t hash) {
    return (hash >> 32) * shorter->bits >> 32;
}

static wl_error gather_shorter(shorter_words *shorter, const wl_dictionary *shelf,
                               wl_budget *budget) {
    *shorter =
        (shorter_words){.set = {.dictionary = shelf}, .bits = SIEVE_BITS_A_WORD * shelf->count};
    shorter->sieve = calloc(shorter->bits / 64 + 1, sizeof(uint64_t));
    if (!shorter->sieve)
        return WL_ERROR_MEMORY;
    for (wl_id word = 0; word < shelf->count; word++) {
        size_t bit = bit_of(shorter, wl_hash(wl_letters_of(shelf, word), shelf->length));
        shorter->sieve[bit / 64] |= (uint64_t)1 << bit % 64;
    }
    return wl_word_set_fill(&shorter->set, budget);
}

static wl_id find_shorter(const shorter_words *shorter, uint64_t hash, const wl_letter *letters) {
    size_t bit = bit_of(shorter, hash);
    return shorter->sieve[bit / 64] >> bit % 64 & 1
               ? wl_slot_for(&shorter->set, hash, letters)->word
               : WL_NO_WORD;
}

/* Dropping the next letter instead changes one letter of what is left, so one term of its hash. */
static void link_word(const wl_dictionary *shelf, wl_id word, const shorter_words *shorter,
                      wl_edges *edges) {
    const wl_letter *letters = wl_letters_of(shelf, word);
    wl_letter left[WL_MAX_LENGTH];
    memcpy(left, letters + 1, (shelf->length - 1) * sizeof *left);
    uint64_t hash = wl_hash(left, shelf->length - 1);
    for (size_t p = 0; p < shelf->length; p++) {
        if (p > 0) {
            if (letters[p] == letters[p - 1]) /* either o of "cool" leaves the same word */
                continue;
            hash += wl_hash_term(p - 1, letters[p - 1]) - wl_hash_term(p - 1, letters[p]);
            left[p - 1] = letters[p - 1];
        }
        wl_id found = find_shorter(shorter, hash, left);
        if (found != WL_NO_WORD)
            edges->items[edges->count++] =
                (wl_edge){{shelf->whole_ids[word], shelf[-1].whole_ids[found]}};
    }
}

static wl_error link_shelf(wl_index *index, const wl_dictionary *shelf, wl_edges *edges,
                           wl_budget *budget) {
    shorter_words shorter;
    wl_error error = gather_shorter(&shorter, shelf - 1, budget);
    for (wl_id word = 0; word < shelf->count && !error; word++) {
        shorter.set.compared += shelf->length;
        error = wl_budget_allows(budget, shorter.set.compared)
                    ? wl_edges_reserve(edges, shelf->length)
                    : WL_ERROR_BUDGET;
        if (!error)
            link_word(shelf, word, &shorter, edges);
    }
    free(shorter.set.arrays[0]);
    free(shorter.sieve);
    return error ? error : wl_index_charge(index, shorter.set.compared, budget);
}

wl_error wl_add_drop_link(wl_index *index, wl_budget *budget) {
    const wl_dictionary *shelves = index->dictionary->shelves;
    wl_edges edges = {0};
    wl_error error = WL_OK;
    for (size_t length = 2; length <= WL_MAX_LENGTH && !error; length++)
        if (shelves[length].count > 0 && shelves[length - 1].count > 0)
            error = link_shelf(index, &shelves[length], &edges, budget);
    if (!error)
        error = wl_adjacency_pack(index, &edges);
    free(edges.items);
    for (wl_id word = 0; !error && word < index->dictionary->count; word++) {
        wl_span links = wl_adjacent(index, word);
        wl_sort_ids((wl_id *)links.ids, links.count);
    }
    index->has_adjacency = false; /* these are not all of a word's neighbors */
    return error;
}

/* Merges two sorted lists from the back, since the finder's may lie where the answer goes. */
wl_span wl_add_drop_find(const wl_index *index, wl_id word, wl_probe *probe) {
    wl_shelf_mark mark = index->dictionary->shelf_marks[word];
    const wl_id *whole_ids = index->dictionary->shelves[mark.length].whole_ids;
    wl_span changed = wl_find(index->shelves[mark.length], mark.place, probe);
    wl_span links = wl_adjacency_find(index, word, probe);
    size_t i = changed.count, k = links.count;
    for (size_t end = i + k; end-- > 0;) {
        bool link = i == 0 || (k > 0 && links.ids[k - 1] > whole_ids[changed.ids[i - 1]]);
        probe->found[end] = link ? links.ids[--k] : whole_ids[changed.ids[--i]];
    }
    return (wl_span){probe->found, changed.count + links.count};
}
