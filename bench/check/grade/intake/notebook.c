#include "check/grade/intake/notebook.h"

#include "check/source/scanning.h"
#include "support/json.h"
#include "support/translation.h"
#include "words/text.h"

/* The format allows one string, or a list of lines. */
static char *source_of(const json_t *cell) {
    const json_t *lines = json_object_get(cell, "source");
    GString *text = g_string_new(json_string_value(lines));
    for (size_t i = 0; i < json_array_size(lines); i++)
        if (json_is_string(json_array_get(lines, i)))
            g_string_append(text, json_string_value(json_array_get(lines, i)));
    return g_string_free(text, FALSE);
}

static bool ended_in_error(const json_t *cell) {
    const json_t *outputs = json_object_get(cell, "outputs");
    for (size_t i = 0; i < json_array_size(outputs); i++)
        if (g_str_equal(text_at(json_array_get(outputs, i), "output_type"), "error"))
            return true;
    return false;
}

static char *replaced(const char *text, const char *pattern, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
}

/* IPython's own lines, such as %time, !pip and len?, are not Python. Nor is a cell that starts
 * with %%bash or the like. A line that goes on with a formula, as in "% size)", is. */
static char *without_magics(const char *cell) {
    if (g_regex_match_simple("^\\s*%%(?!time\\b|capture|writefile|file)", cell, 0, 0))
        return g_strdup("");
    g_autofree char *untimed = replaced(cell, "^([ \\t]*)%time +", "\\1");
    return replaced(untimed,
                    "^([ \\t]*)((?:%%?[a-z]|![^=\\n]|\\w+ *= *[!%][a-z]|\\?|[\\w.]+\\?\\??$).*)",
                    "\\1pass # \\2");
}

static const language *language_of_notebook(const json_t *notebook) {
    const json_t *about = json_object_get(notebook, "metadata");
    const char *name = text_at(json_object_get(about, "language_info"), "name");
    if (!*name)
        name = text_at(json_object_get(about, "kernelspec"), "language");
    g_autofree char *bare = replaced(*name ? name : "python", "\\d+$", ""); /* as in C++17 */
    size_t number = 0;
    while (language_at(number) && g_ascii_strcasecmp(language_at(number)->name, bare) != 0)
        number++;
    return language_at(number);
}

static GString *join_cells(const json_t *cells, const language *spoken, const problem *rules) {
    GString *code = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t *cell = json_array_get(cells, i);
        g_autofree char *source = source_of(cell);
        /* In Jupyter, an experiment that fails does not stop the cells after it. */
        if (!g_str_equal(text_at(cell, "cell_type"), "code") ||
            (ended_in_error(cell) && !looks_like_code(source, rules)))
            continue;
        g_autofree char *plain =
            g_str_equal(spoken->name, "python") ? without_magics(source) : g_strdup(source);
        if (*g_strchomp(plain))
            g_string_append_printf(code, "%s\n", plain);
    }
    return code;
}

GString *code_in_notebook(const GString *text, const problem *rules, const language **spoken,
                          GError **error) {
    size_t mark = g_str_has_prefix(text->str, "\uFEFF") ? strlen("\uFEFF") : 0;
    json_t *notebook = json_loadb(text->str + mark, text->len - mark,
                                  JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, NULL);
    const json_t *cells = json_object_get(notebook, "cells");
    GString *code = NULL;
    if (!json_is_array(cells))
        refuse(error, _("it is damaged, or older than version 4 of the notebook format"));
    else if (!(*spoken = language_of_notebook(notebook)))
        refuse(error, _("it is not in a language that ladder can run"));
    else
        code = join_cells(cells, *spoken, rules);
    json_decref(notebook);
    return code;
}
