/* Small conveniences around Jansson. */
#ifndef SUPPORT_JSON_H
#define SUPPORT_JSON_H

#include <jansson.h>
#include <stdbool.h>

/* A JSON string even if `text` is not UTF-8, or null for NULL. */
json_t *json_text(const char *text);

/* An array of strings, or null for NULL. */
json_t *json_words(const char *const *words, size_t count);

json_t *json_numbers(const double *numbers, size_t count);

/* A member of an object: "", 0 or false if it is missing, or of another type. */
const char *text_at(const json_t *object, const char *key);
double number_at(const json_t *object, const char *key);
bool flag_at(const json_t *object, const char *key);

/* The caller frees it. */
char *json_to_text(const json_t *value, size_t flags);

/* Both take over `value`. */
void print_json_line(json_t *value);
void save_json(const char *path, json_t *value, size_t flags);

#endif
