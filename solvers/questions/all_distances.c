/* Breadth-first search from 256 sources at once, with one bit for each.
 *
 * Each word holds the set of sources that reach it within k steps. Its set for k + 1 is the union
 * of its own and its neighbors', which costs one vector OR an edge. The bits that are new in a
 * round are the pairs k + 1 steps apart. A batch takes its sources from one island, and drops a
 * word once all of them have reached it. Threads take batches in turn. */
#include "core/adjacency.h"
#include "core/processor.h"
#include "neighbors/finders.h"
#include "questions/survey.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { LIMBS = 4, SOURCES = 64 * LIMBS, MAX_THREADS = 64 };
typedef uint64_t source_set __attribute__((vector_size(8 * LIMBS)));

typedef struct {
    wl_id word;
    uint32_t degree;
} node;

typedef struct {
    /* The graph again, with each island renumbered from 0 in order of degree. The inner loop then
     * runs the same number of times for word after word, which the processor can predict. */
    const wl_islands *islands;
    node *nodes;
    uint32_t *number_of, *starts, *lists;

    pthread_mutex_t lock; /* over the rest */
    wl_budget *budget;
    wl_survey *distances;
    size_t island, next_source;
    bool out_of_memory;
} measuring;

typedef struct {
    measuring *shared;
    size_t island;
    wl_span sources;
    source_set *reached, *next;
    uint32_t *unfinished; /* the words that some source has yet to reach */
    size_t unfinished_count;
    size_t rounds;
    wl_id farthest; /* the first word, in dictionary order, that the last round worked on */
} batch;

static int by_degree(const void *a, const void *b) {
    const node *left = a, *right = b;
    return (left->degree > right->degree) - (left->degree < right->degree);
}

static void renumber(measuring *shared, const wl_index *graph) {
    const wl_islands *islands = shared->islands;
    size_t words = graph->dictionary->count, used = 0;
    for (size_t i = 0; i < words; i++)
        shared->nodes[i] =
            (node){islands->words[i], (uint32_t)wl_adjacent(graph, islands->words[i]).count};
    for (size_t island = 0; island < islands->found.components; island++) {
        uint32_t first = islands->starts[island], end = islands->starts[island + 1];
        qsort(shared->nodes + first, end - first, sizeof(node), by_degree);
        for (uint32_t i = first; i < end; i++)
            shared->number_of[shared->nodes[i].word] = i - first;
    }
    for (size_t i = 0; i < words; i++) {
        wl_span neighbors = wl_adjacent(graph, shared->nodes[i].word);
        for (size_t k = 0; k < neighbors.count; k++)
            shared->lists[used++] = shared->number_of[neighbors.ids[k]];
        shared->starts[i + 1] = (uint32_t)used;
    }
}

/* One round. Returns the pairs that it found. */
static inline uint64_t spread(batch *work) {
    size_t first = work->shared->islands->starts[work->island], kept = 0;
    const uint32_t *starts = work->shared->starts + first, *lists = work->shared->lists;
    uint32_t *unfinished = work->unfinished;
    source_set *reached = work->reached, *next = work->next;
    const node *nodes = work->shared->nodes + first;
    uint64_t pairs = 0;
    wl_id farthest = WL_NO_WORD;
    for (size_t i = 0, count = work->unfinished_count; i < count; i++) {
        uint32_t word = unfinished[i];
        source_set set = reached[word];
        for (size_t k = starts[word], end = starts[word + 1]; k < end; k++)
            set |= reached[lists[k]];
        next[word] = set;
        source_set fresh = set ^ reached[word];
        for (size_t limb = 0; limb < LIMBS; limb++)
            pairs += (uint64_t)__builtin_popcountll(fresh[limb]);
        farthest = nodes[word].word < farthest ? nodes[word].word : farthest;
        /* A full word's neighbors fill up in the next round; after that nobody reads it. */
        unfinished[kept] = word;
        kept += (set[0] & set[1] & set[2] & set[3]) != UINT64_MAX;
    }
    work->unfinished_count = kept;
    work->farthest = farthest;
    work->reached = next;
    work->next = reached;
    return pairs;
}

WL_AVX2 static uint64_t spread_with_avx2(batch *work) {
    return spread(work);
}

static void start_batch(batch *work) {
    const measuring *shared = work->shared;
    const uint32_t *island = shared->islands->starts + work->island;
    source_set unused = {0}; /* bits without a source count as having reached every word */
    for (size_t bit = work->sources.count; bit < SOURCES; bit++)
        unused[bit / 64] |= (uint64_t)1 << bit % 64;
    work->unfinished_count = island[1] - island[0];
    for (uint32_t word = 0; word < work->unfinished_count; word++) {
        work->reached[word] = unused;
        work->unfinished[word] = word;
    }
    for (size_t bit = 0; bit < work->sources.count; bit++) {
        uint32_t source = shared->number_of[work->sources.ids[bit]];
        work->reached[source][bit / 64] |= (uint64_t)1 << bit % 64;
    }
}

static void run_batch(batch *work) {
    measuring *shared = work->shared;
    bool allowed = true;
    start_batch(work);
    for (work->rounds = 0; work->unfinished_count > 0 && allowed; work->rounds++) {
        uint64_t pairs = WL_HAS_AVX2() ? spread_with_avx2(work) : spread(work);
        pthread_mutex_lock(&shared->lock);
        shared->islands->pairs_by_steps[work->rounds] += pairs;
        allowed = wl_budget_check(shared->budget, 0);
        pthread_mutex_unlock(&shared->lock);
    }
}

/* Reports on the batch just done, and claims the next. Returns false when there is none. */
static bool next_batch(batch *work) {
    measuring *shared = work->shared;
    const wl_islands *islands = shared->islands;
    wl_survey *distances = shared->distances;
    pthread_mutex_lock(&shared->lock);
    if (work->rounds > distances->diameter ||
        (work->rounds == distances->diameter && work->farthest < distances->hardest[0])) {
        distances->diameter = work->rounds;
        distances->hardest[0] = work->farthest;
    }
    while (shared->island < islands->found.components &&
           islands->starts[shared->island + 1] - islands->starts[shared->island] == 1)
        shared->next_source = islands->starts[++shared->island];
    bool claimed = shared->island < islands->found.components && !shared->budget->stopped;
    if (claimed) {
        size_t left = islands->starts[shared->island + 1] - shared->next_source;
        work->island = shared->island;
        work->sources =
            (wl_span){islands->words + shared->next_source, left < SOURCES ? left : SOURCES};
        distances->done = (double)shared->next_source / islands->starts[islands->found.components];
        shared->next_source += work->sources.count;
        shared->island += left <= SOURCES;
    }
    pthread_mutex_unlock(&shared->lock);
    return claimed;
}

static void *run_batches(void *argument) {
    measuring *shared = argument;
    size_t words = shared->islands->found.largest.count + 1;
    source_set *sets = aligned_alloc(sizeof *sets, 2 * words * sizeof *sets);
    batch work = {.shared = shared, .unfinished = malloc(words * sizeof(uint32_t))};
    if (sets && work.unfinished) {
        work.reached = sets;
        work.next = sets + words;
        while (next_batch(&work))
            run_batch(&work);
    } else {
        pthread_mutex_lock(&shared->lock);
        shared->out_of_memory = true;
        pthread_mutex_unlock(&shared->lock);
    }
    free(sets);
    free(work.unfinished);
    return NULL;
}

/* One plain search: the first word, in dictionary order, of those farthest from `source`. */
static wl_id farthest_from(const wl_index *graph, wl_id source, wl_id *queue, uint32_t *depths) {
    memset(depths, 0, graph->dictionary->count * sizeof *depths);
    wl_id farthest = source;
    depths[source] = 1;
    queue[0] = source;
    for (size_t done = 0, count = 1; done < count; done++) {
        wl_id word = queue[done];
        if (depths[word] > depths[farthest] || word < farthest)
            farthest = word;
        wl_span neighbors = wl_adjacent(graph, word);
        for (size_t i = 0; i < neighbors.count; i++) {
            if (!depths[neighbors.ids[i]]) {
                depths[neighbors.ids[i]] = depths[word] + 1;
                queue[count++] = neighbors.ids[i];
            }
        }
    }
    return farthest;
}

static void run_on_threads(measuring *shared, size_t threads) {
    pthread_t helpers[MAX_THREADS];
    size_t started = 0; /* if a thread cannot start, the others do its share */
    while (started + 1 < threads && started < MAX_THREADS &&
           pthread_create(&helpers[started], NULL, run_batches, shared) == 0)
        started++;
    run_batches(shared);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}

static wl_error measure(wl_islands *islands, const wl_index *graph, size_t threads,
                        wl_budget *budget) {
    size_t words = graph->dictionary->count;
    wl_survey *found = &islands->found;
    free(islands->pairs_by_steps);
    found->pairs_by_steps = islands->pairs_by_steps =
        calloc(found->largest.count + 1, sizeof(uint64_t));
    found->diameter = found->hardest[0] = found->hardest[1] = 0;
    measuring shared = {.islands = islands,
                        .nodes = calloc(words + 1, sizeof(node)),
                        .number_of = calloc(words + 1, sizeof(uint32_t)),
                        .starts = calloc(words + 1, sizeof(uint32_t)),
                        .lists = calloc(2 * graph->edges + 1, sizeof(uint32_t)),
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .budget = budget,
                        .distances = found};
    shared.out_of_memory = !islands->pairs_by_steps || !shared.nodes || !shared.number_of ||
                           !shared.starts || !shared.lists;
    if (!shared.out_of_memory) {
        renumber(&shared, graph);
        run_on_threads(&shared, threads);
        for (size_t k = 0; k < found->diameter; k++)
            islands->pairs_by_steps[k] /= 2; /* each pair was found from both ends */
        /* The renumbered graph is done with, so its arrays serve as scratch space. */
        if (found->diameter > 0)
            found->hardest[1] =
                farthest_from(graph, found->hardest[0], shared.starts, shared.number_of);
    }
    free(shared.nodes);
    free(shared.number_of);
    free(shared.starts);
    free(shared.lists);
    if (shared.out_of_memory)
        return WL_ERROR_MEMORY;
    return budget->stopped ? WL_ERROR_BUDGET : WL_OK;
}

wl_error wl_survey_distances(wl_survey *survey, size_t threads, const wl_options *options) {
    wl_islands *islands = (wl_islands *)survey;
    wl_budget budget;
    wl_budget_start(&budget, options);
    if (islands->index->has_adjacency)
        return measure(islands, islands->index, threads, &budget);
    wl_index *graph;
    wl_error error = wl_index_build(&graph, islands->index->dictionary, &wl_graph, &budget);
    if (!error)
        error = measure(islands, graph, threads, &budget);
    wl_index_free(graph);
    return error;
}
