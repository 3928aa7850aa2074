/* libFuzzer's target for what solutions print or return. The last byte picks the problem. */
#include "check/problem/output.h"
#include "check/problem/catalog.h"

#include <stdlib.h>

static const problem *problem_for(size_t choice) {
    size_t count = 1;
    while (built_in_problem_at(count))
        count++;
    return built_in_problem_at(choice % count);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size == 0)
        return 0;
    size_t choice = bytes[--size];
    const problem *rules = problem_for(choice % 32);
    const part *asked = part_at(rules, choice / 32 % rules->parts->count);
    IN_NEW_REGION;
    bool joined = choice < 128;
    puzzle *input =
        puzzle_new("", "cold", "warm", joined ? "cold cord card word ward warm" : "cold cord warm");
    g_autofree char *text = g_strndup((const char *)bytes, size);
    answer given = is_program(asked)
                       ? read_output(rules, asked, input, output_after("cold\n", text))
                       : read_value(asked, input, text);
    const char *objection = objection_to(rules, asked, input, joined ? 4 : NO_LADDER, &given);
    /* No ladder passes unless it has the one word that all must go through. */
    g_autofree char *small = g_ascii_strdown(text, -1);
    if (!objection && joined && !wants_number(asked) && !strstr(small, "cord") &&
        !strchr(text, '\\'))
        abort();
    return 0;
}
