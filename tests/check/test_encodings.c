#include "check/fix/diff.h"
#include "harness/shell.h"
#include "support/encoding.h"
#include "support/random.h"
#include "words/source.h"

SHELL_SUITE(encodings);

static void expect_source(const char *bytes, const char *wanted) {
    g_autoptr(GString) saved = g_string_new(bytes), text = decode_source(saved, NULL);
    cr_assert(g_pattern_match_simple(wanted, text->str), "%s", text->str);
}

Test(encodings, a_source_is_what_it_says_or_else_what_was_chosen) {
    expect_source("# \xb1\xe8", "# 김");
    expect_source("# coding: latin-1\nM\xfcller", "*Müller");
    expect_source("#!python\n# -*- coding: shift_jis -*-\n# \x95\x5c", "*# 表");
    expect_source("단어 = 1 # \xff", "단어 = 1 # ?");
    choose_encoding("cp1252");
    expect_source("M\xfcller O\x92"
                  "Brien",
                  "Müller O’Brien");
    expect_source("김", "김");
    expect_source("\xb1\xe8", "±è");
}

Test(encodings, any_bytes_in_a_comment_spare_the_code_and_survive_an_edit) {
    rng random = {22};
    for (int round = 0; round < 300; round++) {
        g_autoptr(GString) saved = g_string_new("a = 1; /* ");
        for (size_t count = 1 + random_below(&random, 6); count > 0; count--)
            g_string_append_c(saved, (char)(0x80 + random_below(&random, 0x80)));
        g_string_append(saved, "*/ b = 2;\nc = 3;\n");
        g_autoptr(GString) text = decode_source(saved, NULL);
        cr_assert(g_str_has_suffix(text->str, "*/ b = 2;\nc = 3;\n"), "%s", text->str);
        cr_assert_not(has_undecoded_code(text->str));
        text->str[0] = 'z';
        g_autoptr(GString) edited = save_like(saved, text->str);
        saved->str[0] = 'z';
        cr_assert(g_string_equal(edited, saved), "round %d", round);
    }
}

#define ONE_CASE "--json --begin aaa --target aab -w aab,bbb,ccc"

Test(encodings, only_code_that_cannot_be_decoded_is_not_run) {
    put_file("a.c", "int solution(char *a, char *b, char **c, int n) {\n"
                    "    int z\xe4hler = 1; return z\xe4hler; }\n");
    put_file("b.c", "int solution(char *a, char *b, char **c, int n) { return /* z\xe4h */ }\n");
    expect_members(json_line(sh("ladder check a.c " ONE_CASE)),
                   "{'verdict': 'not-run', 'explanation': 'the code in a.c is neither UTF-8 nor "
                   "cp949; name its encoding with --encoding'}");
    expect_members(json_line(sh("ladder check a.c --encoding cp1252 " ONE_CASE)),
                   "{'verdict': 'correct'}");
    expect_members(json_line(sh("ladder check b.c " ONE_CASE)), "{'verdict': 'build-error'}");
    expect_error(sh("ladder check a.c --encoding klingon"), "unknown encoding \"klingon\"; ...");
}

Test(encodings, a_python_helper_may_declare_its_encoding) {
    only_in_test_all("Python");
    must("mkdir -p in/ann; cd in/ann; printf '# coding: cp949\\n# \\xb1\\xe8 \\xff\\n' > graph.py;"
         "sed 's/solution(/search(/' \"$SRC/tests/fixtures/correct/programmers.py\" >> graph.py");
    put_file("in/ann/a.py", "import graph\ndef solution(a, b, c): return graph.search(a, b, c)\n");
    expect_members(json_line(sh("ladder grade in --out out --json")), "{'score': 100}");
}

Test(encodings, half_a_japanese_letter_does_not_continue_a_comment) {
    expect_source("// \x95\x5c\r\nint a;\n#define B /* \x95\x5c */ \\\n2",
                  "// ??\nint a;\n#define B /* ?? */ \\\n2");
    expect_source("// \x95\x5c\nint a;", "// ?" UNDECODED_BACKSLASH "\nint a;");
    expect_source("// 表\\\nint a;", "// 表\\\nint a;");
}

Test(encodings, a_no_break_space_reaches_the_compiler) {
    put_file("a.c", "int solution(char *a, char *b, char **c, int n) { return\u00A01; }\n");
    put_file("b.c", "int solution(char *a, char *b, char **c, int n) { return 1; /*\u00A0*/ }\n");
    expect_members(json_line(sh("ladder check a.c " ONE_CASE)), "{'verdict': 'build-error'}");
    expect_members(json_line(sh("ladder check b.c " ONE_CASE)), "{'verdict': 'correct'}");
}
