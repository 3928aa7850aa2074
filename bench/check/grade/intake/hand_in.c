#include "check/grade/intake/hand_in.h"

hand_in *hand_in_new(const char *student, const char *id) {
    hand_in *work = g_new(hand_in, 1);
    *work = (hand_in){.student = g_strdup(student),
                      .id = id && *id ? g_strdup(id) : NULL,
                      .files = file_set_new(),
                      .passed_over = g_ptr_array_new_with_free_func(g_free),
                      .notes = g_ptr_array_new_with_free_func(g_free)};
    return work;
}

void hand_in_free(void *data) {
    hand_in *work = data;
    g_free(work->student);
    g_free(work->id);
    g_free(work->login);
    g_free(work->when);
    g_ptr_array_unref(work->files);
    g_ptr_array_unref(work->passed_over);
    g_ptr_array_unref(work->notes);
    g_free(work->fault);
    g_free(work);
}

static void copy_texts(GPtrArray *into, const GPtrArray *from) {
    for (size_t i = 0; i < from->len; i++)
        g_ptr_array_add(into, g_strdup(from->pdata[i]));
}

hand_in *hand_in_share(const hand_in *work, const char *student, const char *id) {
    hand_in *copy = hand_in_new(student, id);
    file_set_add_folder(copy->files, work->files, "");
    copy_texts(copy->passed_over, work->passed_over);
    copy_texts(copy->notes, work->notes);
    copy->fault = g_strdup(work->fault);
    copy->fault_is_ours = work->fault_is_ours;
    return copy;
}

/* Longer names first, so that of "a.py", "a-2.py" and "a-10.py" the latest comes first. */
static int latest_first(const void *a, const void *b) {
    const char *first = *(char *const *)a, *second = *(char *const *)b;
    int longer = (int)strlen(second) - (int)strlen(first);
    return longer ? longer : strcmp(second, first);
}

void restore_file_names(hand_in *work, bool from_canvas) {
    g_autoptr(GRegex) suffix = g_regex_new(
        from_canvas ? "^([^/]+?)(?: ?\\(\\d+\\))?(?:-\\d\\d?|-[0-9a-f]{8}-[0-9a-f-]{27})*(\\.\\w+)$"
                    : "^([^/]+?) ?\\(\\d+\\)(\\.\\w+)$",
        0, 0, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < work->files->len; i++)
        g_ptr_array_add(names, g_strdup(file_at(work->files, i)->name));
    g_ptr_array_sort(names, latest_first);
    file_set *restored = file_set_new();
    for (size_t i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *original = g_regex_replace(suffix, name, -1, 0, "\\1\\2", 0, NULL);
        /* The latest copy takes the name. Earlier ones stay, in case they are no copies. */
        g_autofree char *free_name =
            file_set_find(restored, original) ? g_strconcat("earlier/", name, NULL) : NULL;
        const GString *text = file_set_find(work->files, name)->text;
        file_set_put(restored, free_name ? free_name : original,
                     g_string_new_len(text->str, (gssize)text->len));
    }
    g_ptr_array_unref(work->files);
    work->files = restored;
}
