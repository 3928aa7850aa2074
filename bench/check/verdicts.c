#include "check/verdicts.h"

#include "support/console.h"
#include "support/files.h"
#include "support/table.h"
#include "support/text.h"

static void append_joined(GString *out, const json_t *words, const char *separator) {
    for (size_t i = 0; i < json_array_size(words); i++)
        g_string_append_printf(out, "%s%s", i ? separator : "",
                               json_string_value(json_array_get(words, i)));
}

static char *value_of(const json_t *example, const char *key) {
    const json_t *value = json_object_get(example, key);
    return json_is_integer(value)
               ? g_strdup_printf("%" JSON_INTEGER_FORMAT, json_integer_value(value))
               : g_strdup(text_at(example, key));
}

static void append_counterexample(GString *out, const json_t *example) {
    g_autofree char *expected = value_of(example, "expected"), *got = value_of(example, "got");
    const json_t *ladder = json_object_get(example, "ladder");
    g_string_append_printf(out, "  input:    %s to %s through [", text_at(example, "begin"),
                           text_at(example, "target"));
    append_joined(out, json_object_get(example, "words"), ", ");
    g_string_append_printf(out, "]\n  expected: %s (%s", expected,
                           json_is_null(ladder) ? "no ladder" : "");
    append_joined(out, ladder, " -> ");
    g_string_append_printf(out, ")\n  got:      %s\n  replay:   %s\n", got,
                           text_at(example, "replay"));
}

char *describe_verdict(const json_t *verdict, bool brief) {
    enum { LONGEST_LINE = 1200 };
    g_autoptr(GString) out = g_string_new(NULL);
    g_autofree char *path = printable(text_at(verdict, "path"), false);
    g_string_append_printf(out, "%s: %s", path, text_at(verdict, "verdict"));
    if (json_object_get(verdict, "cases"))
        g_string_append_printf(out, " (%s, %s, %.0f case%s)", text_at(verdict, "language"),
                               text_at(verdict, "problem"), number_at(verdict, "cases"),
                               plural((size_t)number_at(verdict, "cases")));
    g_string_append_c(out, '\n');
    g_auto(GStrv) lines = g_strsplit(text_at(verdict, "explanation"), "\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append_printf(out, "  %s\n", *line);
    if (json_is_object(json_object_get(verdict, "counterexample")))
        append_counterexample(out, json_object_get(verdict, "counterexample"));
    const json_t *notes = json_object_get(verdict, "notes");
    for (size_t i = 0; i < json_array_size(notes); i++)
        g_string_append_printf(out, "  %s\n", json_string_value(json_array_get(notes, i)));
    for (size_t at = 0, length; brief && at < out->len; at += strcspn(out->str + at, "\n") + 1) {
        length = strcspn(out->str + at, "\n");
        if (length > LONGEST_LINE) {
            g_string_erase(out, (gssize)at + 150, (gssize)length - 150);
            g_string_insert(out, (gssize)at + 150, " ... (--json has it all)");
        }
    }
    return printable(out->str, true);
}

static bool same_trouble(const json_t *a, const json_t *b) {
    return g_str_equal(text_at(a, "verdict"), text_at(b, "verdict")) &&
           (g_str_equal(text_at(a, "verdict"), "build-error") ||
            g_str_equal(text_at(a, "explanation"), text_at(b, "explanation")));
}

static void print_groups(const json_t *verdicts) {
    size_t count = json_array_size(verdicts);
    g_autofree bool *listed = g_new0(bool, count);
    for (size_t i = 0; i < count; i++) {
        const json_t *first = json_array_get(verdicts, i);
        const char *name = text_at(first, "verdict");
        if (listed[i] || g_str_equal(name, "correct"))
            continue;
        g_autofree char *why = printable(
            g_str_equal(name, "build-error") ? "It does not build." : text_at(first, "explanation"),
            false);
        printf("\n%s: %s\n", *text_at(first, "cause") ? text_at(first, "cause") : name, why);
        for (size_t k = i; k < count; k++) {
            if (same_trouble(first, json_array_get(verdicts, k))) {
                g_autofree char *path =
                    printable(text_at(json_array_get(verdicts, k), "path"), false);
                printf("  %s\n", path);
                listed[k] = true;
            }
        }
    }
}

void print_verdicts(const json_t *verdicts) {
    size_t count = json_array_size(verdicts), passes = 0;
    progress_clear();
    if (count == 1) {
        g_autofree char *text = describe_verdict(json_array_get(verdicts, 0), true);
        fputs(text, stdout);
        return;
    }
    g_autoptr(table) grid = table_new("file|language|problem|verdict|cause|");
    for (size_t i = 0; i < count; i++) {
        const json_t *verdict = json_array_get(verdicts, i);
        const char *const keys[] = {"path", "language", "problem", "verdict", "cause"};
        for (size_t k = 0; k < G_N_ELEMENTS(keys); k++)
            table_add(grid, "%s", text_at(verdict, keys[k]));
        table_add(grid, "%s",
                  json_array_size(json_object_get(verdict, "notes")) ? "(has notes)" : "");
        passes += flag_at(verdict, "passed");
    }
    table_print(grid);
    print_groups(verdicts);
    printf("\n%zu of %zu passed. Check a file alone to see its failing input and notes.\n", passes,
           count);
}

void save_verdicts_csv(const json_t *verdicts, const char *path) {
    g_autoptr(table) grid = table_new("path|language|problem|verdict|cause|explanation|passed|"
                                      "begin|target|words|expected|got|notes");
    for (size_t i = 0; i < json_array_size(verdicts); i++) {
        const json_t *verdict = json_array_get(verdicts, i),
                     *example = json_object_get(verdict, "counterexample");
        for (size_t k = 0; k < 6; k++) {
            g_autofree char *text = g_strdup(text_at(verdict, grid->headings[k]));
            table_add(grid, "%s", g_strdelimit(text, "\n", ' '));
        }
        g_autoptr(GString) words = g_string_new(NULL), notes = g_string_new(NULL);
        append_joined(words, json_object_get(example, "words"), " ");
        append_joined(notes, json_object_get(verdict, "notes"), " ");
        g_autofree char *expected = value_of(example, "expected"), *got = value_of(example, "got");
        const char *const rest[] = {flag_at(verdict, "passed") ? "yes" : "no",
                                    text_at(example, "begin"),
                                    text_at(example, "target"),
                                    words->str,
                                    expected,
                                    got,
                                    notes->str};
        for (size_t k = 0; k < G_N_ELEMENTS(rest); k++)
            table_add(grid, "%s", rest[k]);
    }
    g_autoptr(GString) out = g_string_new(NULL);
    table_to_csv(grid, out);
    save_file(path, out->str, out->len);
}

void save_verdicts_junit(const json_t *verdicts, const char *path) {
    g_autoptr(GString) cases = g_string_new(NULL);
    size_t count = json_array_size(verdicts), failures = 0, errors = 0;
    for (size_t i = 0; i < count; i++) {
        const json_t *verdict = json_array_get(verdicts, i);
        bool is_error = g_str_equal(text_at(verdict, "verdict"), "not-run");
        const char *tag = flag_at(verdict, "passed") ? "system-out"
                          : is_error                 ? "error"
                                                     : "failure";
        g_autofree char *text = describe_verdict(verdict, false);
        errors += is_error;
        failures += !is_error && !flag_at(verdict, "passed");
        g_string_append(cases, "<testcase classname=\"ladder check\" name=\"");
        append_markup(cases, text_at(verdict, "path")); /* whole, as GitLab drops repeated names */
        g_string_append_printf(cases,
                               flag_at(verdict, "passed") ? "\"><%s>" : "\"><%s message=\"%s\">",
                               tag, text_at(verdict, "verdict"));
        append_markup(cases, text);
        g_string_append_printf(cases, "</%s></testcase>\n", tag);
    }
    g_autofree char *xml = g_strdup_printf(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite name=\"ladder "
        "check\" "
        "tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n%s</testsuite>\n</testsuites>\n",
        count, failures, errors, cases->str);
    save_file(path, xml, strlen(xml));
}

void save_verdicts_gradescope(const json_t *verdicts, const char *path) {
    json_t *tests = json_array();
    for (size_t i = 0; i < json_array_size(verdicts); i++) {
        const json_t *verdict = json_array_get(verdicts, i);
        g_autofree char *text = describe_verdict(verdict, false);
        json_array_append_new(tests,
                              json_pack("{ss ss si si ss ss ss ss}", "name",
                                        text_at(verdict, "path"), "name_format", "text", "score",
                                        flag_at(verdict, "passed"), "max_score", 1, "status",
                                        flag_at(verdict, "passed") ? "passed" : "failed", "output",
                                        text, "output_format", "text", "visibility", "visible"));
    }
    save_json(path,
              json_pack("{ss ss so}", "output_format", "text", "test_output_format", "text",
                        "tests", tests),
              JSON_INDENT(2));
}
