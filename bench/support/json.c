#include "support/json.h"

#include "support/console.h"
#include "support/files.h"

char *json_to_text(const json_t *value, size_t flags) {
    char *text = json_dumps(value, flags | JSON_REAL_PRECISION(8));
    if (!text)
        require(WL_ERROR_MEMORY);
    return text;
}

json_t *json_text(const char *text) {
    if (!text)
        return json_null();
    if (g_utf8_validate(text, -1, NULL))
        return json_string_nocheck(text);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

json_t *json_words(const char *const *words, size_t count) {
    json_t *array = words ? json_array() : json_null();
    for (size_t i = 0; words && i < count; i++)
        json_array_append_new(array, json_text(words[i]));
    return array;
}

json_t *json_numbers(const double *numbers, size_t count) {
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(array, json_real(numbers[i]));
    return array;
}

const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

double number_at(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

void print_json_line(json_t *value) {
    g_autofree char *text = json_to_text(value, JSON_COMPACT);
    json_decref(value);
    progress_clear();
    puts(text);
}

void save_json(const char *path, json_t *value, size_t flags) {
    g_autofree char *text = json_to_text(value, flags);
    g_autofree char *line = g_strconcat(text, "\n", NULL);
    json_decref(value);
    save_file(path, line, strlen(line));
}

bool flag_at(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}
