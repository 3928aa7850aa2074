/* The options that several commands share, and what they name. Each function fails on bad input. */
#ifndef COMMANDS_INPUTS_H
#define COMMANDS_INPUTS_H

#include "commands/command.h"
#include "words/families/family.h"

typedef struct {
    const char *dictionary, *words;
    list_options list;
} word_source;

typedef struct {
    GPtrArray *solvers, *finders;
    double timeout;
    uint64_t max_work;
} search_choices;

extern const option word_source_rows[], search_choice_rows[];

enum { DEFAULT_TIMEOUT = 10 };

/* Those that were named, each once, or all of them for NULL. The caller frees the array. */
GPtrArray *chosen_solvers(const GPtrArray *names);
GPtrArray *chosen_finders(const GPtrArray *names);
GPtrArray *chosen_families(const GPtrArray *names);

/* --length, within its limit; 0 if it was not given. */
size_t chosen_length(uint64_t length);

/* The budget and the finder, with progress and Ctrl-C. */
wl_options search_options(const search_choices *given, double default_timeout);

/* Fails now if `path` cannot be written, or is a solution or the word list: a slip such as
 * `--csv *.py` would destroy it. `source` may be NULL. */
void require_output(const word_source *source, const char *path);

/* BEGIN and TARGET from the operands, or the pairs in `file` unless that is NULL. */
query_list *load_queries(const word_source *given, char **operands, const char *file,
                         bool add_drop);

/* The words of `length` letters, or of any if it is 0. Says on standard error what it skipped. */
word_list *load_words(const word_source *given, size_t length);

#endif
