/* What a whole program is given: the problem's templates, filled in. */
#ifndef PROBLEM_DIALOGUE_H
#define PROBLEM_DIALOGUE_H

#include "check/core/cases/puzzle.h"

/* Mistakes go to `file`. */
dialogue read_dialogue(settings *file, bool has_word_file);

/* Fills in `template` for one input or, if `earlier` is not NULL, for two: in one set if they
 * share their list. `word_file` is what {file} becomes. The caller frees it. */
char *fill_template(const dialogue *form, const char *template, const puzzle *earlier,
                    const puzzle *input, const char *word_file);

/* Programs that read several pairs or lists often keep something from the one before. */
typedef enum { ALONE, AFTER_A_PAIR, AFTER_A_LIST } repetition;

/* What to ask first, to bring that out; NULL if the problem has no place for it. It follows from
 * `input` alone, so that a failure can be shrunk and replayed. The caller frees it. */
puzzle *earlier_input(const problem *rules, const dialogue *form, const puzzle *input,
                      repetition how);

#endif
