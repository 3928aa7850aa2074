#include "commands/inputs.h"
#include "support/text.h"

#include <inttypes.h>

typedef struct {
    uint64_t size, length, seed;
    bool json;
} generate_options;

static const option rows[] = {
    OPTION(generate_options, size, COUNT, "size", 0, "N", "how many words (default: 20)"),
    OPTION(generate_options, length, COUNT, "length", 0, "N", "the letters in a word"),
    OPTION(generate_options, seed, NUMBER, "seed", 0, "N", "for the random choices (default: 0)"),
    JSON_OPTION(generate_options),
    {0},
};

enum { DEFAULT_SIZE = 20 };

/* The family's own length, or the next that has room. */
static size_t default_length(const family *kind, size_t size) {
    for (size_t length = kind->length; length <= 2 * kind->length + 4; length++)
        if (kind->capacity(length) >= size)
            return length;
    return kind->length;
}

static int generate_list(const void *typed, char **operands) {
    const generate_options *given = typed;
    if (g_strv_length(operands) != 1)
        fail("generate needs one family, such as random; see `ladder list`");
    g_autoptr(GPtrArray) name = g_ptr_array_new();
    g_ptr_array_add(name, operands[0]);
    g_autoptr(GPtrArray) chosen = chosen_families(name);
    const family *kind = chosen->pdata[0];
    size_t size = given->size ? given->size : DEFAULT_SIZE;
    size_t length = given->length ? chosen_length(given->length) : default_length(kind, size);
    if (size < MIN_FAMILY_SIZE)
        fail("--size must be at least %d, so that there is a query", MIN_FAMILY_SIZE);
    if (size > kind->capacity(length))
        fail("%s has at most %s words of %zu letter%s, not %s; lower --size or change --length",
             kind->name, count_label((double)kind->capacity(length)).text, length, plural(length),
             count_label((double)size).text);

    g_autoptr(workload) list = generate(kind, size, length, 1, given->seed);
    const query *asked = query_at(list->queries, 0);
    if (given->json) {
        json_t *words = json_words((const char *const *)list->words->pdata, size);
        print_json_line(json_pack("{ss ss ss so}", "family", kind->name, "begin", asked->begin,
                                  "target", asked->target, "words", words));
        return EXIT_DONE;
    }
    printf("# ladder generate %s --size %zu --length %zu --seed %" PRIu64 "\n# query: %s %s\n",
           kind->name, size, length, given->seed, asked->begin, asked->target);
    for (size_t i = 0; i < size; i++) {
        puts(list->words->pdata[i]);
        finish_if_stopped();
    }
    return EXIT_DONE;
}

const command generate_command = {
    .name = "generate",
    .operands = "FAMILY",
    .summary = "Print a generated word list, with a suggested query in a comment.",
    .example = "ladder generate layers --size 9 --length 4 --seed 1",
    .options = rows,
    .options_size = sizeof(generate_options),
    .run = generate_list,
};
