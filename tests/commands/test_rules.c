#include "harness/shell.h"

SHELL_SUITE(rules);

Test(rules, add_drop_joins_words_of_different_lengths) {
    put_file("q", "cat horse\ncar cheat\nsleep awake\n");
    expect_output(sh("ladder solve --queries q --add-drop"), 0,
                  "cat -> cot -> hot -> hoe -> hose -> horse (5 steps)\n"
                  "car -> ... -> cheat (3 steps)\nsleep -> ... -> awake (7 steps)\n");
    expect_output(sh("ladder solve 사 첫사랑 -w 사랑,첫사랑,사과 --add-drop"), 0,
                  "사 -> 사랑 -> 첫사랑 (2 steps)\n");
    expect_error(sh("ladder solve car cheat"), "\"car\" has 3 letters ..., or use --add-drop");
}

Test(rules, a_doubled_letter_makes_one_ladder_and_ladders_come_alphabetically) {
    expect_output(sh("ladder solve cool col -w cool,col --add-drop --count"), 0,
                  "1 shortest ladder of 1 step from cool to col\n");
    expect_output(sh("ladder solve ab ba -w b,bb,bab,aba,aa,a,ba --add-drop --all"), 0,
                  "ab -> a -> ba\nab -> aa -> ba\nab -> aba -> ba\nab -> b -> ba\nab -> bab -> ba\n"
                  "ab -> bb -> ba\n6 shortest ladders of 2 steps from ab to ba\n");
}

Test(rules, stats_describes_the_graph_that_they_leave) {
    expect_members(json_line(sh("ladder stats -w a,at,cat,cart,cot,x --add-drop --avoid x --json")),
                   "{'length': null, 'words': 5, 'edges': 4, 'diameter': 3, 'pairs_by_steps': "
                   "[4, 4, 2], 'hardest_pair': ['a', 'cart']}");
}

Test(rules, a_banned_word_is_in_no_ladder) {
    expect_output(
        sh("ladder solve hit cog -w hot,dot,dog,lot,log,cog --avoid DOT --all"), 0,
        "hit -> hot -> lot -> log -> cog\n1 shortest ladder of 4 steps from hit to cog\n");
    expect_output(sh("ladder solve hit cog -w hot,dot,dog,lot,log,cog --avoid dot --avoid log"), 1,
                  "no ladder from hit to cog: the words are not connected\n");
    expect_output(sh("ladder solve hit hot -w hot --avoid 'hit horse'"), 1,
                  "no ladder from hit to hot: the first word is banned\n");
    expect_output(sh("ladder solve cool coop -w cool,coop,co-op --avoid coop"), 1,
                  "no ladder from cool to coop: the target is banned\n");
}

Test(rules, costs_are_in_the_answer) {
    expect_members(json_line(sh("ladder solve cold cord --cost alphabet --json")),
                   "{'solver': 'dijkstra', 'steps': 1, 'cost': 6, 'shortest': true}");
    expect_members(json_line(sh("ladder solve less more --cost rarity -s bfs-level --json")),
                   "{'steps': 4, 'cost': 19, 'shortest': false}");
    expect_members(json_line(sh("ladder solve cold warm --cost steps --count --json")),
                   "{'solver': 'bfs-bidirectional', 'cost': 4, 'shortest': true, 'count': 3}");
    expect_members(json_line(sh("ladder solve a b -w a --cost alphabet --json")), "{'cost': null}");
    expect_output(sh("ladder solve cat cord -w cart,card,cord --add-drop --cost alphabet"), 0,
                  "cat -> cart -> card -> cord (3 steps, cost 56)\n");
    ran compared = sh("ladder compare less more --cost rarity -s bfs-level,astar");
    expect_line(compared, 0, "bfs-level 4 19 ... costs 14 more");
    expect_line(compared, 0, "less -> loss -> lose -> love -> move -> more (5 steps, cost 5)");
    expect_line(sh("ladder trace cold cord --cost alphabet"), 0, "cold (cost 0) finds ...");
}

Test(rules, rarity_comes_from_counts_at_any_scale) {
    const char *const scales[] = {"", "000000000000", "e-9"};
    put_file("q", "zz aa\naa ab\naa ac\naa ad\naa ae\n");
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++)
        expect_output(sh("printf '%%s%s\\n' the,64 aa,64 ab,17 ac,4 AC,4 ad,0 ae,2 >counts; "
                         "ladder solve --queries q -d counts --cost rarity",
                         scales[i]),
                      0,
                      "no ladder ...\naa -> ab (1 step, cost 2)\naa -> ac (1 step, cost 4)\n"
                      "aa -> ad (1 step, cost 7)\naa -> ae (1 step, cost 6)\n");
}

Test(rules, rarity_comes_from_knuths_weights) {
    put_file("words.dat", "* File \"words.dat\" from the Stanford GraphBase\naaaaa\nbaaaa\n"
                          "caaaa+1,1,1,1,1,1,1\ndaaaa*\neaaaa*9000\n* End of file\n");
    put_file("q", "aaaaa baaaa\naaaaa caaaa\naaaaa daaaa\naaaaa eaaaa\n");
    expect_output(sh("ladder solve --queries q -d words.dat --cost rarity"), 0,
                  "... cost 16)\n... cost 11)\n... cost 9)\n... cost 0)\n");
}

Test(rules, what_is_not_served_is_refused) {
    const char *const cases[][2] = {
        {"solve cold warm --cost money",
         "unknown cost \"money\"; choose from steps, alphabet, rarity"},
        {"solve cold warm --cost rarity --all",
         "--all and --count ... do not go with --cost rarity"},
        {"solve cold warm --cost alphabet --count", "--all and --count ... with --cost alphabet"},
        {"solve a b -w a,b --cost rarity", "--cost rarity needs ... this list has no counts; ..."},
        {"stats --length 4 --cost alphabet", "stats ... does not go with --cost alphabet"},
        {"stats --length 4 --add-drop",
         "--add-drop joins the words of every length; leave out --length"},
        {"solve cold warm --avoid 123", "--avoid: it has no words: ..."}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        expect_error(sh("ladder %s", cases[i][0]), cases[i][1]);
}

Test(rules, the_terminal_marks_an_added_letter) {
    only_in_test_all("script(1)");
    expect_output(
        sh("TERM=xterm NO_COLOR= script -qec 'ladder solve cat cord -w cart,car,cor,cord "
           "--add-drop; ladder solve cart cat --add-drop' /dev/null"),
        0,
        "cat -> ca\033[1;4;36mr\033[0m -> c\033[1;4;36mo\033[0mr -> cor\033[1;4;32md\033[0m "
        "(3 steps)\r\ncart -> cat (1 step)\r\n");
}

Test(rules, a_heap_can_hold_more_entries_than_there_are_words) {
    json_t *result = json_line(sh("printf '%%s\\n' {f,j,l,n,o,q,t,w}{f,j,l,n,o,q,t,w} ee | "
                                  "ladder solve ww ee -d - -s astar --cost alphabet --json"));
    cr_expect_gt(number_at(result, "peak_frontier"), 65);
    expect_members(json_line(sh("ladder list --json | grep '\"name\":\"astar\"'")),
                   "{'memory': 'O(N + E)'}");
}
