/* What an observer is told. */
#include "core/solver.h"

void wl_search_observe(wl_search *search, void (*observer)(void *data, const wl_event *event),
                       void *data) {
    search->observer = observer;
    search->observer_data = data;
}

void wl_emit(wl_search *search, wl_event_kind kind, wl_id word, wl_id from, uint32_t depth) {
    const wl_solver *solver = search->solver;
    bool backward = solver->info.frontier != WL_PRIORITY_QUEUE &&
                    wl_is_marked_by(search, WL_BACKWARD, word) &&
                    (kind == WL_EVENT_EXPAND || kind == WL_EVENT_DISCOVER);
    wl_event event = {.kind = kind,
                      .word = wl_search_text(search, word),
                      .from = from < search->id_count ? wl_search_text(search, from) : NULL,
                      .depth = depth,
                      .side = backward ? WL_BACKWARD : WL_FORWARD,
                      .estimate = solver->unguided ? 0 : wl_estimate(search, word),
                      .compared = search->probe.compared,
                      .ladder = kind == WL_EVENT_LADDER ? wl_spell_ladder(search) : NULL,
                      .cost = solver->info.cheapest && wl_is_marked(search, word)
                                  ? wl_best_cost(search, word)
                                  : depth};
    search->observer(search->observer_data, &event);
}

void wl_emit_discovery(wl_search *search, wl_id word, wl_id parent) {
    if (search->depth == 0) /* a recursion enters the word at once, and that is its event */
        wl_emit(search, WL_EVENT_DISCOVER, word, parent,
                parent == WL_NO_WORD ? 0 : search->expanded_depth + 1);
}

void wl_announce(wl_search *search, wl_event_kind kind, wl_id word, uint32_t depth) {
    if (search->observed && kind != WL_EVENT_LADDER) /* only a ladder that is kept is one */
        wl_emit(search, kind, word,
                search->depth ? search->frames[search->depth - 1].word : WL_NO_WORD, depth);
}
