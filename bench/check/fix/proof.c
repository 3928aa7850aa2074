#include "check/fix/proof.h"

#include "support/clock.h"

/* Once it is known to be slow, the other heavy cases get a share of the time limit, enough to show
 * a wrong answer, until it has run out of that a few times. */
enum { MAX_TIME_OUTS = 4 };
static const double SHARE_ONCE_SLOW = 0.05;

typedef struct {
    trial *job;
    text_map *asked; /* many cases are the same under both seeds */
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
    bool slow = heavy && never_ends(one);
    state->time_outs += slow;
    if (is_right(one) || (slow && state->found.kind == RIGHT_BUT_SLOW))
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

proof prove(const patient *sick, const char *text, const case_set cases[PROOF_SEEDS],
            double deadline) {
    prover state = {.deadline = deadline, .found.kind = PROVEN};
    solution_plan plan = sick->plan;
    for (size_t i = 0; i < plan.rules->parts->count && state.found.kind != REFUTED; i++) {
        IN_NEW_REGION;
        plan.asked = part_at(plan.rules, i);
        g_autoptr(solution) built = solution_start_edited(plan, sick->name, text);
        state.job = &built->job;
        state.asked = map_new();
        if (!is_ready(built))
            return (proof){.kind = REFUTED};
        ask_all(&state, cases);
    }
    return state.found;
}
