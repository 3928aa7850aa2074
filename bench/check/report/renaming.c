#include "check/report/renaming.h"

#include "support/console.h"
#include "support/text.h"

static void replace(const char **text, const GRegex *name, const char *to) {
    g_autofree char *changed =
        *text ? g_regex_replace_literal(name, *text, -1, 0, to, 0, NULL) : NULL;
    *text = text_copy(changed);
}

void rename_in_verdict(verdict *result, const char *from, const char *to) {
    g_autofree char *literal = g_regex_escape_string(from, -1), *shown = printable(to, false),
                    *alone = g_strdup_printf("(?<![\\w./-])%s(?!\\w)", literal),
                    *heading = g_strdup_printf("(?<=^--- a/|^\\+\\+\\+ b/)%s$", literal);
    g_autoptr(GRegex) name = g_regex_new(alone, ON_BYTES, 0, NULL),
                      in_diff = g_regex_new(heading, ON_BYTES | G_REGEX_MULTILINE, 0, NULL);
    for (size_t i = 0; result->parts && i < result->parts->count; i++)
        rename_in_verdict(result->parts->items[i], from, to);
    counterexample none = {0}, *example = result->example ? result->example : &none;
    const char **const texts[] = {&result->explanation, &result->location.file, &result->printed,
                                  &example->got, &example->standard_error};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        replace(texts[i], name, shown);
    for (size_t i = 0; i < result->notes->count; i++)
        replace((const char **)&result->notes->items[i], name, shown);
    replace(&result->fix, in_diff, shown);
    if (!g_str_equal(result->path, from))
        return;
    g_autofree char *argument = shell_argument(to);
    replace(&result->path, name, to);
    const char *named = example->replay ? strstr(example->replay, from) : NULL;
    if (named)
        example->replay = text_format("%.*s%s%s", (int)(named - example->replay), example->replay,
                                      argument, named + strlen(from));
}
