#include "check/core/cases/answer.h"

#include "support/translation.h"

#include <errno.h>
#include <stdlib.h>

answer answer_of(const char *shown) {
    enum { LONGEST_SHOWN = 400 };
    answer given = {.shown = text_format(strlen(shown) > LONGEST_SHOWN ? "%.*s ..." : "%.*s",
                                         LONGEST_SHOWN, shown)};
    char *end = NULL;
    errno = 0;
    int64_t number = strtoll(shown, &end, 10);
    given.is_number = *shown > ' ' && !*end && !errno;
    given.number = given.is_number ? number : 0;
    return given;
}

static bool same_word(const char *a, const char *b) {
    return same_text(text_in_case(a, false), text_in_case(b, false));
}

static bool is_just_the_ends(const vector *ladders, const puzzle *input) {
    const vector *only = ladders && ladders->count == 1 ? ladders->items[0] : NULL;
    return only && only->count == 2 && same_word(only->items[0], input->begin) &&
           same_word(only->items[1], input->target);
}

answer returned_value(const part *asked, const puzzle *input, const char *value, vector *ladders) {
    answer given = answer_of(value);
    given.ladders = ladders;
    given.says_none =
        (given.is_number && is_among(value, asked->none)) ||
        (is_among("null", asked->none) && (same_text(value, "None") || same_text(value, "null"))) ||
        (is_among("empty", asked->none) && given.ladders && given.ladders->count == 0) ||
        (is_among("ends", asked->none) && is_just_the_ends(given.ladders, input));
    return given;
}

const char *describe_none(const part *asked) {
    static const char *const phrases[][2] = {{"empty", N_("an empty list")},
                                             {"null", N_("None or null")},
                                             {"ends", N_("just the two ends")},
                                             {"anything", N_("no ladder")}};
    for (size_t i = 0; asked->none[0] && i < COUNT_OF(phrases); i++)
        if (same_text(asked->none[0], phrases[i][0]))
            return phrases[i][1];
    return asked->none[0] ? asked->none[0] : N_("nothing");
}

const char *describe_expected(const problem *rules, const part *asked, const puzzle *input,
                              int steps) {
    if (steps == NO_LADDER)
        return describe_none(asked);
    if (wants_number(asked))
        return text_format("%d", number_for(asked, steps));
    if (asked->answer == ANSWER_ANY_LADDER)
        return N_("any ladder");
    vector *all = wants_all_ladders(asked) ? puzzle_ladders(rules, input) : NULL;
    size_t count = all ? all->count : 1;
    return text_format("%zu ladder%s of %d word%s", count, count == 1 ? "" : "s", steps + 1,
                       steps == 0 ? "" : "s");
}

/* ---- Ladders ---- */

typedef struct {
    const problem *rules;
    const puzzle *input;
    text_map *listed;
    const char *letters;
} validating;

static validating validator(const problem *rules, const puzzle *input) {
    validating job = {rules, input, map_new(), any_letter(rules)};
    for (size_t i = 0; i < input->words->count; i++)
        map_add(job.listed, input->words->items[i], NULL);
    return job;
}

/* In the letter case of the input. */
static vector *folded(const problem *rules, const vector *ladder) {
    vector *copy = vector_new();
    for (size_t i = 0; i < ladder->count; i++)
        vector_add(copy, in_problem_case(rules, ladder->items[i]));
    return copy;
}

/* The start of a word, with what is not plain ASCII written as in a string of C. */
static const char *escaped(const char *word) {
    static const char special[] = "\b\f\n\r\t\v\\\"", names[] = "bfnrtv\\\"";
    const char *shown = "";
    for (const char *at = word, *found; *at && at - word < 60; at++)
        shown = (found = strchr(special, *at))
                    ? text_format("%s\\%c", shown, names[found - special])
                    : text_format(*at >= ' ' && *at <= '~' ? "%s%c" : "%s\\%03o", shown,
                                  (unsigned char)*at);
    return shown;
}

/* The rest of a sentence that begins "The ladder", or NULL. */
static const char *flaw_in(const validating *job, const vector *words) {
    const char *const *ladder = (const char *const *)words->items;
    const char *begin = job->input->begin, *target = job->input->target;
    size_t count = words->count;
    if (count == 0)
        return _("is empty");
    for (size_t i = 0; i < count; i++)
        if (!*ladder[i] || !is_spelled_with(ladder[i], job->letters))
            return text_format(_("has \"%.60s\" as word %zu, which is not just letters"),
                               escaped(ladder[i]), i + 1);
    if (!same_text(begin, target) && same_text(ladder[0], target) &&
        same_text(ladder[count - 1], begin))
        return _("is in reverse order");
    if (!same_text(ladder[0], begin))
        return text_format(_("starts with \"%.60s\", not with \"%s\""), ladder[0], begin);
    text_map *used = map_new();
    map_add(used, ladder[0], NULL);
    for (size_t i = 1; i < count; i++) {
        if (!map_add(used, ladder[i], NULL))
            return text_format(_("has \"%s\" a second time, as word %zu"), ladder[i], i + 1);
        if (!one_step_apart(&job->rules->step, ladder[i - 1], ladder[i]))
            return text_format(_("goes from \"%s\" to \"%.60s\" (word %zu), which is not one step"),
                               ladder[i - 1], ladder[i], i + 1);
        if (!map_find(job->listed, ladder[i]))
            return text_format(_("has \"%s\" as word %zu, which is not in the list"), ladder[i],
                               i + 1);
    }
    if (!same_text(ladder[count - 1], target))
        return text_format(_("ends with \"%s\", not with \"%s\""), ladder[count - 1], target);
    return NULL;
}

int steps_of_valid_ladder(const problem *rules, const puzzle *input, const answer *given) {
    if (!given->ladders || given->ladders->count != 1)
        return NO_LADDER;
    const validating job = validator(rules, input);
    const vector *ladder = folded(rules, given->ladders->items[0]);
    return flaw_in(&job, ladder) ? NO_LADDER : (int)ladder->count - 1;
}

static const char *flaw_in_case(const problem *rules, const part *asked, const vector *ladder) {
    bool capitals = asked->answer_case == UPPER_CASE;
    for (size_t i = 0; asked->answer_case != ANY_CASE && i < ladder->count; i++)
        if (!same_text(ladder->items[i], in_letter_case(rules, ladder->items[i], capitals)))
            return text_format(asked->answer_case == LOWER_CASE
                                   ? _("has \"%s\", which is not in lower case")
                                   : _("has \"%s\", which is not in upper case"),
                               (char *)ladder->items[i]);
    return NULL;
}

/* Adds the ladder's text to `texts`. */
static const char *objection_to_one(const validating *job, const part *asked, int steps,
                                    const vector *given, vector *texts) {
    const vector *ladder = folded(job->rules, given);
    vector_add(texts, text_join(ladder, " -> "));
    const char *flaw = flaw_in(job, ladder);
    int words = (int)ladder->count;
    if (!flaw && steps == NO_LADDER)
        return text_format(
            _("The code gives a ladder, but for these two words the problem asks for %s."),
            _(describe_none(asked)));
    if (!flaw && asked->answer != ANSWER_ANY_LADDER && words != steps + 1)
        flaw = text_format(_("has %d words, but a shortest one has %d"), words, steps + 1);
    if (!flaw)
        flaw = flaw_in_case(job->rules, asked, given);
    if (!flaw)
        return NULL;
    return wants_all_ladders(asked) ? text_format(_("Ladder number %zu %s."), texts->count, flaw)
                                    : text_format(_("The ladder %s."), flaw);
}

static const char *objection_to_set(const validating *job, const part *asked, const vector *texts) {
    text_map *given = map_new();
    for (size_t i = 0; i < texts->count; i++)
        if (!map_add(given, texts->items[i], NULL))
            return text_format(_("The code gives the ladder %s twice."), (char *)texts->items[i]);
    vector *all = puzzle_ladders(job->rules, job->input);
    for (size_t i = 0; all && i < all->count; i++)
        if (!map_find(given, all->items[i]))
            return text_format(
                _("The code gives %zu of the %zu shortest ladders, and leaves out %s."),
                texts->count, all->count, (char *)all->items[i]);
    for (size_t i = 1; asked->answer == ANSWER_SORTED_LADDERS && i < texts->count; i++)
        if (strcmp(texts->items[i - 1], texts->items[i]) > 0)
            return text_format(_("The ladders are not sorted: %s must come before %s."),
                               (char *)texts->items[i], (char *)texts->items[i - 1]);
    return NULL;
}

static const char *objection_to_ladders(const problem *rules, const part *asked,
                                        const puzzle *input, int steps, const answer *given) {
    if (!given->ladders && !given->says_none && steps != NO_LADDER && !is_program(asked))
        return wants_all_ladders(asked) ? _("The answer is not a list of lists of words.")
                                        : _("The answer is not a list of words.");
    bool no_ladder = !given->ladders || given->ladders->count == 0;
    if (no_ladder && steps == NO_LADDER)
        return text_format(is_program(asked)
                               ? _("The program does not print \"%s\" although no ladder exists.")
                               : _("The code does not answer %s although no ladder exists."),
                           _(describe_none(asked)));
    /* The two ends alone may stand for no ladder, and also be a ladder of one step. */
    if (no_ladder || (given->says_none && steps != 1 && !is_program(asked)))
        return is_program(asked) ? _("The program prints no ladder although one exists.")
                                 : _("The code gives no ladder although one exists.");
    vector *texts = vector_new();
    const validating job = validator(rules, input);
    for (size_t i = 0; i < given->ladders->count; i++) {
        const char *objection =
            objection_to_one(&job, asked, steps, given->ladders->items[i], texts);
        if (objection)
            return objection;
    }
    const char *objection = wants_all_ladders(asked) ? objection_to_set(&job, asked, texts) : NULL;
    return objection ? objection : given->miscount;
}

const char *objection_to(const problem *rules, const part *asked, const puzzle *input, int steps,
                         const answer *given) {
    if (steps == NO_LADDER && given->says_none)
        return NULL;
    if (!wants_number(asked))
        return objection_to_ladders(rules, asked, input, steps, given);
    bool prints = is_program(asked);
    if (steps != NO_LADDER && given->is_number && given->number == number_for(asked, steps))
        return NULL;
    if (given->says_none)
        return text_format(prints ? _("The program prints %s although a ladder exists.")
                                  : _("The code answers %s although a ladder exists."),
                           _(describe_none(asked)));
    if (!given->is_number && asked->program.pattern)
        return text_format(_("The program prints nothing of the form \"%s\"."),
                           asked->program.pattern);
    if (!given->is_number)
        return prints ? _("The program prints something that is not a whole number.")
                      : _("The answer is not a whole number.");
    if (steps == NO_LADDER)
        return text_format(prints ? _("The program does not print %s although no ladder exists.")
                                  : _("The code does not answer %s although no ladder exists."),
                           _(describe_none(asked)));
    return given->number > number_for(asked, steps)
               ? _("The answer is longer than the shortest ladder.")
               : _("The answer is shorter than any ladder.");
}
