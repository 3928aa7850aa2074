/* Files of `key = value` lines under optional [sections]. Every mistake is reported with its line,
 * which GKeyFile cannot do. A # at the start of a line or after a space starts a comment, and an
 * indented line with no key continues the value above it. Quotes around a whole value are dropped.
 */
#ifndef SUPPORT_SETTINGS_H
#define SUPPORT_SETTINGS_H

#include <glib.h>
#include <stdbool.h>

typedef struct settings settings;

/* `name` is for messages. A line that cannot be read is kept as a mistake, for settings_finish. */
settings *settings_parse(const char *name, const char *text);
void settings_free(settings *file);

/* The sections' names. All that these functions return lives as long as `file`. */
const char *const *settings_sections(const settings *file);

/* Later calls look in this section first, and then at the top. NULL is the top alone. */
void settings_enter(settings *file, const char *section);

/* NULL if the key is not there. */
const char *settings_text(settings *file, const char *key);

/* The value, cut at any of `separators` and trimmed. Empty if the key is not there. */
const char *const *settings_list(settings *file, const char *key, const char *separators);

/* The value's place among `choices`, which are divided by " | ". The first is the default. */
int settings_choice(settings *file, const char *key, const char *choices);

/* A number that is not negative. */
double settings_number(settings *file, const char *key, double fallback);

/* Records a mistake at the key's line; with a NULL key, at the section's. */
void settings_refuse(settings *file, const char *key, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The file again, without its comments. The caller frees it. */
GString *settings_without_comments(const settings *file);

/* Fails with the first mistake in the file. A key that nobody asked for is one. */
bool settings_finish(settings *file, GError **error);

#endif
