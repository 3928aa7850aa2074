/* From a verdict to the search for an edit, and from the edit back into the verdict. */
#include "check/fix/diff.h"
#include "check/fix/edits.h"
#include "check/fix/search.h"
#include "check/judge.h"
#include "check/problem/catalog.h"
#include "support/clock.h"
#include "support/translation.h"
#include "words/source.h"

/* Longer files have too many edits to try, and comparing them takes the square of their lines. */
enum { MAX_EDITED_BYTES = 64 << 10, MAX_EDITED_LINES = 2000 };

/* Of the time allowed, what is kept back for the step that is under way when it runs out. */
static const double SPARE_SHARE = 0.08;

const char *const hint_names[] = {"nothing", "line", "edit"};

static const char *symptom_of(const verdict *result, const problem *rules, const puzzle *example,
                              bool only_slow) {
    if (result->kind == VERDICT_SLOW)
        return only_slow ? "slow" : "hang";
    if (puzzle_steps(rules, example) == NO_LADDER)
        return "no-ladder";
    if (result->kind == VERDICT_CRASH)
        return "crash";
    gint64 got = g_ascii_strtoll(result->example->got, NULL, 10);
    return got > g_ascii_strtoll(result->example->expected, NULL, 10) ? "too-long" : "too-short";
}

static puzzle *example_of(const verdict *result, const problem *rules) {
    const counterexample *example = result->example;
    g_autofree char *words = example->words ? g_strjoinv(" ", example->words) : NULL;
    return words ? puzzle_new("shrunk", example->begin, example->target, words)
                 : puzzle_on_dictionary(rules, example->begin, example->target);
}

static bool is_heavy(const puzzle *example, const problem *rules, uint64_t seed) {
    g_auto(case_set) cases = cases_for(rules, seed);
    g_autofree char *words = puzzle_words(example, " ");
    for (size_t i = 0; i < cases.heavy->len; i++) {
        const puzzle *other = cases.heavy->pdata[i];
        g_autofree char *its_words = puzzle_words(other, " ");
        if (g_str_equal(words, its_words) && g_str_equal(example->begin, other->begin) &&
            g_str_equal(example->target, other->target))
            return true;
    }
    return false;
}

static void record(verdict *result, const named_file *file, const GString *source,
                   const remedy *found) {
    g_autoptr(GString) edited = g_string_new(found->text),
                       saved = save_like(file->text, found->text);
    if (!saved)
        return;
    g_autoptr(GString) exact = unified_diff(file->name, file->text, saved);
    if (!g_utf8_validate_len(exact->str, exact->len, NULL)) {
        result->fix_base64 = g_base64_encode((const guchar *)exact->str, exact->len);
        g_string_free(exact, TRUE);
        exact = unified_diff(file->name, source, edited);
    }
    result->fix = g_strdup(exact->str);
    result->fix_is_slow = found->still_slow;
    /* An edit that adds lines at the end is placed on the last line that is there. */
    int last = first_changed_line(source->str, source->str) - g_str_has_suffix(source->str, "\n");
    set_location(result, file->name, MIN(first_changed_line(source->str, found->text), last));
}

static void mend_file(verdict *result, patient *sick, findings *known, const named_file *file,
                      uint64_t seed, double deadline) {
    g_autoptr(GString) source = decode_source(file->text, NULL);
    if (!source || source->len > MAX_EDITED_BYTES ||
        first_changed_line(source->str, source->str) > MAX_EDITED_LINES)
        return;
    sick->name = file->name;
    known->line = g_strcmp0(result->location.file, file->name) == 0 ? result->location.line : 0;
    remedy found = search_for_edit(sick, source->str, known, seed, deadline);
    if (found.text)
        record(result, file, source, &found);
    g_free(found.text);
}

static const part *part_named(const problem *rules, const char *name) {
    size_t number = rules->parts->len - 1;
    while (number > 0 && g_strcmp0(part_at(rules, number)->name, name) != 0)
        number--;
    return part_at(rules, number);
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

void look_for_fix(verdict *result, const submission *work, const grading *how, double started) {
    if (!work->files || !result->example)
        return;
    const problem *rules = how->rules ? how->rules : built_in_problem(result->problem);
    patient sick = {work, NULL, rules, part_named(rules, result->part), how->running};
    if (!(sick.running.time_limit > 0))
        sick.running.time_limit = rules->time_limit;
    g_autoptr(puzzle) example = example_of(result, rules);
    bool only_slow = result->kind == VERDICT_SLOW && is_heavy(example, rules, how->seed);
    const char *clues[MOST_LATER_CAUSES + 3] = {symptom_of(result, rules, example, only_slow),
                                                result->cause};
    memcpy(clues + 1 + (result->cause != NULL), result->later_causes, sizeof result->later_causes);
    findings known = {.clues = clues,
                      .example = example,
                      .only_slow = only_slow,
                      .has_several_causes = result->later_causes[0]};

    double allowed =
        how->fix_seconds > 0 ? how->fix_seconds : language_of_submission(work, rules)->fix_seconds;
    double deadline = started + allowed * (1 - SPARE_SHARE);
    g_autoptr(GPtrArray) files = files_to_edit(work, rules);
    for (size_t i = 0; i < files->len && !result->fix; i++) {
        double now = seconds_now(), share = work->main && i == 0 ? 1 : 1 / (double)(files->len - i);
        mend_file(result, &sick, &known, files->pdata[i], how->seed,
                  now + (deadline - now) * share);
    }
    if (result->fix && how->hints == HINT_LINE) {
        g_clear_pointer(&result->fix, g_free);
        g_clear_pointer(&result->fix_base64, g_free);
        add_note(result,
                 result->fix_is_slow
                     ? _("A small edit that begins at line %d makes it right, though still slow.")
                     : _("A small edit that begins at line %d makes it right."),
                 result->location.line);
    } else if (!result->fix && seconds_now() > deadline) {
        add_note(result, _("No edit was found in %g s, which is all that --fix-time allows."),
                 allowed);
    } else if (!result->fix) {
        add_note(result, _("None of the small edits that were tried mends it."));
    }
}
