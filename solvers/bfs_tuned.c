/* bfs_bidirectional.c, tuned. It expands the same words in the same order, and finds the same
 * ladder, in about a third of the time. Read that page first; this one is not for breaking.
 * That page also says what N, E, b and d are, and has an example.
 *
 * The textbook loop spends its time on two guesses that the processor gets wrong: is this neighbor
 * marked, and is it the last? Each wrong guess costs as much as ten neighbors do. The factors are
 * how much slower a query on 17,458 English words is without that one trick, on an AMD EPYC.
 *
 * 1. No branch on the mark (3x). Every neighbor is marked and written to the queue, and the tail
 *    moves on only if it was new. The one branch left, for the other side's mark, is taken once.
 * 2. Lists are copied 16 words at a time (2x), however short they are. What runs over is written
 *    over by the next list. Most fit in one copy, which is a few vector instructions.
 * 3. Many lists, then one loop (1.8x). The neighbors of a batch of words are laid end to end before
 *    any is looked at, so that loop ends once a batch, and the waits for memory overlap.
 *    The budget and the counters are seen to once a batch, too.
 * 4. The parent rides in the queue, beside its word. That makes 1 and 3 possible: a parent cannot
 *    be written to the word's own place before the word is known to be new.
 *
 * Tricks 2 and 3 need adjacency lists. On other finders it takes one word at a time. */
#include "core/adjacency.h"
#include "core/solver.h"

enum { CHUNK = WL_SLACK, BATCH = 256 };

/* A word, and its parent's place in the same queue. One number, so that it moves as one. */
typedef uint64_t entry;

static inline wl_id word_of(entry queued) {
    return (wl_id)queued;
}

static inline uint32_t parent_of(entry queued) {
    return (uint32_t)(queued >> 32);
}

typedef struct {
    entry *queue;
    uint32_t head, tail, depth;
    uint16_t stamp;
} side;

static inline void copy_chunk(entry *restrict to, const wl_id *restrict ids, entry parent) {
    for (size_t i = 0; i < CHUNK; i++)
        to[i] = parent << 32 | ids[i];
}

static inline entry *append(entry *end, const wl_id *ids, size_t count, uint32_t parent) {
    copy_chunk(end, ids, parent);
    for (size_t copied = CHUNK; copied < count; copied += CHUNK)
        copy_chunk(end + copied, ids + copied, parent);
    return end + count;
}

/* Copies the neighbors of the next words, up to place `last`, to just past the queue's tail. */
static inline entry *gather(wl_search *search, side *near, uint32_t last) {
    const uint32_t *starts = search->index->arrays[WL_STARTS];
    const wl_id *lists = search->index->arrays[WL_LISTS];
    entry *queue = near->queue, *end = queue + near->tail, *enough = end + BATCH;
    uint32_t head = near->head;
    do {
        wl_id word = word_of(queue[head]);
        end = append(end, lists + starts[word], starts[word + 1] - starts[word], head);
    } while (++head < last && end < enough);
    near->head = head;
    return end;
}

/* Keeps the candidates that are new. Returns the first that the other side has marked, or NULL. */
static inline const entry *sift(uint16_t *stamps, side *near, uint16_t theirs, const entry *end) {
    entry *tail = near->queue + near->tail;
    const entry *candidate = tail;
    uint16_t ours = near->stamp;
    for (; candidate < end; candidate++) {
        entry next = *candidate;
        uint16_t stamp = stamps[word_of(next)];
        if (stamp == theirs)
            break;
        stamps[word_of(next)] = ours;
        *tail = next;
        tail += stamp != ours;
    }
    near->tail = (uint32_t)(tail - near->queue);
    return candidate < end ? candidate : NULL;
}

static inline const entry *grow_by_batch(wl_search *search, side *near, const side *far,
                                         uint32_t level_end) {
    wl_check_budget(search);
    uint64_t allowed = search->budget.limits.max_work - search->expanded;
    uint32_t first = near->head;
    const entry *start = near->queue + near->tail;
    const entry *end =
        gather(search, near, allowed < level_end - first ? first + (uint32_t)allowed : level_end);
    const entry *contact = sift(search->stamps, near, far->stamp, end);
    if (contact) { /* the words after its parent were only read ahead */
        near->head = parent_of(*contact) + 1;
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
    uint32_t parent = near->head++, fresh = near->tail;
    wl_span neighbors = wl_expand(search, word_of(near->queue[parent]), near->depth);
    const entry *contact =
        sift(search->stamps, near, far->stamp,
             append(near->queue + fresh, neighbors.ids, neighbors.count, parent));
    for (; search->observed && fresh < near->tail; fresh++)
        wl_set_parent(search, word_of(near->queue[fresh]), word_of(near->queue[parent]));
    return contact;
}

static inline void copy_parents(wl_search *search, const entry *queue, uint32_t place) {
    for (; place > 0; place = parent_of(queue[place]))
        search->parents[word_of(queue[place])] = word_of(queue[parent_of(queue[place])]);
}

static inline void keep_ladder(wl_search *search, const side *near, const side *far,
                               entry contact) {
    uint32_t place = far->head;
    while (word_of(far->queue[place]) != word_of(contact))
        place++;
    copy_parents(search, near->queue, parent_of(contact));
    copy_parents(search, far->queue, place);
    wl_keep_meeting(search, word_of(near->queue[parent_of(contact)]), word_of(contact));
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

static void bfs_tuned(wl_search *search, wl_id begin, wl_id target) {
    /* Every word once; then a batch, which the longest list and its last chunk may overrun. */
    size_t room = 2 * (search->dictionary->count + 1) + BATCH + CHUNK;
    entry *queues = wl_scratch(search, 2 * room * sizeof(entry));
    side sides[2];
    for (wl_side which = WL_FORWARD; which <= WL_BACKWARD; which++) {
        wl_id word = which == WL_FORWARD ? begin : target;
        wl_mark_by(search, which, word);
        wl_set_parent(search, word, WL_NO_WORD);
        sides[which] =
            (side){.queue = queues + which * room, .tail = 1, .stamp = search->stamps[word]};
        sides[which].queue[0] = word;
    }
    meet(search, sides);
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
