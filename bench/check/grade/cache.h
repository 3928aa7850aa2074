/* Verdicts from earlier runs, each in a file that is named by a hash of all it depends on. */
#ifndef GRADE_CACHE_H
#define GRADE_CACHE_H

#include "check/judge.h"

/* A verdict for each submission. The caller frees the array. Equal submissions are run
 * once, so they cannot fare differently. `reused` counts the verdicts that `folder` had. */
GPtrArray *judge_or_recall(const GPtrArray *submissions, const grading *how, size_t at_once,
                           const char *folder, size_t *reused);

#endif
