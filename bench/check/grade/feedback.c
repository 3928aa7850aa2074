#include "check/grade/feedback.h"

#include "check/verdicts.h"
#include "support/console.h"
#include "support/files.h"
#include "support/translation.h"

static const char *const outcomes[] = {
    [GROUP_PASSED] = N_("all right"),
    [GROUP_WRONG] = N_("a wrong answer"),
    [GROUP_CRASHED] = N_("a crash"),
    [GROUP_TOO_SLOW] = N_("over the limit of time or memory"),
    [GROUP_UNEARNED] = N_("right, but it misses most of the ladders that exist"),
    [GROUP_SLOW_ALLOWED] = N_("slow, which is allowed")};

static void append_score(GString *out, const mark *one) {
    if (is_scored(one))
        g_string_append_printf(out, _("Score: %s of %s"), score_label(one->score).text,
                               score_label(one->max_score).text);
    else
        g_string_append(out, _("Not graded yet, through no fault of yours"));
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

static void append_verdict(GString *out, const mark *one) {
    if (!one->result) {
        g_string_append_printf(out, "%s\n", one->explanation);
        return;
    }
    /* `ladder check FILE` would not see the helpers. */
    verdict shown = *one->result;
    counterexample example = shown.example ? *shown.example : (counterexample){0};
    if (shown.example && one->chosen.main && one->files->len > 1) {
        example.replay = NULL;
        shown.example = &example;
    }
    shown.path = one->chosen.main ? shown.path : (char *)_("Verdict");
    g_autofree char *text = describe_verdict(&shown, false);
    g_string_append(out, text);
}

static void append_details(GString *out, const mark *one) {
    append_verdict(out, one);
    if (one->files->len + one->notes->len > 0)
        g_string_append_c(out, '\n');
    for (size_t i = 0; i < one->files->len; i++)
        g_string_append_printf(out, "%s%s%s", i ? ", " : _("Files graded: "),
                               (char *)one->files->pdata[i], i + 1 < one->files->len ? "" : "\n");
    for (size_t i = 0; i < one->notes->len; i++)
        g_string_append_printf(out, "%s\n", (char *)one->notes->pdata[i]);
    g_string_append(out, translation_notice());
}

char *feedback_in_full(const mark *one) {
    g_autofree char *name = name_and_id(one->work->student, one->work->id);
    g_autoptr(GString) out = g_string_new(name);
    if (one->work->late)
        g_string_append(out, _(", handed in late"));
    append_score(g_string_append(out, "\n\n"), one);
    append_groups(g_string_append_c(out, '\n'), one);
    append_details(g_string_append_c(out, '\n'), one);
    return printable(out->str, true);
}

char *feedback_in_brief(const mark *one) {
    enum { MOST_WORDS = 20 };
    g_autoptr(GString) out = g_string_new(NULL);
    append_score(out, one);
    for (size_t i = 0; i < group_count(one); i++)
        g_string_append_printf(out, _("%s%s %s of %s%s"), i ? ", " : " (", group_at(one, i)->name,
                               score_label(group_at(one, i)->score).text,
                               score_label(group_at(one, i)->max_score).text,
                               i + 1 < group_count(one) ? "" : ")");
    g_string_append_printf(out, ". %s", one->explanation ? one->explanation : "");
    const counterexample *example = one->result ? one->result->example : NULL;
    if (example && example->words && g_strv_length(example->words) <= MOST_WORDS) {
        g_autofree char *words = g_strjoinv(", ", example->words);
        g_string_append_printf(out, _(" From %s to %s through [%s]: expected %s, got %s."),
                               example->begin, example->target, words, example->expected,
                               example->got);
    }
    return printable(g_strstrip(g_strdelimit(out->str, "\n\t", ' ')), false);
}

void save_feedback(const GPtrArray *marks, const char *out, const char *list) {
    g_autoptr(GHashTable) current = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < marks->len; i++) {
        g_hash_table_add(current, mark_at(marks, i)->feedback_file);
        g_string_append_printf(names, "%s\n", mark_at(marks, i)->feedback_file);
    }
    g_autofree char *before = NULL;
    g_auto(GStrv) earlier =
        g_strsplit(g_file_get_contents(list, &before, NULL, NULL) ? before : "", "\n", -1);
    for (char **name = earlier; *name; name++) {
        g_autofree char *path = g_build_filename(out, "feedback", base_name(*name), NULL);
        if (g_str_has_suffix(*name, ".txt") && !g_hash_table_contains(current, *name))
            remove(path);
    }
    save_file(list, names->str, names->len);
    for (size_t i = 0; i < marks->len; i++) {
        g_autofree char *path = g_build_filename(out, mark_at(marks, i)->feedback_file, NULL);
        g_autofree char *text = feedback_in_full(mark_at(marks, i));
        g_autofree char *marked = g_strconcat(g_str_is_ascii(text) ? "" : UTF8_MARK, text, NULL);
        save_file(path, marked, strlen(marked));
    }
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
    append_details(g_string_append(out, "\n\n"), one);
    g_autofree char *text = printable(out->str, true);
    save_gradescope_results(one->score, text, tests, visibility, path);
}
