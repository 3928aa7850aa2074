#include "commands/command.h"
#include "commands/typed.h"

#include <stdio.h>

static int run_command(const command *which, int count, char **arguments) {
    g_autoptr(GArray) rows = options_of(which);
    g_autofree char *given = g_malloc0(which->options_size);
    char **operands = parse_options(which, count, arguments, given);
    if (!operands)
        print_help(which);
    int code = operands ? which->run(given, operands) : EXIT_DONE;
    for (const option *entry = (option *)rows->data; entry->name; entry++)
        if (entry->kind == NAMES || entry->kind == PATHS)
            g_clear_pointer((GPtrArray **)(given + entry->offset), g_ptr_array_unref);
    return code;
}

int main(int count, char **arguments) {
    console_start();
    if (count < 2) {
        print_overview();
        finish(EXIT_BAD_INPUT);
    }
    remember_typed_command(arguments + 1);
    const char *name = arguments[1];
    g_autoptr(GString) names = g_string_new(NULL);
    for (const command *const *each = commands; *each; each++) {
        if (g_str_equal(name, (*each)->name))
            finish(run_command(*each, count - 1, arguments + 1));
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", (*each)->name);
    }
    if (g_str_equal(name, "--help") || g_str_equal(name, "-h") || g_str_equal(name, "help"))
        print_overview();
    else if (g_str_equal(name, "--version"))
        puts("ladder " VERSION);
    else if (g_str_equal(name, "--man"))
        print_man_page();
    else
        fail("unknown command \"%s\"; choose from %s", name, names->str);
    finish(EXIT_DONE);
}
