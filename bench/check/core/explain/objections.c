/* What a test case that the solution passed can say against a cause. */
#include "check/core/explain/experiments.h"

bool has_more_steps(const evidence *known, const observation *passed, const demonstration *shown) {
    (void)known;
    return passed->steps > shown->number;
}

bool has_as_many_steps(const evidence *known, const observation *passed,
                       const demonstration *shown) {
    (void)known;
    return passed->steps == shown->number;
}

bool has_more_steps_at_that_length(const evidence *known, const observation *passed,
                                   const demonstration *shown) {
    return has_more_steps(known, passed, shown) &&
           letter_count(passed->input->begin) == letter_count(shown->witness->input->begin);
}

bool uses_every_word(const evidence *known, const observation *passed, const demonstration *shown) {
    (void)known, (void)shown;
    const puzzle *input = passed->input;
    return passed->steps > 2 && (size_t)passed->steps == input->words->count;
}

/* The target is left aside, as many look for it apart from the other words. */
static bool needs_word_at(const evidence *known, const observation *passed, size_t place) {
    if (passed->steps <= 0 || passed->input->words->count > MODEL_MAX_WORDS)
        return false;
    puzzle *without = puzzle_copy(passed->input);
    const char *word = vector_remove(without->words, place, 1);
    return !same_text(word, without->begin) && !same_text(word, without->target) &&
           puzzle_steps(known->job->rules, without) != passed->steps;
}

bool needs_the_first_word(const evidence *known, const observation *passed,
                          const demonstration *shown) {
    (void)shown;
    return needs_word_at(known, passed, 0);
}

bool needs_the_last_word(const evidence *known, const observation *passed,
                         const demonstration *shown) {
    (void)shown;
    return needs_word_at(known, passed, passed->input->words->count - 1);
}

bool needs_a_detour(const evidence *known, const observation *passed, const demonstration *shown) {
    (void)known, (void)shown;
    const vector *from = letters_of(passed->input->begin), *to = letters_of(passed->input->target);
    int apart = 0;
    for (size_t p = 0; p < from->count && from->count == to->count; p++)
        apart += !same_text(from->items[p], to->items[p]);
    return apart > 0 && passed->steps > apart && !known->job->rules->step.add_drop;
}

/* A count can be right by luck, but not that of a ladder this long. */
bool is_long_and_out_of_order(const evidence *known, const observation *passed,
                              const demonstration *shown) {
    enum { LONG = 8 };
    (void)shown;
    if (passed->steps < LONG)
        return false;
    const vector *ladder = puzzle_ladder(known->job->rules, passed->input),
                 *words = passed->input->words;
    size_t backwards = 0;
    for (size_t i = 1; i < LONG; i++)
        backwards += text_place(words, ladder->items[i + 1]) < text_place(words, ladder->items[i]);
    return backwards > 1;
}

bool needs_a_missed_letter(const evidence *known, const observation *passed,
                           const demonstration *shown) {
    if (passed->steps <= 0 || passed->input->words->count > MODEL_MAX_WORDS)
        return false;
    const puzzle *input = passed->input;
    const char *ends = text_format("%s %s", input->begin, input->target);
    const vector *missed = text_split(shown->letters, ", ");
    puzzle *without = puzzle_copy(input);
    for (size_t k = 0; k < missed->count; k++)
        for (size_t i = without->words->count; i-- > 0 && !strstr(ends, missed->items[k]);)
            if (strstr(without->words->items[i], missed->items[k]))
                vector_remove(without->words, i, 1);
    return puzzle_steps(known->job->rules, without) == NO_LADDER;
}

bool has_an_unlisted_target(const evidence *known, const observation *passed,
                            const demonstration *shown) {
    (void)known, (void)shown;
    return !puzzle_lists(passed->input, passed->input->target);
}
