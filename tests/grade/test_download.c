#include "check/grade/intake/choice.h"
#include "check/grade/intake/download.h"
#include "check/problem/catalog.h"
#include "harness/shell.h"
#include "harness/zip.h"
#include "support/archive.h"

SHELL_SUITE(download);

#define PYTHON "def solution(begin, target, words):\n    return 0\n"
#define JAVA "class Solution { int solution(String a, String b, String[] c) { Node n; } }"

/* `wanted` is the layout, and then a line for each student: all that is known, the files that
 * would be graded, and those that may be missed. A * stands for any text. */
static void expect_class_for(const problem *rules, const char *name, const char *wanted) {
    g_autofree char *path = g_build_filename(test_folder(), name, NULL);
    g_auto(download) class = read_download(path, &(download_options){.rules = rules});
    g_autoptr(GString) found = g_string_new(class.doubt ? class.doubt : class.kind->name);
    for (size_t i = 0; !class.doubt && i < class.hand_ins->len; i++) {
        const hand_in *work = class.hand_ins->pdata[i];
        g_auto(choice) chosen = choose_files(work, rules);
        g_string_append_printf(found, "\n%s", work->student);
        const char *const facts[] = {work->id, work->when, work->late ? "late" : NULL};
        for (size_t k = 0; k < G_N_ELEMENTS(facts); k++)
            if (facts[k])
                g_string_append_printf(found, " [%s]", facts[k]);
        for (size_t k = 0; k < chosen.work.files->len; k++) {
            const char *file = file_at(chosen.work.files, k)->name;
            g_string_append_printf(found, file == chosen.work.main ? " %s" : " +%s", file);
        }
        for (size_t k = 0; k < work->left_out->len; k++)
            if (omission_at(work->left_out, k)->weight > HARMLESS)
                g_string_append_printf(found, " [%s: %s]", omission_at(work->left_out, k)->name,
                                       omission_at(work->left_out, k)->reason);
        for (size_t k = 0; k < work->notes->count; k++)
            g_string_append_printf(found, " (%s)", (char *)work->notes->items[k]);
        for (size_t k = 0; k < chosen.notes->count; k++)
            g_string_append_printf(found, " (%s)", (char *)chosen.notes->items[k]);
    }
    cr_expect(g_pattern_match_simple(wanted, found->str), "%s:\n%s", name, found->str);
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
                 "a_lee [2026-03-02 10:00:00] new.py [*_solution.py: it belongs to an earlier "
                 "attempt] (The last of several attempts was graded.)\n"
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
    expect_class("class", "plain\nbo [a.py: it is a link, or not an ordinary file]\n김 김.py");
}

Test(download, a_bad_hand_in_costs_only_its_own_row) {
    put_zip("out.zip", "a.py", PYTHON, "../../b.py", PYTHON);
    must("head -c 4194305 /dev/zero | tr '\\0' '#' > long.py; printf 'a\\0b\\1' > binary.py");
    put_zip("a.zip", "ann.zip", "<out.zip", "bo.zip", "PK nothing", "cy/../../c.py", PYTHON,
            "di.py", "<long.py", "ed.py", PYTHON, "flo.py", "<binary.py");
    expect_class("a.zip",
                 "plain\n"
                 "ann [ann.zip: the name ../../b.py points outside its folder]\n"
                 "bo [bo.zip: it is damaged, or not an archive (Unrecognized archive format)]\n"
                 "cy [../../c.py: the name cy/../../c.py points outside its folder]\n"
                 "di [di.py: it is larger than 4 MiB]\n"
                 "ed ed.py\nflo [flo.py: it is not a text file]");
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
    expect_class("a.zip",
                 "plain\nann ladder.py +lib/__init__.py +lib/graph.py +util.py [venv/: *]\n"
                 "bo a.c +queue.c +queue.h +words.c\ncy test.py\ndi\ned build.py [a.rs: it is not "
                 "in a language that ladder can run]");
}

Test(download, says_why_where_the_choice_is_unclear) {
    put_zip("a.zip", "ann/solution_old.py", (PYTHON "#"), "ann/b.py", PYTHON, "bo/a.py",
            (PYTHON "#"), "bo/solution.py", PYTHON, "cy/a.py", PYTHON, "cy/b.py", PYTHON);
    expect_class("a.zip",
                 "plain\n"
                 "ann b.py (b.py was graded instead of solution_old.py, because the other looks "
                 "like an earlier version.)\n"
                 "bo solution.py (solution.py was graded instead of a.py, because its name "
                 "suggests that it is the solution.)\n"
                 "cy a.py (a.py was graded instead of b.py, because the two are the same.)");
}

Test(download, a_problem_of_several_files_gets_each_once) {
    put_zip("a.zip", "ann/src/assignment3/Main.java", "1", "ann/src/assignment3/Node.java", "",
            "ann/backup/Main.java", "2", "ann/src/MainTest.java", "", "bo/notes.pdf", "");
    expect_class_for(built_in_problem("bfs-dfs-java"), "a.zip",
                     "plain\nann +src/assignment3/Main.java +src/assignment3/Node.java "
                     "(src/assignment3/Main.java was "
                     "graded instead of backup/Main.java, because the other looks like an earlier "
                     "version.)\nbo");
}

Test(download, a_bad_attachment_costs_nothing_beside_it) {
    put_zip("inner.zip", "a.py", PYTHON, "data.zip", "PK nothing");
    put_zip("a.zip", "ann/a.py", PYTHON, "ann/b.zip", "PK nothing", "bo.zip", "<inner.zip");
    expect_class("a.zip", "plain\nann a.py [b.zip: it is damaged*]\nbo bo.zip/a.py "
                          "[bo.zip/data.zip: it is damaged*]");
    const char *many[2 * MAX_UNPACKED_FILES + 1] = {"a.py", PYTHON};
    for (size_t i = 2; i + 1 < G_N_ELEMENTS(many); i++)
        many[i] = "a.o";
    must("mkdir class");
    put_zip_of("class/ann.zip", many);
    expect_class("class", "plain\nann ann.zip/a.py");
}

Test(download, canvas_names_with_numbers_of_their_own) {
    put_zip("work.zip", "a.py", PYTHON);
    must("tar czf work.tgz work.zip");
    put_zip("a.zip", "team_1_301_7001_a.py", PYTHON, "team_2_LATE_302_7002_a.py", PYTHON,
            "team_3_303_text.html", "", "kim_304_7004_20270001_a.py", PYTHON,
            "lee_ann305_question_58_7005_a.py", PYTHON, "yi_306_7006_hw.tar-1.gz", "<work.tgz",
            "jo_307_7007_a-1.py", ("import part-1\n" PYTHON), "jo_307_7008_part-1-1.py", "");
    expect_class("a.zip",
                 "canvas\njo [307] a.py +part-1.py\nkim [304] 20270001_a.py\nlee_ann [305] a.py\n"
                 "team_1 [301] a.py\nteam_2 [302] [late] a.py\nteam_3 [303]\n"
                 "yi [306] hw.tar.gz/work.zip/a.py");
}

Test(download, numbered_files_that_are_both_used_are_no_copies) {
    put_zip("a.zip", "ann_1_11_a.c", "int solution(char *a, char *b, char **w) { f(); g(); }",
            "ann_1_12_part-1.c", "int f(void) {}", "ann_1_13_part-2.c", "int g(void) {}");
    expect_class("a.zip", "canvas\nann [1] a.c +part-1.c +part.c");
}

Test(download, blackboard_in_another_language) {
    put_zip("a.zip", "W3_s1_poging_2027-03-01-10-00-00.txt", "Naam: Ilse Varga (s1)\n",
            "W3_s1_poging_2027-03-01-10-00-00_a.py", PYTHON);
    expect_class("a.zip", "blackboard\nIlse Varga (s1) [2027-03-01 10:00:00] a.py");
    put_zip("b.zip", "hw_kim_2027-03-01-10-00-00_a.py", PYTHON, "hw_lee_2027-03-02-10-00-00_a.py",
            PYTHON);
    expect_class("b.zip", "plain\nhw_kim_*\nhw_lee_*");
}

Test(download, what_could_be_one_student_or_several_is_not_guessed) {
    put_zip("inner.zip", "kim_101_1_a.py", PYTHON, "lee_102_2_a.py", PYTHON);
    const char *const cases[][5] = {
        {"hw3/kim.py", "hw3/lee.py", "rubric.pdf", NULL, "hw3 could be one student or several*"},
        {"A/1/a.py", "A/2/a.py", "B/3/a.py", "B/4/a.py", "A could be one student or several*"},
        {"ann.py", "bo.py", "late/kim/a.py", "late/lee/a.py",
         "late could be one student or several*"},
        {"cs_101_20270001_a.py", "cs_101_20270002_a.py", NULL, NULL,
         "the files that start with cs_101 *"},
        {"hw_1_2701_kim.py", "hw_1_2702_lee.py", NULL, NULL, "the files that start with hw_1 *"},
        {"hw_1_2701_kim-1.py", "hw_1_2702_lee.py", NULL, NULL, "the files that start with hw_1 *"},
        {"hw_1_2701_kim.py", "hw_1_2702_lee.py", "lab_2_2703_yu.py", NULL,
         "the files that start with hw_1 *"},
        {"CS_101_2701_a.py", "CS_101_2702_a.py", "EE_200_2703_a.py", NULL,
         "the files that start with CS_101 *"},
        {"a_1_2701_x.py", "a_1_2702_x.py", "b_2_2703_x.py", "b_2_2704_x.py",
         "the files that start with a_1 *"},
        {"jo_1_11_loop.py", "jo_1_12_queue.py", "yi_2_13_a.py", "yu_3_14_a.py",
         "canvas\njo [1] queue.py *"},
        {"kim_2027_3_a.py", "lee_2027_3_a.py", NULL, NULL, "*kim and lee have the same id, 2027*"},
        {"ann/ladder.py", "ann/report.pdf", NULL, NULL,
         "ladder could be a student, or a part of *"},
        {"src/a.py", "notes.pdf", NULL, NULL, "src could be a student, or a part of *"},
        {"ann/ladder.py", "ann/ladder_v2.py", "bo/bfs.py", "bo/dfs.py", "plain\nann *\nbo *"},
        {"ann/hw_1_2_a.py", "bo/hw_1_2_a.py", NULL, NULL,
         "plain\nann hw_1_2_a.py\nbo hw_1_2_a.py"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *const *each = cases[i];
        put_zip("a.zip", each[0], PYTHON, each[1], PYTHON, each[2], PYTHON, each[3], PYTHON);
        expect_class("a.zip", each[4]);
    }
    put_zip("a.zip", "submissions.zip", "<inner.zip");
    expect_class("a.zip", "submissions could be one student or several*--layout plain*");
    put_zip("a.zip", "a.py", ("import graph\n" PYTHON), "graph.py", "");
    expect_class("a.zip", "graph could be a student, or a part of *--layout single*");
    put_zip("a.zip", "hw/kim/Main.java", "class Main {}", "hw/lee/Main.java", "class Main {}",
            "rubric.pdf", "");
    expect_class_for(built_in_problem("bfs-dfs-java"), "a.zip",
                     "hw could be one student or several*");
}

Test(download, of_two_copies_the_one_beside_the_other_sources_is_taken) {
    put_zip("a.zip", "ann/Node.java", "class Node {} // longer", "ann/src/game/Node.java",
            "class Node {}", "ann/src/game/Main.java", "", "bo.pdf", "");
    expect_class_for(
        built_in_problem("bfs-dfs-java"), "a.zip",
        "plain\nann +src/game/Main.java +src/game/Node.java (*has more of the other*)\nbo");
}

Test(download, a_resubmission_counts_whatever_it_is_called) {
    put_zip("work.zip", "a.py", PYTHON);
    put_zip("a.zip", "ann_1_9003_solution.py", PYTHON, "ann_1_9500_hw.zip", "<work.zip",
            "bo_2_9004_solution.py", PYTHON, "bo_2_9005_hw.py", PYTHON, "cy_3_9006_ladder.py", "",
            "cy_3_9600_graph.py", "");
    expect_class("a.zip",
                 "canvas\nann [1] hw.zip/a.py (*)\nbo [2] solution.py (*)\ncy [3] ladder.py (*)");
}

Test(download, a_file_and_its_folder_may_be_named_in_different_encodings) {
    must("mkdir -p in/김 in/lee");
    put_file("in/김/\xb4\xe4.py", PYTHON);
    put_file("in/lee/a.py", PYTHON);
    expect_class("in", "plain\nlee a.py\n김 답.py");
}

Test(download, a_helper_that_is_called_only_inside_a_string_is_kept) {
    put_zip("a.zip", "ann/a.kt",
            "fun solution(a: String, b: String, c: Array<String>) = \"${steps()}\".length\n",
            "ann/b.kt", "fun steps(): Int { return 1 }\n", "lee/a.py", PYTHON);
    expect_class("a.zip", "plain\nann a.kt +b.kt\nlee a.py");
}
