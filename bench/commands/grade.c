#include "check/grade/autograder.h"
#include "check/grade/feedback.h"
#include "check/grade/intake/download.h"
#include "check/grade/overview.h"
#include "check/verdicts.h"
#include "commands/grading.h"
#include "support/files.h"

#include <errno.h>

typedef struct {
    grading_choices judging;
    const char *out, *gradebook, *column, *layout;
    const char *autograder, *gradescope, *visibility;
    uint64_t seed, jobs;
    bool json;
} grade_options;

static const option rows[] = {
    OPTION(grade_options, out, TEXT, "out", 'o', "DIR", "for grades.csv, index.html and feedback/"),
    OPTION(grade_options, judging.problem, TEXT, "problem", 0, "NAME",
           "a name from `ladder list`, or a problem's folder (default: detected)"),
    OPTION(grade_options, gradebook, TEXT, "gradebook", 0, "FILE",
           "Canvas's or Moodle's exported sheet; a filled copy goes into DIR"),
    OPTION(grade_options, column, TEXT, "column", 0, "HEADING",
           "the assignment's, in that sheet (default: found)"),
    OPTION(grade_options, layout, TEXT, "layout", 0, "NAME",
           "canvas, moodle, blackboard, gradescope, github, plain or single"),
    OPTION(grade_options, judging.partial, FLAG, "partial", 0, NULL,
           "give a share of a group's points for being right on most of it"),
    OPTION(grade_options, judging.hints, TEXT, "hints", 0, "WHAT",
           "what feedback shows of a proven edit: nothing (the default), line or edit"),
    FIX_TIME_OPTION(grade_options),
    OPTION_GROUP(grade_options, judging, limit_rows),
    OPTION(grade_options, jobs, COUNT, "jobs", 'j', "N",
           "how many to run at once (default: one for each core)"),
    OPTION(grade_options, seed, NUMBER, "seed", 0, "N", "for the random choices (default: 0)"),
    OPTION(grade_options, autograder, TEXT, "autograder", 0, "FILE",
           "with no hand-ins: write a zip to upload to Gradescope"),
    OPTION(grade_options, gradescope, TEXT, "gradescope", 0, "FILE",
           "for a single student: also write Gradescope's results.json"),
    VISIBILITY_OPTION(grade_options),
    JSON_OPTION(grade_options),
    {0},
};

static int write_autograder(const grade_options *given, char **operands) {
    if (*operands || given->out || given->gradebook || given->gradescope || given->layout)
        fail("--autograder only writes the zip; grade the hand-ins with a command of their own");
    if (given->judging.require_sandbox)
        fail("Gradescope's containers forbid the sandbox; leave out --require-sandbox");
    require_writable(given->autograder);
    grading how = grading_without_sandbox(&given->judging);
    how.seed = given->seed;
    g_autofree char *languages =
        save_autograder(&how, chosen_visibility(given->visibility), given->autograder);
    note("wrote %s, which sets up: %s", given->autograder, languages);
    return EXIT_DONE;
}

static char *make_folder(const char *out, const char *name) {
    char *path = g_build_filename(out, name, NULL);
    if (g_mkdir_with_parents(path, 0777) != 0)
        fail("cannot make %s: %s", path, g_strerror(errno));
    return path;
}

/* Fails now, and not after the grading, if it cannot be written or would replace an input. */
static char *output_path(const grade_options *given, const char *name) {
    char *path = g_build_filename(given->out, name, NULL);
    if (given->gradebook && same_file(given->gradebook, path))
        fail("%s would be written over; keep the exported sheet outside %s", path, given->out);
    require_writable(path);
    return path;
}

static void note_names(const char *heading, const GPtrArray *names) {
    g_autoptr(GString) list = g_string_new(NULL);
    for (size_t i = 0; i < names->len; i++)
        g_string_append_printf(list, "%s%s", i ? "; " : "", (char *)names->pdata[i]);
    if (names->len > 0)
        note("%s: %s", heading, list->str);
}

static void save_gradebook(gradebook *book, const GPtrArray *marks, const layout *source,
                           const char *path) {
    gradebook_fill(book, marks, source);
    sheet_save(&book->grid, path);
    note("filled in the column \"%s\" of %s, for %s to import",
         sheet_cell(&book->grid, 0, book->grade_column), path, book->system->title);
    if (!*book->maximum)
        note("the sheet gives no maximum for it, so the scores are out of %s",
             score_label(mark_at(marks, 0)->max_score).text);
    note_names("handed in, but not matched in the gradebook", book->without_row);
    note_names("in the gradebook with no hand-in, and left as they were", book->without_hand_in);
}

static download read_class(const grade_options *given, const char *path, const problem *rules) {
    if (same_file(path, given->out))
        fail("--out needs a folder of its own, not that of the hand-ins");
    download_options options = {.kind = given->layout ? layout_named(given->layout) : NULL,
                                .wanted = may_be_source,
                                .data = rules,
                                .ignored = {given->out, given->gradebook}};
    download class = read_download(path, &options);
    size_t count = class.hand_ins->len;
    if (count == 0)
        fail("there are no hand-ins in %s", path);
    if (given->gradescope && count > 1)
        fail("--gradescope is for one student's work, and %s has %zu; see --layout single", path,
             count);
    note("%zu student%s; the layout is %s", count, plural(count), class.kind->title);
    return class;
}

static int grade(const void *typed, char **operands) {
    const grade_options *given = typed;
    choose_language_and_encoding(&given->judging);
    if (given->autograder)
        return write_autograder(given, operands);
    if (g_strv_length(operands) != 1 || !given->out)
        fail("name one zip or folder of hand-ins, and --out; for example: %s",
             grade_command.example);
    if (given->column && !given->gradebook)
        fail("--column is for --gradebook");
    const char *visibility = chosen_visibility(given->visibility);
    g_auto(gradebook) book = {0};
    if (given->gradebook)
        gradebook_open(&book, given->gradebook, given->column);
    g_auto(sandbox) box = {0};
    grading how = grading_options(&given->judging, &box);
    how.seed = given->seed;
    how.scored = true;
    g_autoptr(GPtrArray) hidden = g_ptr_array_new();
    g_ptr_array_add(hidden, operands[0]);
    g_ptr_array_add(hidden, (void *)given->out);
    box.hidden = hidden;
    g_auto(download) class = read_class(given, operands[0], how.rules);

    g_autofree char *cache = make_folder(given->out, ".cache");
    g_free(make_folder(given->out, "feedback"));
    g_autofree char *grades = output_path(given, "grades.csv"),
                    *page = output_path(given, "index.html"),
                    *filled = output_path(given, "gradebook.csv"),
                    *list = output_path(given, ".cache/feedback");
    if (given->gradescope)
        require_writable(given->gradescope);
    size_t reused = 0;
    g_autoptr(GPtrArray) marks = mark_class(
        class.hand_ins, &how, given->jobs ? given->jobs : g_get_num_processors(), cache, &reused);
    if (reused > 0)
        note("kept %zu grade%s from an earlier run, as nothing changed", reused, plural(reused));

    save_grades_csv(marks, grades);
    save_feedback(marks, given->out, list);
    if (given->gradescope)
        save_feedback_for_gradescope(mark_at(marks, 0), visibility, given->gradescope);
    (given->json ? print_marks_as_json : print_marks)(marks);
    fflush(stdout);
    if (given->gradebook)
        save_gradebook(&book, marks, class.kind, filled);
    g_autofree char *about =
        g_strdup_printf("Layout: %s. Problem: %s. Seed: %" G_GUINT64_FORMAT ".", class.kind->title,
                        how.rules ? how.rules->name : "detected in each file", how.seed);
    save_class_page(marks, about, given->gradebook ? &book : NULL, page);
    note("wrote %s, and beside it grades.csv and feedback/", page);
    for (size_t i = 0; i < marks->len; i++)
        if (!is_scored(mark_at(marks, i)))
            return EXIT_BAD_INPUT;
    return EXIT_DONE;
}

const command grade_command = {
    .name = "grade",
    .operands = "HAND-INS",
    .summary = "Grade a class's download: scores, feedback for each student, and the gradebook.",
    .example = "ladder grade submissions.zip --out graded",
    .options = rows,
    .options_size = sizeof(grade_options),
    .run = grade,
};
