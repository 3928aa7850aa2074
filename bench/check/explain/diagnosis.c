#include "check/explain/diagnosis.h"

/* Fewer wrong answers than this could fit a model by chance. */
enum { MIN_EVIDENCE = 3 };

/* Does some variant give the very same answers, on every case that is small enough to model? */
static bool behaves_like(const evidence *known, model *wrong_algorithm) {
    for (unsigned variant = 0; variant < MODEL_VARIANTS; variant++) {
        size_t explained = 0, i = 0;
        for (; i < known->all->len; i++) {
            const observation *one = known->all->pdata[i];
            if (one->input->words->len > MODEL_MAX_WORDS || one->steps == 0)
                continue;
            int steps = wrong_algorithm(one->input, variant);
            if (!answers_as(known->job->asked, one, steps))
                break;
            explained += steps != one->steps;
        }
        if (i == known->all->len && explained >= MIN_EVIDENCE)
            return true;
    }
    return false;
}

static bool fits(const cause *named, const evidence *known) {
    const trial *job = known->job;
    if (named->numbers_only && !wants_number(job->asked))
        return false;
    const GPtrArray *tested = named->on_right_answers_too ? known->all : known->wrong;
    for (size_t i = 0; named->holds && i < tested->len; i++)
        if (!named->holds(known, tested->pdata[i]))
            return false;
    if (!named->wrong_algorithm)
        return true;
    return !job->rules->step.add_drop && !wants_all_ladders(job->asked) &&
           job->asked->answer != ANSWER_ANY_LADDER && known->wrong->len >= MIN_EVIDENCE &&
           behaves_like(known, named->wrong_algorithm);
}

static const cause *first_that_fits(symptom shown, const evidence *known) {
    for (const cause *named = causes; named->id; named++)
        if (named->shown == shown && fits(named, known))
            return named;
    return NULL;
}

static const cause *diagnose_one(symptom shown, const trial *job, const observation *failure) {
    g_autoptr(GPtrArray) one = g_ptr_array_new();
    g_ptr_array_add(one, (void *)failure);
    return first_that_fits(shown, &(evidence){.job = job, .all = one, .wrong = one});
}

const cause *diagnose_answers(const trial *job, const GArray *seen, bool ladder_exists) {
    enum { ENOUGH_TO_CALL_IT_CONSTANT = 100 };
    g_autoptr(GPtrArray) answered = g_ptr_array_new(), all = g_ptr_array_new(),
                         wrong = g_ptr_array_new();
    evidence known = {job, all, wrong, false};
    for (size_t i = 0; i < seen->len; i++) {
        observation *one = &g_array_index(seen, observation, i);
        known.walks_every_path = known.walks_every_path || one->kind == TOO_SLOW;
        if (one->kind != ANSWERED || one->after != ALONE)
            continue;
        g_ptr_array_add(answered, one);
        if ((one->steps != NO_LADDER) != ladder_exists)
            continue;
        g_ptr_array_add(all, one);
        if (!is_right(one))
            g_ptr_array_add(wrong, one);
    }
    const cause *constant =
        answered->len > ENOUGH_TO_CALL_IT_CONSTANT
            ? first_that_fits(WRONG_EVERYWHERE, &(evidence){job, answered, answered, false})
            : NULL;
    if (constant || wrong->len < 2)
        return constant;
    return first_that_fits(ladder_exists ? WRONG_WITH_A_LADDER : WRONG_WITHOUT_A_LADDER, &known);
}

const cause *diagnose_crash(const trial *job, const observation *failure) {
    return diagnose_one(CRASHES, job, failure);
}

const cause *diagnose_slowness(const trial *job, const observation *failure) {
    return diagnose_one(IS_SLOW, job, failure);
}

const cause *diagnose_repetition(const trial *job, const observation *failure) {
    return diagnose_one(FAILS_WHEN_REPEATED, job, failure);
}

char *advice_for(const cause *named, const part *asked) {
    GString *advice = g_string_new(named->sentence);
    g_string_replace(advice, "{none}", describe_none(asked), 0);
    return g_string_free(advice, FALSE);
}
