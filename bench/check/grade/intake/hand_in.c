#include "check/grade/intake/hand_in.h"

hand_in *hand_in_new(const placement *place) {
    hand_in *work = g_new(hand_in, 1);
    *work = (hand_in){.source = place->kind,
                      .folder = g_strdup(place->folder),
                      .student = g_strdup(place->student),
                      .id = *place->id ? g_strdup(place->id) : NULL,
                      .files = file_set_new(),
                      .order = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                      .left_out = omissions_new(),
                      .notes = g_ptr_array_new_with_free_func(g_free)};
    return work;
}

void hand_in_free(void *data) {
    hand_in *work = data;
    char *const texts[] = {work->folder, work->student, work->id,
                           work->login,  work->team,    work->when};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_ptr_array_unref(work->files);
    g_hash_table_unref(work->order);
    g_ptr_array_unref(work->left_out);
    g_ptr_array_unref(work->notes);
    g_free(work);
}

hand_in *hand_in_share(const hand_in *work, const char *student, const char *id) {
    hand_in *share = g_new(hand_in, 1);
    *share = (hand_in){.source = work->source,
                       .folder = g_strdup(work->folder),
                       .student = g_strdup(student),
                       .id = g_strdup(id),
                       .team = g_strdup(work->student),
                       .files = g_ptr_array_ref(work->files),
                       .order = g_hash_table_ref(work->order),
                       .left_out = g_ptr_array_ref(work->left_out),
                       .notes = g_ptr_array_new_with_free_func(g_free)};
    for (size_t i = 0; i < work->notes->len; i++)
        g_ptr_array_add(share->notes, g_strdup(work->notes->pdata[i]));
    return share;
}

static int by_student(const void *a, const void *b) {
    const hand_in *first = *(hand_in *const *)a, *second = *(hand_in *const *)b;
    g_autofree char *one = g_utf8_casefold(first->student, -1),
                    *other = g_utf8_casefold(second->student, -1);
    int order = strcmp(one, other);
    order = order ? order : strcmp(first->student, second->student);
    order = order ? order : g_strcmp0(first->id, second->id);
    order = order ? order : g_strcmp0(first->login, second->login);
    order = order ? order : g_strcmp0(first->team, second->team);
    return order ? order : strcmp(first->folder, second->folder);
}

void sort_hand_ins(GPtrArray *hand_ins) {
    g_ptr_array_sort(hand_ins, by_student);
}
