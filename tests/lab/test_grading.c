#include "harness/shell.h"
#include "support/json.h"

SHELL_SUITE(lab_grading);

#define SOLUTIONS "\"$SRC/data/problems/lab/solutions\""

Test(lab_grading, the_self_check_is_never_taken_for_the_students_code) {
    must("mkdir class; ladder start class/ann; cp " SOLUTIONS "/right.c class/ann/searches.c; "
         "ladder start class/bob --language python; rm class/bob/searches.py; "
         "mkdir class/cy; cp " SOLUTIONS "/right.c class/cy/lab.c");
    ran listed = sh("ladder grade class --problem lab --dry-run");
    expect_output(listed, 0,
                  "ann\n  graded     searches.c\n  left out ...check.c: the problem does not ask "
                  "for it\n...bob\n  left out ...cy\n  graded     lab.c\n...");
    cr_expect_null(strstr(listed.out, "helper"));
    cr_expect_null(strstr(must("rm -r class/bob; ladder grade class --dry-run").out, "helper"));
}

Test(lab_grading, points_are_given_by_part_and_four_copies_of_bfs_earn_half) {
    too_long_for_make_test();
    must("mkdir class; ladder start class/ann; cp " SOLUTIONS "/right.c class/ann/searches.c; "
         "cp " SOLUTIONS "/wrong.py class/bob.py; ladder start class/cy; "
         "sed '/^int bfs_pair/a return NOT_WRITTEN;' " SOLUTIONS "/right.c > class/di.c");
    const json_t *marks =
        json_lines(must("ladder grade class --problem lab --layout plain --out out --json"));
    expect_members(json_array_get(marks, 0), "{'score': 100, 'verdict': 'correct'}");
    expect_members(json_array_get(marks, 1), "{'score': 50, 'cause': 'another-algorithm'}");
    expect_members(json_array_get(marks, 2), "{'score': 0, 'verdict': 'missing'}");
    expect_members(json_array_get(marks, 3), "{'score': 75, 'verdict': 'missing'}");
    /* Each student has the same columns, whatever they left out. */
    expect_output(sh("tr -d '\\r' < out/grades.csv | cut -d, -f 1,9-23 | tail -n +2"), 0,
                  "ann,2.5,12.5,5,5,2.5,12.5,5,5,2.5,17.5,5,2.5,12.5,5,5\n"
                  "bob,2.5,12.5,5,5,2.5,12.5,5,5,0,0,0,0,0,0,0\n"
                  "cy,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0\n"
                  "di,2.5,12.5,5,5,0,0,0,0,2.5,17.5,5,2.5,12.5,5,5\n");
}

Test(lab_grading, the_autograders_options_grade_a_whole_starter_folder) {
    too_long_for_make_test();
    must("ladder grade --autograder a.zip --problem lab --seed 7; cmake -E tar xf a.zip; "
         "ladder start in; sed '/^int bfs_pair/a return NOT_WRITTEN;' " SOLUTIONS
         "/right.c > in/searches.c; "
         "ladder grade in --layout single --out out --gradescope results.json $(cat options.txt)");
    const json_t *results = json_line(sh("tr -d '\\n' < results.json; echo"));
    expect_members(results, "{'score': 75}");
    expect_members(json_array_get(json_object_get(results, "tests"), 5),
                   "{'name': 'bfs-pair: ladders', 'score': 0, 'max_score': 12.5, 'status': "
                   "'failed'}");
}
