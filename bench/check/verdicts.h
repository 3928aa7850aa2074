/* The verdicts of `ladder check`, for a terminal and for grading tools. Each takes an array of the
 * objects that check/verdict.h makes. */
#ifndef CHECK_VERDICTS_H
#define CHECK_VERDICTS_H

#include <jansson.h>
#include <stdbool.h>

/* All that there is to say about one file. `brief` cuts lines that hold thousands of words. The
 * caller frees it. */
char *describe_verdict(const json_t *verdict, bool brief);

/* In full for one file; for several, a table and then the files grouped by cause. */
void print_verdicts(const json_t *verdicts);

void save_verdicts_csv(const json_t *verdicts, const char *path);
void save_verdicts_junit(const json_t *verdicts, const char *path);
void save_verdicts_gradescope(const json_t *verdicts, const char *path);

#endif
