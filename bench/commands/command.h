/* The subcommands and their options. Help, the man page and completion all come from these. */
#ifndef COMMANDS_COMMAND_H
#define COMMANDS_COMMAND_H

#include "support/console.h"
#include "words/word_list.h"

/* Everything that was typed. A field is zero unless its option was given. */
typedef struct {
    char **operands;
    size_t operand_count;
    const char *dictionary, *words;
    list_options list;
    GPtrArray *solvers, *finders, *families, *sizes, *with;
    double timeout, time_limit;
    uint64_t max_work, limit, max_events, size, length, seed, jobs;
    const char *queries, *html, *dot, *out, *baseline, *problem, *program, *begin, *target;
    const char *csv, *junit, *gradescope;
    bool json, all, count, quick, beyond_limits, allow_slow, sanitize, require_sandbox;
} settings;

typedef struct {
    const char *name, *operands, *summary, *example;
    const char *options; /* their long names, each between spaces */
    int (*run)(const settings *given);
} command;

extern const command solve_command, compare_command, trace_command, stats_command, generate_command,
    bench_command, check_command, list_command;
extern const command *const commands[];

#define LIST_OPTIONS " dictionary words encoding format column no-header skip-capitalized "
#define SEARCH_OPTIONS " solver neighbors timeout max-work json "

typedef enum { FLAG, TEXT, NAMES, PATHS, COUNT, NUMBER, SECONDS } option_kind;

typedef struct {
    const char *name;
    char letter;
    option_kind kind; /* NAMES and PATHS may be repeated; a COUNT is a NUMBER above zero */
    size_t offset;    /* in settings */
    const char *value, *help;
} option;

extern const option all_options[];

bool takes_option(const command *which, const option *entry);

/* Fails on bad usage, and finishes after printing --help. */
void parse_options(const command *which, int count, char **arguments, settings *given);
void settings_clear(settings *given);

/* Fails unless `text` is a whole number, at least `least`. 1,000 and 1_000 are both fine. */
uint64_t parse_number(const char *name, const char *text, uint64_t least);

void print_overview(void);
void print_help(const command *which);
void print_man_page(void);

#endif
