/* What the compiler of C or C++ can add to a verdict. */
#ifndef BLAME_WARNINGS_H
#define BLAME_WARNINGS_H

#include "check/core/verdict.h"
#include "check/run/solution.h"

/* Of a failure: notes the warnings that could explain it. If it goes away without optimization,
 * they replace its causes. */
void consider_warnings(verdict *result, const solution *built);

/* Of a build-error: says so if the build found that only standard headers are missing. */
void name_missing_headers(verdict *result, const problem *rules);

#endif
