/* Fails the library's first allocation, then its second, and so on until a run needs no more. The
 * linker sends its calls here; under AddressSanitizer this also shows that nothing leaks. */
#include "solvers/fixture.h"

#ifdef WRAPS_ALLOCATORS
static long countdown = -1;

#define WRAP(name, parameters, arguments)                                                          \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        return countdown >= 0 && countdown-- == 0 ? NULL : __real_##name arguments;                \
    }
WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *old, size_t size), (old, size))
WRAP(aligned_alloc, (size_t alignment, size_t size), (alignment, size))

static wl_error describe_graph(const wl_index *index) {
    wl_survey *survey;
    wl_error error = wl_survey_new(&survey, index, NULL);
    if (!error)
        error = wl_survey_distances(survey, 1, NULL);
    wl_survey_free(survey);
    return error;
}

static wl_error use_everything(const workload *list, const wl_finder_info *finder,
                               const wl_rules *rules) {
    g_auto(engine) made = {0};
    const query *asked = query_at(list->queries, 0);
    wl_result result;
    uint64_t count;
    wl_error error =
        wl_dictionary_new_with_rules(&made.dictionary, (const char *const *)list->words->pdata,
                                     list->words->len, list->length, rules);
    if (!error)
        error =
            wl_index_new(&made.index, made.dictionary, &(wl_options){.neighbors = finder->name});
    if (!error)
        error = wl_search_new(&made.search, made.index);
    for (size_t s = 0; wl_solver_at(s) && !error; s++)
        error = wl_solve(made.search, asked->begin, asked->target,
                         &(wl_options){.solver = wl_solver_at(s)->name, .max_work = 12}, &result);
    if (!error && rules->cost == WL_COST_STEPS)
        error = wl_count_ladders(made.search, asked->begin, asked->target, NULL, &result, &count);
    const uint32_t *steps;
    if (!error)
        error = wl_distances(made.search, asked->begin, NULL, &steps);
    return error ? error : describe_graph(made.index);
}

Test(allocation, every_failure_is_reported) {
    g_autoptr(workload) list = generate(&random_family, 200, 4, 1, 0);
    g_ptr_array_add(list->words, (char *)list->words->pdata[0] + 1);
    static const uint8_t rarity[201];
    const wl_rules rules[] = {{0},
                              {.add_drop = true,
                               .avoid = (const char *[]){"zz"},
                               .avoid_count = 1,
                               .cost = WL_COST_ALPHABET},
                              {.cost = WL_COST_RARITY, .rarity = rarity}};
    for (size_t run = 0; run < finder_count() * G_N_ELEMENTS(rules); run++) {
        size_t f = run % finder_count();
        long failures = 0;
        for (bool failed = true; failed; failures++) {
            countdown = failures;
            wl_error error = use_everything(list, wl_finder_at(f), &rules[run / finder_count()]);
            failed = countdown < 0;
            countdown = -1;
            cr_assert_eq(error, failed ? WL_ERROR_MEMORY : WL_OK, "%s, allocation %ld",
                         wl_finder_at(f)->name, failures);
        }
        cr_assert_gt(failures, 25);
    }
}

Test(allocation, the_programmers_call_reports_failure) {
    const char *words[] = {"hot", "dot", "dog", "lot", "log", "cog"};
    for (long failures = 0, failed = 1; failed; failures++) {
        countdown = failures;
        int steps = wl_steps("hit", "cog", words, 6);
        failed = countdown < 0;
        countdown = -1;
        cr_assert_eq(steps, failed ? -1 : 4);
    }
}
#endif
