/* bfs_bidirectional.c, tuned. */
#include "core/adjacency.h"
#include "core/processor.h"
#include "core/solver.h"

enum { CHUNK = WL_SLACK, BATCH = 256 };

typedef struct {
    wl_id word;
    uint32_t parent; /* its place in the same queue */
} entry;

typedef struct {
    entry *queue;
    uint32_t head, tail, depth;
    uint16_t stamp;
} side;

static inline entry *append(entry *restrict end, const wl_id *restrict ids, size_t count,
                            uint32_t parent) {
    size_t copied = 0;
    do {
        for (size_t i = 0; i < CHUNK; i++)
            end[copied + i] = (entry){ids[copied + i], parent};
        copied += CHUNK;
    } while (copied < count);
    return end + count;
}

/* Copies the neighbors of the next words, up to place `last`, to just past the queue's tail. */
static inline entry *gather(wl_search *search, side *near, uint32_t last) {
    const uint32_t *starts = search->index->arrays[WL_STARTS];
    const wl_id *lists = search->index->arrays[WL_LISTS];
    entry *queue = near->queue, *end = queue + near->tail, *enough = end + BATCH;
    uint32_t head = near->head;
    do {
        wl_id word = queue[head].word;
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
        uint16_t stamp = stamps[next.word];
        if (stamp == theirs)
            break;
        stamps[next.word] = ours;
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
        near->head = contact->parent + 1;
        const entry *after = contact;
        while (after < end && after->parent == contact->parent)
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
    wl_span neighbors = wl_expand(search, near->queue[parent].word, near->depth);
    const entry *contact =
        sift(search->stamps, near, far->stamp,
             append(near->queue + fresh, neighbors.ids, neighbors.count, parent));
    for (; search->observed && fresh < near->tail; fresh++)
        wl_set_parent(search, near->queue[fresh].word, near->queue[parent].word);
    return contact;
}

static inline void copy_parents(wl_search *search, const entry *queue, uint32_t place) {
    for (; place > 0; place = queue[place].parent)
        search->parents[queue[place].word] = queue[queue[place].parent].word;
}

static inline void keep_ladder(wl_search *search, const side *near, const side *far,
                               entry contact) {
    uint32_t place = far->head;
    while (far->queue[place].word != contact.word)
        place++;
    copy_parents(search, near->queue, contact.parent);
    copy_parents(search, far->queue, place);
    wl_keep_meeting(search, near->queue[contact.parent].word, contact.word);
}

static inline size_t waiting(const side *one) {
    return one->tail - one->head;
}

static inline void measure_frontier(wl_search *search, const side sides[2]) {
    size_t frontier = waiting(&sides[WL_FORWARD]) + waiting(&sides[WL_BACKWARD]);
    search->peak_frontier = frontier > search->peak_frontier ? frontier : search->peak_frontier;
    search->peak_bytes = search->peak_frontier * sizeof(entry);
}

static inline void meet(wl_search *search, side sides[2]) {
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

WL_AVX2 static void meet_with_avx2(wl_search *search, side sides[2]) {
    meet(search, sides);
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
        sides[which].queue[0] = (entry){word, 0};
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
        "It finishes a level, oldest word first, then turns to the side with fewer waiting.",
    .info.stop_rule =
        "It stops when the sides touch: both grew by whole levels, so no shorter ladder is left.",
    .run = bfs_tuned,
};
