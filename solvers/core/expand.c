/* The one call that a solver makes for each word, and the stack that recursion adds to it. */
#include "core/add_drop.h"
#include "core/lookup.h"
#include "core/solver.h"

#include <stdlib.h>
#include <string.h>

/* What any recursion must remember at each level: the word, its neighbors and its place in them.
 * A constant, so that the figure is the same with every compiler. */
enum { FRAME_BYTES = 24 };

/* Of the thread's own stack, for a solver that recurses without wl_descend. */
enum { MAX_CALL_BYTES = 512 << 10 };

/* No index knows an unlisted BEGIN, so its edges are added here, in both directions. */
__attribute__((noinline)) static wl_span neighbors_with_unlisted_begin(wl_search *search,
                                                                       wl_id word) {
    const wl_index *index = search->index;
    wl_probe *probe = &search->probe;
    wl_word begin = wl_search_word(search, search->begin);
    if (word == search->begin && (index->finder->listed_only || search->dictionary->shelves))
        return (wl_span){probe->found,
                         wl_look_around(search->dictionary, begin, probe->found, &probe->compared)};
    if (word == search->begin) {
        probe->letters = begin.letters;
        return index->finder->find(index, word, probe);
    }
    wl_span listed = wl_find(index, word, probe);
    if (!wl_one_step_apart(wl_search_word(search, word), begin))
        return listed;
    memmove(probe->found, listed.ids, listed.count * sizeof(wl_id));
    probe->found[listed.count] = search->begin;
    return (wl_span){probe->found, listed.count + 1};
}

static wl_span ask_finder(wl_search *search, wl_id word) {
    return wl_is_listed(search, search->begin) ? wl_find(search->index, word, &search->probe)
                                               : neighbors_with_unlisted_begin(search, word);
}

static inline wl_span neighbors_of(wl_search *search, wl_id word) {
    return search->has_adjacency ? wl_adjacency_find(search->index, word, &search->probe)
                                 : ask_finder(search, word);
}

wl_span wl_neighbors_of(wl_search *search, wl_id word) {
    return neighbors_of(search, word);
}

static inline void count_expansion(wl_search *search, wl_id word) {
    wl_checked(search, word);
    wl_check_budget(search);
    search->expanded++;
}

wl_span wl_expand(wl_search *search, wl_id word, uint32_t depth) {
    if ((uintptr_t)__builtin_frame_address(0) + MAX_CALL_BYTES < search->stack_start)
        wl_give_up(search, "the recursion went too deep; a recursive solver uses wl_descend");
    count_expansion(search, word);
    wl_measure_frontier(search, 1);
    if (search->observed) {
        search->expanded_depth = depth;
        wl_emit(search, WL_EVENT_EXPAND, word, search->parents[word], depth);
    }
    return neighbors_of(search, word);
}

static wl_span hold(wl_search *search, wl_frame *frame, wl_span neighbors) {
    size_t capacity = frame->copy ? frame->copy->capacity : 0;
    /* With one to spare, for a loop that runs one too far. */
    if (!frame->copy || neighbors.count >= capacity) {
        capacity = neighbors.count + 1 + capacity / 2;
        wl_copy *larger = calloc(1, sizeof *larger + capacity * sizeof(wl_id));
        if (!larger)
            wl_give_up_for_memory(search);
        if (frame->copy) {
            frame->copy->outgrown = search->outgrown;
            search->outgrown = frame->copy;
        }
        larger->capacity = capacity;
        frame->copy = larger;
    }
    memcpy(frame->copy->ids, neighbors.ids, neighbors.count * sizeof(wl_id));
    frame->held = (uint32_t)neighbors.count;
    return (wl_span){frame->copy->ids, neighbors.count};
}

static void add_frames(wl_search *search) {
    size_t count = 2 * search->frame_count + 32;
    wl_frame *grown = realloc(search->frames, count * sizeof *grown);
    if (!grown)
        wl_give_up_for_memory(search);
    memset(grown + search->frame_count, 0, (count - search->frame_count) * sizeof *grown);
    search->frames = grown;
    search->frame_count = count;
}

wl_span wl_descend(wl_search *search, wl_id word) {
    if (search->depth >= WL_MAX_DEPTH)
        wl_give_up(search, "the recursion reached its limit of 10,000 levels");
    if (search->stack_bytes > WL_MAX_STACK_BYTES)
        wl_give_up(search, "the recursion reached its limit of 256 MiB");
    count_expansion(search, word);
    if (search->observed)
        wl_announce(search, WL_EVENT_EXPAND, word, (uint32_t)search->depth);

    if (search->depth == search->frame_count)
        add_frames(search);
    wl_frame *frame = &search->frames[search->depth++];
    frame->word = word;
    frame->held = 0;
    wl_span neighbors = neighbors_of(search, word);
    if (neighbors.ids == search->probe.found && neighbors.count > 0)
        neighbors = hold(search, frame, neighbors);

    search->stack_bytes += FRAME_BYTES + frame->held * sizeof(wl_id);
    if (search->stack_bytes > search->peak_bytes)
        search->peak_bytes = search->stack_bytes;
    if (search->depth > search->peak_depth)
        search->peak_depth = search->depth;
    return neighbors;
}

void wl_backtrack(wl_search *search) {
    if (search->depth == 0)
        wl_give_up(search, "the solver backtracked more often than it descended");
    const wl_frame *frame = &search->frames[--search->depth];
    search->stack_bytes -= FRAME_BYTES + frame->held * sizeof(wl_id);
    if (search->observed)
        wl_announce(search, WL_EVENT_BACKTRACK, frame->word, (uint32_t)search->depth);
}
