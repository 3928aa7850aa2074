#include "harness/shell.h"
#include "harness/zip.h"

SHELL_SUITE(grade);

#define RIGHT_C "\"$SRC/tests/fixtures/correct/programmers.c\""

/* A right search in Python, after a first line of the caller's, and with its own last line. */
static void put_search(const char *name, const char *first, const char *last) {
    g_autofree char *text =
        g_strdup_printf("import time\ndef solution(begin, target, words):\n    %s\n"
                        "    seen, level, steps = {begin}, [begin], 0\n    while level:\n"
                        "        if target in level: return steps\n"
                        "        level = [w for w in words if w not in seen and any(\n"
                        "            sum(a != b for a, b in zip(w, v)) == 1 for v in level)]\n"
                        "        seen.update(level); steps += 1\n    %s\n",
                        first, last);
    put_file(name, text);
}

#define WORK(seconds)                                                                              \
    "end = time.process_time() + " #seconds " * (words[:2] == ['hot', 'dot'])\n"                   \
    "    while time.process_time() < end: pass"

Test(grade, a_class_from_zip_to_feedback) {
    must("cp " RIGHT_C " right.c");
    put_zip("in.zip", "김민수_LATE_11_1_solution-1.c", "<right.c", "김민수_12_2_<script>.pdf", "",
            "=cmd_13_3_a.c", "int solution(char *a, char *b, char **c, int n) { return 0; }");
    ran run = sh("ladder grade in.zip --out out --json");
    expect_message(run, 0, "3 students; the layout is Canvas");
    json_t *rows = json_lines(run);
    cr_assert_eq(json_array_size(rows), 3);
    expect_members(json_array_get(rows, 0), "{'student': '=cmd', 'verdict': 'wrong', 'score': 0}");
    expect_members(
        json_array_get(rows, 1),
        "{'student': '김민수', 'id': '11', 'files': ['solution.c'], 'verdict': 'correct', "
        "'score': 100, 'max_score': 100, 'cause': null, 'late': true}");
    expect_members(json_array_get(rows, 2),
                   "{'id': '12', 'files': [], 'verdict': 'missing', 'score': 0}");
    expect_output(
        sh("cut -d, -f1-5,7,9-12 out/grades.csv"), 0,
        UTF8_MARK
        "student,id,score,max_score,verdict,late,examples,ladders,no ladder,large inputs\n"
        "'=cmd,13,0,100,wrong,,0,0,0,0\n김민수,11,100,100,correct,late,10,50,20,20\n"
        "김민수,12,0,100,missing,,,,,\n");
    run = sh("cat out/feedback/cmd_13.txt");
    expect_line(run, 0,
                "no ladder 0 of 20 right, but the code misses most of the ladders that exist");
    expect_line(run, 0, "got: 0");
    expect_output(sh("grep -l 김민수 out/feedback/*; grep -c '<script' out/index.html;"
                     "grep -o 'href=\"feedback[^\"]*' out/index.html | sort -u | wc -l"),
                  0, "out/feedback/김민수_11.txt\nout/feedback/김민수_12.txt\n0\n3\n");
}

Test(grade, a_language_that_we_lack_is_not_the_students_fault) {
    must("mkdir in; echo 'fn solution() {}' > in/ann.rs");
    ran run = sh("ladder grade in --out out --json");
    cr_assert_eq(run.code, 2);
    expect_members(json_line(run),
                   "{'id': null, 'verdict': 'not-run', 'score': null, 'max_score': 100}");
    expect_line(sh("cat out/feedback/ann.txt"), 0,
                "ann.rs was left out: it is not in a language that ladder can run.");
}

Test(grade, bad_usage_is_named) {
    must("mkdir in; echo text > text.zip");
    expect_error(sh("ladder grade in"), "name one zip or folder of submissions, and --out; ...");
    expect_error(sh("ladder grade in --out out"), "there are no submissions in in");
    expect_error(sh("ladder grade in --out in"),
                 "--out needs a folder of its own, not the folder of the submissions");
    expect_error(sh("ladder grade text.zip --out out"), "cannot read text.zip: it is damaged, ...");
    expect_error(sh("ladder grade in --out out --layout x"),
                 "unknown layout \"x\"; choose from moodle, ...");
    expect_error(sh("ladder grade --autograder a.zip --visibility never"),
                 "--visibility is visible, ...");
}

Test(grade, partial_credit_goes_by_group) {
    only_in_test_all("Python and several seconds");
    must("mkdir in; cp \"$SRC/data/pitfalls/walks-every-path.c\" in/slow.c");
    put_search("in/none-crash.py", "", "return level[0]");
    put_search("in/none-hang.py", "", "while True: pass");
    put_search("in/none-wrong.py", "", "return -1");
    put_search("in/four.py", "return 4", "");
    put_search("in/examples.py", "return 4 if 'cog' in words else 0", "");
    put_search("in/one-more.py", "", "return 0");
    must("sed -i 's/return steps/return steps + 1/' in/one-more.py");
    const char *grade = "ladder grade in --out out --time-limit 0.3";
    expect_output(
        sh("%s > /dev/null; tail -n +2 out/grades.csv | cut -d, -f1,3,5,9-12", grade), 0,
        "examples,10,wrong,10,0,0,0\nfour,0,wrong,0,0,0,0\nnone-crash,70,crash,0,50,0,20\n"
        "none-hang,70,slow,0,50,0,20\nnone-wrong,70,wrong,0,50,0,20\n"
        "one-more,20,wrong,0,0,20,0\nslow,80,slow,10,50,20,0\n");
    expect_members(json_line(sh("rm in/*.py; %s --allow-slow --json", grade)),
                   "{'verdict': 'slow', 'score': 100}");
    expect_output(sh("ladder problem programmers own; printf 'points for ladders = 2.5\\n"
                     "points for examples = 0\\n' >> own/problem.txt; %s --problem own > /dev/null;"
                     "tail -1 out/grades.csv | cut -d, -f3,4",
                     grade),
                  0, "22.5,42.5\n");
}

Test(grade, every_part_of_a_problem_has_its_groups) {
    only_in_test_all("Java");
    must("mkdir in; cp -r \"$SRC/data/problems/bfs-dfs-java/solutions/right\" in/ann");
    expect_output(sh("ladder grade in --out out --problem bfs-dfs-java > /dev/null; cut -d, "
                     "-f3,4,10,14 out/grades.csv"),
                  0, "score,max_score,bfs: ladders,dfs: ladders\n100,100,25,25\n");
}

Test(grade, helpers_are_built_with_the_solution) {
    only_in_test_all("Python and Java");
    must("mkdir -p in/{c,java,python}; cd in; f=$SRC/tests/fixtures/correct;"
         "sed 's/solution(/search(/' $f/programmers.py > python/graph.py;"
         "sed 's/solution(/search(/' $f/programmers.c > c/graph.c;"
         "sed 's/class Solution/class Graph/; s/solution(/search(/' $f/programmers.java > "
         "java/Graph.java;"
         "echo 'broken(' | tee python/notes.py java/Notes.java c/notes.c");
    put_file("in/python/a.py",
             "import graph\ndef solution(a, b, c): return graph.search(a, b, c)\n");
    put_file("in/c/a.c",
             "#include <stddef.h>\nint search(const char *, const char *, const char **, size_t);\n"
             "int solution(const char *a, const char *b, const char **c, size_t n) { return "
             "search(a, b, c, n); }\n");
    put_file("in/java/A.java",
             "public class Solution { public int solution(String a, String b, String[] c) {"
             " return new Graph().search(a, b, c); } }\n");
    expect_line(sh("ladder grade in --out out"), 0, "3 of 3 students earned full marks. ...");
}

Test(grade, a_rerun_grades_only_what_changed) {
    only_in_test_all("Python and several seconds");
    must("mkdir in; cp " RIGHT_C " in/ann.c; touch in/gone.pdf");
    put_search("in/bo.py", WORK(1), "return 0");
    ran run = sh(
        "set -m; ladder grade in --out out -j 1 & "
        "until ls out/.cache/*.json; do sleep 0.05; done > /dev/null 2>&1; kill -INT $!; wait $!");
    expect_message(run, 130, "interrupted");
    expect_message(sh("ladder grade in --out out"), 0,
                   "kept 1 grade from an earlier run, because nothing changed");
    put_search("in/bo.py", "", "return -1");
    must("rm in/gone.pdf; cp \"$SRC/data/pitfalls/returns-nothing.py\" in/late.py");
    expect_message(sh("ladder grade in --out out"), 0,
                   "kept 1 grade from an earlier run, because nothing changed");
    expect_message(sh("ladder grade in --out out"), 0,
                   "kept 3 grades from an earlier run, because nothing changed");
    must("ladder grade in --out fresh; diff -r -x .cache out fresh");
    expect_output(sh("ladder grade in --out out --seed 1 2>&1 | grep -c kept"), 1, "0\n");
}

Test(grade, only_processor_time_counts_against_the_limit) {
    only_in_test_all("Python and several seconds");
    put_search("sleeps.py", "time.sleep(0.6 * (words[:2] == ['hot', 'dot']))", "return 0");
    put_search("works.py", WORK(0.9), "return 0");
    put_search("waits.py", "time.sleep(1000 * (target == 'cog'))", "return 0");
    const char *one_case = "--time-limit 0.3 --json --begin hit --target cog -w hot,dot,cog";
    expect_members(json_line(sh("ladder check sleeps.py %s", one_case)), "{'verdict': 'correct'}");
    expect_members(json_line(sh("ladder check works.py %s", one_case)), "{'verdict': 'slow'}");
    expect_members(json_line(sh("ladder check waits.py %s", one_case)), "{'verdict': 'slow'}");
}

Test(grade, a_busy_machine_changes_no_verdict) {
    only_in_test_all("Python and a busy core");
    put_search("a.py", WORK(0.12), "return 0");
    expect_members(
        json_line(
            sh("taskset -cp \"$(taskset -cp $$ | grep -oE '[0-9]+$')\" $$ > /dev/null;"
               "for i in 1 2 3 4; do timeout 60 sh -c 'while :; do :; done' & done;"
               "ladder check a.py --time-limit 0.4 --json --begin hit --target cog -w hot,dot,cog;"
               "kill $(jobs -p)")),
        "{'verdict': 'correct'}");
}

Test(grade, a_near_miss_is_run_again) {
    only_in_test_all("Python and several seconds");
    /* Slow only the first time, which it can tell where there is no sandbox. */
    g_autofree char *first = g_strdup_printf(
        "import os; flag = '%s/ran'; first = not os.path.exists(flag); open(flag, 'w')\n"
        "    end = time.process_time() + 1.25 * first\n    while time.process_time() < end: pass",
        test_folder());
    put_search("a.py", first, "return 0");
    must("mkdir bin; printf '#!/bin/sh\\nexit 1' > bin/bwrap; chmod +x bin/bwrap");
    expect_members(json_line(sh("PATH=$PWD/bin:$PATH ladder check a.py --time-limit 1 --json "
                                "--begin hit --target cog -w hot,dot,cog")),
                   "{'verdict': 'correct'}");
}

Test(grade, a_replay_gets_the_verdict_of_the_full_run) {
    only_in_test_all("Python and several seconds");
    put_search("hangs.py", "", "while True: pass");
    put_search("hangs-on-chains.py", "while len(words) > 20: pass", "return 0");
    must("cp \"$SRC/data/pitfalls/walks-every-path.c\" slow.c");
    const char *const files[] = {"hangs.py", "hangs-on-chains.py", "slow.c"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        json_t *full = json_line(
            sh("ladder check %s --allow-slow --time-limit 0.3 --seed 5 --json", files[i]));
        json_t *again =
            json_line(sh("%s --json", text_at(json_object_get(full, "counterexample"), "replay")));
        expect_members(again, "{'verdict': 'slow', 'passed': %s}", i == 2 ? "true" : "false");
        cr_assert(json_equal(json_object_get(full, "passed"), json_object_get(again, "passed")));
        /* One case may be too little to name a cause, but it never names another. */
        json_t *cause = json_object_get(again, "cause");
        cr_assert(json_is_null(cause) || json_equal(cause, json_object_get(full, "cause")), "%s",
                  files[i]);
    }
}

Test(grade, a_full_disk_gives_no_score_and_is_not_remembered) {
    only_in_test_all("bubblewrap, for a small disk");
    must("mkdir in small; cp " RIGHT_C " in/ann.c");
    const int sizes[] = {16, 28, 40, 52};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        json_t *row = json_line(sh("rm -rf out; bwrap --dev-bind / / --size %d --tmpfs $PWD/small "
                                   "--setenv TMPDIR small ladder grade in --out out --json",
                                   sizes[i] << 10));
        expect_members(row, "{'verdict': 'not-run', 'score': null}");
        must("! ls out/.cache/*.json");
    }
    expect_members(json_line(sh("ladder grade in --out out --json")), "{'score': 100}");
}

Test(grade, a_compiler_that_the_machine_fails_blames_nobody) {
    must("mkdir in bin; cp " RIGHT_C " in/ann.c; printf '#!/bin/sh\ngrep -qs selfTest \"$CODE\"/* "
         "&& exec %%s \"$@\"\necho Disk quota exceeded; exit 1' \"$(command -v gcc)\" > bin/gcc;"
         "chmod +x bin/gcc");
    expect_members(json_line(sh("PATH=$PWD/bin:$PATH ladder grade in --out out --json")),
                   "{'verdict': 'not-run', 'explanation': 'Disk quota exceeded'}");
}

Test(grade, partial_credit_ranks_a_slip_above_a_wrong_method) {
    only_in_test_all("Python and several seconds");
    must("mkdir in; cp \"$SRC\"/data/pitfalls/{greedy-choice,keeps-first-ladder}.py in");
    put_search("in/one-more.py", "", "return 0");
    must("sed -i 's/return steps/return steps + 1/' in/one-more.py");
    put_search("in/none-crash.py", "", "return level[0]");
    put_search("in/x-0.py", "return 0", "");
    put_search("in/x-2.py", "return 2", "");
    put_search("in/x-minus.py", "return -1", "");
    json_t *rows = json_lines(sh("ladder grade in --out out --partial --json"));
    double scores[7];
    for (size_t i = 0; i < G_N_ELEMENTS(scores); i++)
        scores[i] = number_at(json_array_get(rows, i), "score");
    expect_members(json_array_get(rows, 3), "{'student': 'one-more', 'score': 84}");
    cr_assert_lt(MAX(scores[0], scores[1]), MIN(scores[2], scores[3]));
    cr_assert_gt(MIN(scores[0], scores[1]), 30);
    cr_assert_lt(scores[4] + scores[5] + scores[6], 1);
    must("rm in/[gknx]*; ladder problem programmers own; echo 'partial credit = yes' >> "
         "own/problem.txt");
    expect_members(json_line(sh("ladder grade in --out out --problem own --json")),
                   "{'score': 84}");
}
