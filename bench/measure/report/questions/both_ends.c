#include "measure/report/questions/finding.h"

#include <math.h>

static bool is_one_or_both_ends(const experiment *run, const bench_row *row) {
    return on_base_finder(run, row) && (row->solver == wl_solver_named("bfs-level") ||
                                        row->solver == wl_solver_named("bfs-bidirectional"));
}

static void say_what_it_saves(const experiment *run, GString *out) {
    const bench_row *one = row_of(run, run->featured, "bfs-level"),
                    *both = row_of(run, run->featured, "bfs-bidirectional");
    if (!one || !both)
        return;
    estimate gain = ratio_of(one, both, EXPANDED);
    say(out, "On %s, BFS from both ends expands %s plain BFS: %s a query, against %s.",
        list_in_words(one->list),
        is_tie(gain)     ? "about as many words as"
        : gain.value > 1 ? phrase("%s fewer words than", ratio_in_words(gain))
                         : phrase("%s as many words as", ratio_in_words(inverse_of(gain))),
        figure_in_words(both->means[EXPANDED], EXPANDED),
        figure_in_words(one->means[EXPANDED], EXPANDED));
}

static void draw_gains(const experiment *run, finding *out) {
    chart *plot =
        add_chart(out, chart_new("question-4", "The work saved by searching from both ends",
                                 "steps from begin to target",
                                 "words expanded by bfs-level for each one by bfs-bidirectional",
                                 RATIO_AXIS));
    plot->linear_x = true;
    for (size_t i = 0; i < run->gains->len; i++) {
        const distance_gain *at = &g_array_index(run->gains, distance_gain, i);
        chart_line line = {.name = at->list->family_name, .style = style_of_family(at->list->kind)};
        chart_point(plot, line, (double)at->steps, at->ratio);
    }
    add_phrase(plot->notes, "A line is the largest list of its kind, with up to 64 queries a "
                            "point. It ends at 16 steps, or where "
                            "few words lie further apart.");
}

static void say_where_it_loses(const experiment *run, finding *out) {
    table *grid =
        add_table(out, "One end and both ends, on the largest lists",
                  "lists|>words|>mean steps|>one end expands|>both ends expand|>ratio|>one "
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
        table_add(grid, "%s", ratio_in_words(ratio_of(one, both, EXPANDED)));
        add_figure(grid, field, one, SEARCH_TIME);
        add_figure(grid, field, both, SEARCH_TIME);
        if (beats(one, both, EXPANDED))
            add_phrase(losses, "%s as many on %s", ratio_in_words(ratio_of(both, one, EXPANDED)),
                       list_in_words(list));
    }
    if (losses->len > 0)
        say(out->evidence, "It can also expand more words than plain BFS: %s.", joined(losses));
    else if (compared > 0)
        say(out->evidence, "It does not clearly expand more words than plain BFS on the largest "
                           "list of any kind.");
}

static void answer_both_ends(const experiment *run, finding *out) {
    say_what_it_saves(run, out->answer);
    draw_gains(run, out);
    say_where_it_loses(run, out);
    cite(out, "bfs-bidirectional");
    cite(out, "bfs-level");
}

const question both_ends_question = {
    .id = "both-ends",
    .topic = "Both ends",
    .text = "How much does searching from both ends save, and where does it lose?",
    .why = "If each level is b times as wide as the last, a search d steps deep sees about b^d "
           "words, and two searches of half that depth see about twice the square root of it. The "
           "gain needs levels that widen. With no ladder there is no meeting, and both sides grow "
           "until one has run out of words.",
    .lesson = "4-both-ends.md",
    .answer = answer_both_ends};
