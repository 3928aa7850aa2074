#include "measure/report/questions/finding.h"

#include <math.h>

/* One gain must be this many times the other to matter more. */
static const double CLEAR_LEAD = 1.5;

/* Where a student starts: with the scan or, if that has no time, the slowest finder that has. */
static const bench_row *starting_point(const experiment *run, const GPtrArray *finders) {
    const bench_row *start =
        finished_row(run, run->heat_list, run->base_solver, wl_finder_named("scan"));
    if (start)
        return start;
    for (size_t i = 0; i < finders->len; i++) {
        const bench_row *row = finders->pdata[i];
        start = !start || row->search.value > start->search.value ? row : start;
    }
    return start;
}

/* Where finders tie, as the two that build a graph do, the one that the other charts use. */
static const bench_row *best_in(const experiment *run, const GPtrArray *field) {
    const bench_row *best = best_of(field, SEARCH_TIME),
                    *usual = finished_row(run, best->list, best->solver, run->base_finder);
    return usual && !beats(best, usual, SEARCH_TIME) ? usual : best;
}

static const char *gain_in_words(const char *choice, const char *name, const bench_row *start,
                                 const bench_row *row) {
    return beats(row, start, SEARCH_TIME)
               ? phrase("the best %s (`%s`) makes a query %s as fast", choice, name,
                        ratio_in_words(ratio_of(start, row, SEARCH_TIME)))
               : phrase("no other %s is faster", choice);
}

static bool clearly_leads(const bench_row *row, const bench_row *other) {
    return beats(row, other, SEARCH_TIME) && ratio_of(other, row, SEARCH_TIME).value > CLEAR_LEAD;
}

/* Both gains are taken from the same start, each with the other choice held still. */
static void compare_gains(const experiment *run, const GPtrArray *everyone, finding *out) {
    g_autoptr(GPtrArray) finders = field_on(run, run->heat_list, on_base_solver),
                         searches = g_ptr_array_new();
    const bench_row *start = starting_point(run, finders);
    for (size_t i = 0; start && i < everyone->len; i++)
        if (((const bench_row *)everyone->pdata[i])->finder == start->finder)
            g_ptr_array_add(searches, everyone->pdata[i]);
    if (!start || finders->len < 2 || searches->len < 2 || !is_exact_search(run, start))
        return;
    const bench_row *finder = best_in(run, finders), *search = best_of(searches, SEARCH_TIME),
                    *best = best_in(run, everyone);
    say(out->answer, "On %s, %s.", list_in_words(start->list),
        !beats(finder, start, SEARCH_TIME) && !beats(search, start, SEARCH_TIME)
            ? "neither the search nor the finder makes a clear difference"
        : clearly_leads(finder, search)
            ? "how you find a word's neighbors matters more than how you search"
        : clearly_leads(search, finder)
            ? "how you search matters more than how you find a word's neighbors"
            : "how you search and how you find a word's neighbors matter about equally");
    say(out->evidence, "Starting from `%s` with `%s`, %s, and %s.", start->solver->name,
        start->finder->name, gain_in_words("finder", finder->finder->name, start, finder),
        gain_in_words("search", search->solver->name, start, search));
    if (best != finder && best != search && beats(best, start, SEARCH_TIME))
        say(out->evidence, "With both changed, to `%s` with `%s`, a query is %s as fast.",
            best->solver->name, best->finder->name,
            ratio_in_words(ratio_of(start, best, SEARCH_TIME)));
    say(out->evidence, "These times leave out the building of an index.");
    cite(out, start->finder->name);
    cite(out, finder->finder->name);
}

/* The same times twice: as a heat map, and as a table to copy. */
static void add_all_pairs(const experiment *run, const GPtrArray *everyone, finding *out) {
    const char *title =
        phrase("Each search with each finder, on %s", list_in_words(run->heat_list));
    chart *plot = add_chart(
        out, chart_new("question-5", title, "",
                       "time for a query, once the index is built: fainter is faster", TIME_AXIS));
    g_autoptr(GString) headings = g_string_new("search");
    for (size_t f = 0; f < run->finders->len; f++)
        g_string_append_printf(headings, "|>%s", ((wl_finder_info *)run->finders->pdata[f])->name);
    table *grid = add_table(out, title, headings->str);
    size_t timed = 0;
    for (size_t s = 0; s < run->solvers->len; s++) {
        const wl_solver_info *solver = run->solvers->pdata[s];
        if (solver->precomputes)
            continue;
        table_add(grid, "%s", table_name(&(bench_row){.solver = solver}));
        for (size_t f = 0; f < run->finders->len; f++) {
            const wl_finder_info *finder = run->finders->pdata[f];
            const bench_row *row = finished_row(run, run->heat_list, solver, finder);
            chart_cell cell = {.column = f,
                               .row = plot->cells->len / run->finders->len,
                               .column_name = finder->name,
                               .row_name = solver->name,
                               .nanoseconds = row ? row->search.value : NAN};
            g_array_append_val(plot->cells, cell);
            add_figure(grid, everyone, any_row(run, run->heat_list, solver, finder), SEARCH_TIME);
            timed += row != NULL;
        }
        if (!solver->shortest)
            add_phrase(plot->notes, "The ladders of %s need not be shortest.", solver->name);
    }
    if (timed < plot->cells->len)
        add_phrase(plot->notes, "× marks those that gave up on some queries.");
    if (timed == 0)
        g_array_set_size(plot->cells, 0);
}

static void answer_finder(const experiment *run, finding *out) {
    g_autoptr(GPtrArray) everyone = field_on(run, run->heat_list, is_exact_search);
    compare_gains(run, everyone, out);
    add_all_pairs(run, everyone, out);
}

const question finder_question = {
    .id = "finder",
    .topic = "What matters most",
    .text = "Which matters more, the search or the way to find neighbors?",
    .why = "A query costs the words that are expanded, times the cost of finding one word's "
           "neighbors. The search sets the first, and the finder sets the second: `scan` compares "
           "the word with the whole list, and `graph` reads a list of neighbors that it made "
           "beforehand.",
    .lesson = "5-neighbors.md",
    .answer = answer_finder};
