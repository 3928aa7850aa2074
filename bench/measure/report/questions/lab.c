/* The searches that students wrote in the lab, beside ours of the same names. */
#include "check/report/formats.h"
#include "measure/lab/lab_file.h"
#include "measure/report/questions/slice.h"

#include <math.h>

static bench_row twin_of(const experiment *run, const bench_row *own) {
    return series_on(own->list, wl_solver_named(own->lab_part), run->base_finder);
}

/* Its wrong row if it has one. Otherwise its row on the largest list that it finished, in the
 * featured family if it can. NULL if it finished none. */
static const bench_row *quoted_row(const experiment *run, const bench_row *first) {
    const bench_row *quoted = NULL;
    for (const bench_row *row = first; row < row_at(run, 0) + run->rows->len; row++) {
        if (!same_contender(row, first))
            break;
        if (row->status == ROW_WRONG)
            return row;
        bool featured = same_family(row->list, run->featured),
             was_featured = quoted && same_family(quoted->list, run->featured);
        if (row->status == ROW_OK &&
            (!quoted || featured > was_featured ||
             (featured == was_featured && row->list->size > quoted->list->size)))
            quoted = row;
    }
    return quoted;
}

static const char *against_the_twin(const bench_row *own, const bench_row *twin) {
    if (!twin)
        return "";
    estimate ratio = ratio_of(own, twin, EXPANDED);
    return ratio.low == 1 && ratio.high == 1
               ? ", exactly as ours does on the same queries"
               : phrase(", which is %s as many as ours on the same queries", ratio_in_words(ratio));
}

static void add_row(table *grid, const bench_row *row) {
    table_add(grid, "%s", solver_name(row));
    table_add(grid, "%s", with_names_set(list_in_words(row->list), "", ""));
    table_add(grid, "%s", count_label((double)row->queries).text);
    static const measure columns[] = {EXPANDED, PEAK_BYTES, SEARCH_TIME};
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        estimate figure = value_of(row, columns[i]);
        table_add(grid, "%s", isnan(figure.value) ? "-" : figure_in_words(figure, columns[i]));
    }
}

static void describe_search(const experiment *run, const bench_row *first, table *grid,
                            GString *out) {
    const bench_row *own = quoted_row(run, first);
    new_paragraph(out);
    if (!own) {
        say(out, "%s finished no list: %s.", first->guest, first->reason);
        return;
    }
    if (own->status == ROW_WRONG) {
        say(out, "%s is wrong on %s: %s.", own->guest, list_in_words(own->list), own->reason);
        return;
    }
    const bench_row *twin = row_of(run, own->list, own->lab_part);
    say(out, "On %s, %s expands %s words for a query%s. It takes %s.", list_in_words(own->list),
        own->guest, figure_in_words(own->means[EXPANDED], EXPANDED), against_the_twin(own, twin),
        figure_in_words(own->search, SEARCH_TIME));
    add_row(grid, own);
    if (twin)
        add_row(grid, twin);
}

static void describe_file(const verdict *result, finding *out) {
    g_autofree char *in_full = describe_verdict(result, true);
    add_phrase(out->verdicts, "%s", in_full);
    for (size_t p = 0; p < result->parts->count; p++) {
        const verdict *checked = result->parts->items[p];
        if (!checked->passed) {
            new_paragraph(out->answer);
            say(out->answer, "The %s of %s is not measured, as its verdict is \"%s\".",
                checked->part, result->path, verdict_name(checked->kind));
        }
    }
    if (!strstr(out->evidence->str, what_memory_includes(result->language)))
        say(out->evidence, "%s", what_memory_includes(result->language));
}

/* Ours are drawn first, each once, so that the students' heavier lines lie on top. */
static GArray *contenders_of(const experiment *run) {
    g_autoptr(GPtrArray) students = lab_series(run), twins = g_ptr_array_new();
    GArray *all = g_array_new(FALSE, FALSE, sizeof(bench_row));
    for (size_t i = 0; i < students->len; i++) {
        bench_row twin = twin_of(run, students->pdata[i]);
        if (twin.solver && !g_ptr_array_find(twins, twin.solver, NULL)) {
            g_array_insert_val(all, twins->len, twin);
            g_ptr_array_add(twins, (void *)twin.solver);
        }
        g_array_append_vals(all, students->pdata[i], 1);
    }
    return all;
}

static void draw_slice(const slice *along, finding *out) {
    g_autoptr(GArray) all = contenders_of(along->run);
    chart *work = add_chart(out, slice_chart(along, "work", EXPANDED)),
          *bytes = add_chart(out, slice_chart(along, "bytes", PEAK_BYTES));
    add_phrase(bytes->notes, "Our figure is that of the queue or the stack alone. Yours has the "
                             "marks too. A figure of 0 has no place on this axis.");
    for (size_t i = 0; i < all->len; i++) {
        bench_row contender = g_array_index(all, bench_row, i);
        if (contender.solver && !in_the_textbook(contender.solver))
            continue; /* it does not run on all of these lists */
        draw_along(along, contender, EXPANDED, work);
        draw_along(along, contender, PEAK_BYTES, bytes);
    }
}

static void answer_lab(const experiment *run, finding *out) {
    g_autoptr(GPtrArray) students = lab_series(run);
    table *grid = add_table(out, "Your searches and ours",
                            "search|on|>queries|>expanded|>peak memory|>time for a query");
    for (size_t i = 0; i < students->len; i++)
        describe_search(run, students->pdata[i], grid, out->answer);
    for (size_t i = 0; i < run->guests->len; i++)
        if (is_for_the_lab(run->guests->pdata[i]))
            describe_file(run->guests->pdata[i], out);
    if (students->len == 0)
        return;
    say(out->evidence,
        "Our figure is that of the queue or the stack alone. The charts of time "
        "against depth and against branching, further down, have your searches too.");
    g_auto(size_chart) drawn = size_chart_start(run, out, "lab-time", "Your searches and ours",
                                                run->featured, SEARCH_TIME);
    g_autoptr(GArray) all = contenders_of(run);
    for (size_t i = 0; i < all->len; i++)
        draw_series(&drawn, g_array_index(all, bench_row, i), BY_SOLVER);
    for_each_slice(run, DEPTH, draw_slice, out);
    for_each_slice(run, BRANCHING, draw_slice, out);
}

const question lab_question = {
    .id = "lab",
    .topic = "Your searches",
    .text = "How do your searches compare with ours?",
    .why = "One call of neighbors is one word expanded, so your counts are exact, and do not "
           "depend on the language or the machine. They may differ from ours if you test for the "
           "target at another moment. Your searches are timed after ours, without recording, and "
           "with neighbors that were worked out before. A slower language lifts a line without "
           "tilting it. A steeper line means a costlier method.",
    .lesson = "9-bfs-or-dfs.md",
    .answer = answer_lab};
