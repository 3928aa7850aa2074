/* Solutions that are C functions, so that the core is tested with no toolchain and no process. */
#ifndef TESTS_CORE_SUBJECTS_H
#define TESTS_CORE_SUBJECTS_H

#include "check/core/examination.h"

/* One breadth-first search, with one of these mistakes. */
typedef enum {
    NO_FLAW,
    SKIPS_LAST_LETTER,
    COUNTS_WORDS,
    TAKES_NEWEST_WORD,
    RETURNS_MINUS_ONE,
    CRASHES_WITHOUT_A_LADDER,
    HANGS_WITHOUT_A_LADDER,
    HANGS_ON_AN_EXAMPLE, /* and needs nearly all of its time on every other input */
    SLOW_ON_GRIDS,
    KEEPS_STATE,
    COMPARES_BY_IDENTITY,
    FLAWS
} flaw;

typedef struct {
    flaw made;
    size_t requests, hurried_requests, short_limits_that_run_on;
    double least_seconds, most_seconds; /* of the limits that it was given */
} searcher;

/* On the rules of Programmers 43163, with 2 s for a case. */
verdict *examine_searcher(searcher *solution, const exam_options *how);

/* "wrong counts-words-not-levels aaa abb abb aca aba", with "-" for what it lacks. */
const char *summary_of(const verdict *result);

#endif
