#include "check/core/lab/graph.h"

#include <stdlib.h>

static int by_spelling(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static int by_number(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

void sort_words(vector *words) {
    if (words->count > 1)
        qsort(words->items, words->count, sizeof *words->items, by_spelling);
}

lab_graph *lab_graph_new(const vector *words) {
    lab_graph made = {vector_copy(words), allocate((words->count + 1) * sizeof(size_t)), NULL};
    sort_words(made.words);
    reference *oracle = reference_new(made.words, NULL);
    made.next = allocate(2 * reference_edges(oracle) * sizeof *made.next);
    for (size_t word = 0; word < words->count; word++) {
        int *list = made.next + made.first[word];
        size_t count = reference_neighbors(oracle, (int)word, list);
        qsort(list, count, sizeof *list, by_number);
        made.first[word + 1] = made.first[word] + count;
    }
    reference_free(oracle);
    return COPY_OF(made);
}

int number_in(const lab_graph *graph, const char *word) {
    void **found =
        bsearch(&word, graph->words->items, graph->words->count, sizeof word, by_spelling);
    return found ? (int)(found - graph->words->items) : -1;
}

bool are_neighbors(const lab_graph *graph, int word, int other) {
    FOR_EACH_NEIGHBOR (next, graph, word)
        if (*next == other)
            return true;
    return false;
}

int *for_each_word(const lab_graph *graph, int value) {
    int *values = allocate(graph->words->count * sizeof *values);
    for (int word = 0; word < word_count_of(graph); word++)
        values[word] = value;
    return values;
}

int *distances_from(const lab_graph *graph, int word) {
    int *steps = for_each_word(graph, NO_LADDER), *queue = for_each_word(graph, word);
    steps[word] = 0;
    for (int done = 0, queued = 1; done < queued; done++)
        FOR_EACH_NEIGHBOR (next, graph, queue[done])
            if (steps[*next] == NO_LADDER) {
                steps[*next] = steps[queue[done]] + 1;
                queue[queued++] = *next;
            }
    return steps;
}
