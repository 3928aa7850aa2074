#include "measure/report/questions/finding.h"

static const char *words_expanded(const bench_row *row) {
    return figure_in_words(row->means[EXPANDED], EXPANDED);
}

static void say_where_it_gives_up(const experiment *run, bench_row series, GString *out) {
    const bench_row *last = last_finished(run, series), *stop = stop_of(run, series);
    if (stop)
        say(out, "Backtracking DFS gives up on %s%s, where %s.", list_in_words(stop->list),
            last ? "" : ", the fewest that were tried", why_it_stopped(run, stop));
    else
        say(out, "Backtracking DFS does not give up in this run: it gets through %s.",
            list_in_words(last->list));
    if (stop && stop->finished > 0)
        say(out, "It finishes %s there.", share_finished(stop));
    const bench_row *plain = last ? row_of(run, last->list, "bfs-level") : NULL;
    if (plain)
        say(out, "On %s it expands %s words a query, and plain BFS expands %s.",
            counted((double)last->list->size, "word"), words_expanded(last), words_expanded(plain));
}

/* Where it gives up on a sample of a list is partly luck, so the answer is about a clique if it can
 * be. */
static void answer_where_it_gives_up(const experiment *run, const GPtrArray *largest,
                                     bench_row series, finding *out) {
    for (size_t i = 0; i < largest->len; i++) {
        bench_row clique = series_on(largest->pdata[i], series.solver, series.finder);
        if (clique.list->kind != &clique_family || same_series(&clique, &series) ||
            !stop_of(run, clique))
            continue;
        say_where_it_gives_up(run, clique, out->answer);
        say(out->evidence, "In a clique, every word is a neighbor of every other. On other lists, "
                           "the size depends on the words that the seed draws.");
        say_where_it_gives_up(run, series, out->evidence);
        return;
    }
    say_where_it_gives_up(run, series, out->answer);
}

/* How far a cure for backtracking gets, from `last`, the largest list that backtracking finished.
 */
static void say_what_it_wins_back(const experiment *run, bench_row cure, const bench_row *last,
                                  GString *out) {
    const bench_row *there = last ? finished_row(run, last->list, cure.solver, cure.finder) : NULL,
                    *stop = stop_of(run, cure);
    const char *fate = stop ? phrase("gives up at %s", counted((double)stop->list->size, "word"))
                            : "finishes the largest list";
    if (stop && stop->finished > 0)
        fate = phrase("%s, where it finishes %s", fate, share_finished(stop));
    if (there)
        say(out, "`%s` expands %s words a query on the list of %s, and %s.", cure.solver->name,
            words_expanded(there), count_label((double)last->list->size).text, fate);
    else
        say(out, "`%s` %s.", cure.solver->name, fate);
}

static void say_where_depth_stops_it(const experiment *run, const GPtrArray *largest,
                                     const wl_solver_info *solver, GString *out) {
    for (size_t i = 0; i < largest->len; i++) {
        const bench_row *stop =
            stop_of(run, series_on(largest->pdata[i], solver, run->base_finder));
        if (stop && ran_too_deep(stop) && stop->list->kind != run->heat_list->kind)
            say(out, "On %s, what stops backtracking is depth and not work: %s.",
                list_in_words(stop->list), stop->reason);
    }
}

static void add_reach(const experiment *run, const GPtrArray *largest, const GPtrArray *solvers,
                      finding *out) {
    g_autoptr(GString) headings = g_string_new("lists");
    for (size_t s = 0; s < solvers->len; s++)
        g_string_append_printf(headings, "|>%s", ((wl_solver_info *)solvers->pdata[s])->name);
    table *grid = add_table(
        out, "The most words that each finished, and how it did on the next list", headings->str);
    for (size_t i = 0; i < largest->len; i++) {
        const test_list *list = largest->pdata[i],
                        *furthest = largest_finished(run, list, is_exact_dfs);
        g_autoptr(GPtrArray) winners = field_on(run, furthest, is_exact_dfs);
        table_add(grid, "%s", list->family_name);
        for (size_t s = 0; s < solvers->len; s++) {
            bench_row series = series_on(list, solvers->pdata[s], run->base_finder);
            const bench_row *last = last_finished(run, series), *stop = stop_of(run, series);
            bool wins = solvers->len > 1 && g_ptr_array_find(winners, last, NULL);
            table_add(grid, "%s%s (%s)", wins ? mark_among(winners) : "",
                      last ? count_label((double)last->list->size).text : "none",
                      stop ? limit_reached(stop) : "all");
        }
    }
}

static void answer_hopeless(const experiment *run, finding *out) {
    bench_row series =
        series_on(run->heat_list, wl_solver_named("dfs-backtrack"), run->base_finder);
    const bench_row *last = last_finished(run, series), *stop = stop_of(run, series);
    if (!last && !stop)
        return;
    g_auto(size_chart) drawn = size_chart_start(run, out, "question-1", "The work of DFS and BFS",
                                                run->heat_list, EXPANDED);
    g_autoptr(GPtrArray) largest = largest_lists(run), depth_first = g_ptr_array_new();
    answer_where_it_gives_up(run, largest, series, out);
    new_paragraph(out->evidence);
    for (size_t i = 0; i < run->solvers->len; i++) {
        bench_row other = series_on(run->heat_list, run->solvers->pdata[i], run->base_finder);
        if (!is_exact_dfs(run, &other))
            continue;
        g_ptr_array_add(depth_first, run->solvers->pdata[i]);
        draw_series(&drawn, other, BY_SOLVER);
        if (other.solver != series.solver)
            say_what_it_wins_back(run, other, last, out->evidence);
    }
    draw_solver(&drawn, wl_solver_named("bfs-level"));
    say_where_depth_stops_it(run, largest, series.solver, out->evidence);
    add_reach(run, largest, depth_first, out);
}

const question hopeless_question = {
    .id = "backtracking",
    .topic = "Backtracking",
    .text = "At what size does backtracking DFS give up?",
    .why = "BFS visits each word once. Backtracking unmarks a word on the way back, so it visits "
           "each path once, and every new word multiplies the paths. `dfs-bound` drops paths that "
           "cannot beat the best so far, and `dfs-deepening` never goes deeper than the answer.",
    .lesson = "3-backtracking.md",
    .answer = answer_hopeless};
