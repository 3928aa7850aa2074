#include "check/core/leftovers.h"

#include "support/translation.h"

static void compare_runs(leftovers *found, const vector *seen) {
    for (size_t i = 0; i < seen->count; i++) {
        const observation *with = seen->items[i], *least = found->blame.witness,
                          *without =
                              never_ends(with) ? with : observe(&found->job, with->input, ALONE);
        vector_add(found->seen, without);
        if (with->objection && is_right(without) &&
            (!least || with->input->words->count < least->input->words->count))
            found->blame.witness = with;
        if (never_ends(without) && !never_ends(with))
            return;
    }
}

leftovers look_for_leftovers(const trial *job, const vector *seen) {
    const subject *whole = job->solution;
    leftovers found = {.job = *job, .seen = vector_new()};
    found.job.modes = HURRIED;
    found.job.solution = whole->without_test_calls
                             ? whole->without_test_calls(whole->self, &found.first_call)
                             : NULL;
    if (found.job.solution)
        compare_runs(&found, seen);
    if (!found.blame.witness)
        return found;
    found.blame.id = "test-call-leaves-state";
    found.blame.is_quoted = true;
    found.blame.advice =
        _("A test call outside any function runs first, as it would on the judge, and it changes a "
          "global variable. Without that call, this input gets the right answer. Remove the call, "
          "or reset the global variables at the start of the function.");
    return found;
}
