/* The one call that a solver makes for each word, and the stack that recursion adds to it. */
#include "core/adjacency.h"
#include "core/lookup.h"
#include "core/solver.h"

#include <stdlib.h>
#include <string.h>

/* What any recursion must remember at each level: the word, its neighbors and its place in them.
 * A constant, so that the figure is the same with every compiler. */
enum { FRAME_BYTES = 24 };

/* No index knows an unlisted BEGIN, so its edges are added here, in both directions. */
static wl_span neighbors_with_unlisted_begin(wl_search *search, wl_id word) {
    const wl_finder *finder = search->index->finder;
    wl_probe *probe = &search->probe;
    if (word == search->begin && finder->listed_only)
        return (wl_span){probe->found, wl_look_around(search->dictionary, probe->letters,
                                                      probe->found, &probe->compared)};
    wl_span listed = finder->find(search->index, word, probe);
    if (wl_differences(probe->letters, search->unlisted_letters, search->dictionary->length) != 1)
        return listed;
    memmove(probe->found, listed.ids, listed.count * sizeof(wl_id));
    probe->found[listed.count] = search->begin;
    return (wl_span){probe->found, listed.count + 1};
}

static wl_span ask_finder(wl_search *search, wl_id word) {
    search->probe.letters = wl_search_letters(search, word);
    if (!wl_is_listed(search, search->begin))
        return neighbors_with_unlisted_begin(search, word);
    return search->index->finder->find(search->index, word, &search->probe);
}

static inline wl_span neighbors_of(wl_search *search, wl_id word) {
    return search->has_adjacency ? wl_adjacency_find(search->index, word, &search->probe)
                                 : ask_finder(search, word);
}

wl_span wl_neighbors(wl_search *search, wl_id word) {
    return neighbors_of(search, word);
}

/* Counts an expansion, if the budget has room for it. */
static inline bool may_expand(wl_search *search) {
    if (search->expanded == search->budget.limits.max_work)
        wl_budget_stop(&search->budget, "the limit on words expanded was reached");
    if (!wl_budget_allows(&search->budget, search->probe.compared))
        return false;
    search->expanded++;
    return true;
}

wl_span wl_expand(wl_search *search, wl_id word, uint32_t depth) {
    if (!may_expand(search))
        return (wl_span){0};
    wl_measure_frontier(search, 1);
    if (search->observer) {
        wl_side side = wl_is_marked_by(search, WL_BACKWARD, word) ? WL_BACKWARD : WL_FORWARD;
        wl_emit(search, (wl_event){WL_EVENT_EXPAND, word, search->parents[word], depth, side});
    }
    return neighbors_of(search, word);
}

static void emit_on_path(const wl_search *search, wl_event_kind kind, wl_id word, size_t depth) {
    if (search->observer) {
        wl_id from = depth ? search->frames[depth - 1].word : WL_NO_WORD;
        wl_emit(search, (wl_event){kind, word, from, (uint32_t)depth, WL_FORWARD});
    }
}

static wl_span hold(wl_search *search, wl_frame *frame, wl_span neighbors) {
    if (neighbors.count > frame->capacity) {
        wl_id *grown = realloc(frame->copy, neighbors.count * sizeof *grown);
        if (!grown) {
            search->out_of_memory = true;
            wl_budget_stop(&search->budget, "memory ran out");
            return (wl_span){0};
        }
        frame->copy = grown;
        frame->capacity = neighbors.count;
    }
    memcpy(frame->copy, neighbors.ids, neighbors.count * sizeof(wl_id));
    frame->held = (uint32_t)neighbors.count;
    return (wl_span){frame->copy, neighbors.count};
}

wl_span wl_descend(wl_search *search, wl_id word) {
    size_t depth = search->depth++;
    if (depth >= WL_MAX_DEPTH)
        wl_budget_stop(&search->budget, "the recursion reached its limit of 10,000 levels");
    if (search->stack_bytes > WL_MAX_STACK_BYTES)
        wl_budget_stop(&search->budget, "the recursion reached its limit of 256 MiB");
    if (!may_expand(search))
        return (wl_span){0};

    if (depth == search->frame_count)
        search->frames[search->frame_count++] = (wl_frame){0};
    wl_frame *frame = &search->frames[depth];
    frame->word = word;
    frame->held = 0;
    emit_on_path(search, WL_EVENT_EXPAND, word, depth);
    wl_span neighbors = neighbors_of(search, word);
    if (neighbors.ids == search->probe.found && neighbors.count > 0)
        neighbors = hold(search, frame, neighbors);

    search->stack_bytes += FRAME_BYTES + frame->held * sizeof(wl_id);
    if (search->stack_bytes > search->peak_stack_bytes)
        search->peak_stack_bytes = search->stack_bytes;
    if (search->depth > search->peak_frontier)
        search->peak_frontier = search->depth;
    return neighbors;
}

void wl_backtrack(wl_search *search) {
    size_t depth = --search->depth;
    if (search->budget.stopped)
        return;
    search->stack_bytes -= FRAME_BYTES + search->frames[depth].held * sizeof(wl_id);
    emit_on_path(search, WL_EVENT_BACKTRACK, search->frames[depth].word, depth);
}

void wl_discard_path(wl_search *search, wl_id target) {
    emit_on_path(search, WL_EVENT_DISCARD, target, search->depth);
}

void wl_start_round(wl_search *search, uint32_t limit) {
    wl_emit(search, (wl_event){WL_EVENT_ROUND, search->begin, WL_NO_WORD, limit, WL_FORWARD});
}
