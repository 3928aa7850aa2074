#include "harness/shell.h"
#include "wordladder.h"

SHELL_SUITE(trace);

#define EXAMPLE "hit cog -w hot,dot,dog,lot,log,cog"

Test(trace, has_an_event_for_each_word_expanded) {
    const char *queries[] = {EXAMPLE, "cold warm --max-work 3000", "aaa bbb -w aab,aac,bbb"};
    for (size_t s = 0; wl_solver_at(s); s++) {
        for (size_t q = 0; q < G_N_ELEMENTS(queries); q++) {
            ran traced = sh("ladder trace %s -s %s --json", queries[q], wl_solver_at(s)->name);
            ran solved = sh("ladder solve %s -s %s --json", queries[q], wl_solver_at(s)->name);
            const json_t *events = json_lines(traced),
                         *last = json_array_get(events, json_array_size(events) - 1);
            double expands = 0;
            for (size_t i = 0; i < json_array_size(events); i++)
                expands += g_str_equal(text_at(json_array_get(events, i), "event"), "expand");
            cr_assert_eq(expands, number_at(json_line(solved), "expanded"), "%s",
                         wl_solver_at(s)->name);
            cr_assert_str_eq(text_at(last, "event"), "done");
            cr_assert(json_equal(json_object_get(last, "ladder"),
                                 json_object_get(json_line(solved), "ladder")));
            cr_assert_eq(traced.code, solved.code);
        }
    }
}

Test(trace, says_when_it_stops) {
    expect_run(sh("ladder trace cold warm --max-events 10"), 0, "stops after 10 events");
    cr_assert_eq(json_array_size(json_lines(sh("ladder trace cold warm --max-events 10 --json"))),
                 11);
}

Test(trace, graphviz_draws_the_ladder) {
    only_in_test_all("Graphviz");
    expect_output(
        sh("ladder trace " EXAMPLE
           " -s astar,dfs-first --dot g.dot && dot -Tsvg g.dot | grep -c 'stroke-width=\"4\"'"),
        0, "8\n");
}
