#include "check/core/cases/slips.h"

static vector *without_slip(const vector *ladder, slip made, const puzzle *input) {
    vector *words = vector_new();
    if (made == SLIP_WITHOUT_BEGIN || made == SLIP_WITHOUT_ENDS)
        vector_add(words, input->begin);
    for (size_t i = 0; i < ladder->count; i++)
        vector_add(words, ladder->items[made == SLIP_BACKWARDS ? ladder->count - 1 - i : i]);
    if (made == SLIP_WITHOUT_TARGET || made == SLIP_WITHOUT_ENDS)
        vector_add(words, input->target);
    return words;
}

static answer corrected(const answer *given, slip made, const puzzle *input) {
    answer copy = {.is_number = given->is_number && given->number >= 0, .number = given->number};
    if (copy.is_number && copy.number < INT32_MAX)
        copy.number += (made == SLIP_ONE_FEWER) - (made == SLIP_ONE_MORE);
    if (given->ladders)
        copy.ladders = vector_new();
    for (size_t i = 0; given->ladders && i < given->ladders->count; i++)
        vector_add(copy.ladders, without_slip(given->ladders->items[i], made, input));
    return copy;
}

unsigned slips_in(const problem *rules, const part *asked, const puzzle *input, int steps,
                  const answer *given) {
    bool claims_a_ladder =
        (given->is_number && given->number > 0) || (given->ladders && given->ladders->count > 0);
    if (steps == NO_LADDER)
        return claims_a_ladder ? 0 : (1U << SLIPS) - 1;
    part lenient = *asked;
    lenient.answer_case = ANY_CASE;
    if (asked->answer == ANSWER_SORTED_LADDERS)
        lenient.answer = ANSWER_ALL_LADDERS;
    unsigned found = 0;
    for (slip made = 0; made < SLIPS; made++) {
        answer copy = corrected(given, made, input);
        found |= objection_to(rules, &lenient, input, steps, &copy) ? 0 : 1U << made;
    }
    return found;
}
