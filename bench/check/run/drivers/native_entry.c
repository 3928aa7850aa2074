/* Wraps a C solution in the one function that native_driver.c calls. */
#ifdef ON_LEETCODE /* that judge supplies the headers */
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef NEEDS_UTHASH
#include <uthash.h>
#endif
#endif

#define main solution_main_
#include "solution.c"
#undef int

/* Pointers to void fit the parameters with or without const. */
__attribute__((visibility("default"))) long long call_solution_(void *begin_, void *target_,
                                                                void *words_, int count_) {
#ifdef ON_LEETCODE
    return (ladderLength)(begin_, target_, words_, count_);
#else
    return (solution)(begin_, target_, words_, count_);
#endif
}
