#include "support/omission.h"

static void omission_free(void *data) {
    omission *one = data;
    g_free(one->name);
    g_free(one->reason);
    g_free(one);
}

GPtrArray *omissions_new(void) {
    return g_ptr_array_new_with_free_func(omission_free);
}

void leave_out(GPtrArray *omissions, const char *name, doubt weight, const char *reason, ...) {
    va_list arguments;
    va_start(arguments, reason);
    omission made = {g_strdup(name), g_strdup_vprintf(reason, arguments), weight};
    va_end(arguments);
    g_ptr_array_add(omissions, g_memdup2(&made, sizeof made));
}

void copy_omissions(GPtrArray *into, const GPtrArray *from) {
    for (size_t i = 0; i < from->len; i++) {
        const omission *one = omission_at(from, i);
        leave_out(into, one->name, one->weight, "%s", one->reason);
    }
}

static int by_name(const void *a, const void *b) {
    const omission *first = *(omission *const *)a, *second = *(omission *const *)b;
    int order = strcmp(first->name, second->name);
    return order ? order : strcmp(first->reason, second->reason);
}

void sort_omissions(GPtrArray *omissions) {
    g_ptr_array_sort(omissions, by_name);
    for (guint i = omissions->len; i-- > 1;)
        if (by_name(&omissions->pdata[i - 1], &omissions->pdata[i]) == 0)
            g_ptr_array_remove_index(omissions, i);
}
