/* Hunspell's dictionaries: a count, then word/FLAGS lines, in the encoding of the .aff file. */
#include "words/form.h"

#include "support/text.h"

char *hunspell_encoding(const char *path, const char *words) {
    if (!has_extension(path, ".dic"))
        return NULL;
    size_t stem = strlen(path) - 3;
    g_autofree char *affixes =
        g_strdup_printf("%.*s%s", (int)stem, path, path[stem] == 'D' ? "AFF" : "aff");
    if (!g_file_test(affixes, G_FILE_TEST_IS_REGULAR))
        return NULL;
    g_autoptr(GString) bytes = read_bytes(affixes, MAX_FILE_BYTES, NULL);
    if (!bytes)
        return NULL;
    g_autoptr(GRegex) pattern =
        g_regex_new("(?:^|\\r|\\xBF)[ \\t]*SET[ \\t]+(?:microsoft-)?([\\w-]+)",
                    ON_BYTES | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, bytes->str, 0, &match)) /* the format's default is Latin-1 */
        return g_strdup(g_utf8_validate(words, -1, NULL) ? "UTF-8" : "ISO-8859-1");
    g_autofree char *name = g_match_info_fetch(match, 1);
    return g_strdup(g_str_has_prefix(name, "TIS620") ? "TIS-620" : name);
}

bool is_hunspell(const sample *seen) {
    size_t flagged = 0;
    for (size_t i = 0; i < seen->count; i++)
        flagged += memchr(seen->lines[i].text, '/', seen->lines[i].parts.size) != NULL;
    const char *first = seen->lines[0].text;
    return 4 * flagged > seen->count || (flagged > 0 && !first[strspn(first, "0123456789")]);
}

bool read_hunspell(word_list *list, const sample *seen, GError **error) {
    (void)error;
    for (char *text = list->text->str, *line; (line = next_entry_line(list, seen, &text));) {
        if (list->entries + list->headings == 0 && is_number(line)) {
            word_list_skip_heading(list, line);
            continue;
        }
        line[strcspn(line, "/\t")] = '\0';
        char *field = strchr(line, ':'); /* such as "po:noun" */
        if (field && field - line > 3 && field[-3] == ' ')
            field[-3] = '\0';
        word_list_add(list, line);
    }
    list->read_as = g_strdup("a Hunspell dictionary, without its affixes");
    return true;
}
