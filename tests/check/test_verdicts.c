#include "harness/shell.h"

SHELL_SUITE(verdicts);

#define TOOLCHAINS "g++, javac, python3 and node"
#define CORRECT "\"$SRC/tests/fixtures/correct\""

Test(verdicts, each_pitfall_is_caught_and_explained) {
    only_in_test_all(TOOLCHAINS);
    const json_t *verdicts =
        json_lines(sh("ladder check \"$SRC/data/pitfalls\" --json --require-sandbox"));
    cr_assert_eq(json_array_size(verdicts),
                 strtoul(must("ls \"$SRC/data/pitfalls\" | wc -l").out, NULL, 10));
    for (size_t i = 0; i < json_array_size(verdicts); i++) {
        const json_t *verdict = json_array_get(verdicts, i),
                     *example = json_object_get(verdict, "counterexample");
        const char *path = text_at(verdict, "path");
        g_autofree char *name = g_path_get_basename(path);
        *strrchr(name, '.') = '\0';
        const char *head = sh("head -1 '%s'", path).out;
        bool slow = strstr(head, "SLOW"), is_about_size = strstr(name, "long-lists");
        expect_members(verdict, "{'verdict': '%s', 'cause': '%s'}",
                       slow                    ? "slow"
                       : strstr(head, "CRASH") ? "crash"
                                               : "wrong",
                       name);
        size_t words = json_array_size(json_object_get(example, "words"));
        cr_expect(words > 0 && (slow || is_about_size || words <= 8), "%s", path);
        const json_t *replayed = json_line(sh("%s --json", text_at(example, "replay")));
        cr_expect(json_equal(json_object_get(replayed, "counterexample"), example), "%s", path);
    }
}

Test(verdicts, correct_files_pass_however_they_come) {
    only_in_test_all(TOOLCHAINS);
    ran result = sh("cp -r \"$SRC/tests/fixtures/oddities\" .; for f in oddities/*; do mv $f "
                    "\"${f%%.*}.단어\u2005변환 1.${f##*.}\"; done; ladder check " CORRECT
                    " oddities --json --time-limit 10");
    const json_t *verdicts = json_lines(result);
    cr_assert_eq(json_array_size(verdicts), 22);
    for (size_t i = 0; i < 22; i++) {
        const json_t *verdict = json_array_get(verdicts, i);
        const char *path = text_at(verdict, "path");
        cr_expect_str_eq(text_at(verdict, "verdict"), "correct", "%s: %s", path,
                         text_at(verdict, "explanation"));
        cr_expect_str_eq(text_at(verdict, "problem"),
                         strstr(path, "/leetcode") ? "leetcode" : "programmers");
        if (strstr(path, "/correct/") || strstr(path, "/globals."))
            expect_members(verdict, "{'keeps_state': %s}",
                           strstr(path, "/globals.") ? "true" : "false");
    }
    cr_assert_eq(result.code, 0);
}

/* Checks the correct C solution after an edit. */
static ran check_edited(const char *edit, const char *options) {
    return sh("sed '%s' " CORRECT "/programmers.c >s.c && ladder check s.c %s", edit, options);
}

Test(verdicts, a_cause_is_named_only_where_behavior_supports_it) {
    too_long_for_make_test();
    const char *cases[][2] = {
        {"s/return depth.head./& + 1/", "'one-too-many'"},
        {"s/return depth.head./& - 1/", "'one-too-few'"},
        {"s/^    return 0/return -1/", "'returns-minus-one'"},
        {"s/^    return 0/return words_len + 1/", "'returns-starting-best'"},
        {"s/if (strcmp.queue.*/if (adjacent(queue[head], target)) return depth[head] + 1; &/",
         "'unlisted-target'"},
        {"s/size_t i = 0; i < strlen/size_t i = 1; i < strlen/", "'skips-first-letter'"},
        {"s/differences == 1/differences < 0/", "'never-finds-a-ladder'"},
        {"s/i < words_len/i + 1 < words_len/", "'skips-a-listed-word'"},
        {"s/differences == 1/differences <= 2/", "'allows-two-changes'"},
        {"s/if (!seen.i. /&\\&\\& !spoils(queue[head], words[i], target) /; "
         "/^int solution/i int spoils(const char *a, const char *b, const char *t) { "
         "for (; *a; a++, b++, t++) if (*a == *t && *b != *t) return 1; return 0; }",
         "'greedy-choice'"},
        {"s/head < tail/head < tail \\&\\& depth[head] < 50/", "'depth-cap'"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        expect_members(json_line(check_edited(cases[i][0], "--json")),
                       "{'verdict': 'wrong', 'cause': %s}", cases[i][1]);
}

Test(verdicts, a_run_that_is_cut_short_proves_nothing_about_z) {
    only_in_test_all("python3");
    must("sed -e '$d' -e 's/^    queue = .*/&\\n    if target not in words: return 0/' "
         "\"$SRC/data/pitfalls/never-marks.py\" >s.py");
    expect_members(json_line(sh("ladder check s.py --time-limit 0.3 --json")),
                   "{'verdict': 'wrong', 'cause': 'returns-nothing'}");
}

Test(verdicts, a_word_that_is_its_own_neighbor_needs_a_mark_too) {
    only_in_test_all("python3");
    must("sed 's/== 1/<= 1/' \"$SRC/data/pitfalls/never-marks.py\" >s.py");
    const json_t *verdict = json_line(sh("ladder check s.py --time-limit 0.3 --json"));
    expect_members(verdict, "{'verdict': 'slow', 'cause': 'never-marks'}");
    cr_assert_not_null(strstr(text_at(verdict, "explanation"), "only one word can be reached"));
}

Test(verdicts, two_mistakes_at_once_are_both_named) {
    expect_members(
        json_line(
            sh("sed 's/if (best == 0 .* < best) //' \"$SRC/data/pitfalls/marks-never-released.c\" "
               ">s.c; ladder check s.c --json")),
        "{'verdict': 'wrong', 'cause': 'keeps-last-and-marks-never-released'}");
}

Test(verdicts, rarer_mistakes_get_a_cause_that_is_true) {
    only_in_test_all(TOOLCHAINS);
    const char *expected[][2] = {
        {"array-keyed-by-word.js", "'missed-neighbors'"},
        {"backtracks-from-the-target.py", "'no-shared-visited-set'"},
        {"bounds-the-depth-without-marks.py", "'no-shared-visited-set'"},
        {"counts-words-and-compares-sets.py", "'ignores-letter-order'"},
        {"empties-the-level-for-each-word.py", "'overwrites-the-next-level'"},
        {"greedy-walk-that-hangs.py", "'lost-at-a-dead-end'"},
        {"pops-an-empty-queue-or-hangs.py", "'crashes-without-a-ladder'"},
        {"queues-each-neighbor-twice.py", "'marks-when-taken'"},
        {"returns-nothing-or-hangs.py", "'returns-nothing'"},
        {"searches-from-each-first-step.py", "'marks-never-released'"},
        {"steps-back-onto-the-begin-word.py", "'revisits-the-begin-word'"},
        {"walks-every-path-from-the-target.py", "'walks-every-path'"}};
    const json_t *verdicts = json_lines(
        sh("cp \"$SRC\"/tests/fixtures/rare/* .; ladder check * --time-limit 0.5 --json"));
    cr_assert_eq(json_array_size(verdicts), G_N_ELEMENTS(expected));
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        expect_members(json_array_get(verdicts, i), "{'path': '%s', 'cause': %s}", expected[i][0],
                       expected[i][1]);
}

Test(verdicts, slow_files_pass_only_when_allowed) {
    too_long_for_make_test();
    const char *check = "ladder check \"$SRC/data/pitfalls/walks-every-path.c\" --time-limit 1";
    expect_line(sh("%s", check), 1, ".../walks-every-path.c: slow (c, programmers, ...)");
    expect_line(sh("%s --allow-slow", check), 0,
                ".../walks-every-path.c: slow (c, programmers, ...)");
    expect_run(check_edited("s/size_t tail = 1;/& for (;;);/", "--allow-slow --time-limit 0.2"), 1,
               "does not accept");
    expect_run(sh("sed 's/steps < best/steps > best/' \"$SRC/data/pitfalls/walks-every-path.c\" "
                  ">s.c; ladder check s.c --allow-slow --time-limit 1"),
               1, "The code is also slow");
}

Test(verdicts, a_missing_return_is_named_once_a_sanitizer_has_seen_it) {
    only_in_test_all("g++ and its sanitizers");
    put_file("s.cpp", "#include <string>\n#include <vector>\nusing namespace std;\n"
                      "int solution(string begin, string target, vector<string> words) {\n"
                      "    if (words.empty())\n        return 0;\n}\n");
    expect_members(json_line(sh("ladder check s.cpp --sanitize --json")),
                   "{'verdict': 'crash', 'cause': 'ends-without-a-return'}");
}

Test(verdicts, sanitizers_find_what_answers_hide) {
    only_in_test_all("AddressSanitizer");
    expect_run(check_edited("s/seen.50./seen[49]/", "--sanitize"), 1, "out of bounds");
    expect_output(check_edited("", "--sanitize"), 0, "s.c: correct (c, programmers, ... cases)\n");
    expect_output(sh("ladder check --sanitize " CORRECT "/programmers.cpp"), 0,
                  ".../programmers.cpp: correct (c++, programmers, ... cases)\n");
}

Test(verdicts, what_cannot_be_judged_never_passes) {
    expect_output(check_edited("s/int depth/in depth/", ""), 1,
                  "s.c: build-error\n... s.c:14:5: error: ...");
    expect_output(check_edited("s/solution/answer/", ""), 1,
                  "s.c: build-error\n  the file defines none of solution() ...");
    expect_output(check_edited("", "--problem leetcode"), 1,
                  "s.c: build-error\n...ladderLength...");
    expect_output(check_edited("", "--begin ab --target ac -w ac"), 2,
                  "s.c: not-run\n  that case is not legal on programmers: ...");
    expect_output(sh("ladder check missing.py"), 2,
                  "missing.py: not-run\n  cannot read it: No such file or directory\n");
    expect_output(sh("touch a.rs; ladder check a.rs"), 2,
                  "a.rs: not-run\n  it is not a ... file; use --command for other languages\n");
    expect_error(sh("mkdir empty; ladder check empty"), "there are no ... files in empty");
    expect_output(sh("TMPDIR=/nowhere ladder check s.c"), 2,
                  "s.c: not-run\n  the checker failed on it\n");
    expect_output(
        sh("l=$(command -v ladder); PATH=/nowhere \"$l\" check " CORRECT "/programmers.java"), 2,
        ".../programmers.java: not-run\n  javac is missing; install default-jdk-headless\n");
    expect_error(sh("l=$(command -v ladder); PATH=/nowhere \"$l\" check s.c --require-sandbox"),
                 "bubblewrap is not installed (run `sudo apt-get install bubblewrap`, ...), and "
                 "--require-sandbox forbids running without it");
}

Test(verdicts, any_language_through_a_command) {
    too_long_for_make_test();
    put_file(
        "ladder.awk",
        "NR == 1 { queue[0] = $1; target = $2; depth[$1] = 0; next } { words[NR] = $1 }\n"
        "END { print \"thinking\"; for (tail = 1; head < tail; head++) for (w in words) {\n"
        "  from = queue[head + 0]; to = words[w]; d = 0\n"
        "  for (i = 1; i <= length(to); i++) d += substr(from, i, 1) != substr(to, i, 1)\n"
        "  if (d == 1 && !(to in depth)) { depth[to] = depth[from] + 1; queue[tail++] = to } }\n"
        "  print depth[target] + 0 }\n");
    expect_output(sh("ladder check --command 'awk -f ladder.awk'"), 0,
                  "awk -f ladder.awk: correct (command, programmers, ... cases)\n");
    expect_line(sh("ladder check --command 'awk -f ladder.awk; false'"), 1,
                "got: it exited with status 1");
    expect_line(sh("ladder check --command true --begin aaa --target aab -w aab,bbb,ccc"), 1,
                "got: nothing");
    expect_output(
        sh("ladder check --command 'no-such-program x'"), 2,
        "no-such-program x: not-run\n  no-such-program is not installed, or not on PATH\n");
}

Test(verdicts, a_class_in_three_formats) {
    only_in_test_all("python3");
    must("mkdir -p class/a class/b; cp " CORRECT
         "/programmers.c class/a/s.c; echo 'int solution() { return 7; }' >class/b/s.c;"
         "cp class/b/s.c 'class/=1+1,<i>\"\x01\xff.c'; touch other.c; ln -s ../other.c "
         "class/link.c");
    expect_run(
        sh("cd class; ladder check * --csv ../r.csv --junit ../r.xml --gradescope ../r.json"), 1,
        "1 of 4 passed");
    expect_run(sh("ladder check class"), 1, "1 of 3 passed");
    expect_output(sh("python3 -c \"import csv, json, xml.etree.ElementTree as x\n"
                     "print(list(csv.DictReader(open('r.csv', encoding='utf-8')))[0]['path'][:10], "
                     "[c.get('name')[:8] for c in x.parse('r.xml').iter('testcase')],"
                     "x.parse('r.xml').getroot()[0].get('failures'), [t['score'] for t in "
                     "json.load(open('r.json', encoding='utf-8'))['tests']])\""),
                  0, "'=1+1,<i>\" ['=1+1,<i>', 'a/s.c', 'b/s.c', 'link.c'] 3 [0, 1, 0, 0]\n");
}

Test(verdicts, a_folder_is_checked_without_its_libraries) {
    must("mkdir -p venv/lib node_modules .git && touch venv/lib/a.py node_modules/b.js .git/c.py");
    expect_error(sh("ladder check ."), "there are no ... files in .");
}
