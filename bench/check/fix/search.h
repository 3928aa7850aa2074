/* Searching for a small edit that makes a file right. */
#ifndef FIX_SEARCH_H
#define FIX_SEARCH_H

#include "check/fix/proof.h"

/* What the checker has found out, which decides what is tried first. */
typedef struct {
    const char *const *clues; /* symptoms and causes, as edits.txt names them */
    int line;                 /* of a crash or a hang in this file, or 0 */
    const puzzle *example;    /* the smallest input that fails */
    bool only_slow;           /* then the example is heavy, and only a quick edit will do */
    bool has_several_causes;
    size_t slow_from; /* the words of the smallest input that it did not finish; 0 if none */
    bool never_right; /* on any ladder of two steps or more, so its search may never have run */
} findings;

typedef struct {
    char *text; /* the whole edited source, or NULL; the caller frees it */
    bool still_slow;
} remedy;

remedy search_for_edit(const patient *sick, const char *source, const findings *known,
                       uint64_t seed, double deadline);

#endif
