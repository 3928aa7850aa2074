#include "check/grade/adjustments.h"
#include "check/grade/autograder.h"
#include "check/grade/feedback.h"
#include "check/grade/intake/download.h"
#include "check/grade/listing.h"
#include "check/grade/marking.h"
#include "check/grade/matching.h"
#include "check/grade/outputs.h"
#include "check/grade/overview.h"
#include "commands/grading.h"
#include "support/files.h"

#include <errno.h>

typedef struct {
    grading_choices judging;
    const char *out, *gradebook, *column, *layout, *adjust;
    const char *autograder, *gradescope, *visibility;
    uint64_t seed, jobs;
    bool dry_run, json;
} grade_options;

static const option rows[] = {
    OPTION(grade_options, out, TEXT, "out", 'o', "DIR",
           "the folder for grades.csv, index.html and feedback/"),
    OPTION(grade_options, dry_run, FLAG, "dry-run", 0, NULL,
           "list the students and their files; run nothing and write nothing"),
    OPTION(grade_options, judging.problem, TEXT, "problem", 0, "NAME",
           "the problem: a name from `ladder list`, or a folder (default: detected)"),
    OPTION(grade_options, gradebook, TEXT, "gradebook", 0, "FILE",
           "a gradebook exported from Canvas or Moodle; a filled-in copy goes into DIR"),
    OPTION(grade_options, column, TEXT, "column", 0, "HEADING",
           "the assignment's column in the gradebook (default: detected, or as in the last run)"),
    OPTION(grade_options, layout, TEXT, "layout", 0, "NAME",
           "how the download is arranged: canvas, moodle, blackboard, gradescope, github, plain or "
           "single"),
    OPTION(grade_options, adjust, TEXT, "adjust", 0, "FILE",
           "a CSV of student, score and note: 75 sets a score, and +5 or -10 changes it"),
    OPTION(grade_options, judging.partial, FLAG, "partial", 0, NULL,
           "give partial credit for passing most of the test cases in a group"),
    OPTION(grade_options, judging.hints, TEXT, "hints", 0, "WHAT",
           "how much of a tested fix the feedback shows: nothing (the default), line or edit"),
    FIX_TIME_OPTION(grade_options),
    OPTION_GROUP(grade_options, judging, limit_rows),
    OPTION(grade_options, jobs, COUNT, "jobs", 'j', "N",
           "how many jobs to run at once (default: one for each core)"),
    OPTION(grade_options, seed, NUMBER, "seed", 0, "N",
           "the seed for the random choices (default: 0)"),
    OPTION(grade_options, autograder, TEXT, "autograder", 0, "FILE",
           "with no submissions: write a zip to upload to Gradescope"),
    OPTION(grade_options, gradescope, TEXT, "gradescope", 0, "FILE",
           "for a single student: also write Gradescope's results.json"),
    VISIBILITY_OPTION(grade_options),
    JSON_OPTION(grade_options),
    {0},
};

static int write_autograder(const grade_options *given, char **operands) {
    if (*operands || given->out || given->gradebook || given->gradescope || given->layout ||
        given->adjust || given->dry_run)
        fail("--autograder only writes the zip; grade the submissions with a separate command");
    if (given->judging.require_sandbox)
        fail("Gradescope's containers forbid the sandbox; leave out --require-sandbox");
    require_writable(given->autograder);
    grading how = grading_without_sandbox(&given->judging);
    how.exam.seed = given->seed;
    g_autofree char *languages =
        save_autograder(&how, chosen_visibility(given->visibility), given->autograder);
    note("wrote %s, which sets up: %s", given->autograder, languages);
    return EXIT_DONE;
}

static void make_folder(const char *out, const char *name) {
    g_autofree char *path = g_build_filename(out, name, NULL);
    if (g_mkdir_with_parents(path, 0777) != 0)
        fail("cannot make %s: %s", path, g_strerror(errno));
}

/* Fails now, and not after the grading, if an output cannot be written or would replace an input.
 */
static void prepare_outputs(const grade_options *given) {
    const char *const folders[] = {".cache", "feedback", "feedback-pages"}, *const files[] = {
                                                                                "grades.csv",
                                                                                "index.html",
                                                                                "gradebook.csv"};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
        make_folder(given->out, folders[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(given->out, files[i], NULL);
        if (given->gradebook && same_file(given->gradebook, path))
            fail("%s would be overwritten; keep the exported sheet outside %s", path, given->out);
        if (given->adjust && same_file(given->adjust, path))
            fail("%s would be overwritten; give the adjustments another name", path);
        require_writable(path);
    }
    if (given->gradescope)
        require_writable(given->gradescope);
}

static download read_class(const grade_options *given, const char *path, const problem *rules,
                           const gradebook *book) {
    if (given->out && same_file(path, given->out))
        fail("--out needs a folder of its own, not the folder of the submissions");
    g_autoptr(GHashTable) users = book ? canvas_users_in(book) : NULL;
    download class = read_download(
        path, &(download_options){.kind = given->layout ? layout_named(given->layout) : NULL,
                                  .rules = rules,
                                  .canvas_users = users,
                                  .ignored = {given->out, given->gradebook, given->adjust}});
    if (class.doubt)
        fail("%s", class.doubt);
    for (size_t i = 0; i < class.left_out->len; i++)
        note("left out %s: %s", omission_at(class.left_out, i)->name,
             omission_at(class.left_out, i)->reason);
    if (class.hand_ins->len == 0)
        fail("there are no submissions in %s", path);
    return class;
}

static void choose_column(const grade_options *given, gradebook *book, outputs *out) {
    const char *earlier = remembered(out, "column");
    bool recalls = !given->column && earlier && gradebook_can_fill(book, earlier);
    gradebook_choose_column(book, recalls ? earlier : given->column);
    const char *heading = heading_of(book, book->grade_column);
    if (recalls || given->dry_run)
        note("the column is \"%s\"%s", heading, recalls ? ", as in the last run" : "");
    if (given->column)
        remember(out, "column", heading);
}

static void note_filling(const gradebook *book, const filling *done, const char *out,
                         double max_score) {
    g_autofree char *path = g_build_filename(out, "gradebook.csv", NULL);
    note("filled in the column \"%s\" of %s, for %s to import",
         heading_of(book, book->grade_column), path, book->system->title);
    if (!*book->maximum)
        note("the sheet gives no maximum for it, so the scores are out of %s",
             score_label(max_score).text);
    for (remark kind = 0; kind < REMARKS; kind++) {
        const char *list = text_join(done->lists[kind], "; ");
        if (*list)
            note("%s: %s", remark_headings[kind], list);
    }
}

static void report(const grade_options *given, const grading *how, const download *class,
                   const GPtrArray *marks, gradebook *book, outputs *out) {
    g_autofree char *about =
        g_strdup_printf("Layout: %s. Problem: %s. Seed: %" G_GUINT64_FORMAT ".", class->kind->title,
                        how->rules ? how->rules->name : "detected in each file", how->exam.seed);
    filling filled = book ? fill_gradebook(book, marks) : (filling){0};
    g_autoptr(file_set) files = file_set_new();
    file_set_put(files, "grades.csv", grades_csv(marks));
    file_set_put(files, "index.html",
                 class_page(marks, about, class->left_out, book ? &filled : NULL));
    if (book)
        file_set_put(files, "gradebook.csv", sheet_text(&book->grid));
    for (size_t i = 0; i < marks->len; i++)
        add_feedback(files, mark_at(marks, i));
    if (remembered(out, "adjust") && !given->adjust)
        note("the last run had --adjust %s and this one has none, so no score is adjusted",
             remembered(out, "adjust"));
    remember(out, "adjust", given->adjust);
    publish(out, files);
    if (given->gradescope)
        save_feedback_for_gradescope(mark_at(marks, 0), chosen_visibility(given->visibility),
                                     given->gradescope);
    (given->json ? print_marks_as_json : print_marks)(marks);
    fflush(stdout);
    if (book)
        note_filling(book, &filled, given->out, mark_at(marks, 0)->max_score);
    g_autofree char *page = g_build_filename(given->out, "index.html", NULL);
    note("wrote %s, and beside it grades.csv and feedback/", page);
}

static int grade_class(const grade_options *given, const char *path, const grading *how,
                       gradebook *book) {
    g_auto(download) class = read_class(given, path, how->rules, book);
    g_auto(outputs) out = outputs_open(given->out, path, class.hand_ins);
    if (book) {
        choose_column(given, book, &out);
        match_rows(book, class.hand_ins);
    }
    size_t count = class.hand_ins->len;
    if (given->gradescope && count > 1)
        fail("--gradescope is for one student's submission, and %s has %zu; see --layout single",
             path, count);
    g_autoptr(GPtrArray) marks = marks_new(class.hand_ins, how->rules);
    if (given->adjust)
        read_adjustments(given->adjust, marks, book);
    note("%zu student%s; the layout is %s", count, plural(count), class.kind->title);
    if (given->dry_run) {
        print_listing(marks, book, given->json);
        return EXIT_DONE;
    }
    prepare_outputs(given);
    g_autofree char *cache = g_build_filename(given->out, ".cache", NULL);
    size_t reused =
        grade_marks(marks, how, given->jobs ? given->jobs : g_get_num_processors(), cache);
    if (reused > 0)
        note("kept %zu grade%s from an earlier run, because nothing changed", reused,
             plural(reused));
    report(given, how, &class, marks, book, &out);
    for (size_t i = 0; i < marks->len; i++)
        if (!mark_at(marks, i)->is_scored)
            return EXIT_BAD_INPUT;
    return EXIT_DONE;
}

static int grade(const void *typed, char **operands) {
    const grade_options *given = typed;
    choose_language_and_encoding(&given->judging);
    if (given->autograder)
        return write_autograder(given, operands);
    if (g_strv_length(operands) != 1 || (!given->out && !given->dry_run))
        fail("name one zip or folder of submissions, and --out; for example: %s",
             grade_command.example);
    if (given->column && !given->gradebook)
        fail("--column is for --gradebook");
    chosen_visibility(given->visibility);
    g_auto(gradebook) book = {0};
    if (given->gradebook)
        gradebook_open(&book, given->gradebook);
    g_auto(sandbox) box = {0};
    grading how = given->dry_run ? grading_without_sandbox(&given->judging)
                                 : grading_options(&given->judging, &box);
    how.exam.seed = given->seed;
    how.exam.scored = true;
    g_autoptr(GPtrArray) hidden = g_ptr_array_new();
    g_ptr_array_add(hidden, operands[0]);
    g_ptr_array_add(hidden, (void *)given->out);
    box.hidden = hidden;
    return grade_class(given, operands[0], &how, given->gradebook ? &book : NULL);
}

const command grade_command = {
    .name = "grade",
    .operands = "SUBMISSIONS",
    .summary = "Grade a class's download: scores, feedback for each student, and the gradebook.",
    .example = "ladder grade submissions.zip --out graded",
    .options = rows,
    .options_size = sizeof(grade_options),
    .run = grade,
};
