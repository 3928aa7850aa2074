/* Judging many submissions, each in a worker of its own. */
#ifndef CHECK_BATCH_H
#define CHECK_BATCH_H

#include "check/judge.h"

typedef struct {
    size_t count;
    submission (*open)(size_t number, const void *data);
    /* Called in the worker with each final verdict, so that Ctrl-C loses none. May be NULL. */
    void (*keep)(size_t number, const verdict *result, const void *data);
    const void *data;
} batch;

/* A verdict for each. One that only just missed the time limit is run again with no other beside
 * it. Finishes after Ctrl-C. The caller frees the array. */
GPtrArray *judge_batch(const batch *all, const grading *how, size_t at_once);

#endif
