/* What the checker and the lab's adapters say to each other. The adapters are in
 * data/problems/lab/.
 *
 * In place of the word list, an adapter gets the function's name, a mode, a number for that mode,
 * and then an entry for each word: "hot,0,4" is the word and the numbers of its neighbors.
 * It returns four strings: what the search returned, how often it called `neighbors`, the time or
 * the memory, and the numbers of the words in the recorded calls, with spaces between them.
 *
 * Reading a large list takes longer than a search. So more queries may follow the mode's number,
 * as in "500,0,4,7,2", and each adds four strings. They end with the first that is stopped. */
#ifndef LAB_CALLS_H
#define LAB_CALLS_H

#include "check/core/cases/answer.h"
#include "check/core/lab/graph.h"

/* What a function returns until the student writes it. */
enum { NOT_WRITTEN = -2 };

typedef enum {
    RECORD_CALLS,  /* the number is the most to record */
    FIRST_CALLS,   /* the same, but the search is stopped at the next call */
    MEASURE_TIME,  /* nothing is recorded, and the search is stopped after that many calls */
    MEASURE_MEMORY /* the number is how many calls to expect, for a language that takes samples */
} lab_mode;

/* `entries` comes from lab_entries, so that one list can serve many calls. */
vector *lab_entries(const lab_graph *graph);
vector *lab_arguments(const part *asked, lab_mode mode, size_t number, const vector *entries);
void add_lab_query(vector *arguments, int begin, int target);

/* The `words` that a part's function gets in a check. Outside the lab, they are the input's own. */
const vector *words_to_pass(const part *asked, const puzzle *input);

typedef struct {
    answer given;
    size_t expanded;
    double measured; /* nanoseconds or bytes; negative if it was not measured */
    const int *calls;
    size_t recorded;
} lab_report;

/* From an adapter's reply. Any other reply becomes `given`, with no calls. */
lab_report read_lab_report(const part *asked, const lab_graph *graph, const answer *reply);

/* A report for each query that it ran. */
vector *read_lab_reports(const part *asked, const lab_graph *graph, const answer *reply);

static inline bool was_stopped(const lab_report *told) {
    return same_text(told->given.shown, "stopped");
}

static inline bool is_not_written(const lab_report *told) {
    return told->given.is_number && told->given.number == NOT_WRITTEN && told->expanded == 0;
}

#endif
