/* Wildcard patterns: "hot" belongs to the buckets *ot, h*t and ho*, and its neighbors are the
 * other words in them. No candidate is ever a miss.
 *
 * The usual way to fill the buckets is a hash map. Sorting is quicker. In dictionary order the
 * words of ho* lie side by side already. One stable sort on the last letter then orders the words
 * as "tho", which brings h*t together; the next orders them as "oth", and so on to the left. */
#include "neighbors/finders.h"

#include <stdlib.h>
#include <string.h>

/* Where a word lies among the members, and how far its bucket reaches on either side. */
typedef struct {
    uint32_t at;
    uint16_t before, after;
} place;

enum {
    MEMBERS, /* for each position, every word, bucket after bucket */
    PLACES   /* for each position, the place of every word */
};

/* A large list does not fit the cache, so loops ask for memory this many words before they need it.
 */
enum { AHEAD = 16 };

/* Compares four letters at a time, without a branch that could be mispredicted. */
static inline bool same_pattern(const wl_letter *a, const wl_letter *b, const wl_letter *keep,
                                size_t stride) {
    uint64_t differing = 0;
    for (size_t p = 0; p < stride; p += 4) {
        uint64_t left, right, mask;
        memcpy(&left, a + p, sizeof left);
        memcpy(&right, b + p, sizeof right);
        memcpy(&mask, keep + p, sizeof mask);
        differing |= (left ^ right) & mask;
    }
    return differing == 0;
}

/* Finds the buckets among the sorted members of one position. Returns the edges in them.
 * While it has each word at hand, it notes its letter in `keys`, for the next sort. */
static uint64_t place_members(const wl_dictionary *dictionary, size_t position,
                              const wl_id *members, uint32_t *before, place *places,
                              wl_letter *keys) {
    wl_letter keep[WL_MAX_LENGTH];
    memset(keep, 0xFF, sizeof keep);
    keep[position] = 0;
    size_t count = dictionary->count;
    uint64_t edges = 0;
    uint32_t run = before[0] = before[count] = 0;
    keys[0] = wl_letters_of(dictionary, count ? members[0] : 0)[position];
    for (size_t i = 1; i < count; i++) {
        __builtin_prefetch(wl_letters_of(dictionary, members[i + AHEAD < count ? i + AHEAD : i]));
        const wl_letter *letters = wl_letters_of(dictionary, members[i]);
        bool same = same_pattern(wl_letters_of(dictionary, members[i - 1]), letters, keep,
                                 dictionary->stride);
        keys[i] = letters[position];
        before[i] = run = (run + 1) * same;
        edges += run;
    }
    for (size_t i = count; i-- > 0;) {
        __builtin_prefetch(&places[members[i < AHEAD ? i : i - AHEAD]], 1);
        run = (run + 1) * (before[i + 1] > 0);
        places[members[i]] =
            (place){(uint32_t)(position * count + i), (uint16_t)before[i], (uint16_t)run};
    }
    return edges;
}

static wl_error fill_buckets(wl_index *index, wl_budget *budget) {
    const wl_dictionary *dictionary = index->dictionary;
    size_t count = dictionary->count, entries = count * dictionary->length;
    wl_error error = wl_index_allocate(index, MEMBERS, (entries + WL_SLACK) * sizeof(wl_id));
    if (!error)
        error = wl_index_allocate(index, PLACES, entries * sizeof(place));
    if (error)
        return error;
    size_t counts = count + dictionary->alphabet_size + 1;
    uint32_t *scratch = malloc(counts * sizeof *scratch + (count + 1) * sizeof(wl_letter));
    if (!scratch)
        return WL_ERROR_MEMORY;
    wl_letter *keys = (wl_letter *)(scratch + counts);

    wl_id *members = (wl_id *)index->arrays[MEMBERS] + entries - count;
    for (wl_id word = 0; word < count; word++)
        members[word] = word;
    for (size_t p = dictionary->length; p-- > 0 && wl_budget_allows(budget, index->compared);) {
        place *places = (place *)index->arrays[PLACES] + p * count;
        index->edges += place_members(dictionary, p, members, scratch, places, keys);
        index->compared += count;
        if (p > 0) {
            wl_sort_by_letter(dictionary, keys, members, members - count, scratch);
            members -= count;
        }
    }
    free(scratch);
    return budget->stopped ? WL_ERROR_BUDGET : WL_OK;
}

enum { CHUNK = 8 };

/* Copies in chunks of a fixed size, running over at the end: nearly every bucket fits in the
 * first chunk, so the loop is predictable. */
static inline wl_id *append(wl_id *end, const wl_id *ids, size_t count) {
    size_t copied = 0;
    do {
        memcpy(end + copied, ids + copied, CHUNK * sizeof *ids);
        copied += CHUNK;
    } while (copied < count);
    return end + count;
}

static wl_span read_buckets(const wl_index *index, wl_id word, wl_probe *probe) {
    size_t words = index->dictionary->count, length = index->dictionary->length;
    const wl_id *members = index->arrays[MEMBERS];
    const place *places = (const place *)index->arrays[PLACES] + word;
    wl_id *found = probe->found, *end = found;
    /* Dictionary order: smaller letters from the left, then larger letters from the right. */
    for (size_t p = 0; p < length; p++) {
        place here = places[p * words];
        end = append(end, members + here.at - here.before, here.before);
    }
    for (size_t p = length; p-- > 0;) {
        place here = places[p * words];
        end = append(end, members + here.at + 1, here.after);
    }
    probe->compared += (size_t)(end - found);
    return (wl_span){found, (size_t)(end - found)};
}

static void read_ahead(const wl_index *index, wl_id word) {
    size_t words = index->dictionary->count;
    const wl_id *members = index->arrays[MEMBERS];
    const place *places = index->arrays[PLACES];
    for (size_t p = 0; word + AHEAD < words && p < index->dictionary->length; p++) {
        place ahead = places[p * words + word + AHEAD];
        __builtin_prefetch(members + ahead.at - ahead.before);
        __builtin_prefetch(members + ahead.at + CHUNK);
    }
}

wl_span wl_bucket(const wl_index *buckets, wl_id word, size_t position) {
    const wl_id *members = buckets->arrays[MEMBERS];
    place here =
        ((const place *)buckets->arrays[PLACES])[position * buckets->dictionary->count + word];
    return (wl_span){members + here.at - here.before, (size_t)here.before + 1 + here.after};
}

const wl_finder wl_buckets = {
    .info.name = "buckets",
    .info.summary = "groups the words by wildcard pattern: *ot, h*t, ho*",
    .info.build_cost = "O(N * L)",
    .info.find_cost = "O(L + neighbors)",
    .listed_only = true,
    .build = fill_buckets,
    .find = read_buckets,
    .read_ahead = read_ahead,
};
