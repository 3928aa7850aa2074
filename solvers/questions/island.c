#include "questions/island.h"

#include "core/adjacency.h"
#include "neighbors/finders.h"

#include <stdlib.h>

enum { SMALLEST_HUB = 6, DEGREES = 64 };

/* A word's buckets, which are on its shelf if the dictionary has shelves, and its other edges. */
typedef struct {
    const wl_index *buckets;
    wl_id place;
    wl_span links;
} surroundings;

static surroundings surroundings_of(const wl_index *buckets, wl_id word) {
    if (!buckets->shelves)
        return (surroundings){.buckets = buckets, .place = word};
    wl_shelf_mark mark = buckets->dictionary->shelf_marks[word];
    return (surroundings){buckets->shelves[mark.length], mark.place, wl_adjacent(buckets, word)};
}

static uint32_t node_at(const wl_island *island, const surroundings *around, wl_id place) {
    const wl_id *whole_ids = around->buckets->dictionary->whole_ids;
    return island->node_of[whole_ids ? whole_ids[place] : place];
}

wl_error wl_island_reserve(wl_island *island, const wl_index *buckets, size_t most_words) {
    size_t words = buckets->dictionary->count, entries = 0;
    *island = (wl_island){.buckets = buckets,
                          .most_nodes = most_words,
                          .degrees = calloc(words + 1, sizeof(uint32_t))};
    if (!island->degrees)
        return WL_ERROR_MEMORY;
    for (wl_id word = 0; word < words; word++) {
        surroundings around = surroundings_of(buckets, word);
        size_t degree = around.links.count;
        for (size_t p = 0; p < around.buckets->dictionary->length; p++) {
            wl_span bucket = wl_bucket(around.buckets, around.place, p);
            bool hub = bucket.count >= SMALLEST_HUB;
            degree += hub ? 1 : bucket.count - 1;
            entries += hub;
            island->most_nodes += hub && bucket.ids[0] == around.place;
        }
        island->degrees[word] = (uint32_t)degree;
        entries += degree;
    }
    island->word_of = calloc(most_words + 1, sizeof(wl_id));
    island->node_of = calloc(words + 1, sizeof(uint32_t));
    island->starts = calloc(island->most_nodes + 1, sizeof(uint32_t));
    island->lists = calloc(entries + 1, sizeof(uint32_t));
    island->scratch = calloc(most_words + 1, sizeof(uint32_t));
    return island->word_of && island->node_of && island->starts && island->lists && island->scratch
               ? WL_OK
               : WL_ERROR_MEMORY;
}

void wl_island_clear(wl_island *island) {
    free(island->word_of);
    free(island->node_of);
    free(island->starts);
    free(island->lists);
    free(island->degrees);
    free(island->scratch);
}

static size_t rank_of(const wl_island *island, wl_id word) {
    return island->degrees[word] < DEGREES ? island->degrees[word] : DEGREES - 1;
}

static void sort_by_degree(wl_island *island) {
    wl_span words = island->words;
    uint32_t firsts[DEGREES + 1] = {0};
    for (size_t i = 0; i < words.count; i++)
        firsts[rank_of(island, words.ids[i]) + 1]++;
    for (size_t rank = 1; rank < DEGREES; rank++)
        firsts[rank] += firsts[rank - 1];
    for (size_t i = 0; i < words.count; i++)
        island->word_of[firsts[rank_of(island, words.ids[i])]++] = words.ids[i];
}

/* `ends` has the end of each word's list so far. */
static void add_hub(wl_island *island, const surroundings *around, wl_span bucket, uint32_t *ends) {
    uint32_t hub = (uint32_t)island->nodes++, end = island->starts[hub];
    for (size_t i = 0; i < bucket.count; i++) {
        uint32_t member = node_at(island, around, bucket.ids[i]);
        island->lists[end++] = member;
        island->lists[ends[member]++] = hub;
    }
    island->starts[hub + 1] = end;
}

static void add_edges(wl_island *island, uint32_t node, uint32_t *ends) {
    surroundings around = surroundings_of(island->buckets, island->word_of[node]);
    for (size_t i = 0; i < around.links.count; i++)
        island->lists[ends[node]++] = island->node_of[around.links.ids[i]];
    for (size_t p = 0; p < around.buckets->dictionary->length; p++) {
        wl_span bucket = wl_bucket(around.buckets, around.place, p);
        if (bucket.count >= SMALLEST_HUB && bucket.ids[0] == around.place)
            add_hub(island, &around, bucket, ends);
        for (size_t i = 0; bucket.count < SMALLEST_HUB && i < bucket.count; i++)
            if (bucket.ids[i] != around.place)
                island->lists[ends[node]++] = node_at(island, &around, bucket.ids[i]);
    }
}

void wl_island_lay_out(wl_island *island, wl_span words, bool by_degree) {
    island->words = words;
    island->nodes = words.count;
    for (size_t i = 0; i < words.count; i++)
        island->word_of[i] = words.ids[i];
    if (by_degree)
        sort_by_degree(island);
    uint32_t *ends = island->scratch;
    for (uint32_t node = 0; node < words.count; node++) {
        island->node_of[island->word_of[node]] = node;
        ends[node] = island->starts[node];
        island->starts[node + 1] = ends[node] + island->degrees[island->word_of[node]];
    }
    for (uint32_t node = 0; node < words.count; node++)
        add_edges(island, node, ends);
}
