#include "measure/report/questions/finding.h"

#include <math.h>

typedef struct {
    size_t lists, same_work, level_wins, pair_wins;
    double level_bytes, pair_bytes;
    double median_gap; /* how much longer the slower one takes, whichever that is */
} duel;

static bool is_plain_bfs(const experiment *run, const bench_row *row) {
    return on_base_finder(run, row) && (row->solver == wl_solver_named("bfs-level") ||
                                        row->solver == wl_solver_named("bfs-pair"));
}

static duel duel_of(const experiment *run) {
    g_autofree double *gaps = g_new(double, run->lists->len);
    duel score = {0};
    for (size_t i = 0; i < run->lists->len; i++) {
        const bench_row *level = row_of(run, run->lists->pdata[i], "bfs-level"),
                        *pair = row_of(run, run->lists->pdata[i], "bfs-pair");
        if (!level || !pair)
            continue;
        estimate ratio = ratio_of(pair, level, SEARCH_TIME);
        gaps[score.lists++] = fmax(ratio.value, 1 / ratio.value) - 1;
        score.same_work += level->expanded == pair->expanded;
        score.level_wins += ratio.low > 1;
        score.pair_wins += ratio.high < 1;
        score.level_bytes += (double)level->bytes;
        score.pair_bytes += (double)pair->bytes;
    }
    score.median_gap = median_of(gaps, score.lists).value;
    return score;
}

static void say_whether_they_differ(const experiment *run, duel score, GString *out) {
    const test_list *list = largest_finished(run, run->featured, is_plain_bfs);
    const bench_row *level = row_of(run, list, "bfs-level"), *pair = row_of(run, list, "bfs-pair");
    say(out, "The two plain forms of BFS expand the same number of words on %s.",
        score.same_work == score.lists ? "every list"
                                       : share_of_lists(score.same_work, score.lists));
    if (!level || !pair)
        return;
    estimate ratio = ratio_of(pair, level, SEARCH_TIME);
    say(out, "On %s, `bfs-pair` takes %s the time of `bfs-level`%s.", list_in_words(list),
        ratio_in_words(ratio), is_tie(ratio) ? ", which is a tie" : "");
}

static void add_duels(const experiment *run, finding *out) {
    table *grid = add_table(out, "The two forms on the largest lists",
                            "lists|>words|>bfs-level, time|>bfs-pair, time|>bfs-level, "
                            "longest queue|>bfs-pair, longest queue");
    g_autoptr(GPtrArray) largest = largest_lists(run);
    for (size_t i = 0; i < largest->len; i++) {
        const test_list *list = largest_finished(run, largest->pdata[i], is_plain_bfs);
        g_autoptr(GPtrArray) field = field_on(run, list, is_plain_bfs);
        if (field->len < 2)
            continue;
        const bench_row *level = row_of(run, list, "bfs-level"),
                        *pair = row_of(run, list, "bfs-pair");
        table_add(grid, "%s", list->family_name);
        table_add(grid, "%s", count_label((double)list->size).text);
        add_figure(grid, field, level, SEARCH_TIME);
        add_figure(grid, field, pair, SEARCH_TIME);
        table_add(grid, "%s", bytes_label((double)level->bytes).text);
        table_add(grid, "%s", bytes_label((double)pair->bytes).text);
    }
}

static void answer_two_queues(const experiment *run, finding *out) {
    duel score = duel_of(run);
    if (score.lists == 0)
        return;
    say_whether_they_differ(run, score, out->answer);
    say(out->evidence, "In time they tie on %s.",
        share_of_lists(score.lists - score.level_wins - score.pair_wins, score.lists));
    if (score.level_wins > 0)
        say(out->evidence, "`bfs-level` is faster on %s.",
            counted((double)score.level_wins, "list"));
    if (score.pair_wins > 0)
        say(out->evidence, "`bfs-pair` is faster on %s.", counted((double)score.pair_wins, "list"));
    say(out->evidence, "On the median list, the slower of the two takes %.1f%% longer.",
        100 * score.median_gap);
    say(out->evidence, "The queue of `bfs-pair` holds %s as many bytes.",
        ratio_label(score.pair_bytes / score.level_bytes).text);
    add_duels(run, out);
    g_auto(size_chart) drawn = size_chart_start(run, out, "question-2", "The two forms of BFS",
                                                run->heat_list, SEARCH_TIME);
    draw_solver(&drawn, wl_solver_named("bfs-level"));
    draw_solver(&drawn, wl_solver_named("bfs-pair"));
}

const question two_queues_question = {
    .id = "two-queues",
    .topic = "Levels or pairs",
    .text = "Does BFS by levels differ from BFS with a queue of pairs?",
    .why = "BFS has to know each word's depth. `bfs-pair` queues the depth with the word, and "
           "`bfs-level` keeps one counter and drains the queue a level at a time. Either way the "
           "same words leave the queue in the same order.",
    .lesson = "2-bfs.md",
    .answer = answer_two_queues};
