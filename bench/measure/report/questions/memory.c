#include "measure/report/questions/finding.h"

#include <math.h>

static void say_who_is_leanest(const experiment *run, const GPtrArray *field, GString *out) {
    g_autoptr(GPtrArray) leaders = leaders_of(field, MEMORY);
    const bench_row *least = best_of(field, MEMORY),
                    *plain = row_of(run, run->heat_list, "bfs-level");
    if (field->len < 2)
        return;
    say(out, "On %s, %s %s the smallest queue or stack: %s%s.", list_in_words(least->list),
        solvers_in_words(leaders), leaders->len == 1 ? "has" : "have",
        bytes_label((double)least->bytes).text,
        plain && plain->bytes > least->bytes
            ? phrase(", where plain BFS needs %s", bytes_label((double)plain->bytes).text)
            : "");
}

static void say_where_dfs_wins(const experiment *run, finding *out) {
    size_t lists = 0, smaller = 0, faster = 0;
    const bench_row *lean = NULL, *beaten = NULL;
    for (size_t i = 0; i < run->lists->len; i++) {
        g_autoptr(GPtrArray) field = field_on(run, run->lists->pdata[i], is_exact_dfs);
        const bench_row *dfs = best_of(field, MEMORY),
                        *bfs = row_of(run, run->lists->pdata[i], "bfs-level");
        if (!dfs || !bfs)
            continue;
        lists++;
        smaller += dfs->bytes < bfs->bytes;
        faster += best_of(field, SEARCH_TIME)->search.high < bfs->search.low;
        if (dfs->bytes < bfs->bytes &&
            (!lean || bfs->bytes * lean->bytes > beaten->bytes * dfs->bytes)) {
            lean = dfs;
            beaten = bfs;
        }
    }
    if (lists > 0)
        say(out->answer,
            "A DFS finds the shortest ladders on %s; it beats plain BFS in memory on %s, and in "
            "time on %s.",
            counted((double)lists, "list"), smaller ? phrase("%zu", smaller) : "none",
            faster ? phrase("%zu", faster) : "none");
    if (lean)
        say(out->evidence,
            "DFS saves most on %s: `%s` holds %s where `bfs-level` holds %s, and takes %s the "
            "time.",
            list_in_words(lean->list), lean->solver->name, bytes_label((double)lean->bytes).text,
            bytes_label((double)beaten->bytes).text,
            ratio_label(lean->search.value / beaten->search.value).text);
}

static void add_peaks(const experiment *run, const GPtrArray *field, finding *out) {
    table *grid = add_table(out,
                            phrase("Memory on %s, or on the most that a search finished",
                                   list_in_words(run->heat_list)),
                            "search|>words|>most words waiting|>queue or stack|>index|>steps "
                            "found|>shortest|in theory");
    for (size_t i = 0; i < run->solvers->len; i++) {
        bench_row series = series_on(run->heat_list, run->solvers->pdata[i], run->base_finder);
        const bench_row *row = finished_row(run, series.list, series.solver, series.finder);
        row = row ? row : last_finished(run, series);
        if (!row)
            continue;
        bool ladders = !isnan(row->list->mean_steps);
        table_add(grid, "%s", table_name(row));
        table_add(grid, "%s", count_label((double)row->list->size).text);
        table_add(grid, "%s", count_label((double)row->peak_frontier).text);
        add_figure(grid, field, row, MEMORY);
        table_add(grid, "%s", bytes_label((double)(row->index_bytes + row->prepared_bytes)).text);
        table_add(grid, "%s", ladders ? mean_in_words(per_query(row, row->steps)) : "-");
        table_add(grid, "%s", ladders ? mean_in_words(row->list->mean_steps) : "-");
        table_add(grid, "%s", row->solver->memory_cost);
    }
}

static void answer_memory(const experiment *run, finding *out) {
    g_autoptr(GPtrArray) field = field_on(run, run->heat_list, is_rival_search);
    say_who_is_leanest(run, field, out->answer);
    say_where_dfs_wins(run, out);
    add_peaks(run, field, out);
    g_auto(size_chart) drawn = size_chart_start(run, out, "question-3", "The memory of BFS and DFS",
                                                run->heat_list, MEMORY);
    const bench_row *least = best_of(field, MEMORY);
    for (size_t i = 0; i < run->solvers->len; i++) {
        bench_row series = series_on(run->heat_list, run->solvers->pdata[i], run->base_finder);
        if (on_base_solver(run, &series) || is_exact_dfs(run, &series) ||
            (least && least->solver == series.solver))
            draw_series(&drawn, series, BY_SOLVER);
    }
}

const question memory_question = {
    .id = "memory",
    .text = "What does each search pay in memory, and does DFS ever win?",
    .why =
        "BFS holds a whole level of words at once, and DFS holds one path. A path is the smaller "
        "only if the search stays shallow, as `dfs-deepening` does; the others wander through "
        "much of the list before they turn back.",
    .lesson = "3-backtracking.md",
    .answer = answer_memory};
