#include "check/problem/catalog.h"
#include "commands/command.h"
#include "support/files.h"

static const option rows[] = {{0}};

static int copy_problem(const void *typed, char **operands) {
    (void)typed;
    if (g_strv_length(operands) != 2 || !*operands[1])
        fail("problem needs a name and a new folder, such as: %s; `ladder list` has the names",
             problem_command.example);
    const problem *rules = built_in_problem(operands[0]);
    const char *folder = operands[1];
    if (!rules)
        fail("unknown problem \"%s\"; `ladder list` has the names", operands[0]);
    save_new_folder(folder, rules->folder->files);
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
