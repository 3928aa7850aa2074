#include "check/starter/starter.h"
#include "commands/grading.h"
#include "support/files.h"

typedef struct {
    const char *problem, *language;
} start_options;

static const option rows[] = {
    OPTION(start_options, problem, TEXT, "problem", 0, "NAME",
           "a name from `ladder list`, or a problem's folder (default: lab)"),
    OPTION(start_options, language, TEXT, "language", 0, "NAME",
           "such as c++, java, javascript or python (default: c, if the problem allows it)"),
    {0},
};

static bool is_called(const language *spoken, const char *typed) {
    return g_ascii_strcasecmp(typed, spoken->name) == 0 ||
           g_ascii_strcasecmp(typed, spoken->folder) == 0 ||
           g_ascii_strcasecmp(typed, spoken->extensions[0] + 1) == 0;
}

static int start(const void *typed, char **operands) {
    const start_options *given = typed;
    if (g_strv_length(operands) != 1 || !*operands[0])
        fail("start needs the name of one new folder, such as: %s", start_command.example);
    const problem *rules = chosen_problem(given->problem ? given->problem : "lab");
    const char *const *allowed = rules->folder->languages;
    vector *names = vector_new();
    for (size_t i = 0; language_at(i); i++) { /* C is the first */
        const language *spoken = language_at(i);
        if (*allowed && !is_among(spoken->name, allowed))
            continue;
        starter made = make_starter(rules, spoken);
        g_autoptr(file_set) files = made.files;
        if (made.own_file)
            vector_add(names, spoken->name);
        if (!made.own_file || (given->language && !is_called(spoken, given->language)))
            continue;
        save_new_folder(operands[0], files);
        note("wrote a starter in %s; read README.md there, and write your code in %s", operands[0],
             made.own_file);
        note("to check it, run this in that folder: %s", made.check);
        return EXIT_DONE;
    }
    fail("%s has no starter in \"%s\"; choose from %s", rules->name,
         given->language ? given->language : "c", text_join(names, ", "));
}

const command start_command = {
    .name = "start",
    .operands = "DIR",
    .summary =
        "Write a starter for a student: the functions to fill in, a handout and a self-check.",
    .example = "ladder start my-lab --language python",
    .options = rows,
    .options_size = sizeof(start_options),
    .run = start,
};
