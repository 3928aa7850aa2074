/* The example at the top of each solver file must be what the solver does. */
#include "harness/shell.h"

SHELL_SUITE(examples);

static const char *stated(const char *file, const char *heading) {
    return must("sed -nE 's/ [*][/]$//; s/^ [*] %s: //p' \"$SRC/solvers/%s\" | tr -d '\\n' | "
                "grep .",
                heading, file)
        .out;
}

Test(examples, expand_the_words_and_find_the_ladder_that_they_state) {
    g_auto(GStrv) files = g_strsplit(
        must("cd \"$SRC/solvers\"; printf %%s \"$(grep -l Example: *.c)\"").out, "\n", 0);
    cr_assert_geq(g_strv_length(files), 10);
    for (size_t i = 0; files[i]; i++) {
        const char *file = files[i];
        g_autofree char *command = g_strchomp(g_strdup(stated(file, "Example")));
        put_file("trace", must("%s --json", command).out);
        expect_output(
            sh("sed -nE 's/.*\"event\":\"expand\",\"word\":\"([a-z]+)\".*/\\1/p' trace | xargs"), 0,
            stated(file, "Expanded, in order"));
        expect_output(sh("sed -nE '$s/.*\"ladder\":[[]([^]]*).*/\\1/p' trace | tr , ' ' | xargs"),
                      0, stated(file, "Ladder"));
    }
}
