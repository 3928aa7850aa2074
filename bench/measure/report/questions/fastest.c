#include "measure/report/questions/finding.h"

enum { MOST_NAMED = 3 };

static const char *leaders_in_words(const GPtrArray *leaders) {
    return leaders->len > MOST_NAMED ? phrase("%u searches", leaders->len)
                                     : solvers_in_words(leaders);
}

/* ", 20× as fast as plain BFS", unless that is one of the leaders or has no time. */
static const char *against_plain(const experiment *run, const GPtrArray *leaders) {
    const bench_row *best = best_of(leaders, SEARCH_TIME),
                    *plain = row_of(run, best->list, "bfs-level");
    if (!plain || overlap(plain->search, best->search))
        return "";
    return phrase(", %s as fast as plain BFS (`bfs-level`)",
                  ratio_label(plain->search.value / best->search.value).text);
}

static void say_who_wins(const experiment *run, const GPtrArray *field, GString *out) {
    g_autoptr(GPtrArray) leaders = leaders_of(field, SEARCH_TIME);
    const bench_row *best = best_of(field, SEARCH_TIME);
    const char *place = list_in_words(best->list);
    label time = duration_label(best->search.value);
    if (field->len == 1)
        say(out, "On %s, only `%s` has a time: %s a query.", place, best->solver->name, time.text);
    else if (leaders->len == 1)
        say(out, "On %s, `%s` is the fastest: it takes %s a query%s.", place, best->solver->name,
            time.text, against_plain(run, leaders));
    else
        say(out, "On %s, %s tie for fastest, at about %s a query%s.", place,
            leaders_in_words(leaders), time.text, against_plain(run, leaders));
}

static bool include_plain_bfs(const experiment *run, const GPtrArray *leaders) {
    const test_list *list = ((const bench_row *)leaders->pdata[0])->list;
    return g_ptr_array_find((GPtrArray *)leaders, row_of(run, list, "bfs-level"), NULL);
}

static const char *outcome_of(const experiment *run, const GPtrArray *leaders) {
    if (leaders->len > 1 && include_plain_bfs(run, leaders))
        return "nothing clearly beats plain BFS";
    return phrase("%s %s", leaders_in_words(leaders), leaders->len == 1 ? "wins" : "tie");
}

static void say_who_wins_elsewhere(const experiment *run, const GPtrArray *lists,
                                   const test_list *featured, GString *out) {
    g_autoptr(GPtrArray) outcomes = groups_new(), clauses = g_ptr_array_new();
    for (size_t i = 0; i < lists->len; i++) {
        const test_list *list = lists->pdata[i];
        g_autoptr(GPtrArray) field = field_on(run, list, is_rival_search),
                             leaders = leaders_of(field, SEARCH_TIME);
        if (list != featured && field->len > 1)
            add_to_group(outcomes, outcome_of(run, leaders), phrase("`%s`", list->family_name));
    }
    for (size_t i = 0; i < outcomes->len; i++) {
        const phrase_group *alike = outcomes->pdata[i];
        add_phrase(clauses, "%s on %s%s", alike->key, joined(alike->members), i ? "" : " lists");
    }
    if (clauses->len > 0)
        say(out, "Elsewhere, %s.", clauses_joined(clauses));
}

static void say_what_looks_up(const experiment *run, const test_list *list, GString *out) {
    for (size_t i = 0; i < run->solvers->len; i++) {
        const bench_row *row = finished_row(run, list, run->solvers->pdata[i], run->base_finder);
        if (row && precomputes(row))
            say(out,
                "`%s` is not in it, as it looks its answers up: on %s it takes %s a query, after "
                "%s of precomputing.",
                row->solver->name, list_in_words(list), duration_label(row->search.value).text,
                duration_label(row->prepare.value).text);
    }
}

static void add_times(const experiment *run, const GPtrArray *lists, finding *out) {
    g_autoptr(GString) headings = g_string_new("search");
    for (size_t i = 0; i < lists->len; i++) {
        const test_list *list = lists->pdata[i];
        g_string_append_printf(headings, "|>%s (%s)", list->family_name,
                               count_label((double)list->size).text);
    }
    table *grid =
        add_table(out,
                  phrase("Time for a query with `%s`, on the largest lists (and their words)",
                         run->base_finder->name),
                  headings->str);
    for (size_t s = 0; s < run->solvers->len && lists->len > 0; s++) {
        bench_row series = series_on(NULL, run->solvers->pdata[s], run->base_finder);
        table_add(grid, "%s", table_name(&series));
        for (size_t i = 0; i < lists->len; i++) {
            series.list = lists->pdata[i];
            g_autoptr(GPtrArray) field = field_on(run, series.list, is_rival_search);
            const bench_row *row = finished_row(run, series.list, series.solver, series.finder),
                            *stop = stop_of(run, series);
            if (row)
                add_figure(grid, field, row, SEARCH_TIME);
            else
                table_add(grid, "%s", stop ? limit_reached(stop) : "-");
        }
    }
}

static void answer_fastest(const experiment *run, finding *out) {
    g_autoptr(GPtrArray) lists = race_lists(run);
    const test_list *featured = largest_finished(run, run->heat_list, is_rival_search);
    if (lists->len == 0)
        return;
    featured = featured ? featured : lists->pdata[0];
    g_autoptr(GPtrArray) field = field_on(run, featured, is_rival_search);
    say_who_wins(run, field, out->answer);
    say_who_wins_elsewhere(run, lists, featured, out->answer);
    say(out->evidence,
        "The race is on the largest list of each kind, between the searches that find a shortest "
        "ladder, all with `%s` to find neighbors.",
        run->base_finder->name);
    say_what_looks_up(run, featured, out->evidence);
    add_times(run, lists, out);

    g_auto(size_chart) drawn =
        size_chart_start(run, out, "fastest", "The winners and plain BFS", featured, SEARCH_TIME);
    draw_solver(&drawn, wl_solver_named("bfs-level"));
    for (size_t i = 0; i < lists->len; i++) {
        g_autoptr(GPtrArray) rivals = field_on(run, lists->pdata[i], is_rival_search),
                             leaders = leaders_of(rivals, SEARCH_TIME);
        if (!include_plain_bfs(run, leaders) || lists->pdata[i] == featured)
            for (size_t k = 0; k < leaders->len; k++)
                draw_solver(&drawn, ((const bench_row *)leaders->pdata[k])->solver);
    }
}

const question fastest_question = {
    .id = "fastest",
    .topic = "The fastest search",
    .text = "Which search is fastest?",
    .why =
        "A search spends its time expanding words, which means looking up their neighbors. Plain "
        "BFS expands every word that is nearer than the target. Searching from both ends, or "
        "towards the target's spelling as `astar` does, skips most of them where the graph fans "
        "out. Where it does not, as on a chain, there is little to skip, and the extra "
        "bookkeeping only costs time. Tuning shows less here than in real use: the same few "
        "queries are repeated, so the processor learns to guess the branches that `bfs-tuned` "
        "avoids.",
    .lesson = "4-both-ends.md",
    .answer = answer_fastest};

static bool is_classic(const experiment *run, const bench_row *row) {
    static const char *const classics[] = {"bfs-level", "bfs-pair", "dfs-backtrack",
                                           "bfs-bidirectional", NULL};
    return row->solver && g_strv_contains(classics, row->solver->name) && on_base_finder(run, row);
}

static void answer_classics(const experiment *run, finding *out) {
    const test_list *list = largest_finished(run, run->heat_list, is_classic);
    size_t classics = 0;
    for (size_t i = 0; i < run->solvers->len; i++)
        classics += is_classic(
            run, &(bench_row){.solver = run->solvers->pdata[i], .finder = run->base_finder});
    /* A run with too few of them to compare shows what it has. */
    g_auto(size_chart) drawn = size_chart_start(
        run, out, "overview", classics > 1 ? "The classic searches" : "The searches",
        run->heat_list, SEARCH_TIME);
    for (size_t i = 0; i < run->solvers->len; i++) {
        bench_row series = series_on(run->heat_list, run->solvers->pdata[i], run->base_finder);
        if (classics < 2 || is_classic(run, &series))
            draw_series(&drawn, series, BY_SOLVER);
    }
    g_autoptr(GPtrArray) field = field_on(run, list, is_classic),
                         leaders = leaders_of(field, SEARCH_TIME);
    if (field->len > 1)
        say(out->answer, "Of these, %s %s on %s.", solvers_in_words(leaders),
            leaders->len == 1 ? "is the fastest" : "tie for fastest", list_in_words(list));
}

/* It has no section: its chart and its answer stand beside the first screen's. */
const question classics_question = {.id = "classics", .answer = answer_classics};
