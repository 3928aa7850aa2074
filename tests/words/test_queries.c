#include "harness/shell.h"
#include "words/queries.h"

SHELL_SUITE(queries);

static char *read_pairs(const char *text) {
    g_autoptr(GString) bytes = g_string_new(text);
    g_autoptr(query_list) queries = query_list_new();
    g_autoptr(GError) error = NULL;
    if (!query_list_parse(queries, bytes, NULL, &error))
        return g_strdup(error->message);
    GString *pairs = g_string_new(NULL);
    for (size_t i = 0; i < queries->items->len; i++)
        g_string_append_printf(pairs, "%s>%s ", query_at(queries, i)->begin,
                               query_at(queries, i)->target);
    return g_string_free(pairs, FALSE);
}

Test(queries, come_in_many_forms) {
    const char *texts[] = {
        "cold warm\ncafé care\n",
        "\xEF\xBB\xBF# mine\r\n\r\n  COLD\tWarm \r\ncafe\u0301\u00A0care",
        "begin,target,steps\n\"cold\",\"warm\",4\ncafé,care,2\n",
        "Homework for week two\n\n1. cold -> warm\n2. café → care # short\n",
        "Weekly report;;\n;;\nstart;end\ncold;warm\ncafé;care\n",
        "[[\"cold\", \"warm\"], [\"café\", \"care\"]]",
        "sep=,\nnote,target,begin\nthe usual one,warm,cold\n,care,café\n",
        "Ladders from Carroll to try\n\n2\ncold warm\ncafé care\n",
        "- cold -> warm\n- café -> care\n",
        "•cold → warm\n•café → care\n",
        "-cold warm\n-café care\n",
        "#1 cold warm\n#2 café care\n",
        "a) cold warm\nb) café care\n",
        "[1] cold warm\n[2] café care\n",
        "(1) cold warm (4)\n(2) café care [2 steps]\n",
        "1.cold/warm\n2.café/care\n",
        "(cold, warm)\n(café, care)\n",
        "cold - warm\ncafé – care\n",
        "cold—warm\ncafé-care\n",
        "cold-->warm\ncafé=>care\n",
        "cold、warm\ncafé\u3000care\n",
        "cold: warm, 4 steps\ncafé: care\n",
        "1. cold to warm\n2. café to care\n",
        "From COLD to WARM.\nTurn CAFÉ into CARE in 2 steps.\n",
        "Word ladders\ncold warm\ncafé care\n",
        "Word list\n- cold warm\n- café care\n",
        "Word list\n\ncold warm\ncafé care\n",
        "```text\ncold warm\ncafé care\n```\n",
        "```json\n[[\"cold\", \"warm\"], [\"café\", \"care\"]]\n```\n",
        "Homework\ncold warm\ncafé care\n",
        "Homework 3\n==========\nDue on Monday\ncold warm\ncafé care\n",
        "puzzles for week 2\ncold warm\ncafé care\n",
        "try these:\ncold warm\ncafé care\n",
        "Ladders to solve\ncold to warm\ncafé to care\n",
        "From -> To\n1. cold -> warm\n2. café -> care\n",
        "| From | To |\n|---|---|\n| cold | warm |\n| café | care |\n",
        ("# Mine\n\n| # | Goal | Start | Hint |\n|--:|:--|:--|--|\n| 1 | `warm` | **cold** | an "
         "old "
         "one |\n| 2 | care | café | |\n"),
        "| This | That |\n| --- | --- |\n| cold | warm |\n| café | care |\n",
        "src,dst\ncold,warm\ncafé,care\n",
        "# mine\n[[\"cold\", \"warm\"], [\"café\", \"care\"]]",
        "[('cold', 'warm'), ('café', 'care')]",
        "{\"begin\":\"cold\",\"target\":\"warm\"}\n{\"begin\":\"café\",\"target\":\"care\"}\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *got = read_pairs(texts[i]);
        cr_expect_str_eq(got, "cold>warm café>care ", "from:\n%s\ngot: %s", texts[i], got);
    }
}

Test(queries, a_bad_line_is_named_and_never_dropped) {
    const char *cases[][2] = {
        {"cold warm\ncold\n", "line 2: expected two words"},
        {"cold warmer\n\nhead tail\n", "cold>warmer head>tail "},
        {"[[\"cold\", \"warm\"], 3]", "query 2: expected"},
        {"Cold warmer\nHead tails\n\ncat dog\n", "cold>warmer head>tails cat>dog "},
        {"cold\ncat dog\n", "line 1: expected two words"},
        {"cold warm heat\ncat dog\n", "line 1: expected two words"},
        {"Cold warm\ncat dog\n", "cold>warm cat>dog "},
        {"to go\ngo to do\n", "to>go go>do "},
        {"# nothing\n", "there are no pairs"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *got = read_pairs(cases[i][0]);
        cr_expect(g_str_has_prefix(got, cases[i][1]), "%s", got);
    }
}

Test(queries, every_saved_form_is_answered) {
    const char *names[] = {"bullets.txt", "dashes.txt", "table.md", "to.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        expect_output(sh("ladder solve --queries \"$SRC/tests/fixtures/queries/%s\"", names[i]), 0,
                      "cold -> ... -> warm (4 steps)\ncat -> ... -> dog (3 steps)\n");
}

Test(queries, a_pair_that_cannot_be_asked_does_not_stop_the_rest) {
    sh("printf 'cat cot\\ncat horse\\nco-d warm\\ncold cord\\n' >pairs");
    ran text = sh("ladder solve --queries pairs");
    expect_output(text, 2,
                  "cat -> cot (1 step)\n"
                  "invalid pair on line 2: \"cat\" has 3 letters and \"horse\" has 5; ...\n"
                  "invalid pair on line 3: \"co-d\" is not a word: ...\n"
                  "cold -> cord (1 step)\n");
    cr_expect_str_eq(text.err, "ladder: 2 of 4 pairs could not be used\n");
    expect_members(json_line(sh("ladder solve --queries pairs --json | sed -n 2p")),
                   "{'begin': 'cat', 'target': 'horse', 'status': 'invalid', 'steps': null, "
                   "'ladder': null}");
}
