#include "measure/report/questions/finding.h"

#include <math.h>

static bool has_known_memory(const experiment *run, const bench_row *row) {
    return is_rival_search(run, row) && has_memory_figures(row);
}

static void say_who_is_leanest(const experiment *run, const GPtrArray *field, GString *out) {
    g_autoptr(GPtrArray) leaders = leaders_of(field, REMEMBERED);
    const bench_row *least = best_of(field, REMEMBERED),
                    *plain = row_of(run, run->heat_list, "bfs-level");
    if (field->len < 2)
        return;
    say(out,
        "Of the searches that finish with a shortest ladder on %s, %s %s the fewest words: %s%s.",
        list_in_words(least->list), solvers_in_words(leaders),
        leaders->len == 1 ? "remembers" : "remember",
        figure_in_words(least->means[REMEMBERED], REMEMBERED),
        plain && beats(least, plain, REMEMBERED)
            ? phrase(", where plain BFS remembers %s",
                     figure_in_words(plain->means[REMEMBERED], REMEMBERED))
            : "");
}

static void add_peaks(const experiment *run, const GPtrArray *field, finding *out) {
    table *grid =
        add_table(out,
                  phrase("Memory on %s, or on the most that a search finished",
                         list_in_words(run->heat_list)),
                  "search|>words|>words remembered|>longest queue or stack|>its size|>index|>steps "
                  "found|>shortest|in theory");
    for (size_t i = 0; i < run->solvers->len; i++) {
        bench_row series = series_on(run->heat_list, run->solvers->pdata[i], run->base_finder);
        const bench_row *row = finished_row(run, series.list, series.solver, series.finder);
        row = row ? row : last_finished(run, series);
        if (!row)
            continue;
        bool ladders = !isnan(row->list->mean_steps), known = has_memory_figures(row);
        if (!known)
            say(out->evidence,
                "The memory of `%s` was not measured, as it keeps its waiting words in an array of "
                "its own.",
                row->solver->name);
        table_add(grid, "%s", table_name(row));
        table_add(grid, "%s", count_label((double)row->list->size).text);
        add_figure(grid, field, row, REMEMBERED);
        table_add(grid, "%s", known ? count_label((double)row->peak_frontier).text : "-");
        table_add(grid, "%s", known ? bytes_label((double)row->bytes).text : "-");
        table_add(grid, "%s", bytes_label((double)(row->index_bytes + row->prepared_bytes)).text);
        table_add(grid, "%s", ladders ? mean_in_words(per_query(row, row->steps)) : "-");
        table_add(grid, "%s", ladders ? mean_in_words(per_query(row, row->shortest_steps)) : "-");
        table_add(grid, "%s", row->solver->memory_cost);
    }
}

static void answer_memory(const experiment *run, finding *out) {
    g_autoptr(GPtrArray) field = field_on(run, run->heat_list, has_known_memory);
    say_who_is_leanest(run, field, out->answer);
    add_peaks(run, field, out);
    g_auto(size_chart) drawn = size_chart_start(run, out, "question-3", "The memory of BFS and DFS",
                                                run->heat_list, REMEMBERED);
    const bench_row *least = best_of(field, REMEMBERED);
    for (size_t i = 0; i < run->solvers->len; i++) {
        bench_row series = series_on(run->heat_list, run->solvers->pdata[i], run->base_finder);
        if (on_base_solver(run, &series) || is_exact_dfs(run, &series) ||
            (least && least->solver == series.solver))
            draw_series(&drawn, series, BY_SOLVER);
    }
}

const question memory_question = {
    .id = "memory",
    .text = "What does each search pay in memory?",
    .why =
        "A search remembers the words that it has marked, those that wait, and those on its path. "
        "BFS keeps a mark on every word that it has reached. A backtracking DFS takes its marks "
        "back, and so keeps only one path. That path is short only if the search stays shallow, as "
        "`dfs-deepening` does; the others wander through much of the list before they turn back.",
    .lesson = "9-bfs-or-dfs.md",
    .answer = answer_memory};
