#include "check/grade/intake/choice.h"
#include "check/grade/intake/download.h"
#include "check/trial/catalog.h"
#include "harness/shell.h"
#include "harness/zip.h"

SHELL_SUITE(download);

#define PYTHON "def solution(begin, target, words):\n    return 0\n"
#define JAVA "class Solution { int solution(String a, String b, String[] c) { Node n; } }"

/* `wanted` is the layout, and then a line for each student: all that is known, and the files that
 * would be graded. */
static void expect_class_for(const problem *rules, const char *name, const char *wanted) {
    g_autofree char *path = g_build_filename(test_folder(), name, NULL);
    g_auto(download) class =
        read_download(path, &(download_options){.wanted = may_be_source, .data = rules});
    g_autoptr(GString) found = g_string_new(class.kind->name);
    for (size_t i = 0; i < class.hand_ins->len; i++) {
        const hand_in *work = class.hand_ins->pdata[i];
        g_auto(submission) chosen = choose_files(work, rules, work->notes);
        g_string_append_printf(found, "\n%s", work->student);
        const char *const facts[] = {work->id, work->when, work->late ? "late" : NULL, work->fault};
        for (size_t k = 0; k < G_N_ELEMENTS(facts); k++)
            if (facts[k])
                g_string_append_printf(found, " [%s]", facts[k]);
        for (size_t k = 0; k < chosen.files->len; k++) {
            const char *file = file_at(chosen.files, k)->name;
            g_string_append_printf(found, file == chosen.main ? " %s" : " +%s", file);
        }
        for (size_t k = 0; k < work->notes->len; k++)
            g_string_append_printf(found, " (%s)", (char *)work->notes->pdata[k]);
    }
    cr_assert_str_eq(found->str, wanted, "%s:\n%s", name, found->str);
}

static void expect_class(const char *name, const char *wanted) {
    expect_class_for(NULL, name, wanted);
}

Test(download, canvas) {
    put_zip("work.zip", "hw/src/Solution.java", JAVA, "__MACOSX/hw/._Solution.java", "");
    put_zip("submissions.zip", "kimminsu_11_901_Solution-1.java", JAVA,
            "kimminsu_11_902_Node-2.java", "class Node {}", "kimminsu_LATE_12_903_my_work.zip",
            "<work.zip", "leeann_13_904_report.pdf", "", "parkjo_14_text.html", "",
            "\xb1\xe8_15_905_leetcode-127.py", PYTHON,
            "yi_16_906_a-0f8fad5b-d9cb-469f-a165-70867728950e.py", PYTHON,
            "LATE_anon_Zx3kQ_907_a (1).py", PYTHON);
    expect_class("submissions.zip",
                 "canvas\nanon_Zx3kQ [late] a.py\n"
                 "kimminsu [11] +Node.java Solution.java\n"
                 "kimminsu [12] [late] my_work.zip/hw/src/Solution.java\n"
                 "leeann [13]\nparkjo [14]\nyi [16] a.py\n김 [15] leetcode-127.py");
}

Test(download, moodle_with_and_without_folders) {
    put_zip("a.zip", "Ann Lee_7_assignsubmission_file/src/a.py", PYTHON,
            "Ann Lee_8_assignsubmission_file_/a.py", PYTHON,
            "Ann Lee_8_assignsubmission_onlinetext_/onlinetext.html", "",
            "Jo O'Hara_9_assignsubmission_file_my_1_2_a.py", PYTHON);
    expect_class("a.zip",
                 "moodle\nAnn Lee [7] src/a.py\nAnn Lee [8] a.py\nJo O'Hara [9] my_1_2_a.py");
}

Test(download, blackboard_takes_the_last_attempt) {
    put_zip("a.zip", "HW_3_a_lee_attempt_2026-03-02-10-00-00_new.py", PYTHON,
            "HW_3_a_lee_attempt_2026-03-01-09-00-00_solution.py", PYTHON,
            "HW_3_jo_attempt_2026-03-01-23-59-01.txt",
            "Name: Jo Park (jo)\r\nAssignment: HW 3\r\n");
    expect_class("a.zip",
                 "blackboard\n"
                 "a_lee [2026-03-02 10:00:00] new.py (The last of several attempts was graded.)\n"
                 "Jo Park (jo) [2026-03-01 23:59:01]");
}

Test(download, gradescope_gives_each_of_a_team_a_row) {
    put_zip("a.zip", "assignment_5_export/submission_1/a.py", PYTHON,
            "assignment_5_export/submission_2/b.py", PYTHON,
            "assignment_5_export/submission_metadata.yml",
            ("---\nsubmission_1:\n  :submitters:\n  - :name: 'Lee: Ann'\n    :sid: '007'\n"
             "  - :name: \"\\uAE40\"\n    :sid:\n  :created_at: 2026-04-26 17:34:00.861687000 Z\n"
             "  :results:\n    output: |-\n      :name: Nobody\n"));
    expect_class("a.zip", "gradescope\nLee: Ann [007] [2026-04-26 17:34:00 Z] a.py\n"
                          "submission_2 b.py\n김 [2026-04-26 17:34:00 Z] a.py");
}

Test(download, github_classroom_keeps_an_empty_repository) {
    must("mkdir -p all/hw-3-submissions/hw-3-{ann-lee,jo/.git}");
    put_file("all/hw-3-submissions/hw-3-ann-lee/a.py", PYTHON);
    expect_class("all", "github\nann-lee a.py\njo");
    expect_class("all/hw-3-submissions/", "github\nann-lee a.py\njo");
}

Test(download, plain_files_and_folders) {
    put_zip("jo.zip", "a.py", PYTHON);
    put_zip("a.zip", "class/ann.lee.py", PYTHON, "class/ann.lee.pdf", "", "class/bo/a.py", PYTHON,
            "class/cy.pdf", "", "class/jo.zip", "<jo.zip", "class/README.md", "", "__MACOSX/x", "");
    expect_class("a.zip", "plain\nann.lee ann.lee.py\nbo a.py\ncy\njo jo.zip/a.py");
    put_zip("one.zip", "ann/a.py", PYTHON);
    expect_class("one.zip", "plain\nann a.py");
    must("mkdir -p class/bo; ln -s ../../secret.py class/bo/a.py");
    put_file("secret.py", PYTHON);
    put_file("class/\u1100\u1175\u11B7.py", PYTHON);
    expect_class("class", "plain\nbo\n김 김.py");
}

Test(download, a_bad_hand_in_costs_only_its_own_row) {
    put_zip("out.zip", "a.py", PYTHON, "../../b.py", PYTHON);
    must("head -c 4194305 /dev/zero | tr '\\0' '#' > long.py; printf 'a\\0b\\1' > binary.py");
    put_zip("a.zip", "ann.zip", "<out.zip", "bo.zip", "PK nothing", "cy/../../c.py", PYTHON,
            "di.py", "<long.py", "ed.py", PYTHON, "flo.py", "<binary.py");
    expect_class("a.zip",
                 "plain\n"
                 "ann [ann.zip cannot be used: the name ../../b.py leads out of its folder.]\n"
                 "bo [bo.zip cannot be used: it is damaged, or not an archive (Unrecognized "
                 "archive format).]\n"
                 "cy [../../c.py cannot be used: the name cy/../../c.py leads out of its folder.]\n"
                 "di (di.py passes the limit of 4 MiB on a source file.)\n"
                 "ed ed.py\nflo (flo.py is not a text file.)");
}

Test(download, finds_the_solution_among_helpers_and_tests) {
    put_zip("a.zip", "ann/ladder.py", ("from lib.graph import near\n" PYTHON), "ann/lib/graph.py",
            "import util", "ann/lib/__init__.py", "", "ann/util.py", "", "ann/unused.py",
            "def broken(", "ann/main.py", "print(solution('a', 'b', []))", "ann/test_ladder.py",
            PYTHON, "ann/venv/solution.py", PYTHON, "ann/node_modules/a/solution.js",
            "function solution() {}", "bo/a.c",
            ("#include \"queue.h\"\nint near();\nint solution(char *a, char *b, char **w, int n) { "
             "near(); }"),
            "bo/queue.h", "", "bo/queue.c", "", "bo/words.c", "int near(void) {}", "bo/main.c",
            ("int solution(char *, char *, char **, int);\nint main() { if (solution(a, b, c, 1)) "
             "{} }"),
            "cy/test.py", PYTHON, "di/test_solution.py", "import solution", "ed/a.rs",
            "fn solution() {}", "ed/build.py", "");
    expect_class("a.zip", "plain\nann ladder.py +lib/__init__.py +lib/graph.py +util.py\n"
                          "bo a.c +queue.c +queue.h +words.c\ncy test.py\ndi\ned a.rs");
}

Test(download, says_why_where_the_choice_is_unclear) {
    put_zip("a.zip", "ann/solution_old.py", (PYTHON "#"), "ann/b.py", PYTHON, "bo/a.py",
            (PYTHON "#"), "bo/solution.py", PYTHON, "cy/a.py", PYTHON, "cy/b.py", PYTHON);
    expect_class("a.zip", "plain\n"
                          "ann b.py (b.py was graded, and not solution_old.py, as the other looks "
                          "like an earlier version.)\n"
                          "bo solution.py (solution.py was graded, and not a.py, as its name "
                          "suggests the solution.)\n"
                          "cy a.py (a.py was graded, and not b.py, as the two are the same.)");
}

Test(download, a_problem_of_several_files_gets_each_once) {
    put_zip("a.zip", "ann/src/assignment3/Main.java", "1", "ann/src/assignment3/Node.java", "",
            "ann/backup/Main.java", "2", "ann/src/MainTest.java", "", "bo/notes.pdf", "");
    expect_class_for(
        built_in_problem("bfs-dfs-java"), "a.zip",
        "plain\nann +src/assignment3/Main.java +src/assignment3/Node.java "
        "(src/assignment3/Main.java was "
        "graded, and not backup/Main.java, as the other looks like an earlier version.)\nbo");
}
