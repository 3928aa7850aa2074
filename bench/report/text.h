/* Numbers for people to read, and users' text made safe for each kind of output. */
#ifndef REPORT_TEXT_H
#define REPORT_TEXT_H

#include <glib.h>
#include <jansson.h>

/* Returned by value, so that a call can stand among the arguments of printf. */
typedef struct {
    char text[32];
} label;

label count_label(double count);          /* 12,345 */
label duration_label(double nanoseconds); /* 1.23 ms */
label bytes_label(double bytes);          /* 4.5 kB */
label ratio_label(double ratio);          /* 1.2×, 340× */

static inline const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

/* For HTML and XML, in an element or an attribute. */
void append_markup(GString *out, const char *text);

/* For a <script> element, which no text in the value can then close. */
void append_json_for_script(GString *out, const json_t *value);

/* A JSON string even if `text` is not UTF-8, or null for NULL. */
json_t *json_text(const char *text);

json_t *json_numbers(const double *numbers, size_t count);

/* A member of an object: "" or 0 if it is missing, or of another type. */
const char *text_at(const json_t *object, const char *key);
double number_at(const json_t *object, const char *key);

/* Both take over `value`. */
void print_json_line(json_t *value);
void save_json(const char *path, json_t *value, size_t flags);

#endif
