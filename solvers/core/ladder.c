/* From what a solver has found to the ladder itself. */
#include "core/solver.h"

static void keep(wl_search *search, uint32_t steps) {
    search->best_steps = steps;
    wl_id from = steps ? search->ladder[steps - 1] : WL_NO_WORD;
    wl_emit(search, (wl_event){WL_EVENT_LADDER, search->ladder[steps], from, steps, WL_FORWARD});
}

/* Writes the words from BEGIN to `last`, and returns the steps between them. */
static uint32_t retrace(wl_search *search, wl_id last) {
    uint32_t steps = 0;
    for (wl_id word = last; word != search->begin; word = search->parents[word])
        steps++;
    search->ladder[steps] = last;
    for (uint32_t i = steps; i > 0; i--)
        search->ladder[i - 1] = search->parents[search->ladder[i]];
    return steps;
}

void wl_keep_parents(wl_search *search, wl_id target) {
    keep(search, retrace(search, target));
}

void wl_keep_meeting(wl_search *search, wl_id word, wl_id other) {
    bool forward = wl_is_marked_by(search, WL_FORWARD, word);
    wl_id from_begin = forward ? word : other, from_target = forward ? other : word;
    uint32_t steps = retrace(search, from_begin);
    wl_emit(search, (wl_event){WL_EVENT_MEET, from_target, from_begin, steps + 1, WL_FORWARD});
    for (wl_id next = from_target; next != WL_NO_WORD; next = search->parents[next])
        search->ladder[++steps] = next;
    keep(search, steps);
}

void wl_keep_path(wl_search *search, wl_id target) {
    for (size_t i = 0; i < search->depth; i++)
        search->ladder[i] = search->frames[i].word;
    search->ladder[search->depth] = target;
    keep(search, (uint32_t)search->depth);
}
