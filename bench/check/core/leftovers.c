#include "check/core/leftovers.h"

#include "check/fix/edits.h"
#include "check/fix/sieve.h"
#include "support/text.h"
#include "support/translation.h"

/* A statement at the margin that calls the function, with its brackets over any number of lines. */
#define TEST_CALL                                                                                  \
    "^(?!(?:def|function|async|export|if|for)\\b)(?=\\w).*?\\b%s *(\\((?:[^()]++|(?1))*\\)).*"

static gboolean keep_only_lines(const GMatchInfo *match, GString *result, void *unused) {
    (void)unused;
    g_autofree char *call = g_match_info_fetch(match, 0);
    for (const char *end = call; (end = strchr(end, '\n')); end++)
        g_string_append_c(result, '\n');
    return FALSE;
}

static char *without_test_calls(const char *source, const char *function) {
    g_autofree char *name = g_regex_escape_string(function, -1),
                    *pattern = g_strdup_printf(TEST_CALL, name);
    g_autoptr(GRegex) call = g_regex_new(pattern, ON_BYTES | G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_eval(call, source, -1, 0, 0, keep_only_lines, NULL, NULL);
}

static void compare_runs(leftovers *found, const GArray *seen) {
    for (size_t i = 0; i < seen->len; i++) {
        const observation *with = &g_array_index(seen, observation, i);
        observation without = never_ends(with) ? *with : observe(&found->job, with->input, ALONE);
        g_array_append_val(found->seen, without);
        const observation *least = found->blame.witness;
        if (with->kind == ANSWERED && !is_right(with) && is_right(&without) &&
            (!least || with->input->words->len < least->input->words->len))
            found->blame.witness = with;
        if (never_ends(&without) && !never_ends(with))
            return;
    }
}

void look_for_leftovers(leftovers *found, trial *job, const submission *work, const GArray *seen) {
    *found = (leftovers){.seen = g_array_new(FALSE, FALSE, sizeof(observation))};
    const language *spoken = job->run.written_in;
    if (!spoken || !spoken->runs_top_level || !job->asked->function)
        return;
    g_autoptr(GString) source = main_source(work, NULL);
    g_autofree char *bare = source ? without_test_calls(source->str, job->asked->function) : NULL;
    if (!bare || g_str_equal(bare, source->str))
        return;
    process_stop(&job->run.driver);
    const patient sick = {work, work->main, job->rules, job->asked, job->run.options};
    start_edited(&found->job, &sick, job->asked, bare);
    if (found->job.run.state == READY)
        compare_runs(found, seen);
    process_stop(&found->job.run.driver);
    if (!found->blame.witness)
        return;
    found->line = first_changed_line(source->str, bare);
    found->blame.id = "test-call-leaves-state";
    found->blame.is_quoted = true;
    found->blame.advice = g_strdup(
        _("A test call outside any function runs first, as it would on the judge, and leaves a "
          "global changed. Without it, this input gets the right answer. Remove the call, or reset "
          "the globals at the start of the function."));
}

void leftovers_clear(leftovers *found) {
    trial_clear(&found->job);
    g_clear_pointer(&found->seen, g_array_unref);
    g_free(found->blame.advice);
}
