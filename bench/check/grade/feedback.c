#include "check/grade/feedback.h"

#include "check/grade/intake/kinds.h"
#include "check/problem/catalog.h"
#include "check/report/formats.h"
#include "check/report/printable.h"
#include "support/embedded.h"
#include "support/translation.h"

#include <math.h>

enum { MOST_WORDS = 20 };

static const char *const outcomes[] = {
    [GROUP_PASSED] = N_("all right"),
    [GROUP_WRONG] = N_("a wrong answer"),
    [GROUP_NOT_WRITTEN] = N_("not written"),
    [GROUP_OUT_OF_ORDER] = N_("its calls of neighbors do not show this search"),
    [GROUP_LEAKED] = N_("right, but it leaks memory"),
    [GROUP_CRASHED] = N_("a crash"),
    [GROUP_TOO_SLOW] = N_("over the time or memory limit"),
    [GROUP_UNEARNED] = N_("right, but the code misses most of the ladders that exist"),
    [GROUP_SLOW_ALLOWED] = N_("slow, which is allowed")};

static void append_score(GString *out, const mark *one) {
    if (one->is_scored)
        g_string_append_printf(out, _("Score: %s of %s"), score_label(one->score).text,
                               score_label(one->max_score).text);
    else
        g_string_append(out, _("Not graded yet. This is not your fault"));
}

static void append_groups(GString *out, const mark *one) {
    int width = 0;
    for (size_t i = 0; i < group_count(one); i++)
        width = MAX(width, (int)strlen(group_at(one, i)->name));
    for (size_t i = 0; i < group_count(one); i++) {
        const group_score *group = group_at(one, i);
        g_string_append_printf(out, _("  %-*s %4s of %-4s %s\n"), width, group->name,
                               score_label(group->score).text, score_label(group->max_score).text,
                               _(outcomes[group->outcome]));
    }
}

static bool is_long(const vector *words) {
    return words && words->count > MOST_WORDS;
}

/* Of a long list, only the first words and the last. */
static const vector *shortened(const vector *words) {
    enum { FIRST = 6, LAST = 2 };
    if (!is_long(words))
        return words;
    vector *few = vector_copy(words);
    vector_remove(few, FIRST, words->count - FIRST - LAST);
    vector_insert(few, FIRST, "...");
    return few;
}

/* The student has neither the instructor's own problem, nor a way to give `check` several files. */
static bool can_replay(const mark *one) {
    const char *main = one->chosen.work.main;
    return main && one->files->count == 1 && !is_recovered(main) &&
           built_in_problem(one->result->problem);
}

static verdict *for_the_student(const verdict *result, const mark *one) {
    verdict *shown = verdict_copy(result);
    counterexample *example = shown->example;
    if (example) {
        example->replay = can_replay(one) && !is_long(example->words) ? example->replay : NULL;
        example->standard_input = is_long(example->words) ? NULL : example->standard_input;
        example->words = shortened(example->words);
        example->ladder = shortened(example->ladder);
    }
    shown->parts = result->parts ? vector_new() : NULL;
    for (size_t i = 0; result->parts && i < result->parts->count; i++)
        vector_add(shown->parts, for_the_student(result->parts->items[i], one));
    return shown;
}

static void append_verdict(GString *out, const mark *one) {
    if (!one->result) {
        g_string_append_printf(out, "%s\n", one->explanation);
        return;
    }
    verdict *shown = for_the_student(one->result, one);
    shown->path = g_str_equal(shown->path, ".") ? _("Verdict") : shown->path;
    g_autofree char *text = describe_verdict(shown, false);
    g_string_append(out, text);
}

static void append_files(GString *out, const mark *one) {
    enum { MOST_LEFT_OUT = 10 };
    const GPtrArray *left_out = one->chosen.left_out;
    const char *files = text_join(one->files, ", ");
    if (*files)
        g_string_append_printf(out, "%s%s\n", _("Files graded: "), files);
    for (size_t i = 0; i < MIN(left_out->len, MOST_LEFT_OUT); i++) {
        g_autofree char *line =
            g_strdup_printf(_("%s was left out: %s."), omission_at(left_out, i)->name,
                            omission_at(left_out, i)->reason);
        if (!strstr(out->str, line))
            g_string_append_printf(out, "%s\n", line);
    }
    if (left_out->len > MOST_LEFT_OUT)
        g_string_append_printf(out, _("%u more files were left out.\n"),
                               left_out->len - MOST_LEFT_OUT);
}

/* A long input comes last, so that it does not push the advice off the screen. */
static const char *details_of(const mark *one) {
    g_autoptr(GString) out = g_string_new(NULL);
    append_verdict(out, one);
    g_string_append_c(out, '\n');
    for (size_t i = 0; i < one->notes->count; i++)
        g_string_append_printf(out, "%s\n", (char *)one->notes->items[i]);
    append_files(out, one);
    g_string_append(out, translation_notice());
    const counterexample *example = one->result ? one->result->example : NULL;
    if (example && is_long(example->words))
        g_string_append_printf(out, _("\nAll %zu words of that input: %s\n"), example->words->count,
                               text_join(example->words, ", "));
    if (g_str_has_suffix(out->str, "\n\n"))
        g_string_truncate(out, out->len - 1);
    return shown_safely(out->str, true);
}

static GString *as_text(const mark *one, const char *heading, const char *score,
                        const char *details) {
    g_autoptr(GString) groups = g_string_new(NULL);
    append_groups(groups, one);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s\n\n%s\n%s\n%s", heading, score, groups->str, details);
    return g_string_prepend(text, g_str_is_ascii(text->str) ? "" : UTF8_MARK);
}

static GString *as_page(const mark *one, const char *heading, const char *score,
                        const char *details) {
    GString *page = g_string_new(embedded("feedback_page.html"));
    append_element(page, "<title>", heading, "</title>\n");
    append_element(page, "<h1>", heading, "</h1>\n");
    append_element(page, "<h2>", score, "</h2>\n<table>\n");
    for (size_t i = 0; i < group_count(one); i++) {
        const group_score *group = group_at(one, i);
        append_element(page, "<tr><td>", group->name, "</td>");
        g_string_append_printf(page, "<td class=\"number\">%s / %s</td>",
                               score_label(group->score).text, score_label(group->max_score).text);
        append_element(page, "<td>", _(outcomes[group->outcome]), "</td></tr>\n");
    }
    append_element(page, "</table>\n<pre>", details, "</pre>\n");
    return page;
}

void add_feedback(file_set *files, const mark *one) {
    const char *name = shown_safely(name_and_id(one->work->student, one->work->id), false),
               *heading = text_format("%s%s", name, one->work->late ? _(", submitted late") : ""),
               *details = details_of(one), *text = text_format(FEEDBACK_FILE, one->file_stem),
               *page = text_format(FEEDBACK_PAGE, one->file_stem);
    g_autoptr(GString) score = g_string_new(NULL);
    append_score(score, one);
    file_set_put(files, text, as_text(one, heading, score->str, details));
    file_set_put(files, page, as_page(one, heading, score->str, details));
}

char *feedback_in_brief(const mark *one) {
    g_autoptr(GString) out = g_string_new(NULL);
    append_score(out, one);
    for (size_t i = 0; i < group_count(one); i++)
        g_string_append_printf(out, _("%s%s %s of %s%s"), i ? ", " : " (", group_at(one, i)->name,
                               score_label(group_at(one, i)->score).text,
                               score_label(group_at(one, i)->max_score).text,
                               i + 1 < group_count(one) ? "" : ")");
    g_string_append_printf(out, ". %s", one->explanation ? one->explanation : "");
    const counterexample *example = one->result ? one->result->example : NULL;
    if (example && example->words && !is_long(example->words)) {
        const char *words = text_join(example->words, ", ");
        g_string_append_printf(out, _(" From %s to %s through [%s]: expected %s, got %s."),
                               example->begin, example->target, words, example->expected,
                               example->got);
    }
    for (size_t i = one->first_adjustment_note; i < one->notes->count; i++)
        g_string_append_printf(out, " %s", (char *)one->notes->items[i]);
    return printable(g_strstrip(g_strdelimit(out->str, "\n\t", ' ')), false);
}

void save_feedback_for_gradescope(const mark *one, const char *visibility, const char *path) {
    json_t *tests = json_array();
    for (size_t i = 0; i < group_count(one); i++) {
        const group_score *group = group_at(one, i);
        json_array_append_new(tests, gradescope_test(group->name, group->score, group->max_score,
                                                     _(outcomes[group->outcome]), visibility));
    }
    g_autoptr(GString) out = g_string_new(NULL);
    append_score(out, one);
    g_string_append_printf(out, "\n\n%s", details_of(one));
    save_gradescope_results(one->is_scored ? one->score : NAN, out->str, tests, visibility, path);
}
