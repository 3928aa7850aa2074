/* The code in the page's editor, as a `subject` for the core. */
#ifndef WASM_SOLUTION_H
#define WASM_SOLUTION_H

#include "browser/wasm/host.h"
#include "check/core/trial/trial.h"

typedef struct {
    subject face;
    trial job;
    bool without_test_calls;
} page_solution;

page_solution *page_solution_new(const problem *rules, const part *asked, traits language,
                                 double seconds);

outcome run_solution(const page_solution *built, const request *sent, run_kind kind);

#endif
