/* Which pairs a solution takes for neighbors. It is asked for a ladder between the two, in a list
 * that has no other way, so even a faulty search finds the one step if it sees it. */
#include "check/core/explain/experiments.h"

enum { LONGEST = 10, CREDIT_TO_KEEP = 2500 /* for the other parts */ };

typedef enum { UNCLEAR, JOINED, APART } opinion;

static const observation *ask(laboratory *lab, const char *a, const char *b, size_t place) {
    char *key = text_format("%s %s %zu", a, b, place);
    const map_entry *known = map_find(lab->pairs, key);
    if (known)
        return known->value;
    puzzle *input = puzzle_new("probe", a, b, b);
    with_stranger(lab, with_stranger(lab, input, place == 0 ? 1 : 0), place == 2 ? 0 : SIZE_MAX);
    const observation *one = probe(lab, input, one_letter_apart(a, b) ? 1 : NO_LADDER);
    map_add(lab->pairs, key, one);
    return one;
}

/* The two are cut to `length`, and fitted to the problem. */
static const observation *ask_spelled(laboratory *lab, const char *a, const char *b, int length) {
    char *both = text_format("%.*s %.*s", length, a, length, b);
    puzzle *pair = spelled(lab, both);
    return ask(lab, pair->begin, pair->target, 1);
}

#define PLAIN "abcdefghij"

/* What it does with two words that have nothing in common. */
static const observation *far_pair(laboratory *lab, int length) {
    return ask_spelled(lab, PLAIN, "lmnopqrstu", MAX(length, 2));
}

static bool gives_one_step(const laboratory *lab, const observation *one) {
    if (!one || one->run.kind != ANSWERED || wants_number(lab->job->asked))
        return one && counts(lab, one, 1);
    const problem *rules = lab->job->rules;
    const vector *words = text_runs(
        in_problem_case(rules, one->run.given.shown),
        text_format("%s%s", SMALL_LETTERS CAPITAL_LETTERS "0123456789_", rules->alphabet));
    return !one->run.given.says_none &&
           strstr(text_join(words, " "),
                  text_format("%s %s", one->input->begin, one->input->target));
}

/* Its answer for no ladder may be wrong, but it has to be quick, and unlike that for one step. */
static bool can_be_asked(laboratory *lab) {
    const observation *far = far_pair(lab, (int)legal_length(lab, 3));
    return !far || (!never_ends(far) && !gives_one_step(lab, far));
}

static opinion opinion_of(laboratory *lab, const observation *one) {
    if (!one || gives_one_step(lab, one))
        return one ? JOINED : UNCLEAR;
    const observation *far = far_pair(lab, (int)letter_count(one->input->begin));
    bool as_if_far = far && far->run.kind == one->run.kind &&
                     same_text(far->run.given.shown, one->run.given.shown);
    return one->run.given.says_none || as_if_far ? APART : UNCLEAR;
}

/* A plain word, and the same with other letters at one or two places. */
static const observation *changed_at(laboratory *lab, int length, int first, int second) {
    char other[] = PLAIN;
    other[first] = (char)(PLAIN[first] + 11);
    other[second] = (char)(PLAIN[second] + 11);
    return ask_spelled(lab, PLAIN, other, length);
}

static int shortest(const laboratory *lab) {
    return (int)legal_length(lab, 2);
}

static int longest(const laboratory *lab) {
    return (int)MIN(legal_length(lab, LONGEST), LONGEST);
}

typedef bool blind_spot(int length, int place, int number);

/* Does it miss a change at each place where `is_blind` says so, and see every other? */
static bool is_blind_just(laboratory *lab, blind_spot *is_blind, demonstration *shown) {
    bool sees_some = false;
    if (!can_be_asked(lab))
        return false;
    for (int length = shortest(lab); length <= longest(lab); length++) {
        for (int place = 0; place < length; place++) {
            const observation *one = changed_at(lab, length, place, place);
            bool blind = is_blind(length, place, shown->number);
            if (!one || never_ends(one) || gives_one_step(lab, one) == blind)
                return false;
            sees_some = sees_some || !blind;
            if (blind && !shown->witness)
                shown->witness = one;
        }
    }
    return sees_some && shown->witness;
}

static bool is_last(int length, int place, int number) {
    (void)number;
    return place == length - 1;
}

static bool is_first(int length, int place, int number) {
    (void)length, (void)number;
    return place == 0;
}

static bool is_of_another_length(int length, int place, int number) {
    (void)place;
    return length != number;
}

static bool is_later(int length, int place, int number) {
    return place >= number || length < number;
}

static bool is_blind_for_some_number(laboratory *lab, blind_spot *is_blind, demonstration *shown) {
    for (int number = shortest(lab); number <= longest(lab); number++) {
        *shown = (demonstration){.number = number};
        if (is_blind_just(lab, is_blind, shown))
            return true;
    }
    return false;
}

bool ignores_last_letter(const evidence *known, demonstration *shown) {
    return is_blind_just(known->lab, is_last, shown);
}

bool ignores_first_letter(const evidence *known, demonstration *shown) {
    return is_blind_just(known->lab, is_first, shown);
}

bool works_for_one_length(const evidence *known, demonstration *shown) {
    return is_blind_for_some_number(known->lab, is_of_another_length, shown);
}

bool ignores_later_letters(const evidence *known, demonstration *shown) {
    if (!is_blind_for_some_number(known->lab, is_later, shown))
        return false;
    shown->witness = changed_at(known->lab, shown->number + 1, shown->number, shown->number);
    return shown->witness;
}

/* A count that is left over may be one step too, but not at the end of a long chain. */
bool joins_any_two_words(const evidence *known, demonstration *shown) {
    laboratory *lab = known->lab;
    shown->witness = far_pair(lab, (int)legal_length(lab, 3));
    if (!gives_one_step(lab, shown->witness) || shown->witness->run.given.says_none)
        return false;
    const observation *unlisted = probe(lab, padded(lab, spelled(lab, "aaa bbb aab")), NO_LADDER);
    return unlisted && is_right(unlisted) &&
           gives_one_step(lab,
                          probe(lab, padded(lab, plain_chain(lab, 4, legal_length(lab, 4))), 4));
}

/* Is it of the same opinion wherever the word stands in the list? */
static bool insists(laboratory *lab, const observation *one, opinion held) {
    if (opinion_of(lab, one) != held)
        return false;
    const puzzle *pair = one->input;
    return opinion_of(lab, ask(lab, pair->begin, pair->target, 0)) == held &&
           opinion_of(lab, ask(lab, pair->begin, pair->target, 2)) == held;
}

static bool is_false_pair(laboratory *lab, const observation *one) {
    return one && one->steps == NO_LADDER && insists(lab, one, JOINED);
}

/* How many pairs that differ at two places it joins, and of how many. */
static range two_changes(laboratory *lab, demonstration *shown) {
    range joined = {0, 0};
    for (int length = (int)legal_length(lab, 3); length <= longest(lab); length++) {
        for (int place = 0; place < length; place++, joined.most++) {
            const observation *one = changed_at(lab, length, place, (place + 1) % length);
            if (is_false_pair(lab, one) && joined.least++ == 0)
                shown->witness = one;
        }
    }
    return joined;
}

bool allows_two_changes(const evidence *known, demonstration *shown) {
    range joined = can_be_asked(known->lab) ? two_changes(known->lab, shown) : (range){0, 0};
    return joined.least > 0 && joined.least == joined.most;
}

static bool joins_one_of(laboratory *lab, const char *const *pairs, demonstration *shown) {
    for (; *pairs && can_be_asked(lab); pairs += 2) {
        shown->witness = ask_spelled(lab, pairs[0], pairs[1], LONGEST);
        if (is_false_pair(lab, shown->witness))
            return true;
    }
    return false;
}

/* Each pair shares all its letters, or all but one, and has none at the same place. */
bool ignores_letter_order(const evidence *known, demonstration *shown) {
    static const char *const pairs[] = {"abc", "bca",  "abc",  "bcd", "abc",
                                        "dab", "abcd", "badc", NULL};
    return joins_one_of(known->lab, pairs, shown) &&
           two_changes(known->lab, &(demonstration){0}).least == 0;
}

/* Among the words of its first few small failures, for a mistake that no pair above shows. */
static bool misjudges_a_failure(const evidence *known, opinion held, demonstration *shown) {
    enum { FAILURES = 4, FEW_WORDS = 7 };
    for (size_t f = 0, tried = 0; f < known->wrong->count && tried < FAILURES; f++) {
        const puzzle *input = ((const observation *)known->wrong->items[f])->input;
        size_t count = input->words->count <= FEW_WORDS ? puzzle_word_count(input) : 0;
        tried += count > 0;
        for (size_t i = 0; i < count * count; i++) {
            const char *a = puzzle_word(input, i / count), *b = puzzle_word(input, i % count);
            if (same_text(a, b) || letter_count(a) != letter_count(b) ||
                one_letter_apart(a, b) != (held == APART))
                continue;
            const observation *one = ask(known->lab, a, b, 1);
            if (never_ends(one))
                return false;
            if (insists(known->lab, one, held)) {
                shown->witness = one;
                return true;
            }
        }
    }
    return false;
}

bool joins_a_false_pair(const evidence *known, demonstration *shown) {
    static const char *const pairs[] = {"abc", "bac", "abc", "acb", "abc", "cba", "aab", "bba",
                                        "aaa", "abb", "aaa", "bba", "aba", "bab", "abb", "aaa",
                                        "aab", "aba", "aaa", "bbb", "abc", "bcd", NULL};
    return can_be_asked(known->lab) &&
           (two_changes(known->lab, shown).least > 0 || joins_one_of(known->lab, pairs, shown) ||
            misjudges_a_failure(known, JOINED, shown));
}

static void tally(laboratory *lab, const observation *one, demonstration *shown) {
    if (!one || one->steps != 1)
        return;
    shown->number += gives_one_step(lab, one);
    if (!shown->witness && insists(lab, one, APART))
        shown->witness = one;
}

bool misses_a_true_pair(const evidence *known, demonstration *shown) {
    static const char *const repeats[] = {"aaa", "aab", "aaa", "baa", "aab", "abb", "aab", "aaa",
                                          "abc", "abb", "abb", "abc", "aba", "aaa", "aba", "abc"};
    laboratory *lab = known->lab;
    if (!can_be_asked(lab))
        return false;
    for (int length = shortest(lab); length <= longest(lab); length++)
        for (int place = 0; place < length; place++)
            tally(lab, changed_at(lab, length, place, place), shown);
    for (size_t i = 0; i < COUNT_OF(repeats); i += 2)
        tally(lab, ask_spelled(lab, repeats[i], repeats[i + 1], LONGEST), shown);
    for (char word[] = "aeg"; word[0] <= 'z'; word[0]++)
        tally(lab, ask_spelled(lab, word[0] == 'm' ? "neg" : "meg", word, LONGEST), shown);
    if (legal_length(lab, 1) == 1)
        tally(lab, changed_at(lab, 1, 0, 0), shown);
    return shown->number > 0 && (shown->witness || misjudges_a_failure(known, APART, shown));
}

/* The ladder needs the letter, although neither end has it, so a search from either end must put it
 * in. The other letters of the ladder change from one try to the next. */
static const observation *misses_letter(laboratory *lab, const vector *alphabet, size_t number) {
    const observation *one = NULL;
    for (size_t shift = 1; shift <= 5 && shift + 1 < alphabet->count; shift += 2) {
        const char *three =
            text_format("%s%s%s", (char *)alphabet->items[(number + shift) % alphabet->count],
                        (char *)alphabet->items[(number + shift + 1) % alphabet->count],
                        (char *)alphabet->items[number]);
        puzzle *input = fitted(puzzle_new("probe", "aaa", "bbb", "caa cba cbb bbb"), three, 0,
                               legal_length(lab, 3) - 3);
        one = probe(lab, padded(lab, input), 4);
        if (!answers_wrongly(lab, one))
            return NULL;
    }
    return one;
}

bool never_puts_in_a_letter(const evidence *known, demonstration *shown) {
    enum { LEAST_LETTERS = 8 }; /* with fewer, each try has the missed letter among the others */
    const vector *alphabet = letters_of(known->job->rules->alphabet);
    vector *missed = vector_new();
    for (size_t i = 0; i < alphabet->count && 3 * missed->count <= alphabet->count &&
                       alphabet->count >= LEAST_LETTERS;
         i++) {
        const observation *one = misses_letter(known->lab, alphabet, i);
        if (one) {
            shown->witness = one;
            vector_add(missed, alphabet->items[i]);
        }
    }
    shown->letters = text_join(missed, ", ");
    return missed->count > 0 && 3 * missed->count <= alphabet->count;
}

bool never_puts_in_z(const evidence *known, demonstration *shown) {
    return never_puts_in_a_letter(known, shown) && same_text(shown->letters, "z");
}

bool knows_the_neighbors(laboratory *lab, const puzzle *input) {
    for (size_t i = 0; i < puzzle_word_count(input); i++) {
        for (size_t k = 0; k < puzzle_word_count(input); k++) {
            const char *a = puzzle_word(input, i), *b = puzzle_word(input, k);
            if (same_text(a, b))
                continue;
            if (lab->credit < CREDIT_TO_KEEP ||
                opinion_of(lab, ask(lab, a, b, 1)) != (one_letter_apart(a, b) ? JOINED : APART))
                return false;
        }
    }
    return true;
}
