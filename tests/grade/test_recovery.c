#include "check/grade/intake/notebook.h"
#include "check/grade/intake/online_text.h"
#include "check/source/scanning.h"
#include "harness/shell.h"

SHELL_SUITE(recovery);

typedef GString *recoverer(const GString *, const problem *, const language **, GError **);

/* `wanted` is the language and the code, or the error. */
static void expect_code(recoverer *recover, const char *saved, const char *wanted) {
    g_autoptr(GString) bytes = g_string_new(saved);
    g_autoptr(GError) error = NULL;
    const language *spoken = NULL;
    g_autoptr(GString) code = recover(bytes, NULL, &spoken, &error);
    g_autofree char *found =
        g_strconcat(spoken ? spoken->name : "", ":", code ? code->str : error->message, NULL);
    cr_expect_str_eq(found, wanted, "%s", found);
}

Test(recovery, a_notebook_gives_its_code_cells_without_magics) {
    g_autofree char *notebook = g_strdelimit(
        g_strdup(
            "{'cells': [{'cell_type': 'markdown', 'source': ['# Title']},"
            "{'cell_type': 'code', 'source': '!pip install x\\n%time a = 7 \\\\\\n  % 2\\nlen?'},"
            "{'cell_type': 'code', 'source': ['%%bash\\n', 'ls']},"
            "{'cell_type': 'code', 'source': 'oops', 'outputs': [{'output_type': 'error'}]},"
            "{'cell_type': 'code', 'source': ['%%time\\n', 'def f():\\n', '    d = %pwd']}]}"),
        "'", '"');
    expect_code(code_in_notebook, notebook,
                "python:pass # !pip install x\na = 7 \\\n  % 2\npass # len?\npass # %%time\ndef "
                "f():\n    pass # d = %pwd\n");
    expect_code(code_in_notebook,
                "{\"cells\": [], \"metadata\": {\"kernelspec\": {\"language\": \"R\"}}}",
                ":it is not in a language that ladder can run");
    expect_code(code_in_notebook, "{\"cells\": [",
                ":it is damaged, or older than version 4 of the notebook format");
}

Test(recovery, online_text_gives_code_only_if_it_is_intact) {
    expect_code(code_in_online_text,
                "<p>Here:</p><pre><code>def f(a):\n    return a &lt; 1</code></pre>",
                "python:def f(a):\n    return a < 1\n");
    expect_code(code_in_online_text,
                "<title>HW: Ann</title><h1>HW: Ann</h1>\n<div>\n  <p>def f(a):<br>\n&nbsp; &nbsp; "
                "a = 1</p>\n"
                "<p>&nbsp; &nbsp; <span>return</span> a</p>\n</div>",
                "python:def f(a):\n    a = 1\n    return a\n");
    expect_code(code_in_online_text, "<pre>int solution(vector<string> a) { std::cout; }</pre>",
                ":some of its code was treated as HTML, and is lost");
    expect_code(code_in_online_text, "<p>See https://example.org/ann</p>",
                ":it holds a web address, or code that ladder does not recognize");
    expect_code(code_in_online_text, "<p>Sorry, I was ill.</p>", ":");
}

Test(recovery, the_syntax_of_each_sample_tells_its_own_language) {
    g_auto(GStrv) paths =
        g_strsplit(must("ls \"$SRC\"/tests/fixtures/{correct,languages}/*").out, "\n", -1);
    cr_assert_geq(g_strv_length(paths), 18);
    for (char **path = paths; **path; path++)
        cr_expect_eq(language_by_syntax(must("cat '%s'", *path).out, NULL), language_of(*path),
                     "%s", *path);
}

Test(recovery, recovered_code_earns_its_score_but_never_a_doubtful_0) {
    only_in_test_all("Python");
    must("mkdir -p in/{ann,bo,cy,di}; f=$SRC/tests/fixtures/correct/programmers.py; echo 'x = 1' > "
         "in/ann/utils.py;"
         "cell() { python3 -c 'import json, sys; print(json.dumps({\"cells\": "
         "[{\"cell_type\": \"code\", \"source\": sys.stdin.read()}]}))'; };"
         "cell < $f > in/ann/a.ipynb; { cat $f; echo 'display(1)'; } | cell > in/bo/a.ipynb;"
         "{ echo '<pre>'; sed 's/</\\&lt;/g' $f; } > in/cy/onlinetext.html; sed 's/^ *//' "
         "in/cy/*.html > in/di/onlinetext.html");
    json_t *rows = json_lines(sh("ladder grade in --out out --json"));
    expect_members(json_array_get(rows, 0), "{'files': ['a.ipynb'], 'score': 100}");
    expect_members(json_array_get(rows, 1), "{'verdict': 'not-run', 'score': null}");
    expect_members(json_array_get(rows, 2), "{'files': ['onlinetext.html'], 'score': 100}");
    expect_members(json_array_get(rows, 3), "{'verdict': 'not-run', 'score': null}");
}
