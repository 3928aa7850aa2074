/* One dictionary and one index serve searches on several threads. `make sanitize` runs this under
 * ThreadSanitizer. */
#include "words/families/family.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { THREADS = 4, PAIRS = 8 };

typedef struct {
    const wl_index *index;
    const workload *list;
    uint64_t checksum;
} job;

static void *run_queries(void *data) {
    job *mine = data;
    wl_search *search;
    if (wl_search_new(&search, mine->index) != WL_OK)
        abort();
    for (size_t i = 0; wl_solver_at(i / PAIRS); i++) {
        const query *asked = query_at(mine->list->queries, i % PAIRS);
        wl_options options = {.solver = wl_solver_at(i / PAIRS)->name, .max_work = 500};
        wl_result result;
        if (wl_solve(search, asked->begin, asked->target, &options, &result) != WL_OK)
            abort();
        mine->checksum = 31 * mine->checksum + result.expanded + result.steps;
    }
    wl_search_free(search);
    return NULL;
}

static bool threads_agree(const wl_index *index, const workload *list) {
    job alone = {index, list, 0}, jobs[THREADS];
    pthread_t threads[THREADS];
    run_queries(&alone);
    for (size_t i = 0; i < THREADS; i++) {
        jobs[i] = (job){index, list, 0};
        if (pthread_create(&threads[i], NULL, run_queries, &jobs[i]) != 0)
            abort();
    }
    bool agree = true;
    for (size_t i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        agree = agree && jobs[i].checksum == alone.checksum;
    }
    return agree;
}

static bool distances_agree(const wl_index *graph) {
    const wl_options patient = {.timeout = 600};
    wl_survey *one, *many;
    if (wl_survey_new(&one, graph, &patient) || wl_survey_new(&many, graph, &patient) ||
        wl_survey_distances(one, 1, &patient) || wl_survey_distances(many, THREADS, &patient))
        abort();
    bool agree =
        one->diameter == many->diameter && one->hardest[0] == many->hardest[0] &&
        memcmp(one->pairs_by_steps, many->pairs_by_steps, one->diameter * sizeof(uint64_t)) == 0;
    wl_survey_free(one);
    wl_survey_free(many);
    return agree;
}

int main(void) {
    g_autoptr(workload) list = generate(&english_family, 1000, 4, PAIRS, 1);
    wl_dictionary *dictionary = dictionary_of(list->words, list->length);
    int failed = 0, run = 0;
    for (size_t f = 0; wl_finder_at(f); f++, run++) {
        wl_index *index;
        if (wl_index_new(&index, dictionary, &(wl_options){.neighbors = wl_finder_at(f)->name}))
            abort();
        failed += !threads_agree(index, list) ||
                  (wl_finder_at(f) == wl_finder_named("graph") && !distances_agree(index));
        wl_index_free(index);
    }
    wl_dictionary_free(dictionary);
    printf("%d passed, %d failed\n", run - failed, failed);
    return failed > 0;
}
