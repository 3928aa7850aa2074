/* The questions about how to search. */
#include "measure/report/findings.h"
#include "support/text.h"

#include <math.h>

static bool is_depth_first(const wl_solver_info *solver) {
    return solver->frontier == WL_STACK;
}

static bool exact_dfs_or_base(const experiment *run, const bench_row *row) {
    return on_base_finder(run, row) &&
           (on_base_solver(run, row) || (is_depth_first(row->solver) && row->solver->shortest));
}

static void say_how_far(const experiment *run, const wl_solver_info *solver, finding *out) {
    const bench_row wanted = {.list = run->heat_list, .solver = solver, .finder = run->base_finder};
    const bench_row *last = last_finished(run, run->heat_list, solver, run->base_finder),
                    *stop = NULL;
    for (size_t i = 0; i < run->rows->len; i++)
        if (same_series(row_at(run, i), &wanted) && row_at(run, i)->status == ROW_BUDGET)
            stop = row_at(run, i);
    if (last && stop)
        say(out, "%s finishes %s words and gives up at %s (%s).", solver->name,
            count_label((double)last->list->size).text, count_label((double)stop->list->size).text,
            stop->reason);
    else if (stop)
        say(out, "%s gives up at the first size (%s).", solver->name, stop->reason);
    else if (last)
        say(out, "%s finishes up to %s words.", solver->name,
            count_label((double)last->list->size).text);
}

static void answer_hopeless(const experiment *run, finding *out) {
    const wl_solver_info *const compared[] = {
        wl_solver_named("dfs-backtrack"), wl_solver_named("dfs-bound"),
        wl_solver_named("dfs-deepening"), wl_solver_named("bfs-level")};
    const test_list *list = run->heat_list;
    if (!g_ptr_array_find(run->solvers, wl_solver_named("dfs-backtrack"), NULL))
        return;
    say(out, "On the %s lists, a query may expand %s words and compare %s.", list->family_name,
        count_label((double)run->budget.max_work).text,
        count_label((double)run->budget.max_compared).text);
    for (size_t i = 0; i < G_N_ELEMENTS(compared); i++)
        say_how_far(run, compared[i], out);
    const bench_row *plain =
        last_finished(run, list, wl_solver_named("dfs-backtrack"), run->base_finder);
    for (size_t i = 1; plain && i < 3; i++) {
        const bench_row *tamed = finished_row(run, plain->list, compared[i], run->base_finder);
        if (tamed)
            say(out, "At %zu words %s expands %s for a query, against %s.", plain->list->size,
                compared[i]->name, count_label(per_query(tamed, tamed->expanded)).text,
                count_label(per_query(plain, plain->expanded)).text);
    }
    out->plot = size_chart(run, "question-1", list, EXPANDED, exact_dfs_or_base);
    out->figures =
        table_new("largest size finished|>dfs-backtrack|>dfs-bound|>dfs-deepening|>bfs-level");
    g_autoptr(GPtrArray) largest = largest_lists(run);
    for (size_t f = 0; f < largest->len; f++) {
        list = largest->pdata[f];
        table_add(out->figures, "%s", list->family_name);
        for (size_t i = 0; i < G_N_ELEMENTS(compared); i++) {
            const bench_row *last = last_finished(run, list, compared[i], run->base_finder);
            table_add(out->figures, "%s%s", last ? count_label((double)last->list->size).text : "-",
                      last && last->list == list ? " (all)" : "");
        }
    }
}

const question hopeless_question = {"At what size does backtracking DFS become hopeless, and how "
                                    "much do bounding and deepening win back?",
                                    answer_hopeless};

static void answer_two_queues(const experiment *run, finding *out) {
    g_autofree double *ratios = g_new(double, run->lists->len);
    size_t lists = 0, same_work = 0, ties = 0, level_wins = 0;
    double level_bytes = 0, pair_bytes = 0;
    const char *family_name = NULL;
    out->plot = chart_new("question-2", "time of bfs-pair relative to bfs-level",
                          "words in the list", "bfs-pair / bfs-level", RATIO_AXIS);
    for (size_t i = 0; i < run->lists->len; i++) {
        const test_list *list = run->lists->pdata[i];
        const bench_row *level =
            finished_row(run, list, wl_solver_named("bfs-level"), run->base_finder);
        const bench_row *pair =
            finished_row(run, list, wl_solver_named("bfs-pair"), run->base_finder);
        if (!level || !pair)
            continue;
        if (family_name != list->family_name)
            chart_series(out->plot, family_name = list->family_name, style_of_family(list->kind));
        ratios[lists] = pair->search.value / level->search.value;
        chart_point(out->plot, (double)list->size, exactly(ratios[lists++]));
        same_work += level->expanded == pair->expanded;
        ties += overlap(level->search, pair->search);
        level_wins += level->search.high < pair->search.low;
        level_bytes += (double)level->bytes;
        pair_bytes += (double)pair->bytes;
    }
    if (lists == 0)
        return;
    estimate ratio = median_of(ratios, lists);
    say(out,
        "They expand the same number of words on %zu of %zu lists. In time they tie on %zu; "
        "bfs-level is faster on %zu, and bfs-pair on %zu.",
        same_work, lists, ties, level_wins, lists - ties - level_wins);
    say(out, "The queue of bfs-pair takes %s the bytes.",
        ratio_label(pair_bytes / level_bytes).text);
    if (lists >= MIN_INTERVAL_SAMPLES)
        say(out, "Over all lists it takes %s the time (95%% interval %s to %s).",
            ratio_label(ratio.value).text, ratio_label(ratio.low).text,
            ratio_label(ratio.high).text);
}

const question two_queues_question = {"Does level-by-level BFS differ from pair-queue BFS?",
                                      answer_two_queues};

/* Among the solvers of one kind that find shortest ladders: the least time, or the fewest bytes. */
static const bench_row *best_of(const experiment *run, const test_list *list, bool depth_first,
                                bool by_time) {
    const bench_row *best = NULL;
    for (size_t i = 0; i < run->solvers->len; i++) {
        const bench_row *row = finished_row(run, list, run->solvers->pdata[i], run->base_finder);
        if (row && row->solver->shortest && is_depth_first(row->solver) == depth_first &&
            (!best ||
             (by_time ? row->search.value < best->search.value : row->bytes < best->bytes)))
            best = row;
    }
    return best;
}

static void say_where_dfs_wins(const experiment *run, finding *out) {
    size_t lists = 0, smaller = 0, faster = 0, largest_faster = 0;
    const bench_row *lean = NULL, *beaten = NULL;
    for (size_t i = 0; i < run->lists->len; i++) {
        const test_list *list = run->lists->pdata[i];
        const bench_row *dfs = best_of(run, list, true, false),
                        *bfs =
                            finished_row(run, list, wl_solver_named("bfs-level"), run->base_finder);
        if (!dfs || !bfs)
            continue;
        lists++;
        smaller += dfs->bytes < bfs->bytes;
        if (best_of(run, list, true, true)->search.high < bfs->search.low) {
            faster++;
            largest_faster = MAX(largest_faster, list->size);
        }
        if (dfs->bytes < bfs->bytes &&
            (!lean || bfs->bytes * lean->bytes > beaten->bytes * dfs->bytes)) {
            lean = dfs;
            beaten = bfs;
        }
    }
    if (lists > 0)
        say(out,
            "Of the %zu lists that some exact DFS finishes, it beats bfs-level in memory on %zu "
            "and in time on %zu.",
            lists, smaller, faster);
    if (faster > 0)
        say(out, "The largest that it wins in time has %s words.",
            count_label((double)largest_faster).text);
    if (lean)
        say(out, "Its best saving is %s on %s at %s words: %s against %s, in %s the time.",
            lean->solver->name, lean->list->family_name, count_label((double)lean->list->size).text,
            bytes_label((double)lean->bytes).text, bytes_label((double)beaten->bytes).text,
            ratio_label(lean->search.value / beaten->search.value).text);
}

static void answer_memory(const experiment *run, finding *out) {
    const bench_row *least = NULL, *most = NULL;
    out->plot = size_chart(run, "question-3", run->heat_list, MEMORY, on_base_finder);
    out->figures = table_new(
        "solver|>words|>peak frontier|>queue or stack|>index|>steps found|>shortest|in theory");
    for (size_t i = 0; i < run->solvers->len; i++) {
        const bench_row *row =
            finished_row(run, run->heat_list, run->solvers->pdata[i], run->base_finder);
        if (row) {
            least = !least || row->bytes < least->bytes ? row : least;
            most = !most || row->bytes > most->bytes ? row : most;
        } else if (!(row = last_finished(run, run->heat_list, run->solvers->pdata[i],
                                         run->base_finder))) {
            continue;
        }
        bool ladders = !isnan(row->list->mean_steps);
        table_add(out->figures, "%s%s", row->solver->name,
                  row->solver->shortest ? "" : " (not shortest)");
        table_add(out->figures, "%s", count_label((double)row->list->size).text);
        table_add(out->figures, "%s", count_label((double)row->peak_frontier).text);
        table_add(out->figures, "%s", bytes_label((double)row->bytes).text);
        table_add(out->figures, "%s", bytes_label((double)row->index_bytes).text);
        table_add(out->figures, ladders ? "%.1f" : "-", per_query(row, row->steps));
        table_add(out->figures, ladders ? "%.1f" : "-", row->list->mean_steps);
        table_add(out->figures, "%s", row->solver->memory_cost);
    }
    if (least && most && least != most)
        say(out, "On %s at %s words, the queue or stack ranges from %s (%s) to %s (%s).",
            run->heat_list->family_name, count_label((double)run->heat_list->size).text,
            bytes_label((double)least->bytes).text, least->solver->name,
            bytes_label((double)most->bytes).text, most->solver->name);
    say_where_dfs_wins(run, out);
}

const question memory_question = {"What does each search pay in memory, and when does DFS win?",
                                  answer_memory};

static double gain_of(const distance_gain *at) {
    return (double)at->one_end / (double)at->both_ends;
}

static void say_where_both_ends_loses(const experiment *run, finding *out) {
    g_autoptr(GPtrArray) largest = largest_lists(run);
    out->figures = table_new("family|>words|>mean steps|>bfs-level expands|>bfs-bidirectional "
                             "expands|>speed-up in time");
    g_autoptr(GString) losses = g_string_new(NULL);
    size_t compared = 0;
    for (size_t i = 0; i < largest->len; i++) {
        const test_list *list = largest->pdata[i];
        const bench_row *one =
            finished_row(run, list, wl_solver_named("bfs-level"), run->base_finder);
        const bench_row *both =
            finished_row(run, list, wl_solver_named("bfs-bidirectional"), run->base_finder);
        if (!one || !both)
            continue;
        compared++;
        table_add(out->figures, "%s", list->family_name);
        table_add(out->figures, "%s", count_label((double)list->size).text);
        table_add(out->figures, isnan(list->mean_steps) ? "no ladder" : "%.1f", list->mean_steps);
        table_add(out->figures, "%s", count_label(per_query(one, one->expanded)).text);
        table_add(out->figures, "%s", count_label(per_query(both, both->expanded)).text);
        table_add(out->figures, "%s",
                  overlap(one->search, both->search)
                      ? "tie"
                      : ratio_label(one->search.value / both->search.value).text);
        if (both->expanded > one->expanded)
            g_string_append_printf(
                losses, "%s%s (%s the work)", losses->len ? ", " : "", list->family_name,
                ratio_label((double)both->expanded / (double)one->expanded).text);
    }
    if (compared > 0)
        say(out, "At the largest sizes it expands more than bfs-level on %s.",
            losses->len ? losses->str : "no family");
}

static void answer_both_ends(const experiment *run, finding *out) {
    out->plot = chart_new("question-4", "work saved by searching from both ends",
                          "steps from begin to target",
                          "words expanded: bfs-level / bfs-bidirectional", RATIO_AXIS);
    out->plot->linear_x = true;
    const distance_gain *gains = (const distance_gain *)run->gains->data, *best = gains;
    for (const distance_gain *at = gains; at && at < gains + run->gains->len; at++) {
        g_autofree char *name = g_strdup_printf("%s (%zu)", at->list->family_name, at->list->size);
        if (at->steps == 1)
            chart_series(out->plot, name, style_of_family(at->list->kind));
        chart_point(out->plot, (double)at->steps, exactly(gain_of(at)));
        best = gain_of(at) > gain_of(best) ? at : best;
    }
    if (best && run->gains->len > 0)
        say(out, "The gain is greatest on %s at %s words: it goes from %s at 1 step to %s at %zu.",
            best->list->family_name, count_label((double)best->list->size).text,
            ratio_label(gain_of(best - (best->steps - 1))).text, ratio_label(gain_of(best)).text,
            best->steps);
    say_where_both_ends_loses(run, out);
}

const question both_ends_question = {
    "How does the gain from searching both ends grow with distance, and where does it lose?",
    answer_both_ends};
