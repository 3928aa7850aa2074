#include "check/report/formats.h"
#include "commands/grading.h"
#include "commands/inputs.h"
#include "measure/baseline.h"
#include "measure/lab/lab_rows.h"
#include "measure/measure.h"
#include "measure/plan.h"
#include "measure/report/charts/drawing.h"
#include "measure/report/questions/summary.h"
#include "measure/report/report.h"
#include "measure/report/results.h"
#include "measure/turns.h"
#include "support/files.h"
#include "support/text.h"

#include <errno.h>

typedef struct {
    word_source source;
    search_choices search;
    grading_choices judging;
    GPtrArray *families, *sizes, *branchings, *steps, *with;
    const char *out, *baseline;
    uint64_t length, seed, pairs;
    bool quick, beyond_limits, json;
} bench_options;

static const option rows[] = {
    OPTION_GROUP(bench_options, source, word_source_rows),
    OPTION_GROUP(bench_options, search, search_choice_rows),
    OPTION(bench_options, length, COUNT, "length", 0, "N", "the number of letters in a word"),
    OPTION(bench_options, seed, NUMBER, "seed", 0, "N",
           "the seed for the random choices (default: 0)"),
    OPTION(bench_options, families, NAMES, "family", 0, "NAME",
           "run only these families of word lists; see `ladder list`"),
    OPTION(bench_options, sizes, NAMES, "sizes", 0, "N,N,...",
           "run only lists with these numbers of words"),
    OPTION(bench_options, branchings, NAMES, "branching", 0, "B,B,...",
           "children per word in the tree family; mean neighbors per word in random"),
    OPTION(bench_options, steps, NAMES, "steps", 0, "D,D,...",
           "the exact number of steps between a query's two words; in tree, the depth"),
    OPTION(bench_options, pairs, COUNT, "pairs", 0, "N",
           "the number of queries for each list (default: enough to know each mean count to within "
           "5%, or the baseline's)"),
    OPTION(bench_options, quick, FLAG, "quick", 0, NULL, "run fewer and smaller lists"),
    OPTION(bench_options, out, TEXT, "out", 0, "DIR",
           "where to write the report (default: results)"),
    OPTION(bench_options, baseline, TEXT, "baseline", 0, "FILE",
           "compare with an earlier results.json, and exit with 1 on a regression"),
    OPTION(bench_options, with, PATHS, "with", 0, "FILE",
           "check a solution, then time it on growing lists until a call takes 20 ms (--timeout "
           "allows more); may be repeated"),
    OPTION(
        bench_options, beyond_limits, FLAG, "beyond-limits", 0, NULL,
        "also time that solution on lists larger than its judge allows (50 words for Programmers)"),
    OPTION(bench_options, judging.problem, TEXT, "problem", 0, "NAME",
           "the problem that the --with files solve: a name or a folder (default: detected)"),
    OPTION(bench_options, judging.require_sandbox, FLAG, "require-sandbox", 0, NULL,
           "refuse to run solutions without the sandbox (bubblewrap)"),
    JSON_OPTION(bench_options),
    {0},
};

/* For one call of a guest's: about what our own solvers' budget of work comes to. */
static const double GUEST_SECONDS = 0.02;
/* A search from the lab has our budget of work as well, so this only ends the slowest. */
static const double LAB_SECONDS = 0.2;
enum { CHANGES_PRINTED = 30, MOST_PAIRS = 1000000 };

static int ascending(const void *a, const void *b) {
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

/* Rising, and each only once. NULL if the option was not given. */
static GArray *chosen_numbers(const char *name, const GPtrArray *typed, size_t least) {
    if (!typed)
        return NULL;
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t i = 0; i < typed->len; i++)
        g_array_append_vals(numbers, &(size_t){parse_number(name, typed->pdata[i], least)}, 1);
    g_array_sort(numbers, ascending);
    for (guint i = numbers->len; i-- > 1;)
        if (g_array_index(numbers, size_t, i) == g_array_index(numbers, size_t, i - 1))
            g_array_remove_index(numbers, i);
    return numbers;
}

/* Of --length or else, as long words seldom have neighbors, the length with the most edges. */
static wl_dictionary *load_own_list(const bench_options *given) {
    g_autoptr(word_list) list = load_words(&given->source, chosen_length(given->length));
    size_t length = chosen_length(given->length);
    uint64_t most_edges = 0;
    for (size_t tried = 1; !given->length && tried <= WL_MAX_LENGTH; tried++) {
        wl_dictionary *words = dictionary_of(list->words, tried);
        wl_index *index;
        wl_survey *survey = survey_of(words, &index);
        if (wl_dictionary_count(words) > 0 && (!length || survey->edges > most_edges)) {
            most_edges = survey->edges;
            length = tried;
        }
        wl_survey_free(survey);
        wl_index_free(index);
        wl_dictionary_free(words);
    }
    if (!given->length)
        note("using the words of %zu letters, which have the most neighbors; --length chooses "
             "others",
             length);
    return dictionary_of(list->words, length);
}

static bool has_branching(const family *kind) {
    return kind == &tree_family || kind == &random_family;
}

/* Without --family: a tree has no size but what its shape gives it, and most families have no shape
 * to choose. */
static bool runs_by_default(const family *kind, list_ranges ranges) {
    if (kind == &tree_family)
        return !ranges.sizes;
    return has_branching(kind) || !(ranges.branchings || ranges.steps);
}

static void plan_lists(experiment *run, const bench_options *given) {
    g_autoptr(GArray) sizes = chosen_numbers("sizes", given->sizes, MIN_FAMILY_SIZE),
                      branchings = chosen_numbers("branching", given->branchings, 1),
                      steps = chosen_numbers("steps", given->steps, 1);
    list_ranges ranges = {sizes, branchings, steps};
    g_autoptr(GPtrArray) kinds = chosen_families(given->families);
    bool can_branch = !run->own;
    for (size_t i = 0; given->families && i < kinds->len; i++)
        can_branch &= has_branching(kinds->pdata[i]);
    if (branchings && !can_branch)
        fail("--branching goes only with the families tree and random");
    if (run->own)
        plan_family(run, NULL, wl_dictionary_length(run->own), ranges);
    for (size_t i = 0; i < kinds->len && (given->families || !run->own); i++) {
        const family *kind = kinds->pdata[i];
        if (given->families || runs_by_default(kind, ranges))
            plan_family(run, kind, chosen_length(given->length), ranges);
        if (!given->families && !sizes && !branchings && !steps)
            plan_usual_grid(run, kind, chosen_length(given->length));
    }
    if (run->lists->len == 0)
        fail(branchings || steps
                 ? "there is nothing to run: none of those lists can be made"
                 : "there is nothing to run: no list has that many words of that length");
}

static void plan(experiment *run, const bench_options *given, const json_t *baseline) {
    *run = (experiment){
        .solvers = chosen_solvers(given->search.solvers),
        .finders = chosen_finders(given->search.finders),
        .lists = lists_new(),
        .all_pairs = given->search.solvers && given->search.finders,
        .seed = given->seed,
        .budget = {.timeout = given->search.timeout, .max_work = given->search.max_work},
        .pairs = given->pairs,
        .quick = given->quick,
        .named_solvers = given->search.solvers,
        .named_finders = given->search.finders,
        .named_sizes = given->sizes};
    if (given->pairs > MOST_PAIRS)
        fail("--pairs may be at most %s", count_label(MOST_PAIRS).text);
    if (given->source.dictionary || given->source.words) {
        run->own = load_own_list(given);
        run->own_name = given->source.dictionary ? given->source.dictionary : "--words";
    }
    plan_lists(run, given);
    if (baseline)
        baseline_adopt(run, baseline, given->baseline,
                       (user_choices){.families = given->families || run->own,
                                      .shapes = given->sizes || given->branchings || given->steps,
                                      .length = given->length});
    experiment_prepare(run);
    if (baseline)
        baseline_require_match(run, baseline, given->baseline);
}

/* The run is about to replace results.json, which may be the only copy of the baseline. */
static void keep_baseline(const json_t *baseline, const char *path, const char *folder) {
    g_autofree char *results = g_build_filename(folder, "results.json", NULL),
                    *copy = g_build_filename(folder, "baseline.json", NULL);
    if (same_file(results, path)) {
        save_json(copy, json_incref((json_t *)baseline), JSON_INDENT(1));
        note("the baseline is kept as %s", copy);
    }
}

static void invite_guests(experiment *run, const bench_options *given, const grading *how) {
    for (size_t i = 0; given->with && i < given->with->len && !interrupted(); i++) {
        const verdict *result = run->guests->pdata[i];
        if (!result->passed || is_for_the_lab(result))
            continue;
        const problem *rules = how->rules ? how->rules : chosen_problem(result->problem);
        guest who = {.path = given->with->pdata[i],
                     .rules = rules,
                     .running = how->running,
                     .any_ladder = part_at(rules, 0)->answer == ANSWER_ANY_LADDER,
                     .keeps_state = result->keeps_state,
                     .beyond_limits = given->beyond_limits,
                     .seconds = given->search.timeout > 0 ? given->search.timeout : GUEST_SECONDS};
        invite_guest(run, &who);
    }
}

static void measure_lab_files(experiment *run, const bench_options *given, const grading *how) {
    const verdict *first = NULL;
    for (size_t i = 0; run->guests && i < run->guests->len && !first; i++)
        first = is_for_the_lab(run->guests->pdata[i]) ? run->guests->pdata[i] : NULL;
    if (first && !interrupted())
        measure_lab(
            run, &(lab_entry){given->with, how->rules ? how->rules : chosen_problem(first->problem),
                              how->running,
                              given->search.timeout > 0 ? given->search.timeout : LAB_SECONDS,
                              given->families != NULL});
}

static bool flag_wrong_rows(experiment *run) {
    bool any = false;
    for (size_t i = 0; i < run->rows->len; i++) {
        const bench_row *row = row_at(run, i);
        if (row->status == ROW_WRONG) {
            any = true;
            g_ptr_array_add(run->warnings,
                            g_strdup_printf("WRONG: %s on %s, %s at %zu words: %s.",
                                            solver_name(row), finder_name(row),
                                            row->list->family_name, row->list->size, row->reason));
        }
    }
    return any;
}

static void print_results(const report *found, bool json) {
    const experiment *run = found->run;
    for (size_t i = 0; json && i < run->rows->len; i++)
        print_json_line(row_to_json(row_at(run, i)));
    if (json)
        return;
    print_summary(found);
    for (size_t i = 0; run->guests && i < run->guests->len; i++) {
        g_autofree char *text = describe_verdict(run->guests->pdata[i], true);
        printf("\n%s", text);
    }
    if (run->changes) {
        size_t count = run->changes->len;
        g_autoptr(table) changes = changes_table(run, CHANGES_PRINTED);
        printf("\nAgainst the baseline: %zu change%s%s\n", count, plural(count),
               count > CHANGES_PRINTED ? " (results.json has them all)" : "");
        if (count > 0)
            table_print(changes);
    }
}

static int bench(const void *typed, char **operands) {
    (void)operands;
    const bench_options *given = typed;
    const char *folder = given->out ? given->out : "results";
    json_t *baseline = given->baseline ? baseline_load(given->baseline) : NULL;
    g_auto(experiment) run;
    plan(&run, given, baseline);
    require_gnuplot();
    if (g_mkdir_with_parents(folder, 0777) != 0)
        fail("cannot make the folder %s: %s", folder, g_strerror(errno));
    g_autofree char *probe = make_scratch_folder(folder);
    remove_folder(probe);

    g_auto(sandbox) box = {0};
    grading how = given->with ? grading_options(&given->judging, &box) : (grading){0};
    how.exam.allow_slow = true;
    if (how.rules && is_program(part_at(how.rules, 0)))
        fail(
            "--with times a function, and %s is a whole program, whose start-up would be timed too",
            how.rules->name);
    run.guests =
        given->with ? judge_all(given->with, submission_open, &how, g_get_num_processors()) : NULL;
    int code = exit_code_of_verdicts(run.guests);
    if (code == EXIT_BAD_INPUT) {
        print_verdicts(run.guests);
        finish(code);
    }
    invite_guests(&run, given, &how);
    experiment_run(&run);
    measure_lab_files(&run, given, &how);
    if (flag_wrong_rows(&run))
        code = EXIT_NEGATIVE;
    if (baseline && !interrupted() && baseline_compare(&run, baseline))
        code = EXIT_NEGATIVE;
    if (interrupted()) {
        save_partial_results(&run, folder);
        finish(EXIT_INTERRUPTED);
    }
    if (baseline)
        keep_baseline(baseline, given->baseline, folder);
    json_decref(baseline);
    g_auto(report) found = report_on(&run);
    publish_report(&found, folder);
    print_results(&found, given->json);
    fflush(stdout);
    for (size_t i = 0; i < run.warnings->len; i++)
        note("%s", (char *)run.warnings->pdata[i]);
    note("the charts, tables and more answers are in %s/report.html", folder);
    return code;
}

const command bench_command = {
    .name = "bench",
    .operands = "",
    .summary =
        "Time the searches on lists of growing size, branching and depth, and write a report.",
    .example = "ladder bench --quick --out results",
    .options = rows,
    .options_size = sizeof(bench_options),
    .run = bench,
};
