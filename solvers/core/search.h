/* The search context: the scratch memory, counters, budget and tracing of one thread's queries.
 * Solvers reach it through core/solver.h. */
#ifndef WL_SEARCH_H
#define WL_SEARCH_H

#include "core/costs.h"
#include "core/escape.h"
#include "core/finder.h"
#include "core/heap.h"
#include "core/queue.h"

enum {
    WL_MAX_DEPTH = 10000,          /* of recursion; it needs about 1 MB of the thread's stack */
    WL_MAX_STACK_BYTES = 256 << 20 /* of neighbor lists that recursion holds on to */
};

/* Of a settled word. It leaves room in 32 bits for one more step and an estimate. */
#define WL_MAX_COST 4000000000U

/* Neighbors that a level of recursion holds on to, as deeper calls reuse the finder's buffer. */
typedef struct wl_copy {
    struct wl_copy *outgrown; /* kept until the search ends, in case a solver still reads it */
    size_t capacity;
    wl_id ids[];
} wl_copy;

/* One level of a depth-first search. */
typedef struct {
    wl_id word;
    uint32_t held; /* neighbors in `copy` */
    wl_copy *copy;
} wl_frame;

struct wl_search {
    const wl_index *index;
    const wl_dictionary *dictionary;
    wl_probe probe;
    wl_id *found_memory; /* probe.found lies in it */
    wl_budget budget;
    wl_escape escape;
    uintptr_t stack_start;
    bool out_of_memory;
    bool has_adjacency; /* that covers this query, so neighbors can be read without a call */
    bool observed;      /* in this query */
    bool listing;       /* wl_count_ladders came last, so there may be a next ladder */
    const struct wl_solver *solver;
    void (*observer)(void *data, const wl_event *event);
    void *observer_data;

    /* An unlisted BEGIN gets the id dictionary->count, so each array has one more entry. */
    wl_id begin, target;
    size_t id_count;    /* in this query */
    const char *banned; /* says which end the rules avoid, or is NULL */
    wl_spelling unlisted;
    wl_letter unlisted_letters[WL_MAX_LENGTH];
    char unlisted_text[WL_MAX_TEXT];

    /* A word is marked when its stamp is generation + side, so unmarking all words is one add. */
    size_t generation;
    uint16_t *stamps;
    wl_id *parents;
    uint32_t *depths; /* or costs: of marked words, for the solvers that keep them */

    wl_queue queues[2];
    wl_pair_queue pairs;
    wl_heap heap;
    wl_frame *frames;
    size_t frame_count, depth, stack_bytes;
    wl_copy *outgrown;
    void *scratch;
    size_t scratch_bytes;

    uint64_t expanded;
    uint32_t expanded_depth; /* of the last word, while it is observed */
    size_t peak_frontier, peak_depth, peak_bytes;
    uint32_t best_steps; /* or WL_NO_LADDER */
    wl_id *ladder;
    const char **ladder_text;
};

static inline bool wl_is_listed(const wl_search *search, wl_id word) {
    return word < search->dictionary->count;
}

/* Every id that a solver hands over passes through here. */
static inline wl_id wl_checked(wl_search *search, wl_id word) {
    if (word >= search->id_count)
        wl_give_up(search, "the solver used a number that is not a word's id");
    return word;
}

static inline wl_word wl_search_word(const wl_search *search, wl_id word) {
    return wl_is_listed(search, word)
               ? wl_word_of(search->dictionary, word)
               : (wl_word){search->unlisted_letters, search->unlisted.length};
}

static inline const char *wl_search_text(const wl_search *search, wl_id word) {
    return wl_is_listed(search, word) ? wl_text_of(search->dictionary, word)
                                      : search->unlisted_text;
}

/* Is there anything to search for? */
static inline bool wl_is_open_question(const wl_search *search) {
    return wl_is_listed(search, search->target) && !search->banned;
}

static inline uint32_t wl_search_letter_sum(const wl_search *search, wl_id word) {
    return wl_is_listed(search, word) ? search->dictionary->letter_sums[word]
                                      : wl_letter_sum(&search->unlisted);
}

/* wl_estimate, for rules that are not the plain ones. */
uint32_t wl_estimate_by_rules(const wl_search *search, wl_id word);

/* These two are for a search that is observed. */
void wl_emit(wl_search *search, wl_event_kind kind, wl_id word, wl_id from, uint32_t depth);
void wl_emit_discovery(wl_search *search, wl_id word, wl_id parent);

/* Puts the text of the ladder that was last kept in search->ladder_text. */
const char *const *wl_spell_ladder(wl_search *search);

/* Sets search->begin and search->target from text. */
wl_error wl_search_aim(wl_search *search, const char *begin, const char *target);

/* Empties the marks, queues and counters, and starts the budget. */
void wl_search_reset(wl_search *search, const wl_options *options);

/* Calls `work`, which may give up. */
void wl_search_attempt(wl_search *search, void (*work)(void *data), void *data);

/* Describes how the search ended. */
wl_error wl_search_finish(wl_search *search, wl_result *result);

/* The finder's answer, with an unlisted BEGIN joined to the graph. Bypasses the budget. */
wl_span wl_neighbors_of(wl_search *search, wl_id word);

/* Uninitialized memory that the search keeps, for a solver that lays out its own. */
void *wl_scratch(wl_search *search, size_t bytes);

/* Gives up unless one more word may be expanded. */
static inline void wl_check_budget(wl_search *search) {
    if (search->expanded == search->budget.limits.max_work)
        wl_give_up(search, "the limit on words expanded was reached");
    if (!wl_budget_allows(&search->budget, search->probe.compared))
        wl_give_up(search, search->budget.stopped);
}

/* Records the size of the frontier, counting the words that were just taken from it. */
static inline void wl_measure_frontier(wl_search *search, size_t just_taken) {
    size_t frontier = just_taken + wl_store_bytes(&search->queues[0].store) / sizeof(wl_id) +
                      wl_store_bytes(&search->queues[1].store) / sizeof(wl_id) +
                      wl_store_bytes(&search->pairs.store) / sizeof(wl_pair) +
                      wl_store_bytes(&search->heap.store) / sizeof(wl_candidate);
    search->peak_frontier = frontier > search->peak_frontier ? frontier : search->peak_frontier;
}

#endif
