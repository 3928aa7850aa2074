/* Wraps a C solution in the one function that driver.c calls. */
#include "answer.h"

#ifdef PRELUDE_
#include PRELUDE_
#endif
#ifdef MAIN_
#include MAIN_
#undef int
#endif
#ifdef LEAKS_
#pragma GCC optimize("O0") /* which keeps the adapter's variables, and so its hold on the answer   \
                            */
#endif
#ifdef ADAPTER_
#include ADAPTER_
#endif

/* Pointers to void fit the parameters with or without const. Returns the end of the answer. */
__attribute__((visibility("default"))) char *
call_solution_(void *begin_, void *target_, void *words_, int count_, char *out_, char *end_) {
    answer_at_ = out_;
    answer_end_ = end_;
    long long value_ = (FUNCTION_)(begin_, target_, words_, count_);
    if (answer_at_ == out_)
        answer_number_(value_);
    return answer_at_;
}
