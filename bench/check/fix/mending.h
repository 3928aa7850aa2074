/* From a verdict to the search for an edit, and from the edit back into the verdict. */
#ifndef FIX_MENDING_H
#define FIX_MENDING_H

#include "check/core/verdict.h"
#include "check/run/solution.h"

/* What a verdict says of an edit that fixes the submission. Only for nothing is none searched for.
 */
typedef enum { HINT_NOTHING, HINT_LINE, HINT_EDIT } hint_level;
extern const char *const hint_names[];

typedef struct {
    hint_level hints;
    double seconds; /* for the check and the search together; 0: the language's own */
} fix_options;

/* Adds an edit that is proven to fix it, or a note that none was found. The verdict must have an
 * example, and `plan` names the part that failed. `other_parts` must be right after the edit too.
 */
void look_for_fix(verdict *result, const solution_plan *plan, const vector *other_parts,
                  const fix_options *how, uint64_t seed, double started);

#endif
