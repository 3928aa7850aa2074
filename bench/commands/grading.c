#include "commands/grading.h"

#include "check/batch.h"
#include "check/problem/catalog.h"
#include "check/run/toolchain.h"
#include "support/encoding.h"
#include "support/translation.h"

const option limit_rows[] = {
    OPTION(grading_choices, time_limit, SECONDS, "time-limit", 0, "SECONDS",
           "the CPU time allowed for one test case (default: 2, or the problem's own)"),
    OPTION(grading_choices, memory_limit, COUNT, "memory-limit", 0, "MIB",
           "the memory allowed for a solution and its child processes (default: 1024)"),
    OPTION(grading_choices, allow_slow, FLAG, "allow-slow", 0, NULL,
           "accept solutions that are right, but slow on large inputs"),
    OPTION(grading_choices, sanitize, FLAG, "sanitize", 0, NULL,
           "compile C and C++ with AddressSanitizer and UBSan"),
    OPTION(grading_choices, require_sandbox, FLAG, "require-sandbox", 0, NULL,
           "refuse to run solutions without the sandbox (bubblewrap)"),
    OPTION(grading_choices, lang, TEXT, "lang", 0, "CODE",
           "the language of explanations: en, or ko (model-translated); default: from the locale"),
    OPTION(grading_choices, encoding, TEXT, "encoding", 0, "NAME",
           "the encoding of files and names that are not UTF-8, such as cp1252 "
           "(default: " DEFAULT_ENCODING ")"),
    {0},
};

void choose_language_and_encoding(const grading_choices *given) {
    if (!choose_translation(given->lang) && given->lang)
        fail("--lang is en or ko, not \"%s\"", given->lang);
    choose_encoding(given->encoding);
}

const char *chosen_visibility(const char *name) {
    static const char *const known[] = {"visible", "hidden", "after_due_date", "after_published",
                                        NULL};
    if (name && !g_strv_contains(known, name))
        fail("--visibility is visible, hidden, after_due_date or after_published, not \"%s\"",
             name);
    return name ? name : *known;
}

const problem *chosen_problem(const char *name) {
    g_autoptr(GError) error = NULL;
    const problem *rules = name ? problem_open(name, &error) : NULL;
    if (error)
        fail("%s", error->message);
    if (rules && rules->folder->built_in &&
        g_file_test(text_format("%s/" PROBLEM_FILE, name), G_FILE_TEST_EXISTS))
        note("using the built-in %s; for the folder of that name, write ./%s", rules->name, name);
    return rules;
}

static hint_level chosen_hints(const char *name) {
    for (hint_level level = HINT_NOTHING; level <= HINT_EDIT; level++)
        if (!name || g_str_equal(name, hint_names[level]))
            return level;
    fail("--hints is nothing, line or edit, not \"%s\"", name);
}

grading grading_without_sandbox(const grading_choices *given) {
    return (grading){
        .rules = chosen_problem(given->problem),
        .time_limit = given->time_limit,
        .running = {.memory_mib = given->memory_limit, .sanitize = given->sanitize},
        .exam = {.allow_slow = given->allow_slow, .partial = given->partial},
        .fixing = {given->fix ? HINT_EDIT : chosen_hints(given->hints), given->fix_seconds}};
}

grading grading_options(const grading_choices *given, sandbox *box) {
    grading how = grading_without_sandbox(given);
    g_autofree char *trouble = sandbox_open(box);
    if (trouble && given->require_sandbox)
        fail("%s, and --require-sandbox forbids running without it", trouble);
    if (trouble)
        note("%s: continuing without a sandbox, so solutions can reach your files and the network",
             trouble);
    share_toolchain_tests();
    how.running.box = box;
    return how;
}

typedef struct {
    const GPtrArray *labels;
    opener *open;
    const problem *rules;
} labelled;

static submission open_label(size_t number, const void *data) {
    const labelled *all = data;
    return all->open(all->labels->pdata[number], all->rules);
}

GPtrArray *judge_all(const GPtrArray *labels, opener *open, const grading *how, size_t at_once) {
    return judge_batch(
        &(batch){labels->len, open_label, NULL, &(labelled){labels, open, how->rules}}, how,
        at_once);
}

int exit_code_of_verdicts(const GPtrArray *verdicts) {
    int code = EXIT_DONE;
    for (size_t i = 0; verdicts && i < verdicts->len; i++) {
        const verdict *result = verdicts->pdata[i];
        if (result->kind == VERDICT_NOT_RUN)
            return EXIT_BAD_INPUT;
        if (!result->passed)
            code = EXIT_NEGATIVE;
    }
    return code;
}
