/* Loads edited solvers, each a shared object that defines `edited`, and prints what became of
 * each: right, wrong, or the reason for its first spent budget. test_edits.c builds it. */
#include "core/solver.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const words[] = {"aaa", "aab", "aac", "aba", "abb", "aca", "acb",
                                    "bbb", "bbc", "cbc", "xyz", "xyy", "yyy"};
static const char *const queries[][2] = {
    {"aaa", "cbc"}, {"aca", "abb"}, {"daa", "bbc"}, {"aaa", "yyy"}, {"cbc", "aac"}};
static const wl_solver *edited;

static void run_edited(void *data) {
    wl_search *search = data;
    edited->run(search, search->begin, search->target);
}

static void ignore(void *data, const wl_event *event) {
    (void)data, (void)event;
}

/* NULL if it is right. */
static const char *try_query(wl_search *search, const char *const ends[2], bool observed) {
    wl_result expected, got;
    if (wl_search_aim(search, ends[0], ends[1]))
        abort();
    wl_search_reset(search, &(wl_options){.max_work = 20000});
    search->observed = observed;
    search->solver = edited;
    wl_search_attempt(search, run_edited, search);
    if (wl_search_finish(search, &got) || wl_solve(search, ends[0], ends[1], NULL, &expected))
        abort();
    if (got.status == WL_BUDGET)
        return got.reason;
    bool right =
        got.status == expected.status && (got.steps == expected.steps || !edited->info.shortest);
    return right ? NULL : "wrong";
}

static const char *try_finder(const wl_dictionary *dictionary, const char *finder) {
    wl_index *index;
    wl_search *search;
    if (wl_index_new(&index, dictionary, &(wl_options){.neighbors = finder}) ||
        wl_search_new(&search, index))
        abort();
    wl_search_observe(search, ignore, NULL);
    const char *first = NULL;
    for (size_t i = 0; i < sizeof queries / sizeof *queries; i++) {
        const char *failure = try_query(search, queries[i], i % 2);
        first = first ? first : failure;
    }
    wl_search_free(search);
    wl_index_free(index);
    return first;
}

int main(int count, char **paths) {
    wl_dictionary *dictionary;
    if (wl_dictionary_new(&dictionary, words, sizeof words / sizeof *words, 3))
        abort();
    for (int i = 1; i < count; i++) {
        fprintf(stderr, "%s\n", paths[i]);
        edited = dlsym(dlopen(paths[i], RTLD_NOW), "edited");
        const char *stored = try_finder(dictionary, "graph"),
                   *found = try_finder(dictionary, "buckets");
        puts(stored ? stored : found ? found : "right");
    }
    wl_dictionary_free(dictionary);
    return 0;
}
