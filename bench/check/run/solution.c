#include "check/run/solution.h"

#include "check/problem/dialogue.h"
#include "check/problem/output.h"
#include "check/report/printable.h"
#include "check/source/scanning.h"
#include "support/clock.h"
#include "support/text.h"

/* What --command reads where the problem is a function. */
#define COMMAND_INPUT "{begin} {target} {count}\\n{words}\\n"

enum { SHOWN_STANDARD_ERROR = 1000, SHOWN_STANDARD_INPUT = 2000 };

static outcome pass_on(const solution *built, const request *asked, const char *line,
                       const char *input) {
    const problem_folder *folder = built->plan.rules->folder;
    const vector *words = asked->input->words;
    g_autoptr(file_set) data = file_set_new();
    for (const char *const *name = folder->word_files; *name; name++)
        file_set_put(data, *name,
                     g_string_append(g_string_new(text_join(words, folder->line_ending)),
                                     words->count ? folder->line_ending : ""));
    return runner_ask(built->run, &(driver_request){line, asked->seconds, asked->modes, input,
                                                    data->len ? data : NULL, built->edit});
}

static char *call_with(const char *begin, const char *target, const vector *words) {
    return text_format("%s %s %zu%s%s", begin, target, words->count, words->count ? " " : "",
                       text_join(words, " "));
}

static char *call_of(const solution *built, const puzzle *input) {
    return call_with(input->begin, input->target, words_to_pass(built->plan.asked, input));
}

/* A request is a number of calls, and then for each: BEGIN TARGET N and the N words. */
static outcome call_function(const solution *built, const request *asked) {
    outcome result = pass_on(built, asked,
                             asked->earlier ? text_format("2 %s %s", call_of(built, asked->earlier),
                                                          call_of(built, asked->input))
                                            : text_format("1 %s", call_of(built, asked->input)),
                             NULL);
    if (result.kind == ANSWERED)
        result.given = read_value(built->plan.asked, asked->input, result.given.shown);
    return result;
}

static char *fill_in(const solution *built, const char *template, const puzzle *earlier,
                     const puzzle *input) {
    const char *name = *built->plan.rules->folder->word_files;
    return fill_template(&built->plan.asked->program, template, earlier, input,
                         name && !built->spoken ? runner_data_path(built->run, name) : name);
}

static outcome run_program(const solution *built, const request *asked) {
    const part *wanted = built->plan.asked;
    const puzzle *input = asked->input, *earlier = is_program(wanted) ? asked->earlier : NULL;
    const char *template = is_program(wanted) ? wanted->program.input : COMMAND_INPUT,
               *arguments =
                   g_strdelimit(fill_in(built, wanted->program.arguments, NULL, input), "\n", ' '),
               *typed = fill_in(built, template, earlier, input), *first_alone = "";
    if (earlier) /* to tell its answer to that from the one that counts */
        first_alone = text_copy(
            pass_on(built, asked, arguments, fill_in(built, template, NULL, earlier)).given.shown);
    outcome result = pass_on(built, asked, arguments, typed);
    if (result.kind == ANSWERED)
        result.given = (is_program(wanted) ? read_output : read_command_output)(
            built->plan.rules, wanted, input, output_after(first_alone, result.given.shown));
    const char *errors =
        g_strstrip(text_without("^=+\n==\\d+==ERROR: LeakSanitizer[\\s\\S]*",
                                without_scratch(built->run, runner_printed(built->run))));
    if (*errors)
        result.standard_error =
            shown_safely(errors + strlen(errors) - MIN(strlen(errors), SHOWN_STANDARD_ERROR), true);
    if (is_program(wanted) && *typed && strlen(typed) <= SHOWN_STANDARD_INPUT)
        result.standard_input = without_scratch(built->run, typed);
    return result;
}

/* The student can neither see nor change an adapter, or what the lab supplies. */
static const char *without_our_places(const solution *built, const char *crash) {
    const file_set *files = built->plan.rules->folder->files;
    for (size_t i = 0; i < files->len; i++) {
        const char *name = file_at(files, i)->name;
        if (!is_hidden_from_students(built->plan.rules, name))
            continue;
        g_autofree char *literal = g_regex_escape_string(base_name(name), -1);
        crash = text_without(text_format(" at %s:\\d+|^%s:[\\d:]+ ", literal, literal), crash);
    }
    return crash;
}

static outcome ask(void *self, const request *asked) {
    const solution *built = self;
    double started = seconds_now();
    outcome result =
        (built->face.language.whole_program ? run_program : call_function)(built, asked);
    result.elapsed = seconds_now() - started;
    if (result.kind == CRASHED)
        result.given.shown = without_our_places(built, result.given.shown);
    result.given.shown = shown_safely(result.given.shown, false);
    return result;
}

static const subject *without_test_calls(void *self, source_place *first) {
    solution *built = self;
    const submission *work = built->plan.work;
    g_autoptr(GString) source = main_source(work, NULL);
    g_autofree char *bare =
        source ? blank_test_calls(source->str, built->plan.asked->function, &first->line) : NULL;
    if (!bare)
        return NULL;
    first->file = work->main;
    built->bare = solution_start_edited(built->plan, work->main, bare);
    return is_ready(built->bare) ? &built->bare->face : NULL;
}

void solution_turn_to(solution *built, const part *asked) {
    const solution_plan *plan = &built->plan;
    built->plan.asked = asked;
    built->job = (trial){plan->rules, asked, &built->face,
                         plan->time_limit > 0 ? plan->time_limit : plan->rules->time_limit,
                         .modes = plan->running.modes};
}

outcome solution_call(solution *built, const char *begin, const char *target, const vector *words,
                      double seconds) {
    const char *line = text_format("1 %s", call_with(begin, target, words));
    outcome result =
        runner_ask(built->run, &(driver_request){line, seconds, .modes = built->job.modes});
    if (result.kind == ANSWERED)
        result.given = read_value(built->plan.asked, NULL, result.given.shown);
    result.given.shown = shown_safely(result.given.shown, false);
    return result;
}

solution *solution_start(const solution_plan *plan) {
    g_auto(build_plan) files = assemble(plan->work, plan->rules, plan->asked);
    const language *spoken = files.written_in;
    solution *built = allocate(sizeof *built);
    *built =
        (solution){.plan = *plan, .spoken = spoken, .run = runner_start(&files, &plan->running)};
    solution_turn_to(built, plan->asked);
    built->face =
        (subject){ask, built,
                  .language = {files.whole_program, spoken && spoken->strings_have_identity,

                               spoken ? spoken->deeper_recursion : NULL, true}};
    if (spoken && spoken->runs_top_level && plan->asked->function && !plan->asked->search)
        built->face.without_test_calls = without_test_calls;
    return built;
}

solution *solution_start_edited(solution_plan plan, const char *name, const char *text) {
    g_autoptr(file_set) files = file_set_new();
    file_set_add_folder(files, plan.work->files, "");
    file_set_put(files, name, g_string_new(text));
    plan.work = &(submission){.label = plan.work->label, .files = files, .main = plan.work->main};
    plan.running.modes = HURRIED;
    solution *built = solution_start(&plan);
    built->plan.work = NULL;
    built->face.without_test_calls = NULL;
    return built;
}

void solution_free(solution *built) {
    if (built->bare)
        solution_free(built->bare);
    if (built->careful)
        solution_free(built->careful);
    runner_free(built->run);
}
