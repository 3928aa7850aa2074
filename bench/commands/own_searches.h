/* --with, for the commands that run one pair: the student's own searches, from the lab. */
#ifndef COMMANDS_OWN_SEARCHES_H
#define COMMANDS_OWN_SEARCHES_H

#include "commands/grading.h"
#include "commands/rules.h"
#include "watch/recording.h"

typedef struct {
    GPtrArray *files, *parts;
    grading_choices judging;
} own_choices;

extern const option own_search_rows[];

/* A recording of each written part of each file, with at most `limit` events. Fails on a file that
 * does not compile. The caller frees the array. */
GPtrArray *record_own_searches(const own_choices *given, const rule_choices *rules,
                               const engine *ready, const query *asked, const wl_options *options,
                               size_t limit);

#endif
