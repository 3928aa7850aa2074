#include "check/grade/mark.h"

#include "check/grade/intake/kinds.h"
#include "support/translation.h"

const char *name_and_id(const char *name, const char *id) {
    return id ? text_format("%s (%s)", name, id) : text_copy(name);
}

const omission *weightiest_omission(const mark *one, doubt least) {
    const omission *found = NULL;
    for (size_t i = 0; i < one->chosen.left_out->len; i++) {
        const omission *each = omission_at(one->chosen.left_out, i);
        if (found ? each->weight > found->weight : each->weight >= least)
            found = each;
    }
    return found;
}

static void mark_clear(void *one) {
    choice_clear(&((mark *)one)->chosen);
}

static const char *fingerprint_of(const file_set *files) {
    g_autoptr(GPtrArray) sums = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < files->len; i++)
        g_ptr_array_add(sums, g_compute_checksum_for_string(G_CHECKSUM_SHA256,
                                                            file_at(files, i)->text->str, -1));
    g_ptr_array_sort(sums, by_text);
    return sums->len ? text_join(AS_VECTOR(sums), "") : NULL;
}

static void add_notes(mark *one) {
    enum { MOST_FAULTS = 3 };
    const hand_in *work = one->work;
    if (work->team && work->source == &moodle_layout)
        add_note(one, _("This is the submission of the group %s."), work->team);
    vector_add_all(one->notes, work->notes);
    vector_add_all(one->notes, one->chosen.notes);
    if (one->chosen.work.main && is_recovered(one->chosen.work.main))
        add_note(one, _("The code in %s was graded as one file."), (char *)one->files->items[0]);
    for (size_t i = 0, shown = 0; one->files->count > 0 && i < work->left_out->len; i++) {
        const omission *each = omission_at(work->left_out, i);
        if (each->weight >= MAY_BE_THE_WORK && shown++ < MOST_FAULTS)
            add_note(one, _("%s was left out: %s."), each->name, each->reason);
    }
}

static mark *mark_new(const hand_in *work, const problem *rules) {
    mark *one = allocate(sizeof *one);
    *one = (mark){.work = work,
                  .chosen = choose_files(work, rules),
                  .files = vector_new(),
                  .notes = vector_new(),
                  .same_as = vector_new(),
                  .instructors_notes = vector_new()};
    const submission *chosen = &one->chosen.work;
    for (size_t i = 0; i < chosen->files->len; i++) {
        const char *name = file_at(chosen->files, i)->name;
        vector_insert(one->files, name == chosen->main ? 0 : one->files->count,
                      name_as_handed_in(name));
    }
    one->fingerprint = fingerprint_of(chosen->files);
    add_notes(one);
    return one;
}

/* Distinct even where letter case is not. */
static const char *file_stem_for(const hand_in *work, GHashTable *taken) {
    g_autofree char *whole = g_strjoin("_", work->student, work->id, NULL);
    g_autoptr(GRegex) unsafe = g_regex_new("[^\\p{L}\\p{M}\\p{N}_]+", 0, 0, NULL);
    g_autofree char *stem = g_regex_replace_literal(unsafe, whole, -1, 0, "-", 0, NULL);
    if (g_utf8_strlen(stem, -1) > 50)
        *g_utf8_offset_to_pointer(stem, 50) = '\0';
    const char *trimmed = g_strstrip(g_strdelimit(stem, "-", ' '));
    g_strdelimit(stem, " ", '-');
    for (size_t copy = 1;; copy++) {
        const char *name =
            text_format(copy > 1 ? "%s.%zu" : "%s", *trimmed ? trimmed : "student", copy);
        if (g_hash_table_add(taken, g_utf8_casefold(name, -1)))
            return name;
    }
}

static const char *title_for(const hand_in *work, const GPtrArray *hand_ins) {
    size_t namesakes = 0;
    for (size_t i = 0; i < hand_ins->len; i++)
        namesakes += g_str_equal(((const hand_in *)hand_ins->pdata[i])->student, work->student);
    return name_and_id(work->student, namesakes == 1 ? NULL : work->id ? work->id : work->login);
}

GPtrArray *marks_new(const GPtrArray *hand_ins, const problem *rules) {
    GPtrArray *marks = g_ptr_array_new_with_free_func(mark_clear);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < hand_ins->len; i++) {
        mark *one = mark_new(hand_ins->pdata[i], rules);
        one->title = title_for(one->work, hand_ins);
        one->file_stem = file_stem_for(one->work, taken);
        for (size_t k = 0; one->fingerprint && k < marks->len; k++) {
            mark *other = marks->pdata[k];
            if (g_strcmp0(one->fingerprint, other->fingerprint) == 0 &&
                one->work->files != other->work->files) {
                vector_add(one->same_as, other->title);
                vector_add(other->same_as, one->title);
            }
        }
        g_ptr_array_add(marks, one);
    }
    return marks;
}
