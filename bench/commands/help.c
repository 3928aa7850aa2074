/* --help and the man page, from the same tables. */
#include "commands/command.h"

#include <stdio.h>

const command *const commands[] = {&solve_command,   &compare_command,  &trace_command,
                                   &stats_command,   &generate_command, &bench_command,
                                   &start_command,   &check_command,    &grade_command,
                                   &problem_command, &list_command,     NULL};

#define PURPOSE "turn one word into another, a letter at a time, and study the search"
#define EXIT_CODES                                                                                 \
    "0 done; 1 no ladder, a failed check or a regression; 2 bad usage or input;\n"                 \
    "3 the budget ran out; 130 interrupted."

static char *usage_of(const option *entry) {
    char letter[] = {'-', entry->letter, ',', ' ', '\0'};
    return g_strconcat(entry->letter ? letter : "", "--", entry->name, entry->value ? " " : NULL,
                       entry->value, NULL);
}

void print_overview(void) {
    puts("ladder " VERSION ": " PURPOSE "\n\nUsage: ladder COMMAND [OPTIONS]\n");
    for (const command *const *each = commands; *each; each++)
        printf("  %-9s %s\n", (*each)->name, (*each)->summary);
    printf("\nExample: %s\nEach command has --help.\n\nExit codes: " EXIT_CODES "\n",
           solve_command.example);
}

void print_help(const command *which) {
    printf("Usage: ladder %s %s%s[OPTIONS]\n%s\n\n", which->name, which->operands,
           *which->operands ? " " : "", which->summary);
    g_autoptr(GArray) rows = options_of(which);
    for (const option *entry = (option *)rows->data; entry->name; entry++) {
        g_autofree char *usage = usage_of(entry);
        printf("  %-22s %s\n", usage, entry->help);
    }
    printf("\nExample: %s\n", which->example);
}

static void print_roff(const char *before, const char *text) {
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "-", "\\-", 0);
    printf("%s%s\n", before, escaped->str);
}

void print_man_page(void) {
    puts(".TH LADDER 1 \"\" \"wordladder " VERSION "\"\n.nh\n.ad l\n.SH NAME\nladder \\- " PURPOSE);
    puts(".SH SYNOPSIS\n.B ladder\nCOMMAND [OPTIONS]\n.SH COMMANDS");
    for (const command *const *each = commands; *each; each++) {
        printf(".SS \"ladder %s %s\"\n", (*each)->name, (*each)->operands);
        print_roff("", (*each)->summary);
        print_roff(".PP\nExample: ", (*each)->example);
        g_autoptr(GArray) rows = options_of(*each);
        for (const option *entry = (option *)rows->data; entry->name; entry++) {
            g_autofree char *usage = usage_of(entry);
            print_roff(".TP\n.B ", usage);
            print_roff("\\&", entry->help);
        }
    }
    puts(".SH EXIT STATUS\n" EXIT_CODES "\n.SH ENVIRONMENT\n.TP\n.B NO_COLOR\nturns color off");
    puts(".SH SEE ALSO\nThe manual and the lessons, in share/doc/wordladder.");
}
