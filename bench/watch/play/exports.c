/* The library and the families, as the playground calls them: with numbers and texts only. */
#include "../../../solvers/core/escape.h" /* which this file implements */
#include "support/require.h"
#include "watch/play/host.h"
#include "words/families/draft.h"

#include <stdlib.h>
#include <string.h>

#define EXPORTED __attribute__((visibility("default")))

static const family *const shapes[] = {&random_family, &chain_family,       &clique_family,
                                       &layers_family, &unreachable_family, &tree_family};
enum { SHAPE_COUNT = sizeof shapes / sizeof(family *) };

static wl_dictionary *dictionary;
static wl_index *graph;
static wl_search *search;

void require(wl_error error) {
    if (error)
        host_fail(wl_error_message(error));
}

void wl_run_with_escape(wl_escape *escape, void (*work)(void *data), void *data) {
    /* This gives the function a frame, so that leaving it restores the stack pointer. */
    volatile char frame = 0;
    escape->landing = (void *)&frame;
    host_catch(work, data);
    escape->landing = NULL;
}

void wl_escape_now(wl_escape *escape) {
    (void)escape;
    host_throw();
}

EXPORTED void play_work(void (*work)(void *data), void *data) {
    work(data);
}

EXPORTED void play_describe(void) {
    const wl_solver_info *info;
    for (size_t i = 0; (info = wl_solver_at(i)); i++)
        if (!info->precomputes) /* it would win every race by work that no event shows */

            tell_solver(info->name, info->summary, info->frontier, info->shortest, info->cheapest,
                        info->next_rule, info->stop_rule);
    for (size_t i = 0; i < SHAPE_COUNT; i++)
        tell_family(shapes[i]->name, shapes[i]->summary, shapes[i]->capacity(shapes[i]->length));
}

static const char **unpack(const char *packed, size_t count) {
    const char **words = room_for(count, sizeof *words);
    for (size_t i = 0; i < count; i++, packed += strlen(packed) + 1)
        words[i] = packed;
    return words;
}

/* `packed` holds the listed words and then those to avoid, each ended by a zero. */
EXPORTED void play_load(const char *packed, size_t count, size_t avoid_count, size_t length,
                        bool add_drop, wl_cost cost, const uint8_t *rarity) {
    wl_search_free(search);
    wl_index_free(graph);
    wl_dictionary_free(dictionary);
    search = NULL, graph = NULL, dictionary = NULL;
    const char **words = unpack(packed, count + avoid_count);
    wl_rules rules = {add_drop, words + count, avoid_count, cost, rarity};
    wl_error error = wl_dictionary_new_with_rules(&dictionary, words, count, length, &rules);
    free(words);
    require(error);
    require(wl_index_new(&graph, dictionary, NULL));
    require(wl_search_new(&search, graph));
}

/* Tells a pair, and then the list. A number past the last family samples the list that is loaded.
 */
EXPORTED void play_generate(size_t number, size_t size) {
    bool sampled = number >= SHAPE_COUNT;
    size_t length = sampled ? wl_dictionary_length(dictionary) : shapes[number]->length;
    if (!sampled && shapes[number] == &tree_family) { /* it is full, so its size is rounded */
        size_t depth = deepest_tree(TREE_BRANCHING, size);
        size = words_in_tree(TREE_BRANCHING, depth);
        length = TREE_BRANCHING * depth;
    }
    draft list = draft_new(size, length, 1);
    if (sampled)
        add_sample(&list, dictionary, size, 1, &(rng){0});
    else
        shapes[number]->make(&list, size, 1, &(rng){0});
    tell_word(list.pairs[0][0]);
    tell_word(list.pairs[0][1]);
    for (size_t i = 0; i < list.all.count; i++)
        tell_word(list.all.words[i]);
    draft_clear(&list);
}

EXPORTED void play_words(void) {
    for (wl_id word = 0; word < wl_dictionary_count(dictionary); word++)
        tell_word(wl_dictionary_word(dictionary, word));
}

EXPORTED void play_spell(const char *word) {
    char normal[WL_MAX_TEXT];
    require(wl_normalize(word, normal, NULL));
    tell_word(normal);
}

/* Tells two words that a ladder joins, if there are any. */
EXPORTED void play_draw(uint32_t seed) {
    wl_survey *survey;
    require(wl_survey_new(&survey, graph, NULL));
    wl_span joined = survey->largest;
    if (joined.count > 1) {
        rng random = {seed};
        size_t first = random_below(&random, joined.count),
               second = (first + 1 + random_below(&random, joined.count - 1)) % joined.count;
        tell_word(wl_dictionary_word(dictionary, joined.ids[first]));
        tell_word(wl_dictionary_word(dictionary, joined.ids[second]));
    }
    wl_survey_free(survey);
}

static void tell_ladder(const char *const *ladder, size_t steps) {
    for (size_t i = 0; ladder && i <= steps; i++)
        tell_word(ladder[i]);
}

static void observe(void *wanted, const wl_event *event) {
    if (!*(bool *)wanted)
        return;
    tell_ladder(event->ladder, event->depth);
    *(bool *)wanted =
        tell_event(event->kind, event->word, event->from, event->depth, (double)event->compared,
                   event->side, event->estimate, event->cost);
}

EXPORTED void play_solve(const char *solver, const char *begin, const char *target,
                         uint32_t max_work, double timeout) {
    bool wanted = true;
    wl_result result;
    wl_search_observe(search, observe, &wanted);
    require(wl_solve(search, begin, target,
                     &(wl_options){.solver = solver, .max_work = max_work, .timeout = timeout},
                     &result));
    tell_ladder(result.ladder, result.steps);
    uint64_t cost = result.ladder ? wl_ladder_cost(dictionary, result.ladder, result.steps) : 0;
    tell_outcome(result.status, result.reason, (double)result.expanded, (double)result.compared,
                 (double)cost);
}

/* Writes the distance of each packed word from `begin` to `steps`, or -1 if there is no ladder. */
EXPORTED void play_distances(const char *begin, const char *packed, size_t count, int32_t *steps) {
    const uint32_t *by_id;
    require(wl_distances(search, begin, NULL, &by_id));
    for (size_t i = 0; i < count; i++, packed += strlen(packed) + 1) {
        wl_id word = wl_dictionary_find(dictionary, packed);
        steps[i] = word == WL_NO_WORD ? -1 : (int32_t)by_id[word];
    }
}
