#include "commands/typed.h"

#include <glib.h>
#include <stdbool.h>

static GString *typed;

void remember_typed_command(char *const *arguments) {
    typed = g_string_new("ladder");
    for (; *arguments; arguments++) {
        const char *text = *arguments;
        bool plain =
            *text && !text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_./+-,=")];
        g_autofree char *quoted = plain ? g_strdup(text) : g_shell_quote(text);
        g_string_append_printf(typed, " %s", quoted);
    }
}

const char *typed_command(void) {
    return typed->str;
}
