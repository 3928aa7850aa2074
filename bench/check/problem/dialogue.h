/* What a whole program is given: the problem's templates, filled in. */
#ifndef PROBLEM_DIALOGUE_H
#define PROBLEM_DIALOGUE_H

#include "check/core/cases/puzzle.h"
#include "support/settings.h"

/* Mistakes go to `file`. */
dialogue read_dialogue(settings *file, bool has_word_file);

/* Does `output` suit the part's answer? Mistakes go to `file`. */
void check_pattern(settings *file, const part *asked);

/* Fills in `template` for one input or, if `earlier` is not NULL, for two: in one set if they
 * share their list. `word_file` is what {file} becomes. */
char *fill_template(const dialogue *form, const char *template, const puzzle *earlier,
                    const puzzle *input, const char *word_file);

#endif
