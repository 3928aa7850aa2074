/* The verdicts of `ladder check`, for a terminal and for grading tools. Arrays hold `verdict`. */
#ifndef REPORT_FORMATS_H
#define REPORT_FORMATS_H

#include "check/core/verdict.h"
#include "support/json.h"

#include <glib.h>

/* All that there is to say about one file. `brief` cuts lines that hold thousands of words. The
 * caller frees it. */
char *describe_verdict(const verdict *result, bool brief);

/* In full for one file; for several, a table and then the files grouped by cause. */
void print_verdicts(const GPtrArray *verdicts);

void save_verdicts_csv(const GPtrArray *verdicts, const char *path);
void save_verdicts_junit(const GPtrArray *verdicts, const char *path);

/* A test and a point for each. `verdicts` may be empty. */
void save_verdicts_gradescope(const GPtrArray *verdicts, const char *visibility, const char *path);

/* The parts of Gradescope's results.json. The second takes over `tests`, and writes no score for
 * NAN. */
json_t *gradescope_test(const char *name, double score, double max_score, const char *output,
                        const char *visibility);
void save_gradescope_results(double score, const char *output, json_t *tests,
                             const char *visibility, const char *path);

/* Its explanation, without the compiler's errors, which differ for everyone. */
const char *shared_explanation(const verdict *result);

#endif
