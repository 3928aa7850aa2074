#include "check/problem/catalog.h"
#include "commands/command.h"

static const option rows[] = {{0}};

static bool is_empty_or_absent(const char *folder) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    return entries ? !g_dir_read_name(entries) : !g_file_test(folder, G_FILE_TEST_EXISTS);
}

static int copy_problem(const void *typed, char **operands) {
    (void)typed;
    if (g_strv_length(operands) != 2 || !*operands[1])
        fail("problem needs a name and a new folder, such as: %s; `ladder list` has the names",
             problem_command.example);
    const problem *rules = built_in_problem(operands[0]);
    const char *folder = operands[1];
    if (!rules)
        fail("unknown problem \"%s\"; `ladder list` has the names", operands[0]);
    if (!is_empty_or_absent(folder))
        fail("%s already exists, and will not be overwritten; name a new folder", folder);
    g_autoptr(GError) error = NULL;
    if (!write_files(rules->folder->files, folder, &error))
        fail("cannot write in %s: %s", folder, error->message);
    note("copied %s; edit %s/" PROBLEM_FILE ", then confirm it with `ladder check --problem %s%s`",
         rules->name, folder, built_in_problem(folder) ? "./" : "", folder);
    return EXIT_DONE;
}

const command problem_command = {
    .name = "problem",
    .operands = "NAME DIR",
    .summary = "Copy a built-in problem or an example assignment into a folder, to edit it.",
    .example = "ladder problem all-ladders-cpp my-course",
    .options = rows,
    .run = copy_problem,
};
