/* From what was typed to what the commands work on. Each of these fails on bad input. */
#ifndef COMMANDS_INPUTS_H
#define COMMANDS_INPUTS_H

#include "commands/command.h"
#include "wordladder.h"
#include "words/families/family.h"

enum { DEFAULT_TIMEOUT = 10 };

/* Those that were named, each once, or else all of them. The caller frees the array. */
GPtrArray *chosen_solvers(const settings *given);
GPtrArray *chosen_finders(const settings *given);
GPtrArray *chosen_families(const GPtrArray *names);

/* --length, within its limit; 0 if it was not given. */
size_t chosen_length(const settings *given);

/* The budget and the finder, with progress and Ctrl-C. */
wl_options search_options(const settings *given, double default_timeout);

/* Fails now if `path` cannot be written, or is a solution or the word list: a slip such as
 * `--csv *.py` would destroy it. */
void require_output(const settings *given, const char *path);

/* BEGIN and TARGET, or the pairs in --queries. */
query_list *load_queries(const settings *given);

/* The words of `length` letters, or of any if it is 0. Says on standard error what it skipped. */
word_list *load_words(const settings *given, size_t length);
wl_dictionary *load_dictionary(const settings *given, size_t length);

#endif
