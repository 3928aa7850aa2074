/* Whatever the class and the layout, each student gets their own score or none. No code is run:
 * the file that would be graded says what it scores. */
#include "check/grade/filling.h"
#include "check/grade/intake/download.h"
#include "check/grade/matching.h"
#include "grade/made_up_class.h"
#include "harness/shell.h"

SHELL_SUITE(identity);

enum { CLASSES = 40 };

static void score_by_label(GPtrArray *marks) {
    for (size_t i = 0; i < marks->len; i++) {
        mark *one = marks->pdata[i];
        const submission *work = &one->chosen.work;
        one->max_score = 100;
        one->is_scored = true;
        if (!work->main)
            continue;
        one->score = g_ascii_strtod(
            strstr(file_set_find(work->files, work->main)->text->str, "score") + 5, NULL);
        one->result = verdict_new(VERDICT_WRONG, NULL);
    }
}

static size_t files_accounted_for(const download *found) {
    size_t count = found->left_out->len;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < found->hand_ins->len; i++) {
        const hand_in *work = found->hand_ins->pdata[i];
        g_auto(choice) made = choose_files(work, NULL);
        count +=
            g_hash_table_add(seen, work->files) ? made.work.files->len + made.left_out->len : 0;
    }
    return count;
}

/* With ids of one kind on both sides, nobody who handed in may be left without a score. */
static bool must_be_scored(const made_up_class *class, const layout *kind, const layout *system) {
    size_t hand_ins = 0;
    for (size_t i = 0; i < class->count; i++)
        hand_ins += class->pupils[i].hands_in;
    if (kind == &plain_layout) /* a zip of one folder may be a class that is wrapped in it */
        return !class->has_sections && hand_ins > 1;
    if (kind == &canvas_layout)
        return kind == system && !class->has_groups; /* the download names one member of a group */
    return kind == system || kind == &gradescope_layout ||
           (kind != &moodle_layout && system == &canvas_layout);
}

/* A name is all that some pairs of systems share, and a sheet cannot show a namesake that it lacks.
 */
static void enroll_all_if_only_names_match(made_up_class *class, const layout *kind,
                                           const layout *system) {
    if (kind != system && (kind == &canvas_layout || kind == &moodle_layout ||
                           (kind == &blackboard_layout && system == &moodle_layout)))
        class->pupils[class->count - 1].is_enrolled = true;
}

/* Returns how many got a score. */
static size_t grade_one_class(uint64_t seed, const layout *kind, const layout *system) {
    made_up_class class = make_up_class(seed);
    enroll_all_if_only_names_match(&class, kind, system);
    size_t files = write_download(&class, kind), scored = 0;
    write_gradebook(&class, system);
    g_autofree char *zip = g_build_filename(test_folder(), "class.zip", NULL),
                    *csv = g_build_filename(test_folder(), "book.csv", NULL),
                    *place =
                        g_strdup_printf("seed %d, %s into %s", (int)seed, kind->name, system->name);
    g_auto(gradebook) book;
    gradebook_open(&book, csv);
    gradebook_choose_column(&book, NULL);
    g_autoptr(GHashTable) users = canvas_users_in(&book);
    g_auto(download) found = read_download(zip, &(download_options){.canvas_users = users});
    if (found.doubt) {
        cr_assert(!must_be_scored(&class, kind, system), "%s: %s", place, found.doubt);
        return 0;
    }
    cr_assert_eq(files_accounted_for(&found), files, "%s", place);
    match_rows(&book, found.hand_ins);
    g_autoptr(GPtrArray) marks = marks_new(found.hand_ins, NULL);
    score_by_label(marks);
    fill_gradebook(&book, marks);
    for (size_t i = 0; i < class.count && class.pupils[i].is_enrolled; i++) {
        const pupil *one = &class.pupils[i];
        const char *cell =
            sheet_cell(&book.grid, i + 1 + (system == &canvas_layout), book.grade_column);
        bool is_excused = system == &canvas_layout && *one->mark == 'E';
        bool is_own = one->hands_in && !is_excused && sheet_number(cell) == own_score(&class, i);
        bool is_untouched = g_str_equal(cell, *one->mark == 'E' && !is_excused ? "" : one->mark);
        bool is_owed = one->hands_in && !is_excused && must_be_scored(&class, kind, system);
        cr_assert(is_own || (is_untouched && !is_owed), "%s: pupil %zu has \"%s\"", place, i, cell);
        scored += is_own;
    }
    return scored;
}

static void grade_classes(const layout *kind) {
    size_t scored = 0;
    for (uint64_t seed = 0; seed < CLASSES; seed++)
        scored += grade_one_class(seed, kind, &canvas_layout) +
                  grade_one_class(seed, kind, &moodle_layout);
    cr_assert_gt(scored, 2 * CLASSES);
}

Test(identity, canvas) {
    grade_classes(&canvas_layout);
}

Test(identity, moodle) {
    grade_classes(&moodle_layout);
}

Test(identity, blackboard) {
    grade_classes(&blackboard_layout);
}

Test(identity, gradescope) {
    grade_classes(&gradescope_layout);
}

Test(identity, github) {
    grade_classes(&github_layout);
}

Test(identity, plain) {
    grade_classes(&plain_layout);
}
