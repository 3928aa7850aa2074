/* Experiments on how far a search reaches along a plain chain. */
#include "check/core/cases/maker.h"
#include "check/core/explain/experiments.h"

bool misses_one_step(const evidence *known, demonstration *shown) {
    shown->number = 1;
    shown->witness = probe_chain(known->lab, 1);
    return answers_wrongly(known->lab, shown->witness) && passes_chains(known->lab, 2);
}

bool goes_one_step_only(const evidence *known, demonstration *shown) {
    shown->number = 1;
    for (int steps = 4; steps >= 2; steps--)
        if (!answers_wrongly(known->lab, shown->witness = probe_chain(known->lab, steps)) ||
            !shown->witness->run.given.says_none)
            return false;
    return passes(known->lab, probe_chain(known->lab, 1));
}

/* With that many strangers, all at one end of the list. */
static const observation *spared(laboratory *lab, int steps, size_t strangers, size_t end) {
    puzzle *input = plain_chain(lab, steps, legal_length(lab, 3));
    while (strangers-- > 0)
        with_stranger(lab, input, end);
    return probe(lab, input, steps);
}

bool needs_a_spare_word(const evidence *known, demonstration *shown) {
    laboratory *lab = known->lab;
    for (int steps = 6; steps >= 3; steps--)
        if (!answers_wrongly(lab, shown->witness = spared(lab, steps, 0, 0)) ||
            !passes(lab, spared(lab, steps, 2, 0)) || !passes(lab, spared(lab, steps, 2, SIZE_MAX)))
            return false;
    return true;
}

/* ---- A limit on the depth ---- */

enum { PLAIN_STEPS = 60 }; /* beyond these, a plain chain runs out of letters */

static int most_steps(const laboratory *lab) {
    const problem *rules = lab->job->rules;
    return (int)rules->list_size.most - (rules->unlisted_begin != IS_SEARCHED);
}

bool misses_only_the_longest(const evidence *known, demonstration *shown) {
    laboratory *lab = known->lab;
    shown->number = MIN(most_steps(lab), PLAIN_STEPS);
    shown->witness = spared(lab, shown->number, 0, 0);
    return answers_wrongly(lab, shown->witness) && shown->witness->run.given.says_none &&
           passes(lab, spared(lab, shown->number - 1, 1, 0)) &&
           passes(lab, spared(lab, shown->number - 1, 0, 0));
}

/* The words of a chain, from its beginning on. NULL if they cannot have that length. */
static vector *links_of(const laboratory *lab, int steps, size_t length) {
    if (steps <= PLAIN_STEPS) {
        puzzle *chain = plain_chain(lab, steps, length);
        vector_insert(chain->words, 0, chain->begin);
        return chain->words->count > (size_t)steps ? chain->words : NULL;
    }
    if ((size_t)steps >= chain_family.capacity(length))
        return NULL;
    const puzzle *chain = puzzle_of_family(&chain_family, (size_t)steps + 1, length, 1);
    puzzle *made = fitted(chain, lab->job->rules->alphabet, 0, 0);
    return made->words->count > (size_t)steps ? made->words : NULL;
}

/* Forwards, the list ends soon after the target, so that the input is short. Backwards, the list
 * is whole, so that neither its size nor its order nor its letters pass for a limit. */
static const observation *along(laboratory *lab, const vector *links, int steps, bool backwards) {
    size_t last = links->count - 1, begin = backwards ? last : 0;
    puzzle *input =
        puzzle_of("probe", links->items[begin],
                  links->items[backwards ? last - (size_t)steps : (size_t)steps], links);
    if (!backwards)
        input->words->count = MIN(links->count, (size_t)steps + 3);
    vector_remove(input->words, begin, 1);
    return probe(lab, input, steps);
}

/* The most steps that it gets right, if it is wrong on the whole chain; else 0. */
static int limit_along(laboratory *lab, const vector *links, bool backwards) {
    int right = 1, wrong = links ? (int)links->count - 1 : 0;
    if (!links || !answers_wrongly(lab, along(lab, links, wrong, backwards)))
        return 0;
    while (right + 1 < wrong) {
        int middle = (right + wrong) / 2;
        const observation *one = along(lab, links, middle, backwards);
        if (!one || one->run.kind != ANSWERED)
            return 0;
        *(passes(lab, one) ? &right : &wrong) = middle;
    }
    return right > 1 ? right : 0;
}

/* A little longer than the shortest failure that is longer than all that it gets right. */
static int steps_to_try(const evidence *known) {
    enum { LEAST = 32 };
    int longest_right = 0, steps = 0;
    for (size_t i = 0; i < known->passed->count; i++)
        longest_right = MAX(longest_right, observation_at(known->passed, i)->steps);
    for (size_t i = 0; i < known->wrong->count; i++) {
        int failed = observation_at(known->wrong, i)->steps;
        steps = failed > longest_right && (!steps || failed < steps) ? failed : steps;
    }
    return MIN(MAX(steps + 2, LEAST), most_steps(known->lab));
}

/* Puts the limit for short words in `shown`, and returns the limit for long ones. Beyond a true
 * limit the code sees nothing, so its answer there cannot depend on the input. */
static int measure_limits(const evidence *known, demonstration *shown) {
    laboratory *lab = known->lab;
    int steps = steps_to_try(known);
    const vector *links = NULL;
    for (size_t length = 3; !links && length <= 6; length++)
        links = links_of(lab, steps, legal_length(lab, length));
    shown->number = limit_along(lab, links, false);
    shown->witness = shown->number ? along(lab, links, shown->number + 1, false) : NULL;
    if (!answers_wrongly(lab, shown->witness) ||
        !passes(lab, along(lab, links, shown->number - 1, false)))
        return 0;
    int other = limit_along(lab, links_of(lab, steps, legal_length(lab, 10)), true);
    for (size_t i = 0; i < known->all->count; i++) {
        const answer *given = &observation_at(known->all, i)->run.given;
        if (observation_at(known->all, i)->steps > MAX(other, shown->number) &&
            other == shown->number && !given->says_none &&
            !same_text(given->shown, shown->witness->run.given.shown))
            return 0;
    }
    return other;
}

bool has_a_depth_cap(const evidence *known, demonstration *shown) {
    int for_long_words = measure_limits(known, shown);
    return for_long_words > 0 && for_long_words == shown->number;
}

bool is_capped_by_word_length(const evidence *known, demonstration *shown) {
    int for_long_words = measure_limits(known, shown);
    return for_long_words > shown->number &&
           for_long_words - shown->number >=
               (int)(legal_length(known->lab, 10) - letter_count(shown->witness->input->begin));
}
