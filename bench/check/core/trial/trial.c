#include "check/core/trial/trial.h"

#include "check/core/cases/slips.h"
#include "check/problem/output.h"
#include "support/console.h"

/* What --command reads where the problem is a function. */
#define COMMAND_INPUT "{begin} {target} {count}\\n{words}\\n"

enum { SHOWN_STANDARD_ERROR = 1000, SHOWN_STANDARD_INPUT = 2000 };

void trial_start(trial *job, const submission *work, const problem *rules, const part *asked,
                 const run_options *options) {
    *job = (trial){.rules = rules, .asked = asked, .texts = g_string_chunk_new(1 << 12)};
    run_options chosen = *options;
    if (!(chosen.time_limit > 0))
        chosen.time_limit = rules->time_limit;
    build_submission(&job->run, work, rules, asked, &chosen);
}

void trial_clear(trial *job) {
    runner_clear(&job->run);
    g_clear_pointer(&job->texts, g_string_chunk_free);
}

/* Takes over `text`. */
static const char *kept(trial *job, char *text) {
    const char *copy = text ? g_string_chunk_insert(job->texts, text) : NULL;
    g_free(text);
    return copy;
}

static void write_word_files(trial *job, const puzzle *input) {
    if (!*job->rules->word_files)
        return;
    g_autofree char *words = puzzle_words(input, job->rules->line_ending);
    g_autofree char *text = g_strconcat(words, *words ? job->rules->line_ending : "", NULL);
    for (const char *const *name = job->rules->word_files; *name; name++)
        runner_set_data(&job->run, *name, text);
}

/* A request is a number of calls, and then for each: BEGIN TARGET N and the N words. */
static outcome call_function(trial *job, const puzzle *earlier, const puzzle *input) {
    g_autoptr(GString) request = g_string_new(earlier ? "2" : "1");
    const puzzle *const calls[] = {earlier, input};
    for (size_t i = !earlier; i < G_N_ELEMENTS(calls); i++) {
        g_autofree char *words = puzzle_words(calls[i], " ");
        g_string_append_printf(request, " %s %s %u%s%s", calls[i]->begin, calls[i]->target,
                               calls[i]->words->len, *words ? " " : "", words);
    }
    return runner_ask(&job->run, request->str);
}

static char *fill_in(const trial *job, const char *template, const puzzle *earlier,
                     const puzzle *input) {
    const char *name = *job->rules->word_files;
    g_autofree char *path = name && !job->run.written_in ? runner_data_path(&job->run, name) : NULL;
    return fill_template(&job->asked->program, template, earlier, input, path ? path : name);
}

static char *input_for(const trial *job, const puzzle *earlier, const puzzle *input) {
    return is_program(job->asked) ? fill_in(job, job->asked->program.input, earlier, input)
                                  : fill_in(job, COMMAND_INPUT, NULL, input);
}

static outcome run_program(trial *job, const puzzle *earlier, const puzzle *input) {
    g_autofree char *text = input_for(job, earlier, input),
                    *arguments = fill_in(job, job->asked->program.arguments, NULL, input);
    runner_set_input(&job->run, text);
    return runner_ask(&job->run, g_strdelimit(arguments, "\n", ' '));
}

/* A command that stands in for a function answers on its last line, or prints the ladders. */
static answer read_command_output(const trial *job, const puzzle *input, const char *output) {
    if (!wants_number(job->asked)) {
        part printed = *job->asked;
        printed.none = (const char *[]){"anything", NULL};
        return read_output(job->rules, &printed, input, output);
    }
    g_autofree char *text = g_strchomp(g_strdup(output));
    char *line = g_strchug(strrchr(text, '\n') ? strrchr(text, '\n') + 1 : text);
    return read_value(job->asked, input, *line ? line : "nothing");
}

static void mark_answer(trial *job, observation *one, const char *text) {
    g_auto(answer) given = is_program(job->asked)
                               ? read_output(job->rules, job->asked, one->input, text)
                           : job->run.whole_program ? read_command_output(job, one->input, text)
                                                    : read_value(job->asked, one->input, text);
    one->got = kept(job, printable(given.shown, false));
    one->objection =
        kept(job, objection_to(job->rules, job->asked, one->input, one->steps, &given));
    if (one->objection && job->looks_for_slips)
        one->slips = slips_in(job->rules, job->asked, one->input, one->steps, &given);
    one->says_none = given.says_none;
    one->is_number = given.is_number;
    one->number = given.number;
    one->ladder_steps = steps_of_valid_ladder(job->rules, one->input, &given);
}

static void keep_streams(trial *job, observation *one, const puzzle *earlier) {
    const GString *printed = job->run.driver.printed;
    g_autofree char *errors = without_scratch(&job->run, printed ? printed->str : "");
    size_t length = strlen(g_strstrip(errors));
    if (length > 0)
        one->standard_error =
            kept(job, printable(errors + length - MIN(length, SHOWN_STANDARD_ERROR), true));
    g_autofree char *text =
        is_program(job->asked) && job->run.folder ? input_for(job, earlier, one->input) : NULL;
    if (text && *text && strlen(text) <= SHOWN_STANDARD_INPUT)
        one->standard_input = kept(job, without_scratch(&job->run, text));
}

observation observe_call(trial *job, const puzzle *earlier, const puzzle *input, int steps) {
    write_word_files(job, input);
    bool repeats = earlier && is_program(job->asked);
    g_autofree char *first_alone = repeats ? g_strdup(run_program(job, NULL, earlier).text) : NULL;
    outcome result = (job->run.whole_program ? run_program : call_function)(job, earlier, input);
    observation one = {.input = input,
                       .steps = steps,
                       .kind = result.kind,
                       .nanoseconds = result.nanoseconds,
                       .ladder_steps = NO_LADDER};
    if (result.kind == ANSWERED)
        mark_answer(job, &one, repeats ? output_after(first_alone, result.text) : result.text);
    else
        one.got = kept(job, printable(result.text, false));
    if (job->run.whole_program && !is_right(&one))
        keep_streams(job, &one, earlier);
    return one;
}

observation observe(trial *job, const puzzle *input, repetition after) {
    g_autoptr(puzzle) earlier = earlier_input(job->rules, &job->asked->program, input, after);
    observation one = observe_call(job, earlier, input, puzzle_steps(job->rules, input));
    one.after = earlier ? after : ALONE;
    return one;
}
