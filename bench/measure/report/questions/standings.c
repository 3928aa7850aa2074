#include "measure/report/questions/standings.h"

#include "measure/prose.h"
#include "support/file_set.h"
#include "support/text.h"

bool on_base_finder(const experiment *run, const bench_row *row) {
    return row->finder == run->base_finder;
}

bool on_base_solver(const experiment *run, const bench_row *row) {
    return row->solver == run->base_solver;
}

bool is_exact_search(const experiment *run, const bench_row *row) {
    (void)run;
    return row->solver && row->solver->shortest && !precomputes(row);
}

bool is_rival_search(const experiment *run, const bench_row *row) {
    return is_exact_search(run, row) && on_base_finder(run, row);
}

bool is_exact_dfs(const experiment *run, const bench_row *row) {
    return is_rival_search(run, row) && row->solver->frontier == WL_STACK;
}

bool is_textbook_search(const experiment *run, const bench_row *row) {
    return in_the_textbook(row->solver) && on_base_finder(run, row);
}

GPtrArray *field_on(const experiment *run, const test_list *list, row_filter *wanted) {
    GPtrArray *field = g_ptr_array_new();
    for (size_t i = 0; i < run->rows->len; i++) {
        bench_row *row = row_at(run, i);
        if (row->list == list && row->status == ROW_OK && wanted(run, row))
            g_ptr_array_add(field, row);
    }
    return field;
}

const bench_row *best_of(const GPtrArray *field, measure what) {
    const bench_row *best = NULL;
    for (size_t i = 0; i < field->len; i++)
        if (!best || ratio_of(field->pdata[i], best, what).value < 1)
            best = field->pdata[i];
    return best;
}

GPtrArray *leaders_of(const GPtrArray *field, measure what) {
    GPtrArray *leaders = g_ptr_array_new();
    const bench_row *best = best_of(field, what);
    for (size_t i = 0; best && i < field->len; i++)
        if (!beats(best, field->pdata[i], what))
            g_ptr_array_add(leaders, field->pdata[i]);
    return leaders;
}

const char *mark_among(const GPtrArray *leaders) {
    return leaders->len == 1 ? "★ " : "= ";
}

const char *mark_of(const GPtrArray *field, const bench_row *row, measure what) {
    g_autoptr(GPtrArray) leaders = leaders_of(field, what);
    return field->len > 1 && g_ptr_array_find(leaders, row, NULL) ? mark_among(leaders) : "";
}

const bench_row *last_finished(const experiment *run, bench_row series) {
    for (size_t i = run->rows->len; i-- > 0;)
        if (same_series(row_at(run, i), &series) && row_at(run, i)->status == ROW_OK)
            return row_at(run, i);
    return NULL;
}

const bench_row *stop_of(const experiment *run, bench_row series) {
    const bench_row *stop = NULL;
    for (size_t i = run->rows->len; i-- > 0;) {
        if (!same_series(row_at(run, i), &series))
            continue;
        if (row_at(run, i)->status == ROW_OK)
            break;
        stop = row_at(run, i);
    }
    return stop;
}

bool ran_too_deep(const bench_row *row) {
    return row->solver && strstr(row->reason, "recursion");
}

static const char *why_a_guest_stopped(const bench_row *row) {
    if (row->lab_part)
        return row->reason;
    if (row->status == ROW_SKIPPED)
        return phrase("%s (`--beyond-limits` lifts %s)", row->reason,
                      strstr(row->reason, "at most") ? "that"
                                                     : "only its limits of size and length");
    if (row->status == ROW_BUDGET && !strstr(row->reason, "memory"))
        return phrase("%s (`--timeout` allows more)", row->reason);
    return row->reason;
}

const char *why_it_stopped(const experiment *run, const bench_row *row) {
    if (row->status == ROW_WRONG)
        return "it gave a wrong answer";
    if (row->guest)
        return why_a_guest_stopped(row);
    if (strstr(row->reason, "words expanded"))
        return phrase("a query went over the budget of %s words expanded",
                      count_label((double)run->budget.max_work).text);
    return strstr(row->reason, "comparisons") ? "a query went over the budget of comparisons"
                                              : row->reason;
}

const char *limit_reached(const bench_row *row) {
    if (row->status == ROW_BUDGET && row->finished > 0)
        return phrase("finishes %s", percent_finished(row));
    return row->status == ROW_WRONG ? "WRONG"
           : row->status == ROW_SKIPPED
               ? (row->guest && !row->lab_part ? "judge's limit" : "not tried")
           : ran_too_deep(row) ? "recursion limit"
                               : "over budget";
}

const bench_row *row_of(const experiment *run, const test_list *list, const char *solver) {
    return finished_row(run, list, wl_solver_named(solver), run->base_finder);
}

const test_list *largest_finished(const experiment *run, const test_list *list,
                                  row_filter *wanted) {
    const test_list *largest = NULL;
    for (size_t i = 0; i < run->rows->len; i++) {
        const bench_row *row = row_at(run, i);
        if (same_family(row->list, list) && row->status == ROW_OK && wanted(run, row) &&
            (!largest || row->list->size > largest->size))
            largest = row->list;
    }
    return largest;
}

const char *solvers_in_words(const GPtrArray *rows) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (size_t i = 0; i < rows->len; i++)
        add_phrase(names, "`%s`", solver_name(rows->pdata[i]));
    return joined(names);
}

const char *guest_name(const experiment *run, const char *path) {
    for (size_t i = 0; i < run->rows->len; i++) {
        const char *other = row_at(run, i)->guest;
        if (other && !g_str_equal(other, path) && g_str_equal(base_name(other), base_name(path)))
            return path;
    }
    return *base_name(path) ? base_name(path) : path;
}

GPtrArray *lab_series(const experiment *run) {
    GPtrArray *firsts = g_ptr_array_new();
    for (size_t i = 1; i < run->rows->len; i++) /* they come after ours, one search after another */
        if (row_at(run, i)->lab_part && !same_contender(row_at(run, i), row_at(run, i - 1)))
            g_ptr_array_add(firsts, row_at(run, i));
    return firsts;
}

const char *table_name(const bench_row *row) {
    return phrase("%s%s", solver_name(row),
                  precomputes(row)      ? " (precomputed)"
                  : finds_shortest(row) ? ""
                                        : " (not shortest)");
}

GPtrArray *race_lists(const experiment *run) {
    GPtrArray *lists = largest_lists(run);
    for (guint i = lists->len; i-- > 0;) {
        lists->pdata[i] = (test_list *)largest_finished(run, lists->pdata[i], is_rival_search);
        /* A tree has one query, and its time depends on where that happens to lie in memory. */
        const test_list *list = lists->pdata[i];
        if (!list || (list->kind == &tree_family && lists->len > 1))
            g_ptr_array_remove_index(lists, i);
    }
    return lists;
}
