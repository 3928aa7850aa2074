#include "check/core/lab/cases.h"

#include "check/core/cases/maker.h"
#include "check/core/lab/graph.h"

enum { MOST_PATHS = 2000, MOST_WORDS = 60 };

/* Stops counting soon after MOST_PATHS. */
static int count_paths(const lab_graph *graph, int word, int *on_path) {
    int paths = 1;
    on_path[word] = true;
    FOR_EACH_NEIGHBOR (next, graph, word)
        if (!on_path[*next] && paths <= MOST_PATHS)
            paths += count_paths(graph, *next, on_path);
    on_path[word] = false;
    return paths;
}

bool suits_part(const part *asked, const puzzle *input) {
    if (asked->search != BACKTRACKING)
        return true;
    if (input->words->count > MOST_WORDS)
        return false;
    IN_NEW_REGION;
    const lab_graph *graph = lab_graph_new(input->words);
    int *on_path = for_each_word(graph, false);
    return count_paths(graph, number_in(graph, input->begin), on_path) <= MOST_PATHS &&
           count_paths(graph, number_in(graph, input->target), on_path) <= MOST_PATHS;
}

/* Nine chains side by side, of which one goes on to the far end. */
static puzzle *wide_at_one_end(bool at_begin) {
    enum { WIDE_STEPS = 6, STEPS = 10 };
    puzzle *input = puzzle_new("one end with many more words around it", at_begin ? "aaa" : "aff",
                               at_begin ? "aff" : "aaa", "");
    for (int step = 0; step <= STEPS; step++)
        for (int chain = 0; chain < (step < WIDE_STEPS ? 9 : 1); chain++)
            puzzle_add(input,
                       text_format("%c%c%c", 'a' + chain, 'a' + step / 2, 'a' + (step + 1) / 2));
    return input;
}

/* Whichever way a DFS goes round the ring, in one of the two it first comes to the tail the long
 * way. It must then expand the tail a second time. */
static void add_telling_cases(maker *make) {
    const char *const ring = "aaa aba bba bca cca cda dda daa", *const name = "a ring with a tail";
    keep(make, puzzle_new(name, "aaa", "hge", text_format("%s bbe fbe fge hge", ring)));
    keep(make, puzzle_new(name, "aaa", "hge", text_format("%s dde fde fge hge", ring)));
    keep(make, wide_at_one_end(true));
    keep(make, wide_at_one_end(false));
}

/* In the order in which `neighbors` gives the words, as the models of mistakes follow the list. */
static void add_suited(vector *into, const vector *cases, const problem *rules, const part *asked) {
    for (size_t i = 0; i < cases->count; i++) {
        puzzle *input = cases->items[i];
        if (!is_on_dictionary(rules, input))
            sort_words(input->words);
        if (suits_part(asked, input))
            vector_add(into, input);
    }
}

case_set cases_for_part(const problem *rules, const part *asked, uint64_t seed) {
    case_set all = cases_for(rules, seed), suited = {vector_new(), vector_new()};
    if (!asked->search)
        return all;
    /* A wrong algorithm may not finish the wide ones. */
    add_telling_cases(
        &(maker){rules, {seed}, asked->search == BREADTH_FIRST ? all.heavy : all.small, 0});
    add_suited(suited.small, all.small, rules, asked);
    if (asked->search != BACKTRACKING)
        add_suited(suited.heavy, all.heavy, rules, asked);
    return suited;
}
