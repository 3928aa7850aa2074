/* A student's file for the lab, built, whose searches can be run on any word list. */
#ifndef LAB_LAB_FILE_H
#define LAB_LAB_FILE_H

#include "check/core/lab/calls.h"
#include "check/run/solution.h"
#include "words/queries.h"

typedef struct {
    solution *built; /* see process_start for where it may be started */
    const lab_graph *graph;
    const vector *entries;
    double seconds; /* that one search may take */
} lab_file;

lab_file lab_file_open(const char *path, const problem *rules, run_options running, double seconds);
void lab_file_close(lab_file *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(lab_file, lab_file_close)

/* The words must be distinct. They and the current region must last while they are used. */
void use_words(lab_file *file, const vector *words);

typedef struct {
    outcome_kind kind;
    const char *failure; /* what happened, unless it ANSWERED */
    vector *reports;     /* of lab_report: one for each query, up to the first that was stopped */
} lab_runs;

/* One call of the adapter, for all the queries. */
lab_runs run_part(const lab_file *file, const part *asked, lab_mode mode, size_t number,
                  const vector *queries);

/* The peak bytes of a search that is known to expand so many words, or NAN. */
double weigh_part(const lab_file *file, const part *asked, const query *pair, size_t expanded);

/* NULL if it answered with the fewest steps. Otherwise a clause. */
const char *wrong_answer(const lab_report *report, int steps);

/* "searches.c:bfs-level". It has the whole path if another of `paths` has the same name. */
const char *contender_name(const GPtrArray *paths, const char *path, const part *asked);

/* A sentence on what the peak bytes include. */
const char *what_memory_includes(const char *language_name);

#endif
