#include "harness/expect.h"

#include <criterion/criterion.h>

static char *replaced(const char *text, const char *expression, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(expression, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_literal(regex, text, -1, 0, replacement, 0, NULL);
}

/* A pattern that is nothing but "..." would match anything, so it matches nothing. */
static bool matches(const char *text, const char *before, const char *pattern, const char *after,
                    GRegexCompileFlags flags) {
    if (strstr(pattern, "...") && !pattern[strspn(pattern, ". \n")])
        return false;
    g_autofree char *literal = g_regex_escape_string(pattern, -1),
                    *loose = replaced(literal, "(\\\\\\.){3}", ".*?"),
                    *whole = g_strconcat(before, loose, after, NULL);
    return g_regex_match_simple(whole, text, flags | G_REGEX_RAW, G_REGEX_MATCH_NEWLINE_LF);
}

bool has_output(ran run, const char *wanted) {
    return matches(run.out, "\\A", wanted, "\\z", G_REGEX_DOTALL);
}

bool has_line(ran run, const char *wanted) {
    g_autofree char *lines = replaced(run.out, " +", " "), *line = replaced(wanted, " +", " ");
    return *line && matches(lines, "^ ?", line, "$", G_REGEX_MULTILINE);
}

bool has_message(ran run, const char *wanted) {
    return matches(run.err, "^ladder: ", wanted, "$", G_REGEX_MULTILINE);
}

bool has_only_message(ran run, const char *wanted) {
    return !*run.out && has_message(run, wanted);
}

bool has_phrase(ran run, const char *wanted) {
    if (!g_regex_match_simple("\\S +\\S", wanted, G_REGEX_RAW, 0))
        return false;
    const char *before = g_ascii_isalnum(*wanted) ? "(?<![\\w-]|\\d[.,])" : "",
               *after = g_ascii_isalnum(strchr(wanted, 0)[-1]) ? "(?![\\w-]|[.,]\\d)" : "";
    return matches(run.out, before, wanted, after, 0) || matches(run.err, before, wanted, after, 0);
}

void check_run(run_test *holds, ran run, int code, const char *wanted, const char *place) {
    cr_assert(run.code == code && holds(run, wanted),
              "%s: wanted exit %d and \"%s\"%s; got exit %d\n%.3000s\n%.3000s", place, code, wanted,
              holds == has_phrase ? " (two or more whole words)" : "", run.code, run.out, run.err);
}

void check_members(const json_t *object, const char *place, const char *members, ...) {
    va_list arguments;
    va_start(arguments, members);
    g_autofree char *text = g_strdup_vprintf(members, arguments);
    va_end(arguments);
    json_t *wanted = json_loads(g_strdelimit(text, "'", '"'), JSON_REJECT_DUPLICATES, NULL), *value;
    cr_assert(json_object_size(wanted) > 0, "%s: not an object with members: %s", place, text);
    g_autofree char *got = json_dumps(object, JSON_COMPACT);
    const char *key;
    json_object_foreach(wanted, key, value)
        cr_expect(json_equal(value, json_object_get(object, key)),
                  "%s: \"%s\" is not as in %s\n%.3000s", place, key, text, got ? got : "no object");
    json_decref(wanted);
}
