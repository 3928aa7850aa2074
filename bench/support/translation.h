/* Explanations in the reader's language, from gettext's catalogs in data/translations. */
#ifndef SUPPORT_TRANSLATION_H
#define SUPPORT_TRANSLATION_H

#include <stdbool.h>

/* By a code such as "ko" or "ko_KR.UTF-8", or by the locale for NULL. Returns false, and chooses
 * English, if there is no catalog for it. */
bool choose_translation(const char *code);

/* "en" until another is chosen. */
const char *chosen_translation(void);

/* The text itself if the catalog lacks it. */
const char *translated(const char *text) __attribute__((format_arg(1)));

/* A line that says who made the translation; empty for English. */
const char *translation_notice(void);

#define _(text) translated(text)
/* Marks a text in a table, which is translated where it is used. */
#define N_(text) text

#endif
