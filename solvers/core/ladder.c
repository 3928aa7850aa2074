/* From what a solver has found to the ladder itself. */
#include "core/solver.h"

static void keep(wl_search *search, uint32_t steps) {
    search->best_steps = steps;
    if (search->observed)
        wl_emit(search, WL_EVENT_LADDER, search->ladder[steps],
                steps ? search->ladder[steps - 1] : WL_NO_WORD, steps);
}

/* Adds `word` and its parents, as far as `end`, after `count` rungs. Returns the rungs in all. */
static uint32_t follow_parents(wl_search *search, uint32_t count, wl_id word, wl_id end) {
    for (;; word = search->parents[word]) {
        if (word >= search->id_count || count == search->id_count)
            wl_give_up(search, "the solver's parents do not lead back to where it started");
        search->ladder[count++] = word;
        if (word == end)
            return count;
    }
}

/* Writes the words from BEGIN to `last`, and returns how many they are. */
static uint32_t retrace(wl_search *search, wl_id last) {
    uint32_t count = follow_parents(search, 0, last, search->begin);
    for (wl_id *low = search->ladder, *high = low + count - 1; low < high; low++, high--) {
        wl_id word = *low;
        *low = *high;
        *high = word;
    }
    return count;
}

void wl_keep_ladder(wl_search *search, wl_id target) {
    keep(search, retrace(search, target) - 1);
}

void wl_keep_meeting(wl_search *search, wl_id word, wl_id other) {
    bool forward = wl_is_marked_by(search, WL_FORWARD, word);
    wl_id from_begin = forward ? word : other, from_target = forward ? other : word;
    uint32_t near = retrace(search, from_begin);
    uint32_t count = follow_parents(search, near, from_target, search->target);
    if (search->observed)
        wl_emit(search, WL_EVENT_MEET, from_target, from_begin, near);
    keep(search, count - 1);
}
