/* The two cases in which a depth-first search is the better choice. */
#include "measure/grid.h"
#include "measure/report/questions/finding.h"

static bool takes_any_ladder(const experiment *run, const bench_row *row) {
    return on_base_finder(run, row) && row->solver == wl_solver_named("dfs-first");
}

/* Its row on the last list of that family that both it and plain BFS finished, or NULL. That is the
 * largest, or among the lists of a chosen depth, the deepest. */
static const bench_row *rival_of_bfs(const experiment *run, const family *kind, const char *solver,
                                     bool by_depth) {
    for (size_t i = run->lists->len; i-- > 0;) {
        const test_list *list = run->lists->pdata[i];
        if (list->kind == kind && (by_depth ? list->steps > 0 : !list->grid_only) &&
            row_of(run, list, solver) && row_of(run, list, "bfs-level"))
            return row_of(run, list, solver);
    }
    return NULL;
}

static estimate against_bfs(const experiment *run, const bench_row *row, measure what) {
    return ratio_of(row, row_of(run, row->list, "bfs-level"), what);
}

static void say_about_memory(const experiment *run, finding *out) {
    const bench_row *dfs = rival_of_bfs(run, &tree_family, "dfs-deepening", false);
    dfs = dfs ? dfs : rival_of_bfs(run, run->featured->kind, "dfs-deepening", false);
    if (!dfs)
        return;
    const bench_row *bfs = row_of(run, dfs->list, "bfs-level");
    say(out->answer,
        "DFS %s in memory: on %s, `dfs-deepening` remembers %s words and plain BFS %s, for %s the "
        "expansions.",
        beats(dfs, bfs, REMEMBERED) ? "wins" : "does not win", list_in_words(dfs->list),
        figure_in_words(dfs->means[REMEMBERED], REMEMBERED),
        figure_in_words(bfs->means[REMEMBERED], REMEMBERED),
        ratio_in_words(against_bfs(run, dfs, EXPANDED)));
    cite(out, "dfs-deepening");
}

static const char *work_of(const experiment *run, const bench_row *dfs) {
    return ratio_in_words(against_bfs(run, dfs, EXPANDED));
}

static void say_about_any_ladder(const experiment *run, finding *out) {
    const bench_row *english = rival_of_bfs(run, &english_family, "dfs-first", true),
                    *grid = rival_of_bfs(run, &layers_family, "dfs-first", true),
                    *tree = rival_of_bfs(run, &tree_family, "dfs-first", false),
                    *dfs = english ? english : grid;
    if (!dfs)
        return;
    new_paragraph(out->answer);
    say(out->answer,
        "%s when any ladder will do and ladders are plentiful: on %s, `dfs-first` expands %s as "
        "many words as BFS.",
        against_bfs(run, dfs, EXPANDED).high < 1 ? "DFS can do less work"
                                                 : "In this run, DFS does no less work",
        list_in_words(dfs->list), work_of(run, dfs));
    say(out->evidence,
        "There, `dfs-first` takes %s the time of BFS. The price is its ladder, which has %s steps "
        "on average.",
        ratio_in_words(against_bfs(run, dfs, SEARCH_TIME)),
        mean_in_words(per_query(dfs, dfs->steps)));
    if (grid && grid != dfs)
        say(out->evidence, "On %s, a grid with very many ladders, it expands %s as many words.",
            list_in_words(grid->list), work_of(run, grid));
    if (tree)
        say(out->evidence, "On %s, which has only one ladder, it expands %s as many.",
            list_in_words(tree->list), work_of(run, tree));
}

static void count_wins(const experiment *run, row_filter *wanted, const char *who, GString *out) {
    size_t lists = 0, leaner = 0, faster = 0;
    for (size_t i = 0; i < run->lists->len; i++) {
        g_autoptr(GPtrArray) field = field_on(run, run->lists->pdata[i], wanted);
        const bench_row *bfs = row_of(run, run->lists->pdata[i], "bfs-level");
        bool lean = false, fast = false;
        for (size_t k = 0; bfs && k < field->len; k++) {
            lean |= has_memory_figures(field->pdata[k]) && beats(field->pdata[k], bfs, REMEMBERED);
            fast |= beats(field->pdata[k], bfs, SEARCH_TIME);
        }
        lists += bfs && field->len > 0;
        leaner += lean;
        faster += fast;
    }
    if (lists > 0)
        say(out, "%s finishes %s. It beats plain BFS in memory on %s, and in time on %s.", who,
            counted((double)lists, "list"), leaner ? phrase("%zu", leaner) : "none",
            faster ? phrase("%zu", faster) : "none");
}

static void show_any_ladder(const experiment *run, finding *out) {
    chart *plot = add_chart(
        out, chart_new("any-ladder", "When any ladder will do", "depth d, in steps",
                       "words expanded by dfs-first for each one by bfs-level", RATIO_AXIS));
    add_phrase(plot->notes, "DFS does less work below 1×.");
    table *grid = add_table(out, "`dfs-first` divided by plain BFS",
                            "lists|>words|>d|>its steps|>expanded|>time|>remembered");
    for (size_t i = 0; i < run->lists->len; i++) {
        const test_list *list = run->lists->pdata[i];
        const bench_row *row = row_of(run, list, "dfs-first");
        if (!row || !list->steps || !row_of(run, list, "bfs-level") ||
            list !=
                grid_list(run, list->kind, middle_value(run, list->kind, BRANCHING), list->steps))
            continue;
        chart_point(plot,
                    (chart_line){.name = list->family_name, .style = style_of_family(list->kind)},
                    (double)list->steps, against_bfs(run, row, EXPANDED));
        table_add(grid, "%s", list->family_name);
        table_add(grid, "%s", count_label((double)list->size).text);
        table_add(grid, "%zu", list->steps);
        table_add(grid, "%s", mean_in_words(per_query(row, row->steps)));
        table_add(grid, "%s", work_of(run, row));
        table_add(grid, "%s", ratio_in_words(against_bfs(run, row, SEARCH_TIME)));
        table_add(grid, "%s", ratio_in_words(against_bfs(run, row, REMEMBERED)));
        cite(out, "dfs-first");
    }
}

static void answer_dfs_wins(const experiment *run, finding *out) {
    say_about_memory(run, out);
    say_about_any_ladder(run, out);
    new_paragraph(out->evidence);
    count_wins(run, is_exact_dfs, "Some DFS that finds a shortest ladder", out->evidence);
    count_wins(run, takes_any_ladder, "`dfs-first`, which takes any ladder,", out->evidence);
    show_any_ladder(run, out);
}

const question dfs_wins_question = {
    .id = "dfs-wins",
    .topic = "When DFS wins",
    .text = "When does DFS win?",
    .why = "BFS must remember every word that is nearer than the target, while DFS needs only the "
           "path that it is on. "
           "BFS must also expand those words, so a far target costs it nearly the whole list. "
           "Where many paths lead to the target, "
           "DFS need not find any particular one. It meets the target after about half of the "
           "words, whether that is near or far. "
           "So DFS can win when the target is far, and it loses badly when the target is near.",
    .lesson = "9-bfs-or-dfs.md",
    .answer = answer_dfs_wins};
