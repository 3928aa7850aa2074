#include "check/fix/proof.h"

#include "check/core/algorithm.h"
#include "check/core/lab/cases.h"
#include "support/clock.h"

/* Once it is known to be slow, the other heavy cases get a share of the time limit, enough to show
 * a wrong answer, until it has run out of that a few times. */
enum { MAX_TIME_OUTS = 4 };
static const double SHARE_ONCE_SLOW = 0.05;

typedef struct {
    trial *job;
    text_map *asked; /* many cases are the same under both seeds */
    vector *seen;
    double deadline;
    int time_outs;
    proof found;
} prover;

static void ask(prover *state, const puzzle *input, repetition after, bool heavy) {
    if (state->found.kind == REFUTED || (heavy && state->time_outs >= MAX_TIME_OUTS))
        return;
    if (seconds_now() > state->deadline || state->job->is_void) {
        state->found = (proof){.kind = REFUTED};
        return;
    }
    if (!map_add(state->asked, text_format("%d %s", (int)after, puzzle_text(input)), NULL))
        return;
    const observation *one = observe(state->job, input, after);
    vector_add(state->seen, one);
    bool slow = heavy && never_ends(one);
    state->time_outs += slow;
    if ((is_right(one) && !only_leaks(one)) || (slow && state->found.kind == RIGHT_BUT_SLOW))
        return;
    state->found = (proof){slow ? RIGHT_BUT_SLOW : REFUTED, {input, after}, heavy};
    state->job->seconds *= SHARE_ONCE_SLOW;
}

static void ask_all(prover *state, const case_set cases[PROOF_SEEDS]) {
    for (size_t seed = 0; seed < PROOF_SEEDS; seed++)
        for (size_t i = 0; i < cases[seed].small->count; i++)
            for (repetition after = ALONE; after <= (i < REPEATED_INPUTS ? AFTER_A_LIST : ALONE);
                 after++)
                if (can_repeat(state->job->asked, after))
                    ask(state, cases[seed].small->items[i], after, false);
    for (size_t seed = 0; seed < PROOF_SEEDS; seed++)
        for (size_t i = 0; i < cases[seed].heavy->count; i++)
            ask(state, cases[seed].heavy->items[i], ALONE, true);
}

static void prove_part(prover *state, solution *built, const case_set cases[PROOF_SEEDS]) {
    state->job = &built->job;
    state->asked = map_new();
    state->seen = vector_new();
    if (!is_ready(built)) {
        state->found = (proof){.kind = REFUTED};
        return;
    }
    ask_all(state, cases);
    if (state->found.kind != REFUTED && object_to_order(built->job.asked, state->seen).witness)
        state->found = (proof){.kind = REFUTED};
}

/* One build serves all the lab's parts, but each has cases of its own. */
static bool keeps_lab_part(solution *built, const part *other, double deadline) {
    IN_NEW_REGION;
    const case_set cases[PROOF_SEEDS] = {cases_for_part(built->plan.rules, other, 0),
                                         {vector_new(), vector_new()}};
    prover state = {.deadline = deadline, .found.kind = PROVEN};
    solution_turn_to(built, other);
    prove_part(&state, built, cases);
    return state.found.kind == PROVEN;
}

proof prove(const patient *sick, const char *text, const case_set cases[PROOF_SEEDS],
            double deadline) {
    IN_NEW_REGION;
    prover state = {.deadline = deadline, .found.kind = PROVEN};
    solution_plan plan = sick->plan;
    g_autoptr(solution) built = solution_start_edited(plan, sick->name, text);
    prove_part(&state, built, cases);
    for (size_t i = 0; i < sick->other_parts->count && state.found.kind != REFUTED; i++) {
        plan.asked = sick->other_parts->items[i];
        g_autoptr(solution) other =
            is_lab(plan.rules) ? NULL : solution_start_edited(plan, sick->name, text);
        if (other)
            prove_part(&state, other, cases);
        else if (!keeps_lab_part(built, plan.asked, deadline))
            return (proof){.kind = REFUTED};
    }
    return state.found;
}
