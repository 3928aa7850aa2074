/* A word list as the lab shows it to a search: numbered in dictionary order, with its neighbors. */
#ifndef LAB_GRAPH_H
#define LAB_GRAPH_H

#include "check/core/cases/reference.h"

typedef struct {
    vector *words;
    size_t *first; /* for each word: where its neighbors start in `next`; one more ends the last */
    int *next;
} lab_graph;

#define FOR_EACH_NEIGHBOR(neighbor, graph, word)                                                   \
    for (const int *(neighbor) = (graph)->next + (graph)->first[word];                             \
         (neighbor) < (graph)->next + (graph)->first[(word) + 1]; (neighbor)++)

/* The words must be distinct, and outlive the graph. */
lab_graph *lab_graph_new(const vector *words);

static inline int word_count_of(const lab_graph *graph) {
    return (int)graph->words->count;
}

static inline const char *spelling_of(const lab_graph *graph, int word) {
    return graph->words->items[word];
}

/* -1 if it is not listed. */
int number_in(const lab_graph *graph, const char *word);

bool are_neighbors(const lab_graph *graph, int word, int other);

/* A number for each word, all set to `value`. */
int *for_each_word(const lab_graph *graph, int value);

/* The fewest steps to each word, or NO_LADDER. */
int *distances_from(const lab_graph *graph, int word);

void sort_words(vector *words);

#endif
