#ifndef TESTS_SOLVERS_FIXTURE_H
#define TESTS_SOLVERS_FIXTURE_H

#include "commands/inputs.h"
#include "harness/oracle.h"
#include "watch/engine.h"

#include <criterion/criterion.h>

#define EXAMPLE "hot dot dog lot log cog"

static inline size_t finder_count(void) {
    size_t count = 1;
    while (wl_finder_at(count))
        count++;
    return count;
}

static inline engine engine_for(const GPtrArray *words, size_t length,
                                const wl_finder_info *finder) {
    return engine_start(dictionary_of(words, length), &(wl_options){.neighbors = finder->name},
                        false);
}

static inline engine engine_of(const char *words, size_t length, const wl_finder_info *finder) {
    const vector *list = *words ? text_split(words, " ") : vector_new();
    return engine_for(&(GPtrArray){list->items, (guint)list->count}, length, finder);
}

static inline wl_result solve_with(engine *ready, const wl_solver_info *solver, const char *begin,
                                   const char *target) {
    return engine_solve(ready, solver, &(query){.begin = begin, .target = target},
                        &(wl_options){.max_work = 200000});
}

#endif
