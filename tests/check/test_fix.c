#include "check/fix/diff.h"
#include "check/fix/edits.h"
#include "check/problem/catalog.h"
#include "harness/shell.h"

SHELL_SUITE(fix);

#define TOOLCHAINS "patch, and the tools of every language"

static bool is_offered(const char *name, const char *source, const char *wanted) {
    rule_book book = rule_book_for(language_of(name), part_at(built_in_problem("programmers"), 0));
    bool found = false;
    for (size_t i = 0; i < book.rules->count; i++) {
        g_autoptr(GPtrArray) texts = apply_rule(&book, book.rules->items[i], source);
        found = found || g_ptr_array_find_with_equal_func(texts, wanted, g_str_equal, NULL);
    }
    return found;
}

Test(fix, each_language_has_its_own_slips) {
    const char *const edits[][3] = {
        {"a.py", "w = q.pop()\n", "w = q.pop(0)\n"},
        {"a.py", "if w == t:\n\tbest = n\n", "if w == t:\n\tbest = min(best or n, n)\n"},
        {"a.py", "n = 0\ndef f():\n  n = 1\n", "n = 0\ndef f():\n  global n\n  n = 1\n"},
        {"a.py", "def f():\n  g()", "def f():\n  g()\n  return 0"},
        {"a.py", "def f():\n  deque()\n", "from collections import deque\ndef f():\n  deque()\n"},
        {"a.py", "n += 1\nq.append((w, n))\n", "q.append((w, n + 1))\n"},
        {"a.py", "def f():\n  # a\n  g()\n", "def f():\n  # a\n  g()\n  return 0\n"},
        {"a.py", "def f():\n  \n  # a\n  g()\n", "def f():\n  \n  # a\n  g()\n  return 0\n"},
        {"a.py", "def f():\n  print(n)\n", "def f():\n  return n\n"},
        {"a.py", "b = 10**8\nreturn b\n", "b = 10**8\nreturn 0 if b == 10**8 else b\n"},
        {"a.py", "n = 1\nprint(solution(a, b,\n  [f(c)]))\n", "n = 1\n"},
        {"a.py", "def f(a, b):\n  n = 0\n  return n\n",
         "def f(a, b):\n  return sum(x != y for x, y in zip(a, b)) == 1\n"},
        {"a.js", "function f(a, b) {\n  return 0;\n}\n",
         "function f(a, b) {\n  return [...a].filter((letter, i) => letter !== b[i]).length === "
         "1;\n}\n"},
        {"a.java", "while (c)\n  for (String w : ws) q.add(w);\n",
         "java.util.Set<String> queued = new java.util.HashSet<>();\nwhile (c)\n"
         "  for (String w : ws) if (queued.add(w)) q.add(w);\n"},
        {"a.java", "boolean f(String a, String b) {\n  return true;\n}\n",
         "boolean f(String a, String b) {\n  int differing = 0;\n"
         "  for (int i = 0; i < a.length(); i++)\n"
         "    if (a.charAt(i) != b.charAt(i)) differing++;\n  return differing == 1;\n}\n"},
        {"a.cpp", "bool f(string a, string b) {\n  return true;\n}\n",
         "bool f(string a, string b) {\n  int differing = 0;\n"
         "  for (size_t i = 0; i < a.size(); i++)\n"
         "    differing += a[i] != b[i];\n  return differing == 1;\n}\n"},
        {"a.js", "w[i] === v[i] && n === 2\n", "w[i] === v[i] && n === w.length - 1\n"},
        {"a.c", "for (int i = at + 1; i < n; i++)\n", "for (int i = 0; i < n; i++)\n"},
        {"a.cpp", "int f() {\n  g();\n}\n", "int f() {\n  g();\n  return 0;\n}\n"},
        {"a.java", "while (true)\n{\n  q.poll();\n",
         "while (true)\n{\n  if (q.isEmpty()) return 0;\n  q.poll();\n"},
        {"a.py", "w, n = q.pop(0)\nfor v in ws:\n  if f(v):\n    g()\n",
         "w, n = q.pop(0)\nfor v in ws:\n  if f(v):\n    q.append((v, n + 1))\n    g()\n"},
        {"a.java", "w = q.poll();\nfor (String v : ws)\n  if (f(v)) {\n  }\n",
         "w = q.poll();\nfor (String v : ws)\n  if (f(v)) {\n    q.add(v);\n  }\n"},
        {"a.cpp", "w = q.front();\n", "w = q.front();\nq.pop();\n"},
        {"a.c", "n++;\nif (f()) {\n}\n", "n++;\nif (f()) {\n    return n;\n}\n"},
        {"a.py", "b = 2e9\nreturn b\n", "b = 2e9\nreturn 0 if b == 2e9 else b\n"},
        {"a.cpp", "q.push({w, ++at.second});\n", "q.push({w, at.second + 1});\n"},
        {"a.js", "for (const w in ws) {}\n", "for (const w of ws) {}\n"},
        {"a.ts", "w = q.pop();\n", "w = q.shift();\n"},
        {"a.java", "String t; if (w == t) f();\n", "String t; if (w.equals(t)) f();\n"},
        {"a.c", "if (strcmp(a, b)) f();\n", "if (strcmp(a, b) == 0) f();\n"},
        {"a.cpp", "stack<int> s; s.top();\n", "queue<int> s; s.front();\n"},
        {"a.kt", "for (i in 0..n) f()\n", "for (i in 0 until n) f()\n"},
        {"a.go", "best := n\n", "best = n\n"},
        {"a.cs", "b = 99;\nreturn b;\n", "b = 99;\nreturn b == 99 ? 0 : b;\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++)
        cr_expect(is_offered(edits[i][0], edits[i][1], edits[i][2]), "%s", edits[i][2]);
}

Test(fix, comments_strings_and_type_arguments_are_left_alone) {
    cr_expect(is_offered("a.py", "x = 1 # 1\n", "x = 2 # 1\n"));
    cr_expect_not(is_offered("a.py", "x = 1 # 1\n", "x = 1 # 2\n"));
    cr_expect_not(is_offered("a.py", "x = 1 # 입력 1\n", "x = 1 # 입력 2\n"));
    cr_expect_not(is_offered("a.js", "f('a < b');\n", "f('a <= b');\n"));
    cr_expect_not(is_offered("a.java", "List<String> x;\n", "List<=String> x;\n"));
}

Test(fix, a_diff_has_three_lines_of_context_and_says_where_a_newline_is_missing) {
    g_autoptr(GString) before = g_string_new("1\n2\n3\n4\n5\n6\n7\n8\n9"),
                       after = g_string_new("0\n1\n2\n3\n4\n5\n6\n7\n8\nnine"),
                       diff = unified_diff("my file.py", before, after);
    cr_assert_str_eq(diff->str, "--- a/my file.py\t\n+++ b/my file.py\t\n"
                                "@@ -1,3 +1,4 @@\n+0\n 1\n 2\n 3\n"
                                "@@ -6,4 +7,4 @@\n 6\n 7\n 8\n-9\n\\ No newline at end of file\n"
                                "+nine\n\\ No newline at end of file\n");
}

static GString *saved_as(const char *text, const char *mark, const char *ending,
                         const char *encoding) {
    g_autoptr(GString) whole = g_string_prepend(g_string_new(text), mark);
    g_string_replace(whole, "\n", ending, 0);
    size_t size = 0;
    g_autofree char *bytes = g_convert(whole->str, -1, encoding, "UTF-8", NULL, &size, NULL);
    return g_string_new_len(bytes, (gssize)size);
}

static void put_bytes(const char *name, const GString *bytes) {
    g_autofree char *path = g_build_filename(test_folder(), name, NULL);
    cr_assert(g_file_set_contents(path, bytes->str, (gssize)bytes->len, NULL));
}

Test(fix, patch_applies_it_however_the_file_was_saved) {
    only_in_test_all("patch");
    const char *const forms[][3] = {
        {"", "\n", "UTF-8"},   {"\uFEFF", "\r\n", "UTF-8"},    {"", "\r", "UTF-8"},
        {"", "\r\n", "CP949"}, {"\uFEFF", "\r\n", "UTF-16LE"}, {"\uFEFF", "\n", "UTF-16BE"}};
    const char *source = "a = 1\n# 단어\nb = 2 # 변환\nc = 3\nd = 4";
    const char *const edits[] = {
        "a = 0\n# 단어\nb = 2 # 변환\nc = 3\nd = 4", "a = 1\n# 단어\nb = 0 # 변환\nc = 3\nd = 4",
        "a = 1\n# 단어\nb = 2 # 변환\nd = 4", "a = 1\n# 단어\nb = 2 # 변환\nc = 3\nd = 4\ne = 5"};
    const char *const names[] = {"a.py", "단어 변환.py", "a\"b\n.py"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms) * G_N_ELEMENTS(edits); i++) {
        const char *const *form = forms[i / G_N_ELEMENTS(edits)];
        const char *edit = edits[i % G_N_ELEMENTS(edits)], *name = names[i % G_N_ELEMENTS(names)];
        g_autoptr(GString) before = saved_as(source, form[0], form[1], form[2]),
                           wanted = saved_as(edit, form[0], form[1], form[2]),
                           after = save_like(before, edit),
                           diff = unified_diff(name, before, after);
        put_bytes(name, before);
        put_bytes("wanted", wanted);
        put_bytes("diff", diff);
        ran result = sh("patch -p1 --fuzz=0 <diff && cmp wanted '%s'", name);
        cr_expect_eq(result.code, 0, "%zu: %s%s", i, result.out, result.err);
    }
}

Test(fix, options_that_leave_nothing_to_search_are_refused) {
    expect_error(sh("ladder check --fix --command cat"),
                 "--fix needs a file to edit and all the test cases, so it cannot be used with "
                 "--command or --begin");
    expect_error(sh("ladder check a.py --fix-time 5"), "--fix-time needs --fix");
    expect_error(sh("mkdir in; ladder grade in --out out --hints all"),
                 "--hints is nothing, line or edit, not \"all\"");
}

#define FIX "--fix --fix-time 600"

/* Plants a slip in a right solution, and wants that very line back. */
static void expect_undone(const char *name, const char *slip) {
    must("cp \"$SRC/tests/fixtures/correct/%s\" right; sed '%s' right >%s; ! cmp right %s", name,
         slip, name, name);
    const json_t *verdict = json_line(sh("ladder check %s " FIX " --json", name));
    put_file("diff", text_at(verdict, "fix"));
    expect_members(verdict, "{'passed': false, 'fix_is_slow': false}");
    expect_members(
        json_object_get(verdict, "location"), "{'file': '%s', 'line': %ld}", name,
        strtol(must("{ cmp right %s || true; } | grep -o '[0-9]*$'", name).out, NULL, 10));
    must("patch -p1 <diff && cmp right %s", name);
}

Test(fix, a_slip_in_python) {
    only_in_test_all(TOOLCHAINS);
    expect_undone("programmers.py", "s/steps + 1/steps/");
}

Test(fix, a_slip_in_javascript) {
    only_in_test_all(TOOLCHAINS);
    expect_undone("programmers.js", "s/?? 0/?? -1/");
}

Test(fix, a_slip_in_c) {
    only_in_test_all(TOOLCHAINS);
    expect_undone("programmers.c", "s/head < tail/head > tail/");
}

Test(fix, a_slip_in_cpp) {
    only_in_test_all(TOOLCHAINS);
    expect_undone("programmers.cpp", "s/return 0/return -1/");
}

Test(fix, a_slip_in_java) {
    only_in_test_all(TOOLCHAINS);
    expect_undone("programmers.java", "s/(word) + 1/(word) + 2/");
}

Test(fix, two_mistakes_get_a_pair_of_edits_and_the_file_is_not_touched) {
    only_in_test_all(TOOLCHAINS);
    must("cp \"$SRC/tests/fixtures/correct/programmers.py\" right; "
         "sed 's/popleft/pop/; s/return 0/return -1/' right | tee copy >a.py");
    expect_line(sh("set -o pipefail; ladder check a.py " FIX " | tee printed"), 1,
                "With this edit, the code passes every test case with two seeds:");
    must("cmp copy a.py && patch -p1 <printed && cmp right a.py");
}

Test(fix, it_says_when_the_edit_leaves_it_slow) {
    only_in_test_all(TOOLCHAINS);
    ran result = sh("ladder check \"$SRC/data/pitfalls/keeps-last-ladder.cpp\" " FIX);
    expect_line(result, 1,
                "With this edit, the code passes every small test case with two seeds, but it is "
                "still slow:");
    expect_line(result, 1, "+ if (answer == 0 || steps < answer) answer = steps;");
}

Test(fix, nothing_is_offered_that_is_not_proven) {
    only_in_test_all(TOOLCHAINS);
    put_file("a.py", "def solution(begin, target, words):\n    return len(words)\n");
    const json_t *verdict = json_line(sh("ladder check a.py " FIX " --json"));
    expect_members(verdict, "{'verdict': 'wrong', 'fix': null, 'location': null}");
}

Test(fix, the_instructor_chooses_what_feedback_shows) {
    only_in_test_all(TOOLCHAINS);
    must("mkdir in; sed 's/return 0/return -1/' \"$SRC/tests/fixtures/correct/programmers.py\" "
         ">in/ann.py");
    const char *const shown[][2] = {
        {"nothing", ""},
        {"line",
         "  at:       ann.py:23\n  A small edit that begins at line 23 makes the code right.\n"},
        {"edit", "  at:       ann.py:23\n+    return 0\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(shown); i++)
        expect_output(sh("ladder grade in --out out --hints %s --fix-time 600 >/dev/null && "
                         "sed -n '/ at: \\|small edit\\|^+ /p' out/feedback/ann.txt",
                         shown[i][0]),
                      0, shown[i][1]);
}

Test(fix, self_is_not_taken_for_the_begin_word) {
    IN_NEW_REGION;
    rule_book book = rule_book_for(language_of("a.py"), part_at(built_in_problem("leetcode"), 0));
    const char *form = "class Solution:\n  def ladderLength(self, begin, end, words):\n"
                       "    stack = [(%s, 1)]\n";
    cr_expect(!has_pattern(&book, "$twoended", text_replace(form, "%s", "begin")));
    cr_expect(has_pattern(&book, "$twoended", text_replace(form, "%s", "end")));
}
