#include "measure/arena.h"

#include "support/console.h"

#include <math.h>

/* Building may compare this many times what a query may, as it is done once for all of them. */
enum { BUILD_ALLOWANCE = 8 };

static void free_index(void *data) {
    built_index *built = data;
    wl_search_free(built->search);
    wl_index_free(built->index);
    g_free(built);
}

arena arena_open(const experiment *run, test_list *list) {
    workload *words = make_workload(run, list);
    return (arena){.run = run,
                   .list = list,
                   .words = words,
                   .oracle = reference_new(AS_VECTOR(words->words), NULL),
                   .dictionary = dictionary_of(words->words, words->length),
                   .queries = g_array_new(FALSE, FALSE, sizeof(known_query)),
                   .indexes = g_ptr_array_new_with_free_func(free_index)};
}

void arena_close(arena *place) {
    test_list *list = place->list;
    double steps = 0, ladders = 0;
    list->queries = MAX(arena_queries(place, MIN(list->pairs, ROUNDS)), place->queries->len);
    for (size_t q = 0; q < list->queries; q++) {
        steps += MAX(known_query_at(place, q)->steps, 0);
        ladders += known_query_at(place, q)->steps != NO_LADDER;
    }
    list->mean_steps = ladders > 0 ? steps / ladders : NAN;
    list->mean_degree = 2 * (double)reference_edges(place->oracle) / (double)list->size;
    g_ptr_array_unref(place->indexes);
    g_array_unref(place->queries);
    wl_dictionary_free(place->dictionary);
    reference_free(place->oracle);
    workload_free(place->words);
}

size_t arena_queries(arena *place, size_t count) {
    count = queries_up_to(place->words, MIN(count, place->list->pairs));
    if (place->words->drawer) /* it learns the number as it draws */
        place->list->population = pairs_in_all(place->words->drawer);
    while (place->queries->len < count && !interrupted()) {
        const query *asked = query_at(place->words->queries, place->queries->len);
        known_query known = {wl_dictionary_find(place->dictionary, asked->begin),
                             wl_dictionary_find(place->dictionary, asked->target),
                             reference_steps_quickly(place->oracle, asked->begin, asked->target)};
        g_array_append_val(place->queries, known);
    }
    return MIN(count, place->queries->len);
}

static wl_options budget_for_building(const arena *place) {
    wl_options limits = place->run->budget;
    limits.max_compared *= BUILD_ALLOWANCE;
    return limits;
}

const built_index *index_for(arena *place, const wl_finder_info *finder) {
    for (size_t i = 0; i < place->indexes->len; i++)
        if (((built_index *)place->indexes->pdata[i])->finder == finder)
            return place->indexes->pdata[i];
    built_index *built = g_new0(built_index, 1);
    g_ptr_array_add(place->indexes, built);
    wl_options limits = budget_for_building(place);
    limits.neighbors = finder->name;
    built->finder = finder;
    built->failure = wl_index_new(&built->index, place->dictionary, &limits);
    if (built->failure == WL_ERROR_MEMORY)
        require(built->failure);
    if (!built->failure)
        require(wl_search_new(&built->search, built->index));
    return built;
}

wl_error precompute(const arena *place, const wl_index *index, const wl_solver_info *solver,
                    uint64_t *bytes) {
    wl_options limits = budget_for_building(place);
    limits.solver = solver->name;
    wl_error failure = wl_index_prepare(index, &limits, g_get_num_processors(), bytes);
    if (failure == WL_ERROR_MEMORY)
        require(failure);
    return failure;
}
