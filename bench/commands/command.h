/* The subcommands. Each has a struct of its own options, and a table that says how to fill it.
 * Help, the man page and completion all come from those tables. */
#ifndef COMMANDS_COMMAND_H
#define COMMANDS_COMMAND_H

#include "support/console.h"

typedef enum { FLAG, TEXT, NAMES, PATHS, COUNT, NUMBER, SECONDS, GROUP } option_kind;

/* A field stays zero unless its option is given. A table ends with a row of zeros. */
typedef struct option_row {
    const char *name;
    char letter;
    option_kind kind; /* NAMES and PATHS may be repeated; a COUNT is a NUMBER above zero */
    size_t offset;    /* of its field */
    const char *value, *help;
    const struct option_row *members; /* of a GROUP: a struct that several commands have */
} option;

// clang-format off
#define OPTION(type, field, kind, name, letter, value, help) \
    {name, letter, kind, offsetof(type, field), value, help, NULL}
#define OPTION_GROUP(type, field, members) {"", 0, GROUP, offsetof(type, field), NULL, NULL, members}
#define JSON_OPTION(type) \
    OPTION(type, json, FLAG, "json", 0, NULL, "print one JSON object per line, and nothing else")
// clang-format on

typedef struct {
    const char *name, *operands, *summary, *example;
    const option *options;
    size_t options_size;
    int (*run)(const void *options, char **operands);
} command;

extern const command solve_command, compare_command, trace_command, stats_command, generate_command,
    bench_command, start_command, check_command, grade_command, problem_command, list_command;
extern const command *const commands[];

/* Its options, with the groups opened. The caller frees the array. */
GArray *options_of(const command *which);

/* Fills `given`, and returns the operands, or NULL at --help. Fails on bad usage. */
char **parse_options(const command *which, int count, char **arguments, void *given);

/* Fails unless `text` is a whole number, at least `least`. 1,000 and 1_000 are both fine. */
uint64_t parse_number(const char *name, const char *text, uint64_t least);

void print_overview(void);
void print_help(const command *which);
void print_man_page(void);

#endif
