#include "check/core/mistakes.h"

#include "support/translation.h"

static const char *example_of(const trial *job, const observation *one) {
    enum { FITS_A_LINE = 8 };
    const puzzle *input = one->input;
    if (input->words->count > FITS_A_LINE || one->run.kind != ANSWERED || one->after != ALONE)
        return "";
    return text_format(_(" From %s to %s through [%s], the code gives %s instead of %s."),
                       input->begin, input->target, text_join(input->words, ", "),
                       one->run.given.shown,
                       _(describe_expected(job->rules, job->asked, input, one->steps)));
}

void note_other_mistakes(verdict *result, const trial *job, const vector *mistakes,
                         const mistake *first) {
    const observation *shown = result->failure;
    size_t named = first != NULL, later = 0;
    for (size_t i = 0; i < mistakes->count; i++) {
        const mistake *each = mistakes->items[i];
        bool has_ladder = each->witness->steps != NO_LADDER;
        bool is_shown = first ? each == first
                              : !each->id && shown->run.kind == ANSWERED &&
                                    has_ladder == (shown->steps != NO_LADDER);
        const char *example = example_of(job, each->witness);
        if (is_shown)
            continue;
        if (each->id && later < MOST_LATER_CAUSES)
            result->later_causes[later++] = each->id;
        if (each->id)
            add_note(result,
                     named++ == 1 ? _("The code has a second bug. %s%s")
                                  : _("Here is one more thing to fix. %s%s"),
                     each->advice, example);
        else
            add_note(result,
                     has_ladder ? _("The code is also wrong on an input that has a ladder.%s")
                                : _("The code is also wrong on an input that has no ladder.%s"),
                     example);
    }
}
