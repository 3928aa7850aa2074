#include "measure/lab/lab_file.h"

#include "support/console.h"
#include "support/text.h"

#include <math.h>

/* Reading the list and counting the memory take time that is not the search's. */
static const double SECONDS_TO_START = 0.5, SECONDS_AN_ENTRY = 3e-5;
enum { SLOWER_WHEN_WEIGHED = 20, SLOWER_IN_A_BATCH = 10 };

lab_file lab_file_open(const char *path, const problem *rules, run_options running,
                       double seconds) {
    g_auto(submission) work = submission_open(path, rules);
    return (lab_file){solution_start(&(solution_plan){&work, rules, part_at(rules, 0), running, 0}),
                      .seconds = seconds};
}

void lab_file_close(lab_file *file) {
    solution_free(file->built);
}

void use_words(lab_file *file, const vector *words) {
    file->graph = lab_graph_new(words);
    file->entries = lab_entries(file->graph);
}

lab_runs run_part(const lab_file *file, const part *asked, lab_mode mode, size_t number,
                  const vector *queries) {
    vector *arguments = lab_arguments(asked, mode, number, file->entries);
    for (size_t i = 1; i < queries->count; i++) {
        const query *pair = queries->items[i];
        add_lab_query(arguments, number_in(file->graph, pair->begin),
                      number_in(file->graph, pair->target));
    }
    const query *first = queries->items[0];
    outcome result =
        solution_call(file->built, first->begin, first->target, arguments,
                      SECONDS_TO_START + SECONDS_AN_ENTRY * (double)file->entries->count +
                          file->seconds * (mode == MEASURE_MEMORY ? SLOWER_WHEN_WEIGHED
                                           : queries->count > 1   ? SLOWER_IN_A_BATCH
                                                                  : 1));
    vector *reports = read_lab_reports(asked, file->graph, &result.given);
    if (result.kind == ANSWERED && reports->count == 0)
        result.kind = CRASHED;
    if (result.kind == TOO_SLOW)
        result.given.shown = text_format("a query took more than %s (--timeout allows more)",
                                         duration_label(file->seconds * 1e9).text);
    return (lab_runs){result.kind, result.kind == ANSWERED ? NULL : result.given.shown, reports};
}

double weigh_part(const lab_file *file, const part *asked, const query *pair, size_t expanded) {
    lab_runs runs =
        run_part(file, asked, MEASURE_MEMORY, expanded, &(vector){(void **)&pair, 1, 0});
    const lab_report *report = runs.failure ? NULL : runs.reports->items[0];
    return report && report->measured >= 0 ? report->measured : NAN;
}

const char *wrong_answer(const lab_report *report, int steps) {
    const answer *given = &report->given;
    if (given->is_number && given->number == steps)
        return NULL;
    return steps == NO_LADDER
               ? text_format("it answered %s, but there is no ladder", given->shown)
               : text_format("it answered %s, but the fewest steps are %d", given->shown, steps);
}

const char *contender_name(const GPtrArray *paths, const char *path, const part *asked) {
    const char *name = *base_name(path) ? base_name(path) : path;
    for (size_t i = 0; i < paths->len; i++)
        if (!same_text(paths->pdata[i], path) && same_text(base_name(paths->pdata[i]), name))
            name = path;
    g_autofree char *safe = printable(name, false);
    return text_format("%s:%s", safe, asked->name);
}

const char *what_memory_includes(const char *language_name) {
    if (same_text(language_name, "python"))
        return "In Python, the peak memory is that of the objects which the search made. It leaves "
               "out the call stack.";
    if (same_text(language_name, "c") || same_text(language_name, "c++"))
        return "In C and C++, the peak memory is the most heap and stack in use at a call of "
               "neighbors, plus the pages of global arrays that the search touched.";
    return "In Java and JavaScript, the peak memory is the most live heap at six calls of "
           "neighbors, spread over the search. It leaves out the call stack.";
}
