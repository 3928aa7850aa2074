#include "commands/inputs.h"
#include "support/text.h"

#include <inttypes.h>

typedef struct {
    uint64_t size, length, branching, steps, seed;
    bool json;
} generate_options;

static const option rows[] = {
    OPTION(generate_options, size, COUNT, "size", 0, "N",
           "how many words (default: 20, or 20,000 with --branching or --steps)"),
    OPTION(generate_options, branching, COUNT, "branching", 0, "B",
           "children per word in the tree family; mean neighbors per word in random"),
    OPTION(generate_options, steps, COUNT, "steps", 0, "D",
           "the exact number of steps between the query's two words; in tree, the depth"),
    OPTION(generate_options, length, COUNT, "length", 0, "N", "the number of letters in a word"),
    OPTION(generate_options, seed, NUMBER, "seed", 0, "N",
           "the seed for the random choices (default: 0)"),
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

static recipe recipe_for(const family *kind, const generate_options *given) {
    recipe wanted = {kind, given->size, chosen_length(given->length), given->branching,
                     given->steps};
    if (given->size && given->size < MIN_FAMILY_SIZE)
        fail("--size must be at least %d, so that there is a query", MIN_FAMILY_SIZE);
    if (kind != &tree_family && !wanted.size) {
        size_t room = kind->capacity(wanted.length ? wanted.length : kind->length);
        wanted.size = given->branching || given->steps ? CLAMP(room, MIN_FAMILY_SIZE, ROOMY_SIZE)
                                                       : DEFAULT_SIZE;
    }
    if (kind != &tree_family && !wanted.length)
        wanted.length = default_length(kind, wanted.size);
    g_autofree char *problem = complete_recipe(&wanted);
    if (problem)
        fail("%s", problem);
    if (given->size && wanted.size != given->size)
        note("a full tree cannot have %s words, so this one has %s",
             count_label((double)given->size).text, count_label((double)wanted.size).text);
    return wanted;
}

static int generate_list(const void *typed, char **operands) {
    const generate_options *given = typed;
    if (g_strv_length(operands) != 1)
        fail("generate needs one family, such as random; see `ladder list`");
    g_autoptr(GPtrArray) name = g_ptr_array_new();
    g_ptr_array_add(name, operands[0]);
    g_autoptr(GPtrArray) chosen = chosen_families(name);
    const family *kind = chosen->pdata[0];
    recipe wanted = recipe_for(kind, given);
    size_t size = wanted.size;
    g_autoptr(workload) list = follow_recipe(&wanted, NULL, 1, given->seed);
    finish_if_stopped();
    if (list->queries->items->len == 0)
        fail("no two of these %s words were found to be %zu steps apart; lower --steps, or raise "
             "--size",
             count_label((double)size).text, wanted.steps);
    const query *asked = query_at(list->queries, 0);
    if (given->json) {
        json_t *words = json_words((const char *const *)list->words->pdata, size);
        print_json_line(json_pack("{ss ss ss so}", "family", kind->name, "begin", asked->begin,
                                  "target", asked->target, "words", words));
        return EXIT_DONE;
    }
    printf("# ladder generate %s --size %zu --length %zu", kind->name, size, wanted.length);
    if (wanted.branching)
        printf(" --branching %zu", wanted.branching);
    if (wanted.steps)
        printf(" --steps %zu", wanted.steps);
    printf(" --seed %" PRIu64 "\n# query: %s %s\n", given->seed, asked->begin, asked->target);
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
