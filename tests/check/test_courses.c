/* Problems and languages, as an instructor meets them. */
#include "harness/shell.h"
#include "harness/zip.h"

SHELL_SUITE(courses);

#define FIXTURES "\"$SRC/tests/fixtures\""
#define ONE_CASE " --begin aaa --target aab -w aab,bbb,ccc"

static void expect_all_correct(ran result, size_t count) {
    const json_t *verdicts = json_lines(result);
    cr_assert_eq(json_array_size(verdicts), count, "%s", result.err);
    for (size_t i = 0; i < count; i++) {
        const json_t *verdict = json_array_get(verdicts, i);
        cr_expect_str_eq(text_at(verdict, "verdict"), "correct", "%s: %s", text_at(verdict, "path"),
                         text_at(verdict, "explanation"));
    }
}

Test(courses, every_problem_confirms_itself_from_a_copy) {
    only_in_test_all("g++, javac and python3");
    g_auto(GStrv) names =
        g_strsplit(g_strchomp((char *)must("ls \"$SRC/data/problems\"").out), "\n", -1);
    cr_assert_geq(g_strv_length(names), 11);
    for (char **name = names; *name; name++)
        expect_message(
            sh("ladder problem %s 'my %s' && ladder check --problem 'my %s' --time-limit 20", *name,
               *name, *name),
            0, "my ... is confirmed: ...");
}

Test(courses, each_judge_in_each_of_its_languages) {
    only_in_test_all("every toolchain");
    ran result =
        sh("ladder check " FIXTURES "/judges " FIXTURES "/languages --json --time-limit 20");
    expect_all_correct(result, 16);
    const json_t *verdicts = json_lines(result);
    for (size_t i = 0; i < json_array_size(verdicts); i++) {
        const char *path = text_at(json_array_get(verdicts, i), "path");
        expect_members(json_array_get(verdicts, i), "{'problem': '%s'}",
                       strstr(path, "/126.")        ? "leetcode-126"
                       : strstr(path, "/433.")      ? "leetcode-433"
                       : strstr(path, "/leetcode.") ? "leetcode"
                                                    : "programmers");
    }
}

Test(courses, the_newer_languages_fail_in_the_right_way) {
    only_in_test_all("every toolchain");
    const char *const files[][4] = {
        {"a.go", "func solution(b, t string, w []string) int {\n\treturn len(w[9])\n}", "crash",
         "panic at line 2: runtime error: index out of range [9] with length 3"},
        {"b.go", "func solution(b, t string, w []string) int { return nothing }", "build-error",
         ""},
        {"c.cs",
         "class S { int solution(string b, string t, string[] w) {\nreturn w[9].Length; } }",
         "crash", "IndexOutOfRangeException at line 2: Index was outside the bounds of the array."},
        {"d.ts",
         "interface A {\n  a: number\n}\nfunction solution(b: string, t: string, w: string[]) {\n  "
         "return w[9].length;\n}",
         "crash", "TypeError at line 5: Cannot read properties of undefined (reading 'length')"},
        {"e.ts", "function solution(b: string, t: string, w: string[]) { return 1 +; }",
         "build-error", ""},
        {"f.kt",
         "fun solution(b: String, t: String, w: Array<String>): Int {\n  return w[9].length\n}",
         "crash", "ArrayIndexOutOfBoundsException at line 2: Index 9 out of bounds for length 3"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        put_file(files[i][0], files[i][1]);
    const json_t *verdicts = json_lines(sh("ladder check . --json --time-limit 20" ONE_CASE));
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        const json_t *verdict = json_array_get(verdicts, i);
        cr_expect_str_eq(text_at(verdict, "verdict"), files[i][2], "%s: %s", files[i][0],
                         text_at(verdict, "explanation"));
        const char *got = text_at(json_object_get(verdict, "counterexample"), "got");
        cr_expect_str_eq(got, files[i][3], "%s", got);
    }
}

Test(courses, a_whole_program_runs_in_every_language) {
    only_in_test_all("every toolchain");
    const char *const files[][2] = {
        {"a.c", "#include <stdio.h>\nint main(void) { char w[9]; while (scanf(\"%8s\", w) == 1) {} "
                "printf(\"aaa %s 1\", w); }"},
        {"a.cpp", "#include <cstdio>\nint main() { char w[99], last[99];\n#ifndef "
                  "ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif\n"
                  "while (gets(w)) sprintf(last, \"%s\", w); printf(\"%s 1\", last); }"},
        {"b.java",
         "public class Doublets { public static void main(String[] a) throws Exception {\n"
         "String[] w = new String(System.in.readAllBytes()).split(\"\\\\s+\");\n"
         "System.out.println(\"aaa \" + w[w.length - 1] + \" 1\"); System.exit(0); } }"},
        {"c.py", "import sys\nprint('aaa', sys.stdin.read().split()[-1], 1)"},
        {"d.js", "import fs from 'fs';\nconsole.log('aaa', fs.readFileSync(0, "
                 "'utf8').trim().slice(-3), 1);"},
        {"e.ts", "import * as fs from 'fs';\nconst all: string = fs.readFileSync(0, "
                 "'utf8');\nconsole.log('aaa', all.trim().slice(-3), 1);"},
        {"f.go", "package main\nimport \"fmt\"\nfunc main() { w := \"\"; for n, _ := fmt.Scan(&w); "
                 "n > 0; n, _ = fmt.Scan(&w) {}; fmt.Println(\"aaa\", w, 1) }"},
        {"g.cs",
         "System.Console.WriteLine($\"aaa {System.Console.In.ReadToEnd().Trim()[^3..]} 1\");"},
        {"h.kt",
         "fun main() = println(\"aaa ${generateSequence(::readLine).last().takeLast(3)} 1\")"},
    };
    must("mkdir p s");
    put_file("p/problem.txt",
             "format = 1\ninput = {words}\\n{begin} {target}\\n\nanswer = steps\nnone = 0\n"
             "output = {begin} {target} {answer}\ntime limit = 20\n");
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        put_file(files[i][0], files[i][1]);
    expect_all_correct(
        sh("ladder check ?.* --problem p --json --begin aaa --target aab -w aaa,aab"),
        G_N_ELEMENTS(files));
}

/* A course in C, so that it needs no other toolchain. */
static void set_up_course(void) {
    must("mkdir -p p/supplied p/defaults p/solutions ann/src ann/old/src");
    put_file("p/problem.txt",
             "format = 1\nlist size = 2 to 9\nanswer = steps\nnone = 0\nword file = data/w.txt\n"
             "hand in = *.h count.c main.c\nleave out = main.c\nflags = -DFLAG=1\n"
             "dictionary = big.txt\npairs = aaa bbb 4\n");
    put_file("p/big.txt", "aaa aab abb bbb ccc ddd eee fff ggg hhh");
    put_file("p/supplied/course.h", "#define SUPPLIED 10\n");
    put_file("p/defaults/own.h", "#define OWN 100\n");
    put_file(
        "p/adapter.c",
        "int count(void);\nint adapter(char *b, char *t, char **w, int n) { return count(); }\n");
    put_file(
        "ann/src/count.c",
        "#include <stdio.h>\n#include \"course.h\"\n#include <own.h>\n"
        "int count(void) { int n = 0; char w[9]; FILE *f = fopen(\"data/w.txt\", \"r\");\n"
        "while (fscanf(f, \"%8s\", w) == 1) n++;\nreturn 1000 * n + OWN + SUPPLIED + FLAG; }\n");
    put_file("ann/src/course.h", "#define SUPPLIED 20\n");
    put_file("ann/src/main.c", "not even C");
    put_file("ann/old/src/count.c", "nor this");
}

#define ASK " --problem p --begin aaa --target aab -w aaa,aab"

Test(courses, files_are_supplied_overridden_and_left_out) {
    set_up_course();
    expect_line(sh("ladder check ann" ASK), 1, "got: 2111");
    put_file("ann/own.h", "#define OWN 200\n");
    expect_line(sh("ladder check ann" ASK), 1, "got: 2211");
    put_zip("bo.zip", "work/count.c", "int count(void) { return 1; }", "work/notes.txt", "");
    expect_output(sh("ladder check bo.zip" ASK), 0, "bo.zip: correct (c, p, 1 case)\n");
    ran whole = sh("ladder check ann --problem p --begin aaa --target bbb");
    expect_line(whole, 1, "got: 10211");
    expect_line(whole, 1, "input: aaa to bbb through big.txt");
    expect_line(whole, 1, "replay: ladder check ann --problem p --begin aaa --target bbb");
    expect_output(sh("mkdir cy; touch cy/a.rs; ladder check cy" ASK), 2,
                  "cy: not-run\n  it is not a ... file; use --command for other languages\n");
    expect_output(sh("mkdir di; touch di/other.c; ladder check di" ASK), 1,
                  "di: build-error\n  it has no source file among: *.h count.c main.c\n");
}

Test(courses, a_broken_problem_blames_no_student) {
    set_up_course();
    must("cp ann/src/count.c p/solutions/right.c; echo 'int count(void) {' >count.c");
    expect_output(sh("ladder check count.c" ASK), 1, "count.c: build-error\n...");
    expect_output(sh("echo oops >>p/adapter.c; ladder check ann" ASK), 2,
                  "ann: not-run\n  the problem's own solutions/right.c does not compile "
                  "either...adapter.c:...");
    expect_error(sh("echo 'step = jump' >>p/problem.txt; ladder check ann" ASK),
                 "p/problem.txt:11: \"step\" cannot be ...");
    expect_error(sh("ladder problem programmers p"), "p already exists, ...");
    expect_error(sh("ladder check ann --problem ann"), "there is no ann/problem.txt; ...");
}

/* Puts a tool first on PATH that is the real one behind `script`. */
#define FIRST_ON_PATH(tool, script)                                                                \
    "mkdir -p tools/bin; printf '#!/bin/sh\\n%%s\\nexec %%s \"$@\"\\n' '" script                   \
    "' \"$(command -v " tool ")\" >tools/bin/" tool "; chmod +x tools/bin/" tool                   \
    "; PATH=$PWD/tools/bin:$PATH "

#define RIGHT_C FIXTURES "/correct/programmers.c"

Test(courses, a_broken_toolchain_blames_no_student) {
    expect_output(
        sh(FIRST_ON_PATH("gcc", "echo ld returned 1 exit status; exit 1") "ladder check " RIGHT_C),
        2,
        "...: not-run\n  the c toolchain here fails its self-test; it must be gcc 8 or later, "
        "...ld returned 1 exit status\n");
    expect_line(
        sh(FIRST_ON_PATH(
            "gcc", "case \"$*\" in *-Wl,--*) exit 1;; esac") "ladder check " RIGHT_C ONE_CASE),
        0, "...: correct (c, programmers, 1 case)");
}

Test(courses, no_right_file_is_failed_for_what_it_uses) {
    only_in_test_all("g++, python3, node, uthash and lodash");
    const char *const files[][2] = {
        {"a.c", "#include \"../vendor/uthash.h\"\nstruct s { UT_hash_handle hh; };\nint "
                "ladderLength(char *b, char *t, char **w, int n) { return 2; }"},
        {"b.c",
         "int ladderLength(const char *b, const char *t, const char *w[], int n) { return 1; }\n"
         "int solution(const char *b, const char *t, const char *w[], unsigned long n) { return "
         "ladderLength(b, t, w, n); }"},
        {"c.cpp", "#include <string>\n#include <vector>\nint solution(std::string b, std::string "
                  "t, std::vector<std::string> w) { return t.contains('b'); }"},
        {"d.js", "const {Queue} = require('@datastructures-js/queue'), _ = require('lodash');\n"
                 "var ladderLength = (b, t, w) => _.size(new Queue([b, t]).toArray());"},
        {"e.py", "class Solution:\n    def ladderLength(self, b, t, w):\n        return "
                 "operator.add(contains(w, t), pow(3, 2, 8) * len(Counter(b)))"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        put_file(files[i][0], files[i][1]);
    expect_all_correct(sh("ladder check . --json --time-limit 20" ONE_CASE), G_N_ELEMENTS(files));
}

Test(courses, a_library_is_missing_or_forbidden) {
    only_in_test_all("g++, javac, python3 and node");
    const char *const files[][3] = {
        {"a.cpp", "#include <nowhere/x.h>\nint solution(int, int, int);", "nowhere"},
        {"b.java",
         "import org.nowhere.X;\nclass S { int solution(String b, String t, String[] w) { return "
         "1; } }",
         "org.nowhere"},
        {"c.js", "require('nowhere');\nconst solution = (b, t, w) => 1;", "nowhere"},
        {"d.py", "import nowhere\ndef solution(b, t, w): return 1", "nowhere"},
        {"e.js", "require('lodash');\nconst solution = (b, t, w) => 1;", "lodash"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        put_file(files[i][0], files[i][1]);
    must("ladder problem programmers p; echo 'libraries = numpy' >>p/problem.txt");
    const json_t *open = json_lines(sh("ladder check ?.* --json" ONE_CASE)),
                 *strict = json_lines(sh("ladder check ?.* --json --problem p" ONE_CASE));
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        expect_members(json_array_get(open, i), "{'verdict': '%s'}", i < 4 ? "not-run" : "correct");
        expect_members(json_array_get(strict, i),
                       "{'verdict': 'build-error', 'explanation': "
                       "'it uses %s, which is not among the libraries that the problem allows'}",
                       files[i][2]);
    }
}

Test(courses, a_command_shows_its_standard_error) {
    expect_line(sh("ladder check --command 'echo no such file >&2; exit 3'" ONE_CASE), 1,
                "stderr: no such file");
    expect_line(sh("ladder check --command 'echo aaa aab' --problem leetcode-126" ONE_CASE), 0,
                "echo aaa aab: correct (command, leetcode-126, 1 case)");
}

Test(courses, what_a_program_keeps_from_an_earlier_list_is_caught) {
    put_file("keeps.awk", "NF == 1 && /^[a-z]/ { listed[$1] }\n"
                          "NF == 2 { print $1, $2, (\"baa\" in listed ? 2 : 3) }\n");
    const char *check = "ladder check --command 'awk -f keeps.awk' --problem uva-429 --begin aaa "
                        "--target bba -w aaa,caa,cba,bba --json";
    expect_members(json_line(sh("%s", check)),
                   "{'verdict': 'wrong', 'cause': 'fails-on-the-second-list'}");
    expect_members(
        json_line(sh("echo '/[*]/ && sets++ { delete listed[\"baa\"] }' >>keeps.awk; %s", check)),
        "{'verdict': 'correct', 'cases': 3}");
}
