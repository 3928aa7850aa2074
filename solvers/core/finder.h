/* A finder answers one question: which listed words are one letter away from this one?
 * Every finder answers in dictionary order, so a solver takes the same steps on all of them. */
#ifndef WL_FINDER_H
#define WL_FINDER_H

#include "core/budget.h"
#include "core/dictionary.h"

enum {
    WL_MAX_INDEX_BYTES = 256 << 20,
    WL_SLACK = 24, /* ids that a finder may scribble past the end of its answer */
    WL_INDEX_ARRAYS = 2
};

/* One thread's side of the conversation with a finder. */
typedef struct {
    const wl_letter *letters; /* the word that is asked about */
    wl_id *found;             /* room for every word, plus WL_SLACK */
    uint64_t compared;        /* the finder adds the candidates that it examines */
} wl_probe;

typedef struct {
    wl_finder_info info;
    bool listed_only; /* it goes by id, so it cannot serve an unlisted word */
    wl_error (*build)(wl_index *index, wl_budget *budget); /* NULL if it needs no index */
    wl_span (*find)(const wl_index *index, wl_id word, wl_probe *probe);
    /* Or NULL. A hint that the words after this one will be asked about in turn. */
    void (*read_ahead)(const wl_index *index, wl_id word);
} wl_finder;

struct wl_index {
    const wl_dictionary *dictionary;
    const wl_finder *finder;
    void *arrays[WL_INDEX_ARRAYS]; /* the finder's own; freed with the index */
    bool has_adjacency;            /* they are laid out as core/adjacency.h says */
    wl_index **shelves; /* an index for each, if the dictionary has them; see core/add_drop.c */
    _Atomic(struct wl_distance_table *) table; /* NULL until it is first needed */
    size_t bytes;
    uint64_t compared; /* while building */
    uint64_t edges;    /* if building counted them */
};

/* Allocates index->arrays[which], uninitialized, within the limit on index memory. */
wl_error wl_index_allocate(wl_index *index, size_t which, uint64_t bytes);

/* Counts the candidates that a part of the build compared, in the index and in the budget. */
wl_error wl_index_charge(wl_index *index, uint64_t compared, wl_budget *budget);

#endif
