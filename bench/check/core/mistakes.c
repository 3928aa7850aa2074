#include "check/core/mistakes.h"

#include "support/translation.h"

static char *example_of(const trial *job, const observation *one) {
    enum { FITS_A_LINE = 8 };
    const puzzle *input = one->input;
    if (input->words->len > FITS_A_LINE || one->kind != ANSWERED || one->after != ALONE)
        return g_strdup("");
    g_autofree char *words = puzzle_words(input, ", "),
                    *expected = describe_expected(job->rules, job->asked, input, one->steps);
    return g_strdup_printf(_(" From %s to %s through [%s] it gives %s, and not %s."), input->begin,
                           input->target, words, one->got, _(expected));
}

void note_other_mistakes(verdict *result, const diagnosis *found, const finding *first,
                         const observation *shown) {
    size_t named = first != NULL, later = 0;
    for (size_t i = 0; i < found->findings->len; i++) {
        const finding *each = &g_array_index(found->findings, finding, i);
        bool has_ladder = each->witness->steps != NO_LADDER;
        bool is_shown = first ? each == first
                              : !each->id && shown->kind == ANSWERED &&
                                    has_ladder == (shown->steps != NO_LADDER);
        g_autofree char *example = example_of(found->lab.job, each->witness);
        if (is_shown)
            continue;
        if (each->id && later < MOST_LATER_CAUSES)
            result->later_causes[later++] = each->id;
        if (each->id)
            add_note(result,
                     named++ == 1 ? _("It has a second mistake. %s%s")
                                  : _("Here is one more thing to mend. %s%s"),
                     each->advice, example);
        else
            add_note(result,
                     has_ladder ? _("It is also wrong on an input that has a ladder.%s")
                                : _("It is also wrong on an input that has no ladder.%s"),
                     example);
    }
}
