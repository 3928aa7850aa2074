#include "measure/report/questions/finding.h"

#include <math.h>

static bool is_one_or_both_ends(const experiment *run, const bench_row *row) {
    return on_base_finder(run, row) && (row->solver == wl_solver_named("bfs-level") ||
                                        row->solver == wl_solver_named("bfs-bidirectional"));
}

static double gain_of(const distance_gain *at) {
    return (double)at->one_end / (double)at->both_ends;
}

static void say_where_it_gains(const experiment *run, finding *out) {
    chart *plot =
        add_chart(out, chart_new("question-4", "The work saved by searching from both ends",
                                 "steps from begin to target",
                                 "words expanded by bfs-level for each one by bfs-bidirectional",
                                 RATIO_AXIS));
    plot->linear_x = true;
    const distance_gain *best = NULL;
    for (size_t i = 0; i < run->gains->len; i++) {
        const distance_gain *at = &g_array_index(run->gains, distance_gain, i);
        chart_line line = {.name = at->list->family_name, .style = style_of_family(at->list->kind)};
        chart_point(plot, line, (double)at->steps, exactly(gain_of(at)));
        best = !best || gain_of(at) > gain_of(best) ? at : best;
    }
    add_phrase(plot->notes, "A line is the largest list of its kind. It ends at 16 steps, or where "
                            "few words lie further apart.");
    if (best && gain_of(best) > 1)
        say(out->answer,
            "Searching from both ends saves most on %s, between words that are %s apart: there, "
            "plain BFS expands %s as many words.",
            list_in_words(best->list), counted((double)best->steps, "step"),
            ratio_label(gain_of(best)).text);
    else if (best)
        say(out->answer, "Searching from both ends saves no work at any distance that was tried.");
}

static void say_where_it_loses(const experiment *run, finding *out) {
    table *grid = add_table(out, "One end and both ends, on the largest lists",
                            "lists|>words|>mean steps|>one end expands|>both ends expand|>one "
                            "end, time|>both ends, time");
    g_autoptr(GPtrArray) largest = largest_lists(run), losses = g_ptr_array_new();
    size_t compared = 0;
    for (size_t i = 0; i < largest->len; i++) {
        const test_list *list = largest->pdata[i];
        const bench_row *one = row_of(run, list, "bfs-level"),
                        *both = row_of(run, list, "bfs-bidirectional");
        if (!one || !both)
            continue;
        compared++;
        g_autoptr(GPtrArray) field = field_on(run, list, is_one_or_both_ends);
        table_add(grid, "%s", list->family_name);
        table_add(grid, "%s", count_label((double)list->size).text);
        table_add(grid, "%s",
                  isnan(list->mean_steps) ? "no ladder" : mean_in_words(list->mean_steps));
        add_figure(grid, field, one, EXPANDED);
        add_figure(grid, field, both, EXPANDED);
        add_figure(grid, field, one, SEARCH_TIME);
        add_figure(grid, field, both, SEARCH_TIME);
        if (both->expanded > one->expanded)
            add_phrase(losses, "%s (%s as many)", list_in_words(list),
                       ratio_label((double)both->expanded / (double)one->expanded).text);
    }
    const char *subject = out->answer->len ? "It" : "Searching from both ends";
    if (losses->len > 0)
        say(out->answer, "%s expands more words than plain BFS on %s.", subject, joined(losses));
    else if (compared > 0)
        say(out->answer, "%s expands no more words than plain BFS on the largest list%s.", subject,
            plural(compared));
}

static void answer_both_ends(const experiment *run, finding *out) {
    say_where_it_gains(run, out);
    say_where_it_loses(run, out);
    cite(out, "bfs-bidirectional");
    cite(out, "bfs-level");
}

const question both_ends_question = {
    .id = "both-ends",
    .text = "How much does searching from both ends save, and where does it lose?",
    .why = "If each level is b times as wide as the last, a search d steps deep sees about b^d "
           "words, and two searches of half that depth see about twice the square root of it. The "
           "gain needs levels that widen. With no ladder there is no meeting, and both sides grow "
           "until one has run out of words.",
    .lesson = "4-both-ends.md",
    .answer = answer_both_ends};
