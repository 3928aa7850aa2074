#include "measure/report/questions/finding.h"

#include <math.h>

/* Smaller differences come and go with the compiler and the placing of the code. */
static const double WORTH_TELLING = 1.1;

typedef struct {
    size_t lists, same_work, level_wins, pair_wins;
    double level_bytes, pair_bytes;
    estimate ratio; /* of the time of bfs-pair to that of bfs-level */
} duel;

static bool is_plain_bfs(const experiment *run, const bench_row *row) {
    return on_base_finder(run, row) && (row->solver == wl_solver_named("bfs-level") ||
                                        row->solver == wl_solver_named("bfs-pair"));
}

static duel duel_of(const experiment *run) {
    g_autofree double *ratios = g_new(double, run->lists->len);
    duel score = {0};
    for (size_t i = 0; i < run->lists->len; i++) {
        const bench_row *level = row_of(run, run->lists->pdata[i], "bfs-level"),
                        *pair = row_of(run, run->lists->pdata[i], "bfs-pair");
        if (!level || !pair)
            continue;
        ratios[score.lists++] = pair->search.value / level->search.value;
        score.same_work += level->expanded == pair->expanded;
        score.level_wins += level->search.high < pair->search.low;
        score.pair_wins += pair->search.high < level->search.low;
        score.level_bytes += (double)level->bytes;
        score.pair_bytes += (double)pair->bytes;
    }
    score.ratio = median_of(ratios, score.lists);
    return score;
}

static void say_whether_they_differ(duel score, GString *out) {
    bool level_leads = score.ratio.value > 1;
    double gap = level_leads ? score.ratio.value : 1 / score.ratio.value;
    bool sure = 2 * (level_leads ? score.level_wins : score.pair_wins) > score.lists ||
                (score.lists >= MIN_INTERVAL_SAMPLES && !overlap(score.ratio, exactly(1)));
    if (gap <= WORTH_TELLING)
        say(out,
            "The two plain forms of BFS hardly differ: `bfs-level` and `bfs-pair` are typically "
            "within %.0f%% of each other in time.",
            fmax(1, ceil(100 * (gap - 1) - 1e-9)));
    else if (sure)
        say(out, "The two plain forms of BFS differ: `%s` is typically %s as fast as `%s`.",
            level_leads ? "bfs-level" : "bfs-pair", ratio_label(gap).text,
            level_leads ? "bfs-pair" : "bfs-level");
    else
        say(out, "This run's times vary too much to tell `bfs-level` and `bfs-pair` apart.");
    say(out, "They expand the same number of words on %s.",
        share_of_lists(score.same_work, score.lists));
}

static void add_duels(const experiment *run, finding *out) {
    table *grid = add_table(out, "The two forms on the largest lists",
                            "lists|>words|>bfs-level, time|>bfs-pair, time|>bfs-level, "
                            "queue|>bfs-pair, queue");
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
        add_figure(grid, field, level, MEMORY);
        add_figure(grid, field, pair, MEMORY);
    }
}

static void answer_two_queues(const experiment *run, finding *out) {
    duel score = duel_of(run);
    if (score.lists == 0)
        return;
    say_whether_they_differ(score, out->answer);
    say(out->evidence, "In time they tie on %s.",
        share_of_lists(score.lists - score.level_wins - score.pair_wins, score.lists));
    if (score.level_wins > 0)
        say(out->evidence, "`bfs-level` is faster on %s.",
            counted((double)score.level_wins, "list"));
    if (score.pair_wins > 0)
        say(out->evidence, "`bfs-pair` is faster on %s.", counted((double)score.pair_wins, "list"));
    if (score.lists >= MIN_INTERVAL_SAMPLES)
        say(out->evidence,
            "On the median list, `bfs-pair` takes %s the time of `bfs-level` (95%% interval: %s "
            "to %s).",
            ratio_label(score.ratio.value).text, ratio_label(score.ratio.low).text,
            ratio_label(score.ratio.high).text);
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
