/* One dictionary and one index serve searches on several threads. `make sanitize` runs this under
 * ThreadSanitizer. It uses the library alone, so that nothing else has to be built again. */
#include "wordladder.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 4, PAIRS = 8, WORDS = 1000, LENGTH = 4, LETTERS = 7, SPELLINGS = 7 * 7 * 7 * 7 };

static char words[WORDS][LENGTH + 1];

typedef struct {
    const wl_index *index;
    uint64_t checksum;
} job;

static void *run_queries(void *data) {
    job *mine = data;
    wl_search *search;
    if (wl_search_new(&search, mine->index) != WL_OK)
        abort();
    for (size_t i = 0; wl_solver_at(i / PAIRS); i++) {
        const char *begin = words[i % PAIRS], *target = words[WORDS / 2 + 7 * (i % PAIRS)];
        wl_options options = {.solver = wl_solver_at(i / PAIRS)->name, .max_work = 500};
        wl_result result;
        if (wl_solve(search, begin, target, &options, &result) != WL_OK)
            abort();
        mine->checksum = 31 * mine->checksum + result.expanded + result.steps;
    }
    wl_search_free(search);
    return NULL;
}

static bool threads_agree(const wl_index *index) {
    job alone = {index, 0}, jobs[THREADS];
    pthread_t threads[THREADS];
    run_queries(&alone);
    for (size_t i = 0; i < THREADS; i++) {
        jobs[i] = (job){index, 0};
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

/* The words are scattered among all the spellings, and each has about ten neighbors. */
static wl_dictionary *scattered_words(void) {
    const char *list[WORDS];
    for (size_t i = 0; i < WORDS; i++) {
        for (size_t p = 0, rest = i * 1013 % SPELLINGS; p < LENGTH; p++, rest /= LETTERS)
            words[i][p] = (char)('a' + rest % LETTERS);
        list[i] = words[i];
    }
    wl_dictionary *dictionary;
    if (wl_dictionary_new(&dictionary, list, WORDS, LENGTH) != WL_OK)
        abort();
    return dictionary;
}

int main(void) {
    wl_dictionary *dictionary = scattered_words();
    int failed = 0, run = 0;
    for (size_t f = 0; wl_finder_at(f); f++, run++) {
        wl_index *index;
        if (wl_index_new(&index, dictionary, &(wl_options){.neighbors = wl_finder_at(f)->name}))
            abort();
        failed += !threads_agree(index) ||
                  (wl_finder_at(f) == wl_finder_named("graph") && !distances_agree(index));
        wl_index_free(index);
    }
    wl_dictionary_free(dictionary);
    printf("%d passed, %d failed\n", run - failed, failed);
    return failed > 0;
}
