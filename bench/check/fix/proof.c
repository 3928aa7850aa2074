#include "check/fix/proof.h"

#include "support/clock.h"

/* How many small cases a whole program also gets after another. */
enum { REPEATED_INPUTS = 12 };

/* Once it is known to be slow, the other heavy cases get a share of the time limit, enough to show
 * a wrong answer, until it has run out of that a few times. */
enum { MAX_TIME_OUTS = 4 };
static const double SHARE_ONCE_SLOW = 0.05;

typedef struct {
    trial job;
    GHashTable *asked; /* many cases are the same under both seeds */
    double deadline;
    int time_outs;
    proof found;
} prover;

static void ask(prover *state, const puzzle *input, repetition after, bool heavy) {
    if (state->found.kind == REFUTED || (heavy && state->time_outs >= MAX_TIME_OUTS))
        return;
    if (seconds_now() > state->deadline || state->job.run.state != READY) {
        state->found = (proof){.kind = REFUTED};
        return;
    }
    g_autofree char *words = puzzle_words(input, " ");
    if (!g_hash_table_add(state->asked, g_strdup_printf("%d %s %s %s", (int)after, input->begin,
                                                        input->target, words)))
        return;
    observation one = observe(&state->job, input, after);
    bool slow = heavy && (one.kind == TOO_SLOW || one.kind == TOO_LARGE);
    state->time_outs += slow;
    if (is_right(&one) || (slow && state->found.kind == RIGHT_BUT_SLOW))
        return;
    state->found = (proof){slow ? RIGHT_BUT_SLOW : REFUTED, {input, after}, heavy};
    state->job.run.options.time_limit *= SHARE_ONCE_SLOW;
}

static void ask_all(prover *state, const case_set cases[PROOF_SEEDS]) {
    const dialogue *form = &state->job.asked->program;
    for (size_t seed = 0; seed < PROOF_SEEDS; seed++) {
        for (size_t i = 0; i < cases[seed].small->len; i++) {
            const puzzle *input = cases[seed].small->pdata[i];
            ask(state, input, ALONE, false);
            if (i < REPEATED_INPUTS && form->pair)
                ask(state, input, AFTER_A_PAIR, false);
            if (i < REPEATED_INPUTS && form->set)
                ask(state, input, AFTER_A_LIST, false);
        }
    }
    for (size_t seed = 0; seed < PROOF_SEEDS; seed++)
        for (size_t i = 0; i < cases[seed].heavy->len; i++)
            ask(state, cases[seed].heavy->pdata[i], ALONE, true);
}

proof prove(const patient *sick, const char *text, const case_set cases[PROOF_SEEDS],
            double deadline) {
    prover state = {.deadline = deadline, .found.kind = PROVEN};
    for (size_t i = 0; i < sick->rules->parts->len && state.found.kind != REFUTED; i++) {
        state.asked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        start_edited(&state.job, sick, part_at(sick->rules, i), text);
        ask_all(&state, cases);
        trial_clear(&state.job);
        g_hash_table_unref(state.asked);
    }
    return state.found;
}
