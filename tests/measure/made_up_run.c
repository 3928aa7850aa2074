#include "made_up_run.h"

#include "measure/plan.h"
#include "measure/timing.h"

experiment run;
static GPtrArray *findings;

static const family *family_called(const char *name) {
    for (size_t i = 0; i < FAMILY_COUNT; i++)
        if (g_str_equal(families[i]->name, name))
            return families[i];
    cr_assert_fail("no family is called %s", name);
    return NULL;
}

void forget_run(void) {
    if (findings) {
        g_clear_pointer(&findings, g_ptr_array_unref);
        experiment_clear(&run);
    }
}

static void start_run(const char *solvers, const char *finders) {
    forget_run();
    findings = g_ptr_array_new_with_free_func((GDestroyNotify)finding_free);
    run = (experiment){
        .solvers = g_ptr_array_new(), .finders = g_ptr_array_new(), .lists = lists_new()};
    g_auto(GStrv) searches = g_strsplit(solvers, " ", -1), ways = g_strsplit(finders, " ", -1);
    for (char **name = searches; *name; name++)
        g_ptr_array_add(run.solvers, (void *)wl_solver_named(*name));
    for (char **name = ways; *name; name++)
        g_ptr_array_add(run.finders, (void *)wl_finder_named(*name));
}

void plan_run(const char *solvers, const char *finders, const char *family_names,
              const char *sizes) {
    start_run(solvers, finders);
    g_auto(GStrv) kinds = g_strsplit(family_names, " ", -1), numbers = g_strsplit(sizes, " ", -1);
    g_autoptr(GArray) wanted = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (char **number = numbers; *number; number++)
        g_array_append_vals(wanted, &(size_t){strtoul(*number, NULL, 10)}, 1);
    for (char **name = kinds; *name; name++)
        plan_family(&run, family_called(*name), 0, (list_ranges){.sizes = wanted});
    experiment_prepare(&run);
}

void plan_shapes(const char *solvers, const char *const *shapes) {
    start_run(solvers, "graph");
    for (; *shapes; shapes++) {
        g_auto(GStrv) parts = g_strsplit(*shapes, " ", -1);
        test_list *list =
            add_list(&run, (recipe){family_called(parts[0]), strtoul(parts[1], NULL, 10), 6,
                                    strtoul(parts[2], NULL, 10), strtoul(parts[3], NULL, 10)});
        list->mean_steps = (double)list->steps;
    }
    experiment_prepare(&run);
}

bench_row *stopped(const char *who, row_status status, const char *reason) {
    g_auto(GStrv) parts = g_strsplit(who, " ", -1);
    bench_row row = {.solver = wl_solver_named(parts[2]), .status = status};
    if (row.solver)
        row.finder = wl_finder_named(parts[3]);
    else
        row.guest = phrase("%s", parts[2]);
    for (size_t i = 0; i < run.lists->len; i++) {
        const test_list *list = run.lists->pdata[i];
        if (*who == '#' ? i == strtoul(who + 1, NULL, 10)
                        : list->kind == family_called(parts[0]) &&
                              list->size == strtoul(parts[1], NULL, 10))
            row.list = list;
    }
    cr_assert_not_null(row.list, "no list for %s", who);
    g_strlcpy(row.reason, reason, sizeof row.reason);
    g_array_append_val(run.rows, row);
    return row_at(&run, run.rows->len - 1);
}

bench_row *counting(bench_row *row, measure what, double count) {
    g_clear_pointer(&row->counts[what], g_array_unref);
    row->counts[what] =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(double)), (double[]){count, count}, 2);
    row->means[what] = exactly(count);
    row->expanded = (uint64_t)(2 * row->means[EXPANDED].value);
    return row;
}

/* Rows of Paley's Hadamard matrix: any two of them are alike in half of the rounds. */
static bool is_slow_round(size_t row, size_t round) {
    return round < 11 && "11011100010"[(row + round) % 11] == '1';
}

bench_row *timed(const char *who, double nanoseconds) {
    bench_row *row = stopped(who, ROW_OK, "");
    row->queries = row->finished = 2;
    for (measure what = 0; what < SEARCH_TIME && row->solver; what++)
        counting(row, what, 10);
    for (size_t round = 0; round < ROUNDS; round++)
        row->search_samples[round] =
            nanoseconds * (is_slow_round(run.rows->len, round) ? 1.05 : 0.95);
    summarize_times(row);
    row->peak_frontier = 25;
    row->bytes = 100;
    return row;
}

const finding *finding_for(const question *asked) {
    g_ptr_array_add(findings, ask(&run, asked));
    return findings->pdata[findings->len - 1];
}

const char *row_in(const finding *found, size_t table_number, size_t row) {
    const table *grid = ((const captioned_table *)found->tables->pdata[table_number])->grid;
    const char *text = "";
    cr_assert_leq((row + 1) * grid->columns, grid->cells->len);
    for (size_t i = 0; i < grid->columns; i++)
        text = phrase("%s%s%s", text, i ? "|" : "",
                      (char *)grid->cells->pdata[row * grid->columns + i]);
    return text;
}

const char *lines_in(const finding *found) {
    const chart *plot = found->charts->pdata[0];
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (size_t i = 0; i < plot->lines->len; i++)
        add_phrase(names, "%s", line_at(plot, i)->name);
    return joined(names);
}

const char *notes_in(const finding *found) {
    const chart *plot = found->charts->pdata[0];
    const char *text = "";
    for (size_t i = 0; i < plot->notes->len; i++)
        text = phrase("%s%s%s", text, i ? " " : "", (char *)plot->notes->pdata[i]);
    return text;
}
