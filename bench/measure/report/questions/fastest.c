#include "measure/report/questions/finding.h"

enum { MOST_NAMED = 3 };

static const char *leaders_in_words(const GPtrArray *leaders) {
    return leaders->len > MOST_NAMED ? phrase("%u searches", leaders->len)
                                     : solvers_in_words(leaders);
}

/* A ratio where there is one, as a time says as much about the machine as about the search. */
static const char *how_fast(const experiment *run, const bench_row *best) {
    const bench_row *plain = row_of(run, best->list, "bfs-level");
    if (!plain || !beats(best, plain, SEARCH_TIME))
        return phrase("a query takes %s", figure_in_words(best->search, SEARCH_TIME));
    return phrase("%s as fast as plain BFS (`bfs-level`)",
                  ratio_in_words(ratio_of(plain, best, SEARCH_TIME)));
}

static void say_who_wins(const experiment *run, const GPtrArray *field, GString *out) {
    g_autoptr(GPtrArray) leaders = leaders_of(field, SEARCH_TIME);
    const bench_row *best = best_of(field, SEARCH_TIME);
    say(out, "On %s, %s: %s.", list_in_words(best->list),
        field->len == 1     ? phrase("`%s` is the only "
                                         "search for a shortest ladder that has a time",
                                     best->solver->name)
        : leaders->len == 1 ? phrase("`%s` is the fastest", best->solver->name)
                            : phrase("%s tie for fastest", leaders_in_words(leaders)),
        how_fast(run, best));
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
                "`%s` is not in the race, as it looks its answers up: on %s it takes %s a query, "
                "after "
                "%s of precomputing.",
                row->solver->name, list_in_words(list), figure_in_words(row->search, SEARCH_TIME),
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
            const bench_row *row = any_row(run, series.list, series.solver, series.finder);
            if (row && row->status == ROW_SKIPPED)
                table_add(grid, "gave up earlier");
            else
                add_figure(grid, field, row, SEARCH_TIME);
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
    say_who_wins_elsewhere(run, lists, featured, out->evidence);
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
        "bookkeeping only costs time.",
    .lesson = "4-both-ends.md",
    .answer = answer_fastest};

/* The first screen's chart has the classic searches, and whoever its first answer names. */
static void answer_classics(const experiment *run, finding *out) {
    static const char *const classics[] = {"bfs-level", "bfs-pair", "dfs-backtrack",
                                           "bfs-bidirectional", NULL};
    g_autoptr(GPtrArray) field =
        field_on(run, largest_finished(run, run->featured, is_rival_search), is_rival_search),
                         leaders = leaders_of(field, SEARCH_TIME), shown = g_ptr_array_new();
    for (size_t i = 0; i < run->solvers->len; i++) {
        const wl_solver_info *solver = run->solvers->pdata[i];
        bool leads = false;
        for (size_t k = 0; k < leaders->len; k++)
            leads |= ((const bench_row *)leaders->pdata[k])->solver == solver;
        if (leads || g_strv_contains(classics, solver->name))
            g_ptr_array_add(shown, (void *)solver);
    }
    /* A run with too few of them to compare shows what it has. */
    const GPtrArray *solvers = shown->len > 2 ? shown : run->solvers;
    g_auto(size_chart) drawn =
        size_chart_start(run, out, "overview",
                         solvers == shown ? "The classic searches and the fastest" : "The searches",
                         run->featured, SEARCH_TIME);
    for (size_t i = 0; i < solvers->len; i++)
        draw_solver(&drawn, solvers->pdata[i]);
}

/* It has no section: its chart stands beside the first screen's answers. */
const question classics_question = {.id = "classics", .answer = answer_classics};
