#include "check/fix/mending.h"

#include "check/fix/diff.h"
#include "check/fix/edits.h"
#include "check/fix/search.h"
#include "support/clock.h"
#include "support/translation.h"
#include "words/source.h"

/* Longer files have too many edits to try, and comparing them takes the square of their lines. */
enum { MAX_EDITED_BYTES = 64 << 10, MAX_EDITED_LINES = 2000 };

/* Of the time allowed, what is kept back for the step that is under way when it runs out. */
static const double SPARE_SHARE = 0.08;

const char *const hint_names[] = {"nothing", "line", "edit"};

static const char *symptom_of(const verdict *result, const part *asked) {
    const observation *failure = result->failure;
    if (result->kind == VERDICT_SLOW)
        return result->only_slow ? "slow" : "hang";
    if (failure->steps == NO_LADDER)
        return "no-ladder";
    if (result->kind == VERDICT_CRASH)
        return "crash";
    bool too_long = wants_number(asked)
                        ? failure->run.given.number > number_for(asked, failure->steps)
                        : failure->ladder_steps > failure->steps;
    return too_long ? "too-long" : "too-short";
}

static void record(verdict *result, const named_file *file, const GString *source,
                   const remedy *found) {
    g_autoptr(GString) edited = g_string_new(found->text),
                       saved = save_like(file->text, found->text);
    if (!saved)
        return;
    g_autoptr(GString) exact = unified_diff(file->name, file->text, saved);
    if (!g_utf8_validate_len(exact->str, exact->len, NULL)) {
        g_autofree char *encoded = g_base64_encode((const guchar *)exact->str, exact->len);
        result->fix_base64 = text_copy(encoded);
        g_string_free(exact, TRUE);
        exact = unified_diff(file->name, source, edited);
    }
    result->fix = text_copy(exact->str);
    result->fix_is_slow = found->still_slow;
    /* An edit that adds lines at the end is placed on the last line that is there. */
    int last = first_changed_line(source->str, source->str) - g_str_has_suffix(source->str, "\n");
    result->location = (source_place){text_copy(file->name),
                                      MIN(first_changed_line(source->str, found->text), last)};
}

/* Returns false if the file is too long to search. */
static bool mend_file(verdict *result, patient *sick, findings *known, const named_file *file,
                      uint64_t seed, double deadline) {
    g_autoptr(GString) source = decode_source(file->text, NULL);
    if (!source || source->len > MAX_EDITED_BYTES ||
        first_changed_line(source->str, source->str) > MAX_EDITED_LINES)
        return false;
    sick->name = file->name;
    known->line = g_strcmp0(result->location.file, file->name) == 0 ? result->location.line : 0;
    remedy found = search_for_edit(sick, source->str, known, seed, deadline);
    if (found.text)
        record(result, file, source, &found);
    g_free(found.text);
    return true;
}

/* The main file first. */
static GPtrArray *files_to_edit(const submission *work, const problem *rules) {
    GPtrArray *files = g_ptr_array_new();
    const language *spoken = language_of_submission(work, rules);
    for (size_t i = 0; i < work->files->len; i++) {
        const char *name = file_at(work->files, i)->name;
        if (language_of(name) == spoken && (work->main || is_handed_in(name, rules)))
            g_ptr_array_insert(files, g_strcmp0(name, work->main) == 0 ? 0 : -1,
                               work->files->pdata[i]);
    }
    return files;
}

void look_for_fix(verdict *result, const solution_plan *plan, const vector *other_parts,
                  const fix_options *how, uint64_t seed, double started) {
    const submission *work = plan->work;
    const problem *rules = plan->rules;
    patient sick = {*plan, NULL, other_parts};
    if (!(plan->time_limit > 0))
        sick.plan.time_limit = rules->time_limit;
    const char *clues[MOST_LATER_CAUSES + 3] = {symptom_of(result, plan->asked), result->cause};
    memcpy(clues + 1 + (result->cause != NULL), result->later_causes, sizeof result->later_causes);
    findings known = {.clues = clues,
                      .example = result->failure->input,
                      .only_slow = result->only_slow,
                      .has_several_causes = result->later_causes[0],
                      .slow_from = result->slow_from,
                      .never_right = result->never_right};

    double allowed =
        how->seconds > 0 ? how->seconds : language_of_submission(work, rules)->fix_seconds;
    double deadline = started + allowed * (1 - SPARE_SHARE);
    g_autoptr(GPtrArray) files = files_to_edit(work, rules);
    bool searched = false;
    for (size_t i = 0; i < files->len && !result->fix; i++) {
        double now = seconds_now(), share = work->main && i == 0 ? 1 : 1 / (double)(files->len - i);
        searched |=
            mend_file(result, &sick, &known, files->pdata[i], seed, now + (deadline - now) * share);
    }
    if (result->fix && how->hints == HINT_LINE) {
        result->fix = result->fix_base64 = NULL;
        add_note(result,
                 result->fix_is_slow
                     ? _("A small edit that begins at line %d makes the code right, but it is "
                         "still slow.")
                     : _("A small edit that begins at line %d makes the code right."),
                 result->location.line);
    } else if (!searched) {
        add_note(
            result,
            _("No fix was searched for, because the file has more than 2,000 lines or 64 KiB."));
    } else if (!result->fix && seconds_now() > deadline) {
        add_note(result, _("No fix was found in %g s, which is the limit that --fix-time sets."),
                 allowed);
    } else if (!result->fix) {
        add_note(
            result,
            _("None of the small edits that were tried fixes the code and keeps its algorithm."));
    }
}
