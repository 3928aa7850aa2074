/* From what was typed to what the commands work on. Each of these fails on bad input. */
#ifndef COMMANDS_INPUTS_H
#define COMMANDS_INPUTS_H

#include "commands/command.h"
#include "core/tables.h"
#include "generate/family.h"

/* Those that were named, each once, or else all of them. The caller frees the array. */
GPtrArray *chosen_solvers(const settings *given);
GPtrArray *chosen_finders(const settings *given);
GPtrArray *chosen_families(const GPtrArray *names);

/* --length, within its limit; 0 if it was not given. */
size_t chosen_length(const settings *given);

/* The budget and the finder, with progress and Ctrl-C. */
wl_options search_options(const settings *given, double default_timeout);

/* BEGIN and TARGET, or the pairs in --queries. */
query_list *load_queries(const settings *given);

/* The words of `length` letters, or of any if it is 0. Says on standard error what it skipped. */
word_list *load_words(const settings *given, size_t length);
wl_dictionary *load_dictionary(const settings *given, size_t length);

/* What one length of word needs to be searched. */
typedef struct {
    wl_dictionary *dictionary;
    wl_index *index;
    wl_search *search; /* NULL if the budget ran out while the index was being built */
    const char *finder;
} engine;

/* Takes over the dictionary. */
engine engine_start(wl_dictionary *dictionary, const wl_options *options, bool one_query);
void engine_clear(engine *ready);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(engine, engine_clear)

/* Finishes after Ctrl-C. */
wl_result engine_solve(engine *ready, const wl_solver *solver, const query *asked,
                       const wl_options *options);

/* The exit code for a status. With several solvers on one query, the lowest counts. */
int exit_code_of(wl_status status);

#endif
