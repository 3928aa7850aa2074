#include "check/report/formats.h"

#include "check/report/printable.h"
#include "support/files.h"
#include "support/table.h"
#include "support/text.h"
#include "support/translation.h"

#include <math.h>
#include <unistd.h>

static const char *joined(const vector *words, const char *separator) {
    return words ? text_join(words, separator) : "";
}

/* Later lines are indented under the first. */
static void append_field(GString *out, const char *title, const char *text) {
    g_auto(GStrv) lines = g_strsplit(or_blank(text), "\n", -1);
    for (char **line = lines; *line; line++) {
        const char *shown = line == lines ? title : "";
        g_string_append_printf(out, "  %s%*s%s\n", shown, *title ? 10 - terminal_width(shown) : 0,
                               "", *line);
    }
}

static void append_counterexample(GString *out, const verdict *result) {
    const counterexample *example = result->example;
    g_autofree char *typed = g_strescape(or_blank(example->standard_input), NULL);
    const char *because = example->ladder ? joined(example->ladder, " -> ") : "no ladder";
    append_field(out, _("input:"),
                 text_format(example->words ? _("%s to %s through [%s]") : _("%s to %s through %s"),
                             example->begin, example->target,
                             example->words ? joined(example->words, ", ") : example->dictionary));
    append_field(out, "stdin:", typed);
    append_field(out, _("expected:"),
                 text_format(g_str_equal(example->expected, because) ? "%s" : "%s (%s)",
                             _(example->expected), _(because)));
    append_field(out, _("got:"), example->got);
    /* Of a wrong number, the two lines above say all. */
    if (g_str_equal(example->expected, example->got))
        append_field(out, _("calls:"), example->objection);
    else if (result->cause && !g_regex_match_simple("^-?\\d+$", example->expected, 0, 0))
        append_field(out, _("fault:"), example->objection);
    if (!result->printed) /* which holds it too */
        append_field(out, "stderr:", example->standard_error);
    append_field(out, _("replay:"), example->replay);
}

static const char *fix_heading(const verdict *result) {
    return result->fix_is_slow
               ? _("With this edit, the code passes every small test case with two seeds, but it "
                   "is still slow:")
               : _("With this edit, the code passes every test case with two seeds:");
}

/* For reading rather than for patch. */
static char *printable_fix(const verdict *result) {
    return printable(text_replace(text_replace(result->fix, "\r\n", "\n"), "\t", "    "), true);
}

static void append_details(GString *out, const verdict *result, bool brief) {
    append_field(out, "", result->explanation);
    if (result->location.file)
        append_field(out, _("at:"),
                     text_format("%s:%d", result->location.file, result->location.line));
    if (result->example)
        append_counterexample(out, result);
    append_field(out, _("call:"), result->call);
    append_field(out, _("printed:"), result->printed);
    for (size_t i = 0; i < result->notes->count; i++)
        append_field(out, "", result->notes->items[i]);
    g_autofree char *fix = result->fix && !brief ? printable_fix(result) : NULL;
    if (fix)
        g_string_append_printf(out, "  %s\n%s", fix_heading(result), fix);
}

char *describe_verdict(const verdict *result, bool brief) {
    enum { LONGEST_LINE = 1200 };
    g_autoptr(GString) out = g_string_new(NULL);
    g_string_append_printf(out, "%s: %s", shown_safely(result->path, false),
                           verdict_name(result->kind));
    if (result->part && !result->parts)
        g_string_append_printf(out, _(" in the part %s"), result->part);
    if (result->cases)
        g_string_append_printf(
            out, result->cases == 1 ? _(" (%s, %s, %zu case)") : _(" (%s, %s, %zu cases)"),
            result->language, result->problem, result->cases);
    g_string_append_c(out, '\n');
    if (!result->parts)
        append_details(out, result, brief);
    for (size_t i = 0; result->parts && i < result->parts->count; i++) {
        const verdict *each = result->parts->items[i];
        g_string_append_printf(out, "%s: %s\n", each->part, verdict_name(each->kind));
        if (each->kind != VERDICT_MISSING)
            append_details(out, each, brief);
    }
    for (size_t at = 0, length; brief && at < out->len; at += strcspn(out->str + at, "\n") + 1) {
        length = strcspn(out->str + at, "\n");
        if (length > LONGEST_LINE) {
            g_string_erase(out, (gssize)at + 150, (gssize)length - 150);
            g_string_insert(out, (gssize)at + 150, " ... (--json has it all)");
        }
    }
    return printable(out->str, true);
}

/* A pipe or a file gets the exact bytes, for patch; a terminal gets nothing that it would obey. */
static void print_fix(const verdict *result) {
    for (size_t i = 0; result->parts && i < result->parts->count; i++) {
        const verdict *each = result->parts->items[i];
        if (each->fix)
            printf("\n%s:\n", each->part);
        print_fix(each);
    }
    if (result->parts || !result->fix)
        return;
    printf("  %s\n", fix_heading(result));
    size_t size = 0;
    g_autofree guchar *exact =
        result->fix_base64 ? g_base64_decode(result->fix_base64, &size) : NULL;
    g_autofree char *shown = isatty(STDOUT_FILENO) ? printable_fix(result) : NULL;
    if (exact && !shown)
        fwrite(exact, 1, size, stdout);
    else
        fputs(shown ? shown : result->fix, stdout);
}

static bool has_a_fix(const verdict *result) {
    for (size_t i = 0; result->parts && i < result->parts->count; i++)
        if (has_a_fix(result->parts->items[i]))
            return true;
    return result->fix;
}

const char *shared_explanation(const verdict *result) {
    if (result->kind != VERDICT_BUILD_ERROR)
        return or_blank(result->explanation);
    return result->cause ? text_split(result->explanation, "\n")->items[0]
                         : _("The code does not compile.");
}

static bool same_trouble(const verdict *a, const verdict *b) {
    return a->kind == b->kind && same_text(shared_explanation(a), shared_explanation(b));
}

static void print_groups(const GPtrArray *verdicts) {
    g_autofree bool *listed = g_new0(bool, verdicts->len);
    for (size_t i = 0; i < verdicts->len; i++) {
        const verdict *first = verdicts->pdata[i];
        if (listed[i] || first->kind == VERDICT_CORRECT)
            continue;
        const char *why = shown_safely(text_replace(shared_explanation(first), "\n", " "), false);
        printf("\n%s: %s\n", first->cause ? first->cause : verdict_name(first->kind), why);
        for (size_t k = i; k < verdicts->len; k++) {
            const verdict *other = verdicts->pdata[k];
            if (same_trouble(first, other)) {
                printf("  %s\n", shown_safely(other->path, false));
                listed[k] = true;
            }
        }
    }
}

static void add_summary(table *grid, const verdict *result) {
    const char *const cells[] = {result->path, result->language, result->problem,
                                 verdict_name(result->kind), result->cause};
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
        table_add(grid, "%s", or_blank(cells[i]));
}

void print_verdicts(const GPtrArray *verdicts) {
    size_t passes = 0;
    progress_clear();
    if (verdicts->len == 1) {
        g_autofree char *text = describe_verdict(verdicts->pdata[0], true);
        fputs(text, stdout);
        print_fix(verdicts->pdata[0]);
        return;
    }
    g_autoptr(table) grid = table_new("file|language|problem|verdict|cause|");
    for (size_t i = 0; i < verdicts->len; i++) {
        const verdict *result = verdicts->pdata[i];
        add_summary(grid, result);
        table_add(grid, "%s", result->notes->count ? _("(has notes)") : "");
        passes += result->passed;
    }
    table_print(grid);
    print_groups(verdicts);
    for (size_t i = 0; i < verdicts->len; i++) {
        const verdict *result = verdicts->pdata[i];
        if (has_a_fix(result))
            printf("\n%s\n", shown_safely(result->path, false));
        print_fix(result);
    }
    printf(_("\n%zu of %u passed. Check one file at a time to see its failing input and notes.\n"),
           passes, verdicts->len);
}

void save_verdicts_csv(const GPtrArray *verdicts, const char *path) {
    g_autoptr(table) grid = table_new("path|language|problem|verdict|cause|explanation|passed|"
                                      "begin|target|words|expected|got|notes");
    for (size_t i = 0; i < verdicts->len; i++) {
        const verdict *result = verdicts->pdata[i];
        const counterexample none = {0}, *example = result->example ? result->example : &none;
        const char *const rest[] = {
            g_strdelimit(text_copy(or_blank(result->explanation)), "\n", ' '),
            result->passed ? "yes" : "no",
            example->begin,
            example->target,
            example->dictionary ? example->dictionary : joined(example->words, " "),
            example->expected,
            example->got,
            joined(result->notes, " ")};
        add_summary(grid, result);
        for (size_t k = 0; k < G_N_ELEMENTS(rest); k++)
            table_add(grid, "%s", or_blank(rest[k]));
    }
    g_autoptr(GString) out = g_string_new(NULL);
    table_to_csv(grid, out);
    save_file(path, out->str, out->len);
}

void save_verdicts_junit(const GPtrArray *verdicts, const char *path) {
    g_autoptr(GString) cases = g_string_new(NULL);
    size_t failures = 0, errors = 0;
    double seconds = 0;
    for (size_t i = 0; i < verdicts->len; i++) {
        const verdict *result = verdicts->pdata[i];
        bool is_error = result->kind == VERDICT_NOT_RUN;
        const char *tag = result->passed ? "system-out" : is_error ? "error" : "failure";
        g_autofree char *text = describe_verdict(result, false);
        errors += is_error;
        seconds += result->seconds;
        failures += !is_error && !result->passed;
        g_string_append_printf(cases, "<testcase classname=\"ladder check\" time=\"%.3f\" name=\"",
                               result->seconds);
        append_markup(cases, result->path); /* whole, as GitLab drops repeated names */
        g_string_append_printf(cases, result->passed ? "\"><%s>" : "\"><%s message=\"%s\">", tag,
                               verdict_name(result->kind));
        append_markup(cases, text);
        g_string_append_printf(cases, "</%s></testcase>\n", tag);
    }
    g_autofree char *xml = g_strdup_printf(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite name=\"ladder "
        "check\" "
        "tests=\"%u\" failures=\"%zu\" errors=\"%zu\" "
        "time=\"%.3f\">\n%s</testsuite>\n</testsuites>\n",
        verdicts->len, failures, errors, seconds, cases->str);
    save_file(path, xml, strlen(xml));
}

json_t *gradescope_test(const char *name, double score, double max_score, const char *output,
                        const char *visibility) {
    return json_pack("{so ss so so ss ss ss ss}", "name", json_text(name), "name_format", "text",
                     "score", score_to_json(score), "max_score", score_to_json(max_score), "status",
                     score == max_score ? "passed" : "failed", "output", output, "output_format",
                     "text", "visibility", visibility);
}

void save_gradescope_results(double score, const char *output, json_t *tests,
                             const char *visibility, const char *path) {
    json_t *results =
        json_pack("{so* ss ss ss ss so}", "score", isnan(score) ? NULL : score_to_json(score),
                  "output", output, "output_format", "text", "test_output_format", "text",
                  "visibility", visibility, "tests", tests);
    if (isnan(score)) /* Gradescope would add up no tests to a score of 0 */
        json_object_del(results, "tests");
    save_json(path, results, JSON_INDENT(2));
}

void save_verdicts_gradescope(const GPtrArray *verdicts, const char *visibility, const char *path) {
    json_t *tests = json_array();
    double score = 0;
    for (size_t i = 0; i < verdicts->len; i++) {
        const verdict *result = verdicts->pdata[i];
        g_autofree char *text = describe_verdict(result, false);
        json_array_append_new(tests,
                              gradescope_test(result->path, result->passed, 1, text, visibility));
        score += result->passed;
    }
    save_gradescope_results(score, verdicts->len ? "" : "There is no file that can be checked.",
                            tests, visibility, path);
}
