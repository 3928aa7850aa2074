/* msgfmt compiles each catalog, and the build puts it into the program. It is searched here, and
 * not by gettext(), which ignores every catalog on a system that has only the C locales: most
 * containers, and Gradescope. */
#include "support/translation.h"

#include "support/embedded.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>

/* Where the header of a .mo file has the number of texts, and their two tables. */
enum { COUNT_AT = 8, ORIGINALS_AT = 12, TRANSLATIONS_AT = 16 };

static const char *catalog;
static char language_code[8] = "en";

static uint32_t number_in_catalog(size_t offset) {
    uint32_t number = 0;
    memcpy(&number, catalog + offset, sizeof number);
    return number;
}

/* A row of a table is a length and an offset. */
static const char *text_in_catalog(size_t table_at, size_t row) {
    return catalog + number_in_catalog(number_in_catalog(table_at) + 8 * row + 4);
}

const char *translated(const char *text) {
    for (size_t row = 0; catalog && *text && row < number_in_catalog(COUNT_AT); row++)
        if (strcmp(text, text_in_catalog(ORIGINALS_AT, row)) == 0)
            return text_in_catalog(TRANSLATIONS_AT, row);
    return text;
}

static bool choose_by_code(const char *locale) {
    g_autofree char *code = g_ascii_strdown(locale, (gssize)strcspn(locale, "_-.@")),
                    *name = g_strconcat(code, ".mo", NULL);
    catalog = NULL;
    for (const embedded_file *file = embedded_files; file->name; file++)
        if (g_str_equal(file->name, name))
            catalog = file->text;
    g_strlcpy(language_code, catalog ? code : "en", sizeof language_code);
    return catalog || g_str_equal(code, "en");
}

bool choose_translation(const char *code) {
    if (code)
        return choose_by_code(code);
    /* As with gettext(), the C locale overrules a list of wishes in LANGUAGE. */
    const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"}, *locale = "";
    for (size_t i = 0; i < G_N_ELEMENTS(variables) && !*locale; i++)
        locale = g_getenv(variables[i]) ? g_getenv(variables[i]) : "";
    if (g_str_equal(locale, "C") || g_str_equal(locale, "POSIX"))
        return choose_by_code("en");
    for (const char *const *wish = g_get_language_names(); *wish; wish++)
        if (choose_by_code(*wish))
            return true;
    return false;
}

const char *chosen_translation(void) {
    return language_code;
}

const char *translation_notice(void) {
    return catalog ? _("(A language model made this translation. --lang en gives the original.)\n")
                   : "";
}
