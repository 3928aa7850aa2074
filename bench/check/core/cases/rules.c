#include "check/core/cases/rules.h"

char *in_letter_case(const problem *rules, const char *text, bool capitals) {
    char *copy = text_in_case(text, capitals);
    if (!rules->more_letters[0])
        return copy;
    const vector *from = letters_of(rules->more_letters[!capitals]),
                 *to = letters_of(rules->more_letters[capitals]);
    for (size_t i = 0; i < from->count; i++)
        if (strstr(copy, from->items[i]))
            copy = text_replace(copy, from->items[i], to->items[i]);
    return copy;
}

const char *any_letter(const problem *rules) {
    if (!rules->more_letters[0])
        return SMALL_LETTERS CAPITAL_LETTERS;
    return text_format(SMALL_LETTERS CAPITAL_LETTERS "%s%s", rules->more_letters[0],
                       rules->more_letters[1]);
}
