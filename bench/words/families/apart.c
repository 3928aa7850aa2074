/* A word's "ring" is the words at that distance from it. A pair is a word and a member of its ring.
 * So that a word with a large ring gets its share of the pairs, we pick a word and a place up to
 * the largest ring's size, and try again if this ring is too small to have that place. */
#include "words/families/apart.h"

#include "support/console.h"
#include "words/word_list.h"

/* In words visited: to learn how large rings get, and before giving up on finding another pair. */
enum { FIRST_LOOK = 1 << 18, PATIENCE = 1 << 24 };
enum { UNKNOWN = -1 };

struct pair_drawer {
    wl_dictionary *dictionary;
    size_t count, steps;
    GArray *neighbors; /* of all the words, end to end */
    size_t *starts;    /* of each word's, and one more */
    int *rings;        /* the size of each word's, or UNKNOWN */
    size_t known, pairs, largest;
    uint64_t visited;
    wl_id *queue;
    uint32_t *levels; /* of the words in the queue, from 1; otherwise 0 */
    GHashTable *drawn;
    rng random;
};

static void list_neighbors(pair_drawer *drawer) {
    wl_index *index;
    wl_search *search;
    require(wl_index_new(&index, drawer->dictionary, &(wl_options){.timeout = G_MAXDOUBLE}));
    require(wl_search_new(&search, index));
    for (wl_id word = 0; word < drawer->count; word++) {
        wl_span found;
        require(wl_neighbors(search, wl_dictionary_word(drawer->dictionary, word), &found));
        g_array_append_vals(drawer->neighbors, found.ids, (guint)found.count);
        drawer->starts[word + 1] = drawer->neighbors->len;
    }
    wl_search_free(search);
    wl_index_free(index);
}

static void learn_ring(pair_drawer *drawer, wl_id word, size_t size) {
    if (drawer->rings[word] != UNKNOWN)
        return;
    drawer->rings[word] = (int)size;
    drawer->known++;
    drawer->pairs += size;
    drawer->largest = MAX(drawer->largest, size);
}

/* A breadth-first search that stops at the distance. The result lasts until the next call. */
static wl_span ring_of(pair_drawer *drawer, wl_id begin) {
    wl_id *queue = drawer->queue;
    uint32_t *levels = drawer->levels;
    size_t head = 0, tail = 1;
    queue[0] = begin;
    levels[begin] = 1;
    for (; head < tail && levels[queue[head]] <= drawer->steps; head++) {
        for (size_t i = drawer->starts[queue[head]]; i < drawer->starts[queue[head] + 1]; i++) {
            wl_id next = g_array_index(drawer->neighbors, wl_id, i);
            if (!levels[next]) {
                levels[next] = levels[queue[head]] + 1;
                queue[tail++] = next;
            }
        }
    }
    learn_ring(drawer, begin, tail - head);
    /* If the words ran out, then those near `begin` have nothing so far away either. */
    size_t furthest = levels[queue[tail - 1]] - 1;
    for (size_t i = 0; i < tail; i++) {
        if (levels[queue[i]] + furthest <= drawer->steps)
            learn_ring(drawer, queue[i], 0);
        levels[queue[i]] = 0;
    }
    drawer->visited += tail;
    return (wl_span){queue + head, tail - head};
}

pair_drawer *pair_drawer_new(const GPtrArray *words, size_t length, size_t steps, uint64_t seed) {
    pair_drawer *drawer = g_new(pair_drawer, 1);
    *drawer = (pair_drawer){.dictionary = dictionary_of(words, length),
                            .count = words->len,
                            .steps = steps,
                            .neighbors = g_array_new(FALSE, FALSE, sizeof(wl_id)),
                            .starts = g_new0(size_t, words->len + 1),
                            .rings = g_new(int, words->len),
                            .queue = g_new(wl_id, words->len),
                            .levels = g_new0(uint32_t, words->len),
                            .drawn = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                            .random = {~seed}};
    list_neighbors(drawer);
    for (size_t word = 0; word < drawer->count; word++)
        drawer->rings[word] = UNKNOWN;
    while (drawer->known < drawer->count && steps < drawer->count &&
           drawer->visited < (drawer->largest ? FIRST_LOOK : PATIENCE)) {
        wl_id word = (wl_id)random_below(&drawer->random, drawer->count);
        if (drawer->rings[word] == UNKNOWN)
            ring_of(drawer, word);
    }
    return drawer;
}

void pair_drawer_free(pair_drawer *drawer) {
    wl_dictionary_free(drawer->dictionary);
    g_array_unref(drawer->neighbors);
    g_free(drawer->starts);
    g_free(drawer->rings);
    g_free(drawer->queue);
    g_free(drawer->levels);
    g_hash_table_unref(drawer->drawn);
    g_free(drawer);
}

size_t pairs_in_all(const pair_drawer *drawer) {
    return drawer->known == drawer->count ? drawer->pairs : 0;
}

static bool try_a_pair(pair_drawer *drawer, query_list *queries) {
    wl_id begin = (wl_id)random_below(&drawer->random, drawer->count);
    size_t largest = drawer->largest, place = random_below(&drawer->random, largest);
    drawer->visited++;
    if (drawer->rings[begin] != UNKNOWN && place >= (size_t)drawer->rings[begin])
        return false;
    wl_span ring = ring_of(drawer, begin);
    if (ring.count > largest)
        place = random_below(&drawer->random, ring.count);
    if (place >= ring.count ||
        !g_hash_table_add(drawer->drawn, g_strdup_printf("%u %u", begin, ring.ids[place])))
        return false;
    return query_list_add(queries, wl_dictionary_word(drawer->dictionary, begin),
                          wl_dictionary_word(drawer->dictionary, ring.ids[place]), NULL);
}

void draw_pairs(pair_drawer *drawer, query_list *queries, size_t count) {
    uint64_t last_found = drawer->visited;
    while (queries->items->len < count && drawer->largest > 0 &&
           (!pairs_in_all(drawer) || queries->items->len < pairs_in_all(drawer)) &&
           drawer->visited - last_found < PATIENCE && !interrupted())
        if (try_a_pair(drawer, queries))
            last_found = drawer->visited;
}
