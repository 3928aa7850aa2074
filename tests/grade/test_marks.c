#include "harness/shell.h"
#include "harness/zip.h"

SHELL_SUITE(marks);

#define RIGHT_C "\"$SRC/tests/fixtures/correct/programmers.c\""
#define CONSTANT "int solution(char *a, char *b, char **c, int n) { return 0; }"
#define SCORES " > /dev/null; tail -n +2 out/grades.csv | cut -d, -f1,3,5"

Test(marks, a_dry_run_accounts_for_every_file_and_writes_nothing) {
    put_zip("in.zip", "ann_LATE_1_11_a.py", "import graph\ndef solution(a, b, c): pass",
            "ann_LATE_1_12_graph.py", "", "ann_LATE_1_13_test_a.py", "", "bo_2_14_report.pdf", "",
            "cy_3_15_a.zip", "", "rubric.pdf", "", "__MACOSX/a", "");
    ran run = sh("ladder grade in.zip --out out --dry-run");
    expect_output(run, 0,
                  "ann (1), late\n  graded     a.py\n  helper     graph.py\n  left out   "
                  "test_a.py: it is a test\n"
                  "bo (2)\n  left out   report.pdf: it is not source code\n  verdict    missing\n"
                  "cy (3)\n  left out   a.zip: it is damaged, ...\n  verdict    not-run\n");
    expect_message(run, 0, "left out rubric.pdf: it does not belong to any student");
    expect_message(run, 0, "left out __MACOSX/: it is hidden, or a tool made it");
    expect_members(json_array_get(json_lines(sh("ladder grade in.zip --dry-run --json")), 0),
                   "{'student': 'ann', 'files': ['a.py', 'graph.py'], 'left_out': [{'file': "
                   "'test_a.py', 'reason': 'it is a test'}]}");
    expect_output(sh("ls -A"), 0, "in.zip\n");
}

Test(marks, a_0_is_always_the_students_own_doing) {
    must("cp " RIGHT_C " right.c");
    put_zip("in.zip", "beside/a.c", "<right.c", "beside/b.zip", "PK", "constant/a.c", CONSTANT,
            "constant/Makefile", "", "damaged.zip", "PK", "doubtful/a.c", CONSTANT,
            "doubtful/b.zip", "PK", "named.txt", "<right.c", "pdf.pdf", "", "rich.rtf",
            ("{\\rtf1 " CONSTANT "}"), "starter/solution.c", CONSTANT, "starter/mine.c", "<right.c",
            "zig.zig", "");
    expect_output(sh("ladder grade in.zip --out out" SCORES), 0,
                  "beside,100,correct\nconstant,0,wrong\ndamaged,,not-run\ndoubtful,,not-"
                  "run\nnamed,,not-run\n"
                  "pdf,0,missing\nrich,,not-run\nstarter,,not-run\nzig,,not-run\n");
    expect_line(
        sh("ladder grade \"$SRC/tests/fixtures/deflate64.zip\" --out out"), 2,
        "vargailse: ladder.py was left out: ladder cannot unpack this kind of archive, ...");
    must(
        "ladder grade in.zip --out out --layout single --gradescope results.json; ladder grade "
        "\"$SRC/tests/fixtures/deflate64.zip\" --out out --layout single --gradescope results.json;"
        "grep -q 'Not graded yet' results.json && ! grep '\"score\"' results.json");
}

Test(marks, identical_files_are_run_once_and_only_the_instructor_is_told) {
    must("mkdir -p in/cy/src; echo '" CONSTANT
         "' | tee in/ann.c in/bo.c 'in/cy/src/my work.c'; touch in/{di,ed}.pdf");
    json_t *rows = json_lines(sh("ladder grade in --out out --json"));
    expect_members(json_array_get(rows, 1), "{'student': 'bo', 'same_as': ['ann', 'cy']}");
    expect_members(json_array_get(rows, 3), "{'student': 'di', 'same_as': []}");
    expect_output(sh("ls out/.cache | wc -l; grep -c '<li>ann, bo, cy<' out/index.html; grep -rlw "
                     "ann out/feedback*"),
                  0, "1\n1\nout/feedback/ann.txt\nout/feedback-pages/ann.html\n");
    expect_line(sh("cat out/feedback/cy.txt"), 0,
                "replay: ladder check 'my work.c' --problem programmers ...");
}

Test(marks, adjustments_set_and_change_scores) {
    must("mkdir in; tee in/{ann_1_1,ann_2_2,bo_3_3}_a.c < " RIGHT_C
         "; touch in/cy_4_4_a.pdf in/di_5_5_a.rs");
    put_file("a.csv", "Note;Student;Score\r\nlate;1;-10\r\n;;\r\n;Bo;75\r\n;3;'+2,5\r\n;cy;-"
                      "5\r\nby hand;di;60\r\n");
    json_t *rows = json_lines(must("ladder grade in --out out --adjust a.csv --json"));
    expect_members(
        json_array_get(rows, 0),
        "{'score': 90, 'computed_score': 100, 'same_as': ['ann (2)', 'bo'], 'notes': "
        "['The instructor changed the score from 100 to 90.', 'Instructor\\u0027s note: late']}");
    expect_members(json_array_get(rows, 1), "{'score': 100, 'computed_score': 100, 'notes': []}");
    expect_members(json_array_get(rows, 2), "{'score': 77.5}");
    expect_members(json_array_get(rows, 3), "{'score': 0, 'verdict': 'missing'}");
    expect_members(json_array_get(rows, 4),
                   "{'score': 60, 'computed_score': null, 'verdict': 'not-run'}");
    expect_message(sh("ladder grade in --out out"), 2,
                   "the last run had --adjust a.csv and this one has none, ...");
}

Test(marks, an_adjustment_that_is_not_clear_stops_the_run) {
    must("mkdir in; touch in/{ann_1_1,ann_2_2,bo_3_3}_a.pdf");
    const char *const cases[][2] = {
        {"student,score\nann,5\n", "a.csv, row 2: several students are called \"ann\"; ..."},
        {"student,score\nzed,5\n",
         "a.csv, row 2: no student with a submission has the id or the name \"zed\"; ..."},
        {"student,score\nbo,-10%\n", "a.csv, row 2: \"-10%\" is not a score; ..."},
        {"student,score\nbo,7,5\n", "a.csv, row 2 has more cells than there are headings; ..."},
        {"student,score\nbo,5\n3,6\n", "a.csv, row 3: an earlier row already sets the score of bo"},
        {"bo,5\n", "a.csv needs a first row with the headings student, score and note"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        put_file("a.csv", cases[i][0]);
        expect_error(sh("ladder grade in --out out --adjust a.csv"), cases[i][1]);
    }
}

Test(marks, a_run_replaces_the_last_ones_files_and_keeps_what_was_edited) {
    must("mkdir one two; touch one/ann_1_1_a.pdf two/bo.pdf");
    put_file("book.csv", "Student,ID,Ladder (1)\nAnn,1,\n");
    must("ladder grade one --out out --gradebook book.csv; sed -i s/,0,/,75,/ out/grades.csv; "
         "touch out/feedback/mine.txt; rm -r out/.cache");
    expect_message(sh("ladder grade two --out out"), 0,
                   "grades.csv was edited, so a copy is kept as out/grades.edited-1.csv; ...");
    const char *files = "cd out; find * -type f | sort | xargs; grep -c ,75, grades.edited-1.csv";
    const char *wanted = "feedback-pages/bo.html feedback/bo.txt feedback/mine.txt grades.csv "
                         "grades.edited-1.csv index.html\n1\n";
    expect_output(sh("%s", files), 0, wanted);
    expect_output(sh("ladder grade two --out out > /dev/null; %s", files), 0, wanted);
    /* As an earlier version left the folder. */
    expect_output(
        sh("rm -r out/{.record.json,feedback-pages}; ladder grade one --out out > /dev/null; ls "
           "out/feedback out/*edited*"),
        0,
        "out/grades.edited-1.csv\nout/grades.edited-2.csv\n\nout/feedback:\nann_1.txt\nmine.txt\n");
}

Test(marks, the_class_page_gives_each_student_their_own_details) {
    only_in_test_all("Python and several seconds");
    must("mkdir in; cd in; f=$SRC/data/pitfalls/depth-cap.py; cp $f ann_1_1_a.py;"
         "sed 's/2 . len(begin)/8/' $f > ann_2_2_a.py;"
         "sed 's/^def solution.*/&\\n    if len(words) == 8: raise KeyError(1)/' "
         "\"$SRC/tests/fixtures/correct/programmers.py\" | tee bo_3_3_a.py | "
         "sed s/KeyError/OSError/ > cy_4_4_a.py");
    json_t *rows = json_lines(sh("ladder grade in --out out --json"));
    const char *first = text_at(json_array_get(rows, 0), "explanation"),
               *second = text_at(json_array_get(rows, 1), "explanation");
    cr_assert_str_neq(first, second);
    ran page = sh("sed -E 's/<p>/\\n/g; s/<[^>]*>/ /g; s/ +$//mg' out/index.html");
    expect_line(page, 0, "2 depth-cap");
    g_autofree char *one = g_strdup_printf("%.60s... ann (1)", first),
                    *other = g_strdup_printf("%.60s... ann (2)", second);
    expect_line(page, 0, one);
    expect_line(page, 0, other);
    expect_line(page, 0, "... KeyError... bo");
    expect_line(page, 0, "... OSError... cy");
    expect_output(sh("grep -c '<b>crash</b>' out/index.html"), 0, "2\n");
}

Test(marks, feedback_has_a_long_input_once_and_no_private_path) {
    only_in_test_all("Python and several seconds");
    must("mkdir in; ladder problem programmers private; sed 's/^def solution.*/&\\n    if "
         "len(words) > 40: return -7/' "
         "\"$SRC/tests/fixtures/correct/programmers.py\" > in/ann.py; echo 'def solution(' > "
         "in/bo.py;"
         "cp \"$SRC/data/pitfalls/returns-nothing.py\" in/cy.py; ladder grade in --out out "
         "--problem private");
    expect_line(sh("tail -1 out/feedback/ann.txt"), 0, "All 41 words of that input: ...");
    expect_output(sh("grep -c '\\(, [a-z]*\\)\\{20\\}' out/feedback/ann.txt"), 0, "1\n");
    expect_line(sh("cat out/feedback/bo.txt"), 0, "SyntaxError: ... (bo.py, line 1)");
    expect_output(sh("grep -r replay: out/feedback*"), 1, "");
}
