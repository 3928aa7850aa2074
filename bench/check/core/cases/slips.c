#include "check/core/cases/slips.h"

static char **without_slip(char **ladder, slip made, const puzzle *input) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    if (made == SLIP_WITHOUT_BEGIN || made == SLIP_WITHOUT_ENDS)
        g_strv_builder_add(words, input->begin);
    for (size_t i = 0, count = g_strv_length(ladder); i < count; i++)
        g_strv_builder_add(words, ladder[made == SLIP_BACKWARDS ? count - 1 - i : i]);
    if (made == SLIP_WITHOUT_TARGET || made == SLIP_WITHOUT_ENDS)
        g_strv_builder_add(words, input->target);
    return g_strv_builder_end(words);
}

static answer corrected(const answer *given, slip made, const puzzle *input) {
    answer copy = {.is_number = given->is_number && given->number >= 0, .number = given->number};
    if (copy.is_number && copy.number < G_MAXINT)
        copy.number += (made == SLIP_ONE_FEWER) - (made == SLIP_ONE_MORE);
    if (given->ladders)
        copy.ladders = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (size_t i = 0; given->ladders && i < given->ladders->len; i++)
        g_ptr_array_add(copy.ladders, without_slip(given->ladders->pdata[i], made, input));
    return copy;
}

unsigned slips_in(const problem *rules, const part *asked, const puzzle *input, int steps,
                  const answer *given) {
    bool claims_a_ladder =
        (given->is_number && given->number > 0) || (given->ladders && given->ladders->len > 0);
    if (steps == NO_LADDER)
        return claims_a_ladder ? 0 : (1U << SLIPS) - 1;
    part lenient = *asked;
    lenient.answer_case = ANY_CASE;
    if (asked->answer == ANSWER_SORTED_LADDERS)
        lenient.answer = ANSWER_ALL_LADDERS;
    unsigned found = 0;
    for (slip made = 0; made < SLIPS; made++) {
        g_auto(answer) copy = corrected(given, made, input);
        g_autofree char *objection = objection_to(rules, &lenient, input, steps, &copy);
        found |= objection ? 0 : 1U << made;
    }
    return found;
}
