/* The expected figures were computed with igraph 0.10.2, on Debian 12's word lists. NetworkX 2.8.8
 * gives the same steps. */
#include "harness/shell.h"

SHELL_SUITE(real_lists);

static void expect_agreement(json_t *expected, const json_t *got, const char *what) {
    cr_assert_gt(json_object_size(expected), 0, "%s", what);
    const char *key;
    json_t *value;
    json_object_foreach(expected, key, value)
        cr_expect(json_equal(value, json_object_get(got, key)), "%s: %s", what, key);
}

Test(real_lists, match_igraph) {
    only_in_test_all("Debian's English, French, German and Korean lists");
    const json_t *lists = json_lines(sh("cat \"$SRC/tests/fixtures/real-lists.jsonl\""));
    cr_assert_eq(json_array_size(lists), 4);
    for (size_t i = 0; i < 4; i++) {
        const json_t *list = json_array_get(lists, i), *queries = json_object_get(list, "queries");
        json_t *stats = json_object_get(list, "stats");
        expect_agreement(stats,
                         json_line(sh("%s >list; ladder stats -d list --length %.0f --json",
                                      text_at(list, "list"), number_at(stats, "length"))),
                         text_at(list, "list"));
        g_autofree char *text = json_dumps(queries, 0);
        put_file("queries", text);
        const char *solvers[] = {"bfs-level", "bfs-pair", "bfs-bidirectional", "astar", "dijkstra",
                                 "bfs-tuned", "table"};
        for (size_t s = 0; s < G_N_ELEMENTS(solvers); s++) {
            const json_t *answers = json_lines(
                sh("ladder solve -d list --queries queries -s %s --count --json", solvers[s]));
            cr_assert(json_array_size(queries) > 0 &&
                      json_array_size(answers) == json_array_size(queries));
            for (size_t q = 0; q < json_array_size(queries); q++)
                expect_agreement(json_array_get(queries, q), json_array_get(answers, q),
                                 solvers[s]);
        }
    }
}
