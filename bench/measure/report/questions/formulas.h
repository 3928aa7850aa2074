/* The textbook's costs for a branching factor b and a depth d, and why a measurement parts from
 * them. */
#ifndef QUESTIONS_FORMULAS_H
#define QUESTIONS_FORMULAS_H

#include "measure/report/questions/finding.h"

typedef struct {
    const char *text;
    double (*words)(double b, double d);
} formula;

/* Of one of the textbook's searches, for SEARCH_TIME or for REMEMBERED. */
const formula *formula_of(const wl_solver_info *solver, measure what);

/* A list's b and d are its mean neighbors and mean steps, unless they were chosen. */
double formula_on(const formula *cost, const test_list *list);

/* Sets a finished row's memory beside its formula, with the reason if they part. */
void say_against_formula(const bench_row *row, GString *out);

/* The textbook says that deepening does little more work than BFS. Both rows are on one list. */
void say_what_deepening_repeats(const bench_row *deepening, const bench_row *plain, GString *out);

#endif
