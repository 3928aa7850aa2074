#include "check/fix/sieve.h"
#include "check/problem/catalog.h"
#include "harness/shell.h"

SHELL_SUITE(sieve);

/* `form` is a solution with BODY for its statements. Of its four edits, one does not build and one
 * never ends, and neither may spoil the last. */
static void expect_sifted(const char *name, const char *form, const char *endless) {
    only_in_test_all("the tools of every language");
    const char *const bodies[] = {"return 7", "return 1 +* 2", endless, "return 8"};
    char *texts[G_N_ELEMENTS(bodies)];
    for (size_t i = 0; i < G_N_ELEMENTS(bodies); i++) {
        GString *text = g_string_new(form);
        g_string_replace(text, "BODY", bodies[i], 0);
        texts[i] = g_string_free(text, FALSE);
    }
    g_auto(sandbox) box = {0};
    g_free(sandbox_open(&box));
    g_auto(submission) work = {.label = name, .files = file_set_new(), .main = name};
    const problem *rules = built_in_problem("programmers");
    const patient sick = {{&work, rules, part_at(rules, 0), {.box = &box}, 0}, name, NULL};
    puzzle *input = puzzle_new("any", "aaa", "aab", "aab ccc ddd");
    g_auto(sieve) mesh = sieve_start(&sick, (const char *const *)texts, G_N_ELEMENTS(texts));
    cr_assert(mesh.together);
    cr_expect_str_eq(sieve_run(&mesh, 0, input, ALONE, 5)->run.given.shown, "7");
    cr_expect_eq(sieve_run(&mesh, 1, input, ALONE, 5)->run.kind, CRASHED);
    cr_expect_neq(sieve_run(&mesh, 2, input, ALONE, 0.05)->run.kind, ANSWERED);
    cr_expect_str_eq(sieve_run(&mesh, 3, input, ALONE, 5)->run.given.shown, "8");
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

Test(sieve, python) {
    expect_sifted("a.py", "def solution(a, b, c):\n    BODY\n", "while True: pass");
}

Test(sieve, python_starts_each_call_with_fresh_globals) {
    expect_sifted("a.py",
                  "calls = []\ndef solution(a, b, c):\n    if calls: return 0\n"
                  "    calls.append(a)\n    BODY\n",
                  "while True: pass");
}

Test(sieve, javascript) {
    expect_sifted("a.js", "function solution(a, b, c) { BODY; }", "for (;;)");
}

Test(sieve, typescript) {
    expect_sifted("a.ts", "export function solution(a: string, b: string, c: string[]) { BODY; }",
                  "for (;;)");
}

Test(sieve, c) {
    expect_sifted("a.c", "int solution(char *a, char *b, char **c, int n) { BODY; }", "for (;;)");
}

Test(sieve, cpp) {
    expect_sifted("a.cpp",
                  "#include <string>\n#include <vector>\nusing namespace std;\n"
                  "int solution(string a, string b, vector<string> c) { BODY; }",
                  "for (;;)");
}

Test(sieve, java) {
    expect_sifted(
        "a.java",
        "public class Solution { int solution(String a, String b, String[] c) { BODY; } }",
        "for (;;)");
}

Test(sieve, kotlin) {
    expect_sifted(
        "a.kt",
        "class Solution { fun solution(a: String, b: String, c: Array<String>): Int { BODY } }",
        "while (a != b) {}; return 0");
}

Test(sieve, go) {
    expect_sifted("a.go", "func solution(a string, b string, c []string) int { BODY }", "for {}");
}

Test(sieve, csharp) {
    expect_sifted(
        "a.cs",
        "using System;\n"
        "public class Solution { int solution(string a, string b, string[] c) { BODY; } }",
        "for (;;)");
}
