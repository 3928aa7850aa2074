#include "check/core/lab/calls.h"

#include <stdlib.h>

/* The order of a search shows long before this. */
enum { CALLS_IN_A_CHECK = 20000 };

vector *lab_entries(const lab_graph *graph) {
    vector *entries = vector_new();
    for (int word = 0; word < word_count_of(graph); word++) {
        IN_NEW_REGION;
        vector *fields = vector_new();
        vector_add(fields, spelling_of(graph, word));
        FOR_EACH_NEIGHBOR (next, graph, word)
            vector_add(fields, text_format("%d", *next));
        vector_add(entries, outlive(text_join(fields, ",")));
    }
    return entries;
}

vector *lab_arguments(const part *asked, lab_mode mode, size_t number, const vector *entries) {
    vector *arguments = vector_new();
    vector_add(arguments, asked->function);
    vector_add(arguments, (const char *[]){"calls", "first", "time", "memory"}[mode]);
    vector_add(arguments, text_format("%zu", number));
    vector_add_all(arguments, entries);
    return arguments;
}

const vector *words_to_pass(const part *asked, const puzzle *input) {
    return asked->search ? lab_arguments(asked, RECORD_CALLS, CALLS_IN_A_CHECK,
                                         lab_entries(lab_graph_new(input->words)))
                         : input->words;
}

lab_report read_lab_report(const part *asked, const lab_graph *graph, const answer *reply) {
    enum { VALUE, EXPANDED, MEASURED, CALLS, FIELDS };
    const vector *fields = reply->ladders && reply->ladders->count ? *reply->ladders->items : NULL;
    if (!fields || fields->count != FIELDS)
        return (lab_report){.given = answer_of(reply->shown), .measured = -1};
    const char *rest = fields->items[CALLS];
    int *calls = allocate((strlen(rest) / 2 + 1) * sizeof *calls);
    char *value = text_copy(fields->items[VALUE]);
    for (char *at = value; *at; at++) /* it is printed, and a terminal would obey these */
        *at = *at >= ' ' && *at <= '~' ? *at : '?';
    lab_report made = {.given = returned_value(asked, NULL, value, NULL),
                       .expanded = (size_t)strtoll(fields->items[EXPANDED], NULL, 10),
                       .measured = (double)strtoll(fields->items[MEASURED], NULL, 10),
                       .calls = calls};
    for (char *end = NULL;; rest = end) {
        long long word = strtoll(rest, &end, 10);
        if (end == rest || word < 0 || word >= word_count_of(graph))
            return made;
        calls[made.recorded++] = (int)word;
    }
}
