#include "check/report/json.h"

#include "check/core/cases/cases.h"

#include <glib.h>

static json_t *number_or_text(const char *text) {
    answer read = answer_of(text);
    return read.is_number ? json_integer(read.number) : json_text(text);
}

json_t *words_to_json(const vector *words) {
    return words ? json_words((const char *const *)words->items, words->count) : json_null();
}

static json_t *example_to_json(const counterexample *example) {
    if (!example)
        return json_null();
    return json_pack(
        "{ss ss so so so so so so so so so}", "begin", example->begin, "target", example->target,
        "words", words_to_json(example->words), "expected", number_or_text(example->expected),
        "got", number_or_text(example->got), "ladder", words_to_json(example->ladder), "replay",
        json_text(example->replay), "objection", json_text(example->objection), "dictionary",
        json_text(example->dictionary), "standard_input", json_text(example->standard_input),
        "standard_error", json_text(example->standard_error));
}

static json_t *own_keys(const verdict *result) {
    const source_place *place = &result->location;
    /* The keys with a star are left out where they do not apply. */
    return json_pack(
        "{so so so ss sb so so so so sb si so so so* ss* so so so? so*}", "path",
        json_text(result->path), "language", json_text(result->language), "problem",
        json_text(result->problem), "verdict", verdict_name(result->kind), "passed", result->passed,
        "cause", json_text(result->cause), "explanation", json_text(result->explanation),
        "counterexample", example_to_json(result->example), "notes", words_to_json(result->notes),
        "keeps_state", result->keeps_state, "case_set", CASE_SET_VERSION, "part",
        json_text(result->part), "fix", json_text(result->fix), "fix_is_slow",
        result->fix ? json_boolean(result->fix_is_slow) : NULL, "fix_base64", result->fix_base64,
        "printed", json_text(result->printed), "call", json_text(result->call), "location",
        place->file ? json_pack("{so si}", "file", json_text(place->file), "line", place->line)
                    : NULL,
        "cases", result->cases ? json_integer((json_int_t)result->cases) : NULL);
}

json_t *verdict_to_json(const verdict *result) {
    json_t *object = own_keys(result);
    if (result->parts)
        json_object_set_new(object, "parts", json_array());
    for (size_t i = 0; result->parts && i < result->parts->count; i++) {
        const verdict *each = result->parts->items[i];
        json_t *named = json_pack("{ss}", "name", each->part);
        json_object_update_new(named, own_keys(each));
        json_array_append_new(json_object_get(object, "parts"), named);
    }
    return object;
}

json_t *verdict_to_whole_json(const verdict *result) {
    json_t *object = verdict_to_json(result), *groups = json_array();
    for (size_t i = 0; i < result->groups->count; i++) {
        const group_score *group = result->groups->items[i];
        json_array_append_new(groups, json_pack("{ss si sf sf}", "name", group->name, "outcome",
                                                group->outcome, "score", group->score, "max_score",
                                                group->max_score));
    }
    json_object_update_new(object, json_pack("{so sb sf}", "groups", groups, "near_miss",
                                             result->near_miss, "seconds", result->seconds));
    return object;
}

static char *copy_at(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_integer(value) ? text_format("%" JSON_INTEGER_FORMAT, json_integer_value(value))
                                  : text_copy(json_string_value(value));
}

static vector *words_at(const json_t *object, const char *key) {
    const json_t *array = json_object_get(object, key);
    vector *words = json_is_array(array) ? vector_new() : NULL;
    for (size_t i = 0; i < json_array_size(array); i++)
        if (json_is_string(json_array_get(array, i)))
            vector_add(words, text_copy(json_string_value(json_array_get(array, i))));
    return words;
}

static counterexample *example_from_json(const json_t *object) {
    counterexample made = {.begin = copy_at(object, "begin"),
                           .target = copy_at(object, "target"),
                           .words = words_at(object, "words"),
                           .dictionary = copy_at(object, "dictionary"),
                           .expected = copy_at(object, "expected"),
                           .got = copy_at(object, "got"),
                           .ladder = words_at(object, "ladder"),
                           .objection = copy_at(object, "objection"),
                           .standard_input = copy_at(object, "standard_input"),
                           .standard_error = copy_at(object, "standard_error"),
                           .replay = copy_at(object, "replay")};
    return json_is_object(object) ? COPY_OF(made) : NULL;
}

verdict *verdict_from_json(const json_t *object) {
    verdict_kind kind = VERDICT_CORRECT;
    while (kind < VERDICT_NOT_RUN && !same_text(verdict_name(kind), text_at(object, "verdict")))
        kind++;
    verdict *result = verdict_new(kind, json_string_value(json_object_get(object, "explanation")));
    result->path = text_copy(text_at(object, "path"));
    result->language = copy_at(object, "language");
    result->problem = copy_at(object, "problem");
    result->part = copy_at(object, "part");
    result->cause = copy_at(object, "cause");
    result->passed = flag_at(object, "passed");
    result->keeps_state = flag_at(object, "keeps_state");
    result->cases = (size_t)number_at(object, "cases");
    result->example = example_from_json(json_object_get(object, "counterexample"));
    result->fix = copy_at(object, "fix");
    result->fix_base64 = copy_at(object, "fix_base64");
    result->fix_is_slow = flag_at(object, "fix_is_slow");
    result->printed = copy_at(object, "printed");
    result->call = copy_at(object, "call");
    const json_t *place = json_object_get(object, "location");
    result->location = (source_place){copy_at(place, "file"), (int)number_at(place, "line")};
    result->near_miss = flag_at(object, "near_miss");
    result->seconds = number_at(object, "seconds");
    const json_t *groups = json_object_get(object, "groups");
    for (size_t i = 0; i < json_array_size(groups); i++) {
        const json_t *each = json_array_get(groups, i);
        group_score group = {text_copy(text_at(each, "name")),
                             CLAMP(number_at(each, "outcome"), 0, GROUP_LEAKED),
                             number_at(each, "score"), number_at(each, "max_score")};
        vector_add(result->groups, COPY_OF(group));
    }
    const json_t *parts = json_object_get(object, "parts");
    result->parts = json_array_size(parts) ? vector_new() : NULL;
    for (size_t i = 0; i < json_array_size(parts); i++)
        vector_add(result->parts, verdict_from_json(json_array_get(parts, i)));
    vector *notes = words_at(object, "notes");
    result->notes = notes ? notes : result->notes;
    return result;
}
