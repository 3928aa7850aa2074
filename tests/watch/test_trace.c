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

/* Appends a script to the page, and returns the page as Chromium has it afterwards. */
static ran in_browser(const char *query, const char *script) {
    put_file("script.js", script);
    return sh("ladder trace %s --html p.html && (echo '<script>'; cat "
              "\"$SRC/tests/watch/drive_page.js\" script.js; echo '</script>') >>p.html && "
              "chromium --headless --disable-gpu --disable-quic --no-first-run "
              "--disable-background-networking --disable-component-update "
              "--disable-sync $([ $(id -u) = 0 ] && echo --no-sandbox) --user-data-dir=profile "
              "--virtual-time-budget=20000 --dump-dom \"file://$PWD/p.html\" "
              "2>/dev/null | grep '<title>'",
              query);
}

Test(trace, the_page_replays_by_keyboard) {
    only_in_test_all("Chromium");
    expect_run(
        in_browser(EXAMPLE " -s bfs-level,dfs-backtrack",
                   "drive(async () => {"
                   "  press('ArrowRight', 12); press('ArrowLeft');"
                   "  see('#position', 'step 11 of 41'); see('main .current', 'dog,dot');"
                   "  see('main .abandoned', 'lot,dog,log'); see('.frontier', 'queue (1): "
                   "log,stack (3): hit hot dot');"
                   "  press('Home'); press(' '); await wait(1100); press(' '); await wait(1000);"
                   "  see('#position', 'step 3 of 41');"
                   "  press('+', 2); press(' '); await wait(3000); see('#play', 'Play');"
                   "  see('.counters', 'expanded 5 · compared 15,expanded 16 · compared 48');"
                   "  scrub(1); see('.said', 'Put hit in the queue.,Started at hit: depth 0.');"
                   "});"),
        0, "all as expected");
}

Test(trace, the_page_folds_a_large_search) {
    only_in_test_all("Chromium");
    expect_run(
        in_browser(
            "cold warm -s bfs-level,bfs-bidirectional,astar,dfs-backtrack --max-work 9000",
            "drive(async () => {"
            "  press('End'); see('section:first-child g.on-ladder', 'cold,cord,card,ward,warm');"
            "  if (document.querySelectorAll('section:first-child g').length > 60) throw 'too many "
            "boxes';"
            "});"),
        0, "all as expected");
}
