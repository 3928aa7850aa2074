#include "commands/own_searches.h"

#include "check/core/lab/replay.h"
#include "measure/lab/lab_file.h"
#include "measure/statistics.h"
#include "support/text.h"

#include <math.h>

const option own_search_rows[] = {
    OPTION(own_choices, files, PATHS, "with", 0, "FILE",
           "also run the searches in your file for the lab; may be repeated"),
    OPTION(own_choices, parts, NAMES, "part", 0, "NAME",
           "run only these of your searches, such as bfs-level (default: all that are written)"),
    OPTION(own_choices, judging.problem, TEXT, "problem", 0, "NAME",
           "the problem that the --with files solve: lab (the default), or your course's copy"),
    OPTION(own_choices, judging.require_sandbox, FLAG, "require-sandbox", 0, NULL,
           "refuse to run solutions without the sandbox (bubblewrap)"),
    {0},
};

/* One pair, asked of one file. */
typedef struct {
    lab_file file;
    const query *asked;
    int steps; /* the fewest */
    size_t most_calls, most_events;
} asking;

static lab_runs run_times(const asking *job, const part *which, lab_mode mode, size_t number,
                          size_t times) {
    vector *queries = vector_new();
    while (queries->count < times)
        vector_add(queries, job->asked);
    lab_runs runs = run_part(&job->file, which, mode, number, queries);
    finish_if_stopped();
    return runs;
}

/* The median of a few more runs, or the first if that was long. A search that leaves marks behind
 * does other work the next time, so such a run does not count. */
static double time_of(const asking *job, const part *which, const lab_report *first) {
    enum { MAX_RUNS = 25 };
    double times[MAX_RUNS] = {first->measured};
    size_t wanted = (size_t)fmin(MAX_RUNS, 5e7 / fmax(first->measured, 1)), count = 0;
    const vector *again =
        wanted > 1 ? run_times(job, which, MEASURE_TIME, first->expanded, wanted).reports : NULL;
    for (size_t i = 0; again && i < MIN(again->count, MAX_RUNS); i++) {
        const lab_report *one = again->items[i];
        if (one->expanded == first->expanded && same_text(one->given.shown, first->given.shown))
            times[count++] = one->measured;
    }
    return median_of(times, MAX(count, 1)).value;
}

/* A crash loses the calls that led to it. So this looks for the most calls that the search makes
 * without one. */
static lab_report first_calls(const asking *job, const part *which) {
    lab_report best = {.given = answer_of("stopped"), .expanded = 1};
    size_t safe = 0, fatal = MIN(job->most_events, job->most_calls) + 1;
    for (size_t tried = fatal - 1; tried > safe; tried = (safe + fatal) / 2) {
        lab_runs runs = run_times(job, which, FIRST_CALLS, tried, 1);
        if (runs.kind == CRASHED) {
            fatal = tried;
        } else if (runs.failure) {
            break;
        } else {
            best = *(lab_report *)runs.reports->items[0];
            safe = tried;
        }
    }
    return best;
}

static void add_replay(recording *trace, wl_solver_info *solver, const asking *job,
                       const part *which, const answer *given) {
    lab_report calls = first_calls(job, which);
    calls.given = *given;
    lab_replay replay = replay_calls(job->file.graph, which->search, job->asked->begin,
                                     job->asked->target, &calls, job->most_events);
    g_array_append_vals(trace->events, replay.events, (guint)replay.count);
    solver->frontier = replay.frontier;
    trace->truncated = replay.truncated;
    trace->result.ladder =
        g_memdup2(replay.ladder, replay.ladder ? ((size_t)given->number + 1) * sizeof(char *) : 0);
}

static void take_answer(recording *trace, own_figures *own, const asking *job, const part *which,
                        const lab_report *report) {
    const char *wrong = wrong_answer(report, job->steps);
    bool has_steps = report->given.is_number && report->given.number >= 0;
    trace->result = (wl_result){.status = has_steps ? WL_FOUND : WL_NONE,
                                .steps = has_steps ? (size_t)report->given.number : 0,
                                .reason = wrong       ? wrong
                                          : has_steps ? NULL
                                                      : "it found none"};
    trace->price.best = !wrong;
    own->fault = wrong ? "wrong" : NULL;
    own->expanded = (double)report->expanded;
    own->nanoseconds = time_of(job, which, report);
    own->peak_bytes = weigh_part(&job->file, which, job->asked, report->expanded);
}

/* NULL if the part is not written. */
static recording *record_part(const asking *job, const part *which, const char *name) {
    progress("running %s", name);
    lab_runs runs = run_times(job, which, MEASURE_TIME, job->most_calls, 1);
    const lab_report *report = runs.failure ? NULL : runs.reports->items[0];
    if (report && is_not_written(report))
        return NULL;
    wl_solver_info *solver = allocate(sizeof *solver);
    *solver = (wl_solver_info){.name = name,
                               .summary = "your own search, as its calls of neighbors show it"};
    own_figures *own = allocate(sizeof *own);
    *own = (own_figures){which->name, what_memory_includes(job->file.built->spoken->name),
                         .expanded = NAN, .peak_bytes = NAN, .nanoseconds = NAN};
    recording *trace = g_new(recording, 1);
    *trace = (recording){.solver = solver,
                         .asked = job->asked,
                         .events = g_array_new(FALSE, FALSE, sizeof(wl_event)),
                         .limit = job->most_events,
                         .result = {.status = WL_BUDGET, .reason = runs.failure},
                         .own = own};
    if (runs.kind == CRASHED) {
        own->fault = "crash";
    } else if (report && was_stopped(report)) {
        trace->result.reason = "it went over the limit of words expanded";
        own->expanded = (double)job->most_calls;
    } else if (report) {
        take_answer(trace, own, job, which, report);
    }
    if (job->most_events > 0)
        add_replay(trace, solver, job, which, report ? &report->given : &(answer){.shown = ""});
    return trace;
}

static grading lab_options(const own_choices *given, const rule_choices *rules, sandbox *box) {
    grading_choices judging = given->judging;
    judging.problem = judging.problem ? judging.problem : "lab";
    grading how = grading_options(&judging, box);
    if (!is_lab(how.rules))
        fail("--with follows a search through its calls of neighbors, and only the lab has those. "
             "`ladder start DIR` writes a file to fill in. To time a solution of %s, use `ladder "
             "bench --with`",
             how.rules->name);
    if (rules->add_drop || chosen_cost(rules).kind != WL_COST_STEPS)
        fail("--with cannot be used with --add-drop or --cost, as the lab has the plain rules");
    vector *names = vector_new();
    for (size_t i = 0; i < how.rules->parts->count; i++)
        vector_add(names, part_at(how.rules, i)->name);
    for (size_t i = 0; given->parts && i < given->parts->len; i++)
        if (text_place(names, given->parts->pdata[i]) == names->count)
            fail("unknown part \"%s\"; choose from %s", (char *)given->parts->pdata[i],
                 text_join(names, ", "));
    return how;
}

static vector *words_for(const engine *ready, const query *asked) {
    if (wl_dictionary_find(ready->dictionary, asked->target) == WL_NO_WORD)
        fail("your searches need a target that is in the list, and %s is not", asked->target);
    if (same_text(asked->begin, asked->target))
        fail("your searches need two different words");
    vector *words = vector_new();
    for (wl_id word = 0; word < wl_dictionary_count(ready->dictionary); word++)
        vector_add(words, wl_dictionary_word(ready->dictionary, word));
    if (wl_dictionary_find(ready->dictionary, asked->begin) == WL_NO_WORD)
        vector_add(words, asked->begin);
    return words;
}

static void record_file(asking *job, const own_choices *given, const char *path,
                        GPtrArray *traces) {
    const problem *lab = job->file.built->plan.rules;
    guint before = traces->len;
    for (size_t i = 0; i < lab->parts->count; i++) {
        const part *which = part_at(lab, i);
        if (given->parts && text_place(AS_VECTOR(given->parts), which->name) == given->parts->len)
            continue;
        recording *trace = record_part(job, which, contender_name(given->files, path, which));
        if (trace)
            g_ptr_array_add(traces, trace);
    }
    if (traces->len == before)
        note("%s has no search to show: %s not written yet", path,
             given->parts ? "what --part names is" : "its functions are");
}

GPtrArray *record_own_searches(const own_choices *given, const rule_choices *rules,
                               const engine *ready, const query *asked, const wl_options *options,
                               size_t limit) {
    GPtrArray *traces = g_ptr_array_new_with_free_func((GDestroyNotify)recording_free);
    if (!given->files && (given->parts || given->judging.problem))
        fail("--part and --problem describe your own file; name that file with --with");
    if (!given->files)
        return traces;
    g_auto(sandbox) box = {0};
    grading how = lab_options(given, rules, &box);
    const vector *words = words_for(ready, asked);
    for (size_t i = 0; i < given->files->len; i++) {
        const char *path = given->files->pdata[i];
        asking job = {lab_file_open(path, how.rules, how.running, options->timeout), asked,
                      .most_calls =
                          options->max_work ? MIN(options->max_work, G_MAXINT32) : G_MAXINT32,
                      .most_events = limit};
        if (is_ready(job.file.built)) {
            use_words(&job.file, words);
            job.steps = distances_from(
                job.file.graph,
                number_in(job.file.graph, asked->begin))[number_in(job.file.graph, asked->target)];
            record_file(&job, given, path, traces);
        }
        g_autofree char *trouble =
            is_ready(job.file.built) ? NULL : g_strdup(runner_trouble(job.file.built->run));
        lab_file_close(&job.file);
        if (trouble)
            fail("%s cannot be run: %s", path, trouble);
    }
    return traces;
}
