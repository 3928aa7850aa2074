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

void add_lab_query(vector *arguments, int begin, int target) {
    arguments->items[2] = text_format("%s,%d,%d", (char *)arguments->items[2], begin, target);
}

const vector *words_to_pass(const part *asked, const puzzle *input) {
    return asked->search ? lab_arguments(asked, RECORD_CALLS, CALLS_IN_A_CHECK,
                                         lab_entries(lab_graph_new(input->words)))
                         : input->words;
}

enum { VALUE, EXPANDED, MEASURED, CALLS, FIELDS };

static lab_report report_of(const part *asked, const lab_graph *graph, void *const *fields) {
    const char *rest = fields[CALLS];
    int *calls = allocate((strlen(rest) / 2 + 1) * sizeof *calls);
    char *value = text_copy(fields[VALUE]);
    for (char *at = value; *at; at++) /* it is printed, and a terminal would obey these */
        if (*at < ' ' || *at > '~')
            *at = '?';
    lab_report made = {.given = returned_value(asked, NULL, value, NULL),
                       .expanded = (size_t)strtoll(fields[EXPANDED], NULL, 10),
                       .measured = (double)strtoll(fields[MEASURED], NULL, 10),
                       .calls = calls};
    for (char *end = NULL;; rest = end) {
        long long word = strtoll(rest, &end, 10);
        if (end == rest || word < 0 || word >= word_count_of(graph))
            return made;
        calls[made.recorded++] = (int)word;
    }
}

vector *read_lab_reports(const part *asked, const lab_graph *graph, const answer *reply) {
    const vector *fields = reply->ladders && reply->ladders->count ? *reply->ladders->items : NULL;
    vector *reports = vector_new();
    for (size_t at = 0; fields && fields->count % FIELDS == 0 && at < fields->count; at += FIELDS) {
        lab_report one = report_of(asked, graph, fields->items + at);
        vector_add(reports, COPY_OF(one));
    }
    return reports;
}

lab_report read_lab_report(const part *asked, const lab_graph *graph, const answer *reply) {
    const vector *reports = read_lab_reports(asked, graph, reply);
    return reports->count ? *(lab_report *)reports->items[0]
                          : (lab_report){.given = answer_of(reply->shown), .measured = -1};
}
