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

static unsigned flaws_of_the_set(const problem *rules, const puzzle *input, int steps,
                                 const vector *ladders) {
    enum { MOST_TO_STUDY = 200 };
    const vector *all = ladders->count <= MOST_TO_STUDY ? puzzle_ladders(rules, input) : NULL;
    text_map *given = map_new();
    size_t shortest = 0;
    unsigned found = 0;
    for (size_t i = 0; all && i < ladders->count; i++) {
        const answer alone = {.ladders = &(vector){ladders->items + i, 1, 0}};
        int length = steps_of_valid_ladder(rules, input, &alone);
        if (length == NO_LADDER)
            return 0;
        if (length > steps)
            found |= 1U << ADDS_A_LONGER_LADDER;
        else if (map_add(given, text_join(ladders->items[i], " "), NULL))
            shortest++;
        else
            found |= 1U << REPEATS_A_LADDER;
    }
    return shortest == 0 ? 0 : found | (unsigned)(shortest < all->count) << LEAVES_OUT_A_LADDER;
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
    unsigned found = wants_all_ladders(asked) && given->ladders
                         ? flaws_of_the_set(rules, input, steps, given->ladders)
                         : 0;
    for (slip made = 0; made < SLIPS; made++) {
        answer copy = corrected(given, made, input);
        found |= objection_to(rules, &lenient, input, steps, &copy) ? 0 : 1U << made;
    }
    return found;
}
