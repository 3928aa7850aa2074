#include "made_up_run.h"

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

void plan_run(const char *solvers, const char *finders, const char *family_names,
              const char *sizes) {
    forget_run();
    findings = g_ptr_array_new_with_free_func((GDestroyNotify)finding_free);
    run = (experiment){.solvers = g_ptr_array_new(),
                       .finders = g_ptr_array_new(),
                       .lists = g_ptr_array_new_with_free_func(g_free)};
    g_auto(GStrv) searches = g_strsplit(solvers, " ", -1), ways = g_strsplit(finders, " ", -1),
                  kinds = g_strsplit(family_names, " ", -1), numbers = g_strsplit(sizes, " ", -1);
    g_autoptr(GArray) wanted = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (char **name = searches; *name; name++)
        g_ptr_array_add(run.solvers, (void *)wl_solver_named(*name));
    for (char **name = ways; *name; name++)
        g_ptr_array_add(run.finders, (void *)wl_finder_named(*name));
    for (char **number = numbers; *number; number++)
        g_array_append_vals(wanted, &(size_t){strtoul(*number, NULL, 10)}, 1);
    for (char **name = kinds; *name; name++)
        plan_family(&run, family_called(*name), family_called(*name)->length, wanted);
    for (size_t i = 0; i < run.lists->len; i++)
        ((test_list *)run.lists->pdata[i])->queries = 2;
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
        if (list->kind == family_called(parts[0]) && list->size == strtoul(parts[1], NULL, 10))
            row.list = list;
    }
    cr_assert_not_null(row.list, "no list for %s", who);
    g_strlcpy(row.reason, reason, sizeof row.reason);
    g_array_append_val(run.rows, row);
    return row_at(&run, run.rows->len - 1);
}

bench_row *timed(const char *who, double nanoseconds) {
    bench_row *row = stopped(who, ROW_OK, "");
    row->search = row->total = (estimate){nanoseconds, 0.95 * nanoseconds, 1.05 * nanoseconds};
    row->expanded = row->compared = row->guest ? 0 : 20;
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
