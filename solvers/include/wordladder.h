/* wordladder: turn one word into another, a letter at a time, through listed words.
 *
 * A dictionary holds the words, an index finds the words one letter away, and a search is the
 * scratch memory for one thread's queries. Threads may share dictionaries and
 * indexes. Each object must outlive those made from it. Text is UTF-8, and letter case is
 * ignored. The library never prints or exits.
 *
 * Callers allocate only wl_options, wl_result, wl_rules and wl_span, which never change. The other
 * structs are the library's to allocate, and may grow at their end; so may the enums.
 * Costs are for N words of L letters, with E pairs of neighbors. */
#ifndef WORDLADDER_H
#define WORDLADDER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct wl_dictionary wl_dictionary;
typedef struct wl_index wl_index;
typedef struct wl_search wl_search;

typedef enum {
    WL_OK,
    WL_ERROR_MEMORY,
    WL_ERROR_NOT_A_WORD,
    WL_ERROR_WORD_TOO_LONG,
    WL_ERROR_WRONG_LENGTH,
    WL_ERROR_TOO_MANY_WORDS,
    WL_ERROR_TOO_MANY_LETTERS,
    WL_ERROR_INDEX_TOO_LARGE,
    WL_ERROR_UNKNOWN_NAME,
    WL_ERROR_BUDGET,
    WL_ERROR_RULES
} wl_error;

typedef enum { WL_FOUND, WL_NONE, WL_BUDGET } wl_status;

/* Zero means the default in every field, and NULL may stand for the whole struct. Every call that
 * takes options reads the budget: `timeout`, `max_compared` and `cancelled`. */
typedef struct {
    const char *solver;        /* read by wl_solve and wl_solve_ids; default: see wl_solve */
    const char *neighbors;     /* read only when an index is made; default: see wl_index_new */
    double timeout;            /* seconds for one call; default: 10 */
    uint64_t max_work;         /* read by calls on a search: words to expand; default: no limit */
    uint64_t max_compared;     /* candidates that a call may examine, roughly; default: no limit */
    bool (*cancelled)(void *); /* asked now and then; true stops the work, as the budget does */
    void *user_data;           /* passed to `cancelled` */
} wl_options;

typedef struct {
    wl_status status;
    size_t steps;              /* meaningful only when status is WL_FOUND */
    const char *const *ladder; /* steps + 1 words, or NULL; valid until the search is used again */
    const char *reason;        /* why there is no ladder to show, as a phrase; otherwise NULL */
    uint64_t expanded;         /* words whose neighbors were asked for */
    uint64_t compared;         /* candidates that the finder examined */
    size_t peak_frontier;      /* the longest queue, or the deepest stack */
    size_t bytes;              /* what that queue or stack held at its peak */
} wl_result;

/* A listed word's place in alphabetical order, from 0. */
typedef uint32_t wl_id;
#define WL_NO_WORD UINT32_MAX
#define WL_NO_LADDER UINT32_MAX

typedef struct {
    const wl_id *ids;
    size_t count;
} wl_span;

/* Programmers 43163 in one call: the fewest steps, 0 if there is no ladder, -1 on any error. */
int wl_steps(const char *begin, const char *target, const char *const words[], size_t count);

const char *wl_error_message(wl_error error);

/* ---- Words ---- */

enum { WL_MAX_LENGTH = 100, WL_MAX_TEXT = 4 * WL_MAX_LENGTH + 1, WL_MAX_WORDS = 5000000 };

/* Fails unless `text` is one word. Counts its letters, and writes it as a dictionary would (NFC,
 * lower case) to the WL_MAX_TEXT bytes of `normal`. Either result may be NULL. */
wl_error wl_normalize(const char *text, char *normal, size_t *length);

/* Keeps the entries that are words of `length` letters. O(count * length). */
wl_error wl_dictionary_new(wl_dictionary **out, const char *const words[], size_t count,
                           size_t length);
void wl_dictionary_free(wl_dictionary *dictionary);
size_t wl_dictionary_count(const wl_dictionary *dictionary);
size_t wl_dictionary_length(const wl_dictionary *dictionary); /* 0 under `add_drop` */

/* NULL past the last word. */
const char *wl_dictionary_word(const wl_dictionary *dictionary, wl_id word);

/* WL_NO_WORD if it is not listed. O(L log N). */
wl_id wl_dictionary_find(const wl_dictionary *dictionary, const char *word);

/* ---- Other rules. They belong to the dictionary, and all that is made from it obeys them ---- */

typedef enum {
    WL_COST_STEPS,    /* every step costs 1 */
    WL_COST_ALPHABET, /* the distance between the two letters' code points; 26 to add or drop one */
    WL_COST_RARITY    /* the `rarity` of the word that the step lands on */
} wl_cost;

/* All zeros is the plain puzzle. */
typedef struct {
    bool add_drop;            /* a step may also add or drop one letter, anywhere */
    const char *const *avoid; /* words that no ladder may hold, even at its ends */
    size_t avoid_count;
    wl_cost cost;
    const uint8_t *rarity; /* of each entry in `words`; a word that is repeated takes its lowest */
} wl_rules;

/* Leaves out the words to avoid. Under `add_drop` it keeps every length, and does not read
 * `length`. It keeps no pointer into `rules`. */
wl_error wl_dictionary_new_with_rules(wl_dictionary **out, const char *const words[], size_t count,
                                      size_t length, const wl_rules *rules);

/* What a valid ladder of steps + 1 words costs. */
uint64_t wl_ladder_cost(const wl_dictionary *dictionary, const char *const ladder[], size_t steps);

/* ---- The solvers, and the finders of neighbors. NULL past the last, or for an unknown name ----
 */

typedef enum { WL_QUEUE, WL_TWO_QUEUES, WL_PRIORITY_QUEUE, WL_STACK } wl_frontier;

typedef struct {
    const char *name, *summary;
    const char *time_cost, *memory_cost; /* with b neighbors a word, and d steps */
    bool shortest;                       /* does it always find a shortest ladder? */
    wl_frontier frontier;                /* where words wait to be expanded */
    /* Sentences, or NULL: which word it expands next, and why a ladder ends it or does not. */
    const char *next_rule, *stop_rule;
    bool cheapest;    /* does it always find a ladder of the lowest cost? */
    bool precomputes; /* does it need wl_index_prepare? */
} wl_solver_info;

typedef struct {
    const char *name, *summary;
    const char *build_cost, *find_cost; /* with A letters in the alphabet */
} wl_finder_info;

const wl_solver_info *wl_solver_at(size_t number);
const wl_solver_info *wl_solver_named(const char *name); /* NULL names "bfs-bidirectional" */
const wl_finder_info *wl_finder_at(size_t number);
const wl_finder_info *wl_finder_named(const char *name);

/* ---- Indexes ---- */

/* The default finder is "graph", O(N * L + E), or a leaner one if that would not fit. */
wl_error wl_index_new(wl_index **out, const wl_dictionary *dictionary, const wl_options *options);

/* The same, but the default is a finder that pays off within a single query. */
wl_error wl_index_new_for_one_query(wl_index **out, const wl_dictionary *dictionary,
                                    const wl_options *options);
void wl_index_free(wl_index *index);
const wl_finder_info *wl_index_finder(const wl_index *index);
size_t wl_index_bytes(const wl_index *index);

/* Builds, on up to `threads`, what options->solver precomputes, if anything; the index keeps it.
 * `bytes`, unless NULL, gets its size, even if that is too large; wl_index_bytes leaves it out.
 * Without this call the first query builds it, on one thread, or has the status WL_BUDGET. */
wl_error wl_index_prepare(const wl_index *index, const wl_options *options, size_t threads,
                          uint64_t *bytes);

/* ---- Searches. What a call gives is valid until the search is used again ---- */

/* O(N). Reuse it: a query then pays only for the words that it touches. */
wl_error wl_search_new(wl_search **out, const wl_index *index);
void wl_search_free(wl_search *search);

/* `begin` need not be listed; `target` must be. No ladder, or a spent budget, is not an error.
 * The default solver is "bfs-bidirectional", or "dijkstra" if steps differ in cost.
 * It does not read options->neighbors: the finder is the index's. */
wl_error wl_solve(wl_search *search, const char *begin, const char *target,
                  const wl_options *options, wl_result *result);

/* The same for two listed words, without the time to look them up. */
wl_error wl_solve_ids(wl_search *search, wl_id begin, wl_id target, const wl_options *options,
                      wl_result *result);

/* After either of those: the most words that the search knew of at one time, whether marked,
 * waiting, on its path or in a table of its own. It is 0, and so is `peak_frontier`, if the solver
 * keeps its waiting words where the library cannot see them. O(N). */
size_t wl_search_remembered(wl_search *search);

/* The listed words one step from `word`, which need not be listed, in alphabetical order. */
wl_error wl_neighbors(wl_search *search, const char *word, wl_span *neighbors);

/* The fewest steps from `begin` to each word, by id, or WL_NO_LADDER. O(N + E). */
wl_error wl_distances(wl_search *search, const char *begin, const wl_options *options,
                      const uint32_t **steps);

/* Stands for any count above INT64_MAX. */
#define WL_COUNT_OVERFLOW ((uint64_t)INT64_MAX + 1)

/* Counts the shortest ladders without listing them, and gives the first alphabetically. O(N + E).
 * Refuses a dictionary whose steps differ in cost. */
wl_error wl_count_ladders(wl_search *search, const char *begin, const char *target,
                          const wl_options *options, wl_result *result, uint64_t *count);

/* After wl_count_ladders: replaces the result with the next ladder. False after the last. */
bool wl_next_ladder(wl_search *search, wl_result *result);

/* ---- Watching a search ---- */

typedef enum { WL_FORWARD, WL_BACKWARD } wl_side;

typedef enum {
    WL_EVENT_EXPAND,
    WL_EVENT_DISCOVER,
    WL_EVENT_BACKTRACK,
    WL_EVENT_MEET,    /* the two sides touch */
    WL_EVENT_LADDER,  /* the best so far */
    WL_EVENT_DISCARD, /* the target again, by a path that is no shorter */
    WL_EVENT_ROUND    /* a fresh start; `depth` is the new limit */
} wl_event_kind;

/* The words last as the result's do; the event and its `ladder` array, only for the call. */
typedef struct {
    wl_event_kind kind;
    const char *word, *from; /* `from` is NULL where a search starts */
    uint32_t depth;
    wl_side side;
    uint32_t estimate;         /* the least that the rest can cost; 0 if the solver never asks */
    uint64_t compared;         /* so far */
    const char *const *ladder; /* depth + 1 words for WL_EVENT_LADDER; otherwise NULL */
    uint32_t cost; /* so far, if the solver finds the cheapest ladder; otherwise `depth` */
} wl_event;

/* wl_solve and wl_solve_ids then call `observer`, which must not use the search. NULL ends that. */
void wl_search_observe(wl_search *search, void (*observer)(void *data, const wl_event *event),
                       void *data);

/* ---- The whole graph ---- */

typedef struct {
    size_t components, isolated; /* the sets of words that ladders join, and those of one word */
    uint64_t edges;
    wl_span largest; /* component; the first, if several tie */
    /* The rest is filled in by wl_survey_distances. */
    size_t diameter;                /* the most steps that any connected pair needs */
    wl_id hardest[2];               /* the first such pair alphabetically, if diameter > 0 */
    const uint64_t *pairs_by_steps; /* [k] counts the unordered pairs k + 1 steps apart */
    double done;                    /* from 0 to 1 while it runs, for `cancelled` to show */
} wl_survey;

/* O(N + E). */
wl_error wl_survey_new(wl_survey **out, const wl_index *index, const wl_options *options);
void wl_survey_free(wl_survey *survey);

/* Measures every pair: O(N^2 * L), and less by 256 / diameter if that is over 1. Shared among
 * `threads`. */
wl_error wl_survey_distances(wl_survey *survey, size_t threads, const wl_options *options);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
#endif
