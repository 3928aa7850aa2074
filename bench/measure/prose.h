/* Pieces of sentences. Every text that these return lasts as long as the program, and equal texts
 * are the same pointer. A name in `backquotes` is set as code on the page, and bare elsewhere. */
#ifndef MEASURE_PROSE_H
#define MEASURE_PROSE_H

#include "measure/experiment.h"

const char *phrase(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* "1 word", "3,433 words" */
const char *counted(double count, const char *noun);

/* "7.5", "85,839" */
const char *mean_in_words(double mean);

/* With its interval, unless it is exact: "979 ±2%", or "63 (20 to 150)" if that is wide. */
const char *figure_in_words(estimate figure, measure what);

/* "7.4× (7.1 to 7.8)" */
const char *ratio_in_words(estimate ratio);

/* "18 of 24 queries (55% to 88%)", with the interval of the share */
const char *share_finished(const bench_row *row);

/* "75%", for a row that finished some queries but not all. It is never rounded to 0 or 100. */
const char *percent_finished(const bench_row *row);

/* "b = 4 and d = 5", as far as they were chosen; or "". */
const char *shape_in_words(const test_list *list);

/* "3,433 English words", "the `chain` list of 50 words" */
const char *list_in_words(const test_list *list);

/* "all 5 lists", "2 of the 5 lists", "none of the 5 lists", "the one list" */
const char *share_of_lists(size_t part, size_t whole);

/* "a, b and c" */
const char *joined(const GPtrArray *phrases);

/* "a; b; and c", for phrases that may have commas of their own. */
const char *clauses_joined(const GPtrArray *clauses);

void add_phrase(GPtrArray *phrases, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Phrases gathered under what they have in common, so that a sentence says that only once. */
typedef struct {
    const char *key;
    GPtrArray *members;
} phrase_group;

GPtrArray *groups_new(void);
void add_to_group(GPtrArray *groups, const char *key, const char *member);

/* Puts `before` and `after` in the place of the backquotes around each name of ours. */
const char *with_names_set(const char *text, const char *before, const char *after);

/* Lines of at most `columns` letters, unless a word is longer. The caller frees the array. */
GPtrArray *wrapped(const char *text, size_t columns);

#endif
