#include "check/grade/intake/hand_in.h"

hand_in *hand_in_new(const placement *place) {
    hand_in *work = allocate(sizeof(hand_in));
    *work = (hand_in){.source = place->kind,
                      .folder = text_copy(place->folder),
                      .student = text_copy(place->student),
                      .id = *place->id ? text_copy(place->id) : NULL,
                      .files = file_set_new(),
                      .order = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                      .left_out = omissions_new(),
                      .notes = vector_new()};
    return work;
}

void hand_in_free(void *data) {
    hand_in *work = data;
    g_ptr_array_unref(work->files);
    g_hash_table_unref(work->order);
    g_ptr_array_unref(work->left_out);
}

hand_in *hand_in_share(const hand_in *work, const char *student, const char *id) {
    hand_in *share = allocate(sizeof(hand_in));
    *share = (hand_in){.source = work->source,
                       .folder = text_copy(work->folder),
                       .student = text_copy(student),
                       .id = text_copy(id),
                       .team = text_copy(work->student),
                       .files = g_ptr_array_ref(work->files),
                       .order = g_hash_table_ref(work->order),
                       .left_out = g_ptr_array_ref(work->left_out),
                       .notes = vector_copy(work->notes)};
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
