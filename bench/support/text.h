/* Numbers for people to read, and users' text made safe for each kind of output. */
#ifndef SUPPORT_TEXT_H
#define SUPPORT_TEXT_H

#include "support/json.h"

#include <glib.h>

/* At the start of a file, it tells Excel and Notepad that the text is UTF-8. */
#define UTF8_MARK "\xEF\xBB\xBF"

/* For a regular expression on text that may not be UTF-8. By default, a byte within many Korean
 * letters would count as the end of a line. */
#define ON_BYTES (G_REGEX_RAW | G_REGEX_NEWLINE_ANYCRLF)

/* Returned by value, so that a call can stand among the arguments of printf. */
typedef struct {
    char text[32];
} label;

label count_label(double count);          /* 12,345 */
label duration_label(double nanoseconds); /* 1.23 ms */
label bytes_label(double bytes);          /* 4.5 kB */
label ratio_label(double ratio);          /* 1.2×, 340× */
label score_label(double score);          /* 70, 33.33 */

/* Rounded as its label is. */
json_t *score_to_json(double score);

static inline const char *or_blank(const char *text) {
    return text ? text : "";
}

/* For sorting an array of strings. */
static inline int by_text(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static inline const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

/* Quoted if need be, and never taken for an option. The caller frees it. */
char *shell_argument(const char *text);

/* For HTML and XML, in an element or an attribute. */
void append_markup(GString *out, const char *text);

/* `text`, which may be NULL, between two pieces of markup. */
void append_element(GString *out, const char *start, const char *text, const char *end);

/* For a <script> element, which no text in the value can then close. */
void append_json_for_script(GString *out, const json_t *value);

#endif
