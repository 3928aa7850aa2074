#include "questions/sweep.h"

#include "core/processor.h"

#include <stdlib.h>
#include <string.h>

wl_error wl_sweep_reserve(wl_sweep *sweep, size_t most_words) {
    size_t nodes = sweep->island->most_nodes + 1,
           sets = 2 * nodes + (sweep->table ? 2 * most_words : 0);
    sweep->pairs_by_steps = calloc(most_words + 1, sizeof *sweep->pairs_by_steps);
    sweep->queue = calloc(nodes, sizeof *sweep->queue);
    sweep->seen = calloc(nodes, sizeof *sweep->seen);
    sweep->sets = aligned_alloc(sizeof(wl_source_set), sets * sizeof(wl_source_set));
    return sweep->pairs_by_steps && sweep->queue && sweep->seen && sweep->sets ? WL_OK
                                                                               : WL_ERROR_MEMORY;
}

void wl_sweep_clear(wl_sweep *sweep) {
    free(sweep->pairs_by_steps);
    free(sweep->queue);
    free(sweep->seen);
    free(sweep->sets);
}

/* ---- One source ---- */

/* Queues the unseen words that are one step from `word`, and returns the queue's new end. */
static inline uint32_t *visit(const uint32_t *starts, const uint32_t *lists, size_t words,
                              bool *seen, uint32_t word, uint32_t *tail) {
    for (size_t k = starts[word], end = starts[word + 1]; k < end; k++) {
        uint32_t next = lists[k];
        if (seen[next])
            continue;
        seen[next] = true;
        if (next < words) {
            *tail++ = next;
            continue;
        }
        for (size_t m = starts[next], last = starts[next + 1]; m < last; m++) {
            *tail = lists[m];
            tail += !seen[lists[m]];
            seen[lists[m]] = true;
        }
    }
    return tail;
}

void wl_sweep_one(wl_sweep *sweep, wl_id source) {
    const wl_island *island = sweep->island;
    const uint32_t *starts = island->starts, *lists = island->lists;
    wl_cell *row = sweep->table ? wl_table_row(sweep->table, source) : NULL;
    uint64_t *pairs_by_steps = sweep->pairs_by_steps;
    bool *seen = memset(sweep->seen, 0, island->nodes);
    uint32_t *level = sweep->queue, *end = level + 1;
    size_t words = island->words.count, steps = 0;
    seen[ *level = island->node_of[source]] = true;
    for (; end < sweep->queue + words; steps++) {
        uint32_t *tail = end;
        for (; level < end; level++)
            tail = visit(starts, lists, words, seen, *level, tail);
        pairs_by_steps[steps] += (uint64_t)(tail - end);
        for (; row && steps % 3 != 2 && end < tail; end++) {
            size_t column = sweep->table->columns[island->word_of[*end]];
            row[column / 64].leaves[steps % 3] |= (uint64_t)1 << column % 64;
        }
        end = tail;
    }
    sweep->steps = steps;
    sweep->farthest = WL_NO_WORD;
    for (; level < end; level++)
        if (island->word_of[*level] < sweep->farthest)
            sweep->farthest = island->word_of[*level];
}

/* ---- Many sources, with one bit for each ----
 *
 * Each word holds the set of sources that reach it within k steps. Its set for k + 1 is the union
 * of its own and its neighbors', which costs one vector OR an edge. The bits that are new in a
 * round are the pairs k + 1 steps apart. A word drops out once every source has reached it. */

typedef struct {
    const wl_island *island;
    wl_source_set *reached, *next;
    wl_source_set *gathering; /* for each word: gets this round's new bits too, unless NULL */
    uint32_t *words, *hubs;   /* those that some source has yet to reach */
    size_t word_count, hub_count;
    wl_id farthest;
} batch;

#define IS_FULL(set) (((set)[0] & (set)[1] & (set)[2] & (set)[3]) == UINT64_MAX)

/* A full hub or word fills its neighbors by the next round, and after that nobody reads it. */
static inline void fill_hubs(batch *work) {
    const uint32_t *starts = work->island->starts, *lists = work->island->lists;
    wl_source_set *reached = work->reached;
    size_t kept = 0;
    for (size_t i = 0, count = work->hub_count; i < count; i++) {
        uint32_t hub = work->hubs[i];
        wl_source_set set = {0};
        for (size_t k = starts[hub], end = starts[hub + 1]; k < end; k++)
            set |= reached[lists[k]];
        reached[hub] = set;
        work->hubs[kept] = hub;
        kept += !IS_FULL(set);
    }
    work->hub_count = kept;
}

/* One round. Returns the pairs that it found. */
static inline uint64_t spread(batch *work) {
    fill_hubs(work);
    const uint32_t *starts = work->island->starts, *lists = work->island->lists;
    const wl_id *word_of = work->island->word_of;
    wl_source_set *reached = work->reached, *next = work->next, *gathering = work->gathering;
    uint32_t *words = work->words;
    uint64_t pairs = 0;
    size_t kept = 0;
    wl_id farthest = WL_NO_WORD;
    for (size_t i = 0, count = work->word_count; i < count; i++) {
        uint32_t word = words[i];
        wl_source_set set = reached[word];
        for (size_t k = starts[word], end = starts[word + 1]; k < end; k++)
            set |= reached[lists[k]];
        next[word] = set;
        wl_source_set fresh = set ^ reached[word];
        if (gathering)
            gathering[word] |= fresh;
        for (size_t limb = 0; limb < WL_LIMBS; limb++)
            pairs += (uint64_t)__builtin_popcountll(fresh[limb]);
        farthest = word_of[word] < farthest ? word_of[word] : farthest;
        words[kept] = word;
        kept += !IS_FULL(set);
    }
    work->word_count = kept;
    work->farthest = farthest;
    work->reached = next;
    work->next = reached;
    return pairs;
}

WL_AVX2 static uint64_t spread_with_avx2(batch *work) {
    return spread(work);
}

static void start_batch(batch *work, wl_span sources) {
    wl_source_set unused = {0}; /* bits without a source count as having reached every word */
    for (size_t limb = sources.count / 64; limb < WL_LIMBS; limb++)
        unused[limb] = UINT64_MAX << (limb == sources.count / 64 ? sources.count % 64 : 0);
    for (uint32_t node = 0; node < work->island->nodes; node++) {
        work->reached[node] = unused;
        work->words[node] = node;
    }
    for (size_t bit = 0; bit < sources.count; bit++)
        work->reached[work->island->node_of[sources.ids[bit]]][bit / 64] |= (uint64_t)1 << bit % 64;
}

/* Distances are the same both ways, so a word's bits for these sources are part of its own row. */
static void write_columns(const wl_sweep *sweep, const wl_source_set *leaves, size_t first,
                          size_t count) {
    size_t words = sweep->island->words.count;
    for (size_t node = 0; node < words; node++) {
        wl_cell *cells = wl_table_row(sweep->table, sweep->island->word_of[node]) + first / 64;
        for (size_t limb = 0; limb * 64 < count; limb++)
            cells[limb] = (wl_cell){{leaves[node][limb], leaves[words + node][limb]}};
    }
}

void wl_sweep_many(wl_sweep *sweep, size_t first) {
    const wl_island *island = sweep->island;
    size_t words = island->words.count,
           count = words - first < WL_SOURCES ? words - first : WL_SOURCES;
    batch work = {.island = island,
                  .reached = sweep->sets,
                  .next = sweep->sets + island->nodes,
                  .words = sweep->queue,
                  .hubs = sweep->queue + words,
                  .word_count = words,
                  .hub_count = island->nodes - words};
    start_batch(&work, (wl_span){island->words.ids + first, count});
    wl_source_set *leaves = sweep->sets + 2 * island->nodes;
    if (sweep->table)
        memset(leaves, 0, 2 * words * sizeof *leaves);
    size_t steps = 0;
    for (; work.word_count > 0 && sweep->may_go_on(sweep, island->starts[island->nodes]); steps++) {
        work.gathering = sweep->table && steps % 3 != 2 ? leaves + steps % 3 * words : NULL;
        sweep->pairs_by_steps[steps] += WL_HAS_AVX2() ? spread_with_avx2(&work) : spread(&work);
    }
    sweep->steps = steps;
    sweep->farthest = work.farthest;
    if (sweep->table)
        write_columns(sweep, leaves, first, count);
}
