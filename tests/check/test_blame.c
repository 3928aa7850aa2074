/* Failures that are not the search's: signatures, headers, toolchains and undefined behavior. */
#include "check/source/headings.h"
#include "harness/shell.h"

SHELL_SUITE(blame);

#define RIGHT_C "\"$SRC/tests/fixtures/correct/programmers.c\""
#define ONE_CASE " --begin aaa --target abb -w aab,abb,ccc --time-limit 20"
#define NEEDED_C                                                                                   \
    "needed: int solution(const char *begin, const char *target, const char *words[], size_t "     \
    "words_len)"

Test(blame, headings_are_found_in_each_language) {
    const char *const rows[][2] = {
        {"// int f(a) {\nint f(void);\nstatic int\tf(char *a, /* b, */\n  int n)\n{ if (n) {} }",
         "3 2 static int f(char *a, int n)"},
        {"class S:\n  def f(self, a: Dict[str, int], b=(1, 2)) -> int:  # c\n    g(a)\n",
         "2 2 def f(self, a: Dict[str, int], b=(1, 2)) -> int"},
        {"class S { public int f(Map<A, B> m) throws E { return g(m); } }",
         "1 1 public int f(Map<A, B> m) throws E"},
        {"const f = (a, b) => {}", "1 2 const f = (a, b)"},
        {"var f = function() {}", "1 0 var f = function()"},
        {"func f(a, b string) []int {", "1 2 func f(a, b string) []int"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        IN_NEW_REGION;
        const vector *found = headings_in(rows[i][0]);
        cr_assert_eq(found->count, 1, "%s", rows[i][0]);
        const heading *one = found->items[0];
        cr_expect_str_eq(text_format("%d %zu %s", one->line, one->parameters->count, one->text),
                         rows[i][1], "%s", one->text);
    }
}

Test(blame, a_wrong_signature_in_c_stands_beside_the_needed_one) {
    too_long_for_make_test();
    const char *const found[] = {"int solution(char *b, char *t, char w[][11], int n)",
                                 "int solution(char *b, char *t, int n, char **w)",
                                 "int solution(char *b, char *t, char **w)",
                                 "int solution(char *target, char *begin, char **words, int n)",
                                 "int Solution(char *b, char *t, char **w, int n)"};
    for (size_t i = 0; i < G_N_ELEMENTS(found); i++) {
        put_file("s.c", text_format("\n%s {\nreturn 7; }", found[i]));
        expect_output(sh("ladder check s.c" ONE_CASE), 1,
                      text_format("s.c: build-error\n  The function does not have the signature "
                                  "that the problem needs.\n  " NEEDED_C
                                  "\n  found:  %s\n  at:       s.c:2\n",
                                  found[i]));
    }
    put_file("s.c", "int solution(char b[], char t[], char *w[], unsigned n) { return 7; }");
    expect_line(sh("ladder check s.c" ONE_CASE), 1, "s.c: wrong ...");
}

Test(blame, a_wrong_signature_in_the_other_languages) {
    only_in_test_all("every toolchain");
    const char *const files[][2] = {
        {"a.cpp", "class Solution { int ladderLength(string b, string e, vector<string> &w) "
                  "{ return 3; } };"},
        {"b.cs", "class S { int solution(string b, string t, char[][] w) { return 2; } }"},
        {"c.go", "func solution(b, t string, w []string, n int) int { return 2 }"},
        {"d.java", "class S { int ladderLength(String b, String e, Set<String> w) { return 3; } }"},
        {"e.js", "class Solution { ladderLength(b, e, w) { return 3; } }"},
        {"f.js", "function solution(b, t) { return 7; }"},
        {"g.py", "def ladderLength(b, e, w): return 3"},
        {"h.py", "def solution(words, begin, target): return 7"},
        {"i.py", "class Solution:\n  def ladderLength(b, e, w): return 3"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        put_file(files[i][0], files[i][1]);
    const json_t *verdicts = json_lines(sh("ladder check . --json" ONE_CASE));
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        expect_members(json_array_get(verdicts, i), "{'path': './%s', 'cause': 'wrong-signature'}",
                       files[i][0]);
    expect_line(sh("ladder check h.py" ONE_CASE), 1,
                "needed: def solution(begin, target, words), outside any class");
    put_file("z.py", "def solution(b, t, w, depth=0): return helper(b)");
    expect_members(json_line(sh("ladder check z.py --json" ONE_CASE)),
                   "{'cause': 'undefined-name'}");
}

Test(blame, an_adapter_needs_the_signature_in_the_starter) {
    put_file("s.c", "int findShortestWordLadder(char **words) { return 0; }");
    ran result = sh("ladder check s.c --problem linked-list-c --begin aaa --target aab -w aaa,aab");
    expect_line(result, 1, "needed: WordNode *findShortestWordLadder(char **words, ..., char *to)");
    expect_line(result, 1, "found: int findShortestWordLadder(char **words)");
}

Test(blame, an_unknown_name_stands_beside_the_known_ones) {
    put_file("s.c", "int climb(char *b, char *t, char **w, int n) { return 2; }");
    ran result = sh("ladder check s.c");
    expect_line(result, 1, NEEDED_C);
    expect_line(result, 1, "found: int climb(char *b, char *t, char **w, int n)");
}

Test(blame, a_second_definition_is_pointed_out) {
    only_in_test_all("node");
    put_file("s.js", "function solution(b, t, w) { return 2; }\n\nfunction solution(b, t, w) {}\n");
    expect_line(sh("ladder check s.js" ONE_CASE), 1,
                "The file defines solution at line 1, and again at line 3. ...");
}

Test(blame, a_brace_that_is_not_closed_is_shown_in_the_students_file) {
    ran result = sh("sed '$d' " RIGHT_C " >mine.c; ladder check mine.c");
    expect_line(result, 1, "mine.c:...: error: expected declaration or statement at end of input");
    cr_expect_null(strstr(result.out, "entry.c"), "%s", result.out);
}

Test(blame, headers_beside_the_file_are_used_and_a_missing_one_is_named) {
    must(
        "mkdir -p own/sub; (echo '#include \"sub/a.h\"'; cat " RIGHT_C ") >own/s.c; "
        "echo '#include \"../b.h\"' >own/sub/a.h; touch elsewhere.h; ln -s ../elsewhere.h own/b.h");
    expect_output(sh("ladder check own/s.c" ONE_CASE), 2,
                  "own/s.c: not-run\n  it needs ../b.h, which is not installed here, ...");
    expect_line(sh("rm own/b.h; touch own/b.h; ladder check own/s.c" ONE_CASE), 0,
                "own/s.c: correct ...");
}

Test(blame, a_standard_header_is_named_only_if_that_is_all_that_is_missing) {
    only_in_test_all("g++");
    must("ladder problem programmers p; mkdir in");
    put_file("in/ann.cpp", "#include <string>\n#include <vector>\nusing namespace std;\n"
                           "int solution(string b, string t, vector<string> w) {\n"
                           "sort(w.begin(), w.end()); queue<int> q; return 2; }\n");
    expect_line(sh("ladder grade in --problem p --out o"), 0,
                "ann: The code compiles once it has #include <algorithm>, #include <queue>. ... "
                "`-include algorithm -include queue` to `flags` in problem.txt.");
    expect_members(
        json_line(sh("echo 'flags = -std=c++20' >>p/problem.txt; "
                     "sed 's/sort(w.begin(), w.end())/ranges::sort(w)/' in/ann.cpp >s.cpp; "
                     "ladder check s.cpp --problem p --json")),
        "{'cause': 'missing-header'}");
    expect_members(json_line(sh("echo oops >>in/ann.cpp; ladder check in/ann.cpp --json")),
                   "{'verdict': 'build-error', 'cause': null}");
}

Test(blame, a_warning_is_the_cause_only_if_the_optimizer_makes_the_failure) {
    too_long_for_make_test();
    put_file("mine.c", "int two(int n) {\n if (n > 9) return 0;\n}\nint main(void) {}\n"
                       "int solution(char *b, char *t, char **w, int n) {\n#ifdef __OPTIMIZE__\n"
                       "return 7;\n#endif\nreturn 2; }");
    expect_members(json_line(sh("ladder check mine.c --json" ONE_CASE)),
                   "{'cause': 'ends-without-a-return', 'location': {'file': 'mine.c', 'line': 3}}");
    expect_members(json_line(sh("sed -i '/^#/d' mine.c; ladder check mine.c --json" ONE_CASE)),
                   "{'cause': null, 'notes': ['The compiler warns at mine.c:3: control reaches end "
                   "of non-void function']}");
}

/* The verdicts depend on the versions that are installed, but none may blame the file. */
Test(blame, what_the_judges_toolchains_accept_is_right_or_not_run) {
    only_in_test_all("g++, javac, python3, node and go");
    const char *const files[][3] = {
        {"a.cpp",
         "class Solution { public: int ladderLength(string, string, vector<string> &) {\n"
         "return [](this auto &&self) { return 3; }(); } };",
         "C++23"},
        {"b.go",
         "func ladderLength(b, e string, w []string) (n int) {\n"
         "for range slices.Values(w) { n++ }; return }",
         "Go 1.23"},
        {"c.java",
         "class S { int ladderLength(String b, String e, List<String> w) {\n"
         "return w.getFirst().length(); } }",
         "JDK 21"},
        {"d.js", "const ladderLength = (b, e, w) => new Set(w).union(new Set()).size;", "Node 22"},
        {"e.py",
         "class Solution:\n  def ladderLength(self, b, e, w): return array.array('i', [3])[0]",
         "no other version"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        put_file(files[i][0], files[i][1]);
    const json_t *verdicts = json_lines(sh("ladder check . --json" ONE_CASE));
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        const json_t *one = json_array_get(verdicts, i);
        cr_expect(same_text(text_at(one, "verdict"), "correct") ||
                      (same_text(text_at(one, "verdict"), "not-run") &&
                       strstr(text_at(one, "explanation"), files[i][2])),
                  "%s: %s", files[i][0], text_at(one, "explanation"));
    }
}
