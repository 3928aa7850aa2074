#include "measure/grid.h"

GArray *grid_values(const experiment *run, const family *kind, grid_axis axis) {
    GArray *values = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t i = 0; i < run->lists->len; i++) {
        const test_list *list = run->lists->pdata[i];
        size_t value = place_on(list, axis);
        guint at = 0;
        while (at < values->len && g_array_index(values, size_t, at) < value)
            at++;
        if (list->kind == kind && value &&
            (at == values->len || g_array_index(values, size_t, at) != value))
            g_array_insert_val(values, at, value);
    }
    return values->len ? values : g_array_append_vals(values, &(size_t){0}, 1);
}

/* Of two middles, the wider branching shows more, and the lesser depth fits more lists. */
size_t middle_value(const experiment *run, const family *kind, grid_axis axis) {
    g_autoptr(GArray) values = grid_values(run, kind, axis);
    return g_array_index(values, size_t, (values->len - (axis == DEPTH)) / 2);
}

const test_list *grid_list(const experiment *run, const family *kind, size_t branching,
                           size_t depth) {
    for (size_t i = run->lists->len; i-- > 0;) {
        const test_list *list = run->lists->pdata[i];
        if (list->kind == kind && list->branching == branching && list->steps == depth)
            return list;
    }
    return NULL;
}

bool only_for_any_ladder(const experiment *run, const family *kind) {
    return grid_list(run, kind, 0, 0) && middle_value(run, kind, BRANCHING) == 0;
}
