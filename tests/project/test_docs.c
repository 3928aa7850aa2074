/* Runs the commands in the docs. In a ```console block, "$ " starts a command, and what follows is
 * its output, in which "..." stands for any text and spacing does not count. A block marked
 * ```c title=NAME, or the like, is saved under that name first. Each page has one folder. */
#include "harness/shell.h"
#include "words/text.h"

SHELL_SUITE(docs);

static char *squeezed(const char *text) {
    g_autoptr(GRegex) spaces = g_regex_new("\\s+", 0, 0, NULL);
    return g_strstrip(g_regex_replace_literal(spaces, text, -1, 0, " ", 0, NULL));
}

static void expect_shown(const char *page, const char *command, const char *shown) {
    ran result =
        sh("export PATH=\"$PWD/home/.local/bin:$PATH\" HOME=\"$PWD/home\"; exec 2>&1; %s", command);
    g_autofree char *wanted = squeezed(shown), *got = squeezed(result.out),
                    *literal = g_regex_escape_string(wanted, -1);
    g_autoptr(GRegex) dots = g_regex_new(" ?(\\\\\\.){3} ?", 0, 0, NULL);
    g_autofree char *loose = g_regex_replace_literal(dots, literal, -1, 0, ".*", 0, NULL),
                    *pattern = g_strconcat("^", loose, "$", NULL);
    cr_expect(g_regex_match_simple(pattern, got, 0, 0), "%s: $ %s\n%.3000s", page, command,
              result.out);
    /* Output that is left out entirely proves nothing, so then the command has to succeed. */
    cr_expect(result.code == 0 || (result.code <= 3 && *wanted && !g_str_equal(wanted, "...")),
              "%s: $ %s\nexit %d\n%.3000s", page, command, result.code, result.out);
}

static size_t run_block(const char *page, char *block) {
    size_t commands = 0;
    for (char *command = block; command && g_str_has_prefix(command, "$ "); commands++) {
        char *next = strstr(command, "\n$ ");
        if (next)
            *next++ = '\0';
        char *shown = command;
        next_line(&shown);
        expect_shown(page, command + 2, shown);
        command = next;
    }
    return commands;
}

static size_t run_page(const char *page) {
    g_autofree char *text = g_strdup(must("cat \"$SRC/%s\"", page).out);
    g_auto(GStrv) parts = g_strsplit(text, "\n```", -1);
    size_t commands = 0;
    for (char **part = parts + 1; parts[0] && part[0] && part[1]; part += 2) {
        char *body = *part, *heading = next_line(&body), *title = strstr(heading, "title=");
        g_autofree char *file = g_strconcat(body, "\n", NULL);
        if (title)
            put_file(title + strlen("title="), file);
        else if (g_str_equal(heading, "console"))
            commands += run_block(page, body);
    }
    return commands;
}

Test(docs, commands_print_what_the_pages_show) {
    only_in_test_all("every toolchain");
    g_auto(GStrv) pages = g_strsplit(sh("cd \"$SRC\"; ls README*.md docs/*.md docs/*/*.md | grep "
                                        "-v -e library.md -e architecture.md -e languages.md "
                                        "-e /2-bfs -e /3-back")
                                         .out,
                                     "\n", -1);
    size_t commands = 0;
    for (char **page = pages; **page; page++) {
        must(
            "rm -rf ./*; cp -r \"$SRC/data\" .; mkdir build; ln -s \"$(command -v ladder)\" build");
        commands += run_page(*page);
    }
    cr_assert_gt(commands, 30);
}

#define COPY_SOURCES                                                                               \
    "mkdir -p wordladder && tar -C \"$SRC\" --exclude='./build*' --exclude=.git -c . | tar -x -C " \
    "wordladder"

Test(docs, the_library_example_builds_three_ways) {
    only_in_test_all("time for two builds");
    must(COPY_SOURCES " && cd wordladder && git init -q -b main && git add . && git -c "
                      "user.name=test -c user.email=test@example.org commit -qm test");
    cr_assert_geq(run_page("docs/library.md"), 5);
}

Test(docs, a_solver_a_problem_a_language_and_a_cause_are_added) {
    only_in_test_all("time for a build");
    must(COPY_SOURCES " && mv wordladder/* .");
    cr_assert_geq(run_page("docs/architecture.md"), 3);
}

Test(docs, a_language_is_added) {
    only_in_test_all("time for a build");
    must(COPY_SOURCES " && mv wordladder/* .");
    cr_assert_geq(run_page("docs/languages.md"), 3);
}

Test(docs, the_lessons_that_break_a_solver) {
    only_in_test_all("time for a build");
    must(COPY_SOURCES " && mv wordladder/* .");
    cr_assert_geq(run_page("docs/lessons/2-bfs.md"), 6);
    cr_assert_geq(run_page("docs/lessons/3-backtracking.md"), 7);
    must("diff -r solvers \"$SRC/solvers\"");
}

Test(docs, links_lead_somewhere) {
    ran broken = sh(
        "cd \"$SRC\"; for page in README*.md docs/*.md docs/*/*.md; do "
        "grep -oE '\\]\\([^):#]+' \"$page\" | cut -c3- | while read -r link; do [ -e \"$(dirname "
        "\"$page\")/$link\" ] && echo -n . >&2 || echo \"$page: $link\"; done; done");
    cr_assert_str_empty(broken.out, "%s", broken.out);
    cr_assert_gt(strlen(broken.err), 20);
}
