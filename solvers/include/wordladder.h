/* wordladder: turn one word into another, a letter at a time, through listed words.
 *
 * A dictionary holds the words, an index finds the words one letter away, and a search is the
 * scratch memory for one thread's queries. Dictionaries and indexes never change, so threads may
 * share them. Each object must outlive those made from it. Text is UTF-8, and letter case is
 * ignored. The library never prints or exits. */
#ifndef WORDLADDER_H
#define WORDLADDER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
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
    WL_ERROR_BUDGET
} wl_error;

typedef enum { WL_FOUND, WL_NONE, WL_BUDGET } wl_status;

/* Zero means the default in every field, and NULL may stand for the whole struct. */
typedef struct {
    const char *solver;        /* default: "bfs-bidirectional" */
    const char *neighbors;     /* default: "graph", or a leaner finder if that would not fit */
    double timeout;            /* seconds for one search or one index; default: 10 */
    uint64_t max_work;         /* words that one search may expand; default: no limit */
    uint64_t max_compared;     /* candidates that it may examine, roughly; default: no limit */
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

/* Keeps the entries that are words of `length` letters. O(count * length). */
wl_error wl_dictionary_new(wl_dictionary **out, const char *const words[], size_t count,
                           size_t length);
void wl_dictionary_free(wl_dictionary *dictionary);

/* With the default finder, linear in letters plus edges. */
wl_error wl_index_new(wl_index **out, const wl_dictionary *dictionary, const wl_options *options);
void wl_index_free(wl_index *index);

/* O(words). Reuse it: a query then pays only for the words that it touches. */
wl_error wl_search_new(wl_search **out, const wl_index *index);
void wl_search_free(wl_search *search);

/* `begin` need not be listed; `target` must be. No ladder, or a spent budget, is not an error. */
wl_error wl_solve(wl_search *search, const char *begin, const char *target,
                  const wl_options *options, wl_result *result);

/* Programmers 43163 in one call: the fewest steps, 0 if there is no ladder, -1 on any error. */
int wl_steps(const char *begin, const char *target, const char *const words[], size_t count);

const char *wl_error_message(wl_error error);

#ifdef __cplusplus
}
#endif
#endif
