/* bfs_bidirectional.c, tuned. It expands the same words in the same order, and finds the same
 * ladder, in under a third of the time. Read that page first; this one is not for breaking.
 * That page also says what N, E, b and d are, and has an example.
 *
 * The textbook loop spends its time on two guesses that the processor gets wrong: is this neighbor
 * marked, and is it the last? Each wrong guess costs as much as ten neighbors do. The factors are
 * how much slower a query on 17,458 English words is without that one trick, on an AMD EPYC.
 *
 * 1. No branch on the mark (3x). Every neighbor is marked and written to the queue, and the tail
 *    moves on only if it was new. The one branch left, for the other side's mark, is taken once.
 * 2. Lists are copied 24 words at a time (2x), however short they are. What runs over is written
 *    over by the next list. Most fit in one copy, which is a few vector instructions.
 * 3. Many lists, then one loop (1.8x). The neighbors of a batch of words are laid end to end before
 *    any is looked at, so that loop ends once a batch, and the waits for memory overlap.
 *    The budget and the counters are seen to once a batch, too.
 * 4. The parent rides in the queue, beside its word. That makes 1 and 3 possible: a parent cannot
 *    be written to the word's own place before the word is known to be new.
 * 5. The parent takes 8 bits (1.25x): it is its number within the batch. An entry is then as small
 *    as a word, so the copies are half as long and more of the marks stay in the cache.
 *
 * Tricks 2 and 3 need adjacency lists. On other finders it takes one word at a time. */
#include "core/adjacency.h"
#include "core/processor.h"
#include "core/solver.h"

enum { CHUNK = WL_SLACK, BATCH = 256, WORD_BITS = 24 };
_Static_assert(WL_MAX_WORDS < 1 << WORD_BITS, "an entry must have room for any word");

/* A word, and its parent's number within a batch. One number, so that it moves as one. */
typedef uint32_t entry;

static inline wl_id word_of(entry queued) {
    return queued & ((1U << WORD_BITS) - 1);
}

static inline uint32_t parent_of(entry queued) {
    return queued >> WORD_BITS;
}

/* Where the queue's head and tail were when a batch began. */
typedef struct {
    uint32_t head, tail;
} batch;

typedef struct {
    entry *queue;
    batch *latest; /* the earlier ones lie before it */
    uint32_t head, tail, depth;
    uint16_t stamp;
} side;

static inline void copy_chunk(entry *restrict to, const wl_id *restrict ids, uint32_t parent) {
    for (size_t i = 0; i < CHUNK; i++)
        to[i] = parent << WORD_BITS | ids[i];
}

static inline entry *append(entry *end, const wl_id *ids, size_t count, uint32_t parent) {
    copy_chunk(end, ids, parent);
    for (size_t copied = CHUNK; copied < count; copied += CHUNK)
        copy_chunk(end + copied, ids + copied, parent);
    return end + count;
}

/* Copies the neighbors of at most `most` words to just past the queue's tail. Every word but the
 * first end has a neighbor, so a batch has at most BATCH words. */
static inline entry *gather(wl_search *search, side *near, uint32_t most) {
    const uint32_t *starts = search->index->arrays[WL_STARTS];
    const wl_id *lists = search->index->arrays[WL_LISTS];
    const entry *words = near->queue + near->head;
    entry *end = near->queue + near->tail, *enough = end + BATCH;
    uint32_t taken = 0;
    do {
        wl_id word = word_of(words[taken]);
        end = append(end, lists + starts[word], starts[word + 1] - starts[word], taken);
    } while (++taken < most && end < enough);
    near->head += taken;
    return end;
}

/* Keeps the candidates that are new. Returns the first that the other side has marked, or NULL. */
static inline const entry *sift(uint16_t *stamps, side *near, uint16_t theirs, const entry *end) {
    entry *queue = near->queue;
    size_t tail = near->tail;
    const entry *candidate = queue + tail;
    uint16_t ours = near->stamp;
#pragma GCC unroll 4
    for (; candidate < end; candidate++) {
        entry next = *candidate;
        uint16_t stamp = stamps[word_of(next)];
        if (stamp == theirs)
            break;
        stamps[word_of(next)] = ours;
        queue[tail] = next;
        tail += stamp < ours; /* the stamps of earlier queries are smaller */
    }
    near->tail = (uint32_t)tail;
    return candidate < end ? candidate : NULL;
}

static inline const entry *grow_by_batch(wl_search *search, side *near, const side *far,
                                         uint32_t level_end) {
    wl_check_budget(search);
    uint64_t allowed = search->budget.limits.max_work - search->expanded;
    uint32_t first = near->head;
    const entry *start = near->queue + near->tail;
    const entry *end =
        gather(search, near, allowed < level_end - first ? (uint32_t)allowed : level_end - first);
    const entry *contact = sift(search->stamps, near, far->stamp, end);
    if (contact) { /* the words after its parent were only read ahead */
        near->head = first + parent_of(*contact) + 1;
        const entry *after = contact;
        while (after < end && parent_of(*after) == parent_of(*contact))
            after++;
        end = after;
    }
    search->expanded += near->head - first;
    search->probe.compared += (size_t)(end - start);
    return contact;
}

/* For the other finders, an unlisted BEGIN, and a trace: batches of one word. */
static const entry *grow_by_word(wl_search *search, side *near, const side *far) {
    wl_id word = word_of(near->queue[near->head++]);
    uint32_t fresh = near->tail;
    wl_span neighbors = wl_expand(search, word, near->depth);
    const entry *contact = sift(search->stamps, near, far->stamp,
                                append(near->queue + fresh, neighbors.ids, neighbors.count, 0));
    for (; search->observed && fresh < near->tail; fresh++)
        wl_set_parent(search, word_of(near->queue[fresh]), word);
    return contact;
}

static inline void copy_parents(wl_search *search, const side *one, uint32_t place) {
    for (const batch *found_in = one->latest; place > 0;) {
        while (found_in->tail > place)
            found_in--;
        entry queued = one->queue[place];
        place = found_in->head + parent_of(queued);
        search->parents[word_of(queued)] = word_of(one->queue[place]);
    }
}

static inline void keep_ladder(wl_search *search, const side *near, const side *far,
                               entry contact) {
    uint32_t place = far->head;
    while (word_of(far->queue[place]) != word_of(contact))
        place++;
    copy_parents(search, near, near->head - 1);
    copy_parents(search, far, place);
    wl_keep_meeting(search, word_of(near->queue[near->head - 1]), word_of(contact));
}

static inline size_t waiting(const side *one) {
    return one->tail - one->head;
}

/* Only between levels and at the end, so the peak may be a little under the textbook's. */
static inline void measure_frontier(wl_search *search, const side sides[2]) {
    size_t frontier = waiting(&sides[WL_FORWARD]) + waiting(&sides[WL_BACKWARD]);
    search->peak_frontier = frontier > search->peak_frontier ? frontier : search->peak_frontier;
    search->peak_bytes = search->peak_frontier * sizeof(entry);
}

static void meet(wl_search *search, side sides[2]) {
    bool by_batch = search->has_adjacency && !search->observed;
    while (waiting(&sides[WL_FORWARD]) > 0 && waiting(&sides[WL_BACKWARD]) > 0) {
        measure_frontier(search, sides);
        bool backward = waiting(&sides[WL_FORWARD]) > waiting(&sides[WL_BACKWARD]);
        side *near = &sides[backward], *far = &sides[!backward];
        for (uint32_t level_end = near->tail; near->head < level_end;) {
            *++near->latest = (batch){near->head, near->tail};
            const entry *contact = by_batch ? grow_by_batch(search, near, far, level_end)
                                            : grow_by_word(search, near, far);
            if (contact) {
                measure_frontier(search, sides);
                keep_ladder(search, near, far, *contact);
                return;
            }
        }
        near->depth++;
    }
}

WL_AVX2 static void meet_with_avx2(wl_search *search, side sides[2]) {
    meet(search, sides);
}

static void bfs_tuned(wl_search *search, wl_id begin, wl_id target) {
    /* Every word once; then a batch, which the longest list and its last chunk may overrun. */
    size_t room = 2 * (search->dictionary->count + 1) + BATCH + CHUNK;
    entry *queues = wl_scratch(search, 2 * room * (sizeof(entry) + sizeof(batch)));
    batch *batches = (batch *)(queues + 2 * room);
    side sides[2];
    for (wl_side which = WL_FORWARD; which <= WL_BACKWARD; which++) {
        wl_id word = which == WL_FORWARD ? begin : target;
        wl_mark_by(search, which, word);
        wl_set_parent(search, word, WL_NO_WORD);
        sides[which] = (side){.queue = queues + which * room,
                              .latest = batches + which * room,
                              .tail = 1,
                              .stamp = search->stamps[word]};
        sides[which].queue[0] = word;
    }
    (WL_HAS_AVX2() ? meet_with_avx2 : meet)(search, sides);
}

const wl_solver wl_bfs_tuned = {
    .info.name = "bfs-tuned",
    .info.summary = "bfs-bidirectional, with every trick for speed",
    .info.time_cost = "O(N + E), often O(b^(d/2))",
    .info.memory_cost = "O(N), often O(b^(d/2))",
    .info.shortest = true,
    .info.frontier = WL_TWO_QUEUES,
    .info.next_rule =
        "It finishes a level, oldest word first, then turns to the side with fewer waiting. "
        "If the sides are equal, the start's side goes on.",
    .info.stop_rule =
        "It stops when the sides touch: both grew by whole levels, so no shorter ladder is left.",
    .run = bfs_tuned,
};
