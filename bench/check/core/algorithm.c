#include "check/core/algorithm.h"

#include "check/core/cases/shrink.h"
#include "support/translation.h"

static const char *what_it_must_do(search_kind wanted) {
    return wanted == BREADTH_FIRST
               ? _("This is not a breadth-first search. A BFS starts from one end, and never goes "
                   "back to a nearer level.")
           : wanted == BACKTRACKING
               ? _("This is not backtracking. A backtracking search always goes on from a word on "
                   "its current path.")
               : _("This is not a bidirectional BFS. Such a search grows from both ends, and "
                   "neither side goes back to a nearer level.");
}

/* One that hides its order may seem to be any search, so that fault comes first. */
static bool is_better_witness(const observation *one, const observation *best) {
    if (!best || one->order.fault != best->order.fault)
        return !best || one->order.fault > best->order.fault;
    if (one->order.sweeps != best->order.sweeps)
        return best->order.sweeps;
    return one->input->words->count < best->input->words->count;
}

objection_to_order object_to_order(const part *asked, const vector *seen) {
    bool has_a_bug = false, always_sweeps = true;
    for (size_t i = 0; i < seen->count; i++) {
        const observation *one = seen->items[i];
        has_a_bug = has_a_bug || !is_right(one);
        always_sweeps = always_sweeps && (!is_right(one) || one->order.sweeps);
    }
    const observation *witness = NULL;
    for (size_t i = 0; i < seen->count; i++) {
        const observation *one = seen->items[i];
        if (is_right(one) && one->order.fault && !(has_a_bug && one->order.may_be_a_bug) &&
            is_better_witness(one, witness))
            witness = one;
    }
    if (!witness)
        return (objection_to_order){0};
    if (witness->order.fault == ANOTHER_ALGORITHM && !always_sweeps)
        return (objection_to_order){witness, "another-algorithm", what_it_must_do(asked->search)};
    return (objection_to_order){
        witness, "hides-order",
        text_format("%s%s",
                    _("The checker cannot see the order of this search. The lab has one rule: call "
                      "neighbors each time you expand a word. Do not store the lists first, and do "
                      "not find the neighbors yourself."),
                    witness->order.fault == HIDES_ORDER
                        ? ""
                        : _(" This code asks about every word that it can reach, once each, even "
                            "after it has found the target."))};
}

typedef struct {
    trial *job;
    const observation *witness;
} shrinking;

static bool strays_alike(const puzzle *input, void *data) {
    shrinking *state = data;
    const observation *one = observe(state->job, input, ALONE);
    if (is_right(one) && one->order.fault == state->witness->order.fault &&
        one->order.sweeps == state->witness->order.sweeps)
        state->witness = one;
    return state->witness == one;
}

const observation *smallest_witness(trial *job, const objection_to_order *found) {
    shrinking state = {job, found->witness};
    shrink(found->witness->input, job->rules, strays_alike, &state);
    return state.witness;
}
