#include "check/report/formats.h"
#include "check/report/json.h"
#include "check/solvers/agreement.h"
#include "commands/grading.h"
#include "commands/inputs.h"
#include "support/table.h"
#include "support/text.h"
#include "support/translation.h"

typedef struct {
    grading_choices judging;
    const char *begin, *target, *words;
    const char *csv, *junit, *gradescope, *visibility;
    GPtrArray *solvers, *finders;
    uint64_t seed, jobs;
    bool json;
} check_options;

static const option rows[] = {
    OPTION(check_options, judging.problem, TEXT, "problem", 0, "NAME",
           "the problem: a name from `ladder list`, or a folder (default: detected)"),
    OPTION(check_options, judging.program, TEXT, "command", 0, "'PROG'",
           "check a program in any language, through standard input and output"),
    OPTION(check_options, begin, TEXT, "begin", 0, "WORD",
           "with --target and --words: run only that one test case"),
    OPTION(check_options, target, TEXT, "target", 0, "WORD", "see --begin"),
    OPTION(check_options, words, TEXT, "words", 'w', "LIST", "see --begin"),
    OPTION(check_options, judging.fix, FLAG, "fix", 0, NULL,
           "search for a small edit that fixes the solution, and print it as a diff"),
    FIX_TIME_OPTION(check_options),
    OPTION_GROUP(check_options, judging, limit_rows),
    OPTION(check_options, jobs, COUNT, "jobs", 'j', "N",
           "how many jobs to run at once (default: one for each core)"),
    OPTION(check_options, seed, NUMBER, "seed", 0, "N",
           "the seed for the random choices (default: 0)"),
    OPTION(check_options, csv, TEXT, "csv", 0, "FILE",
           "write the verdicts as CSV, for a spreadsheet"),
    OPTION(check_options, junit, TEXT, "junit", 0, "FILE", "write the verdicts as JUnit XML"),
    OPTION(check_options, gradescope, TEXT, "gradescope", 0, "FILE",
           "write the verdicts as Gradescope's results.json"),
    VISIBILITY_OPTION(check_options),
    OPTION(check_options, solvers, NAMES, "solver", 's', "NAME",
           "with no path: check only these built-in solvers"),
    OPTION(check_options, finders, NAMES, "neighbors", 'n', "NAME",
           "with no path: use only these neighbor finders"),
    JSON_OPTION(check_options),
    {0},
};

static void print_agreement(const GPtrArray *solvers, const GPtrArray *finders,
                            const agreement *cells) {
    g_autoptr(GString) headings = g_string_new("solver");
    for (size_t f = 0; f < finders->len; f++)
        g_string_append_printf(headings, "|>%s", ((const wl_finder_info *)finders->pdata[f])->name);
    g_autoptr(table) grid = table_new(g_string_append(headings, "|>over budget|")->str);
    for (size_t s = 0; s < solvers->len; s++) {
        const wl_solver_info *solver = solvers->pdata[s];
        const agreement *row = cells + s * finders->len;
        table_add(grid, "%s", solver->name);
        for (size_t f = 0; f < finders->len; f++)
            table_add(grid, row[f].wrong ? "%zu WRONG" : "agrees", row[f].wrong);
        table_add(grid, "%zu", row->out_of_budget);
        table_add(grid, "%s", solver->shortest ? "" : "valid, not shortest");
    }
    table_print(grid);
    printf("\n%s cases for each, against an independent reference: edge cases, seeded cases, "
           "and\n" EXHAUSTIVE_SCOPE ".\n",
           count_label((double)(cells->agreed + cells->out_of_budget + cells->wrong)).text);
}

static int check_our_solvers(const check_options *given) {
    if (given->csv || given->junit || given->gradescope || given->begin || given->words)
        fail("those options are for checking solutions; name a file or a folder too");
    g_autoptr(GPtrArray) solvers = chosen_solvers(given->solvers),
                         finders = chosen_finders(given->finders);
    g_autoptr(GArray) cells = check_agreement(solvers, finders, given->seed);
    if (!given->json)
        print_agreement(solvers, finders, (const agreement *)cells->data);
    int code = EXIT_DONE;
    for (size_t i = 0; i < cells->len; i++) {
        const agreement *cell = &g_array_index(cells, agreement, i);
        const char *solver = ((const wl_solver_info *)solvers->pdata[i / finders->len])->name;
        const char *finder = ((const wl_finder_info *)finders->pdata[i % finders->len])->name;
        if (given->json)
            print_json_line(json_pack("{ss ss sI sI sI ss?}", "solver", solver, "neighbors", finder,
                                      "agreed", (json_int_t)cell->agreed, "budget",
                                      (json_int_t)cell->out_of_budget, "wrong",
                                      (json_int_t)cell->wrong, "first_wrong", cell->first_wrong));
        else if (cell->wrong)
            printf("%s on %s: %s\n", solver, finder, cell->first_wrong);
        if (cell->wrong)
            code = EXIT_NEGATIVE;
    }
    return code;
}

/* Also lists the folders that they lie in, for the sandbox to hide. */
static GPtrArray *find_solutions(const check_options *given, char **operands, const problem *rules,
                                 GPtrArray *folders) {
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) passed_over = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < g_strv_length(operands); i++) {
        const char *path = operands[i];
        bool folder = g_file_test(path, G_FILE_TEST_IS_DIR);
        if (folder && !(rules && takes_several_files(rules)))
            find_submissions(path, found, passed_over);
        else
            g_ptr_array_add(found, g_strdup(path));
        g_ptr_array_add(folders, folder ? g_strdup(path) : g_path_get_dirname(path));
    }
    for (guint i = found->len; is_lab(rules) && i-- > 0;) /* such as a starter's self-check */
        if (is_left_out(found->pdata[i], rules) &&
            !g_strv_contains((const char *const *)operands, found->pdata[i]))
            g_ptr_array_remove_index(found, i);
    if (given->judging.program && g_strv_length(operands) > 0)
        fail("give either files or --command, not both");
    if (given->judging.program)
        g_ptr_array_add(found, g_strdup(given->judging.program));
    if (passed_over->len > 0)
        note("skipped %u file%s in an unknown language or behind a link, such as %s",
             passed_over->len, plural(passed_over->len), (char *)passed_over->pdata[0]);
    if (found->len == 0 && given->gradescope) /* which would otherwise show the student an error */
        save_verdicts_gradescope(found, chosen_visibility(given->visibility), given->gradescope);
    if (found->len == 0)
        fail("there are no %s files in %s", known_extensions(), operands[0]);
    GPtrArray *distinct = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < found->len; i++)
        if (!g_ptr_array_find_with_equal_func(distinct, found->pdata[i], g_str_equal, NULL))
            g_ptr_array_add(distinct, g_strdup(found->pdata[i]));
    return distinct;
}

/* The list of a replayed case. NULL stands for the course's dictionary. */
static vector *words_to_replay(const check_options *given, const problem *rules) {
    if (!given->begin || !given->target || (!given->words && !(rules && rules->dictionary)))
        fail("to run one case, give all of --begin, --target and --words");
    if (!given->words)
        return NULL;
    vector *words = vector_new();
    g_autoptr(word_list) list =
        *given->words ? load_words(&(word_source){.words = given->words}, 0) : NULL;
    for (size_t i = 0; list && i < list->words->len; i++)
        vector_add(words, text_copy(list->words->pdata[i]));
    return words;
}

static submission open_command(const char *line, const problem *rules) {
    (void)rules;
    return (submission){.label = line};
}

static size_t workers_for(const check_options *given) {
    return given->jobs ? given->jobs : g_get_num_processors();
}

static void print_all(const check_options *given, const GPtrArray *verdicts) {
    if (!given->json) {
        print_verdicts(verdicts);
        fputs(translation_notice(), stdout);
    }
    for (size_t i = 0; given->json && i < verdicts->len; i++)
        print_json_line(verdict_to_json(verdicts->pdata[i]));
}

/* The problem's right solutions must pass, and its wrong ones must be caught. */
static int confirm_problem(const check_options *given) {
    if (given->csv || given->junit || given->gradescope || given->begin || given->target ||
        given->words)
        fail("those options are for checking solutions; name a file or a folder too");
    g_auto(sandbox) box = {0};
    grading how = grading_options(&given->judging, &box);
    how.exam.seed = given->seed;
    const vector *right = sample_solutions(how.rules, "right"),
                 *wrong = sample_solutions(how.rules, "wrong");
    if (right->count == 0)
        fail("%s is valid, but has no solutions/right.* to confirm it with; add one, or name a "
             "file to check",
             how.rules->name);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (size_t i = 0; i < right->count + wrong->count; i++)
        g_ptr_array_add(names, i < right->count ? right->items[i] : wrong->items[i - right->count]);
    g_autoptr(GPtrArray) verdicts = judge_all(names, sample_solution, &how, workers_for(given));
    size_t surprises = 0;
    for (size_t i = 0; i < verdicts->len; i++) {
        verdict *result = verdicts->pdata[i];
        bool caught = !result->passed && result->kind < VERDICT_BUILD_ERROR;
        surprises += i < right->count ? !result->passed : !caught;
        print_all(given, &(GPtrArray){verdicts->pdata + i, 1});
    }
    fflush(stdout);
    if (surprises)
        note("%s is not confirmed: each right solution must pass, and each wrong one must compile "
             "and then fail",
             how.rules->name);
    else
        note("%s is confirmed: each right solution passes, and no wrong one does", how.rules->name);
    return exit_code_of_verdicts(verdicts) == EXIT_BAD_INPUT ? EXIT_BAD_INPUT
           : surprises                                       ? EXIT_NEGATIVE
                                                             : EXIT_DONE;
}

static int check(const void *typed, char **operands) {
    const check_options *given = typed;
    if (given->judging.fix && (!*operands || given->begin || given->target || given->words))
        fail("--fix needs a file to edit and all the test cases, so it cannot be used with "
             "--command or --begin");
    if (given->judging.fix_seconds > 0 && !given->judging.fix)
        fail("--fix-time needs --fix");
    choose_language_and_encoding(&given->judging);
    if (!*operands && !given->judging.program && !given->judging.problem)
        return check_our_solvers(given);
    if (given->solvers || given->finders)
        fail("--solver and --neighbors choose among the built-in solvers; leave out the files");
    if (!*operands && !given->judging.program)
        return confirm_problem(given);
    const char *const outputs[] = {given->csv, given->junit, given->gradescope};
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++)
        if (outputs[i])
            require_output(NULL, outputs[i]);
    const char *visibility = chosen_visibility(given->visibility);
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    g_auto(sandbox) box = {0};
    grading how = grading_options(&given->judging, &box);
    g_autoptr(GPtrArray) paths = find_solutions(given, operands, how.rules, folders);
    bool replays = given->begin || given->target || given->words;
    const vector *words = replays ? words_to_replay(given, how.rules) : NULL;
    const replayed_case only = {given->begin, given->target, words};
    how.exam.only = replays ? &only : NULL;
    how.exam.seed = given->seed;
    box.hidden = folders;

    g_autoptr(GPtrArray) verdicts = judge_all(
        paths, given->judging.program ? open_command : submission_open, &how, workers_for(given));
    print_all(given, verdicts);
    if (given->csv)
        save_verdicts_csv(verdicts, given->csv);
    if (given->junit)
        save_verdicts_junit(verdicts, given->junit);
    if (given->gradescope)
        save_verdicts_gradescope(verdicts, visibility, given->gradescope);
    return exit_code_of_verdicts(verdicts);
}

const command check_command = {
    .name = "check",
    .operands = "[PATH...]",
    .summary =
        "Check solutions. With no path, check the built-in solvers or the problem's samples.",
    .example = "ladder check my_solution.py",
    .options = rows,
    .options_size = sizeof(check_options),
    .run = check,
};
