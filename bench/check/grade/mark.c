#include "check/grade/mark.h"

#include "check/grade/intake/kinds.h"
#include "support/translation.h"

char *name_and_id(const char *name, const char *id) {
    return id ? g_strdup_printf("%s (%s)", name, id) : g_strdup(name);
}

char *joined_texts(const GPtrArray *texts, const char *separator) {
    GString *all = g_string_new(NULL);
    for (size_t i = 0; i < texts->len; i++)
        g_string_append_printf(all, "%s%s", i ? separator : "", (char *)texts->pdata[i]);
    return g_string_free(all, FALSE);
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

static void mark_free(void *data) {
    mark *one = data;
    choice_clear(&one->chosen);
    GPtrArray *const lists[] = {one->files, one->notes, one->same_as, one->instructors_notes};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_ptr_array_unref(lists[i]);
    g_free(one->title);
    g_free(one->fingerprint);
    g_free(one->file_stem);
    g_free(one->explanation);
    g_free(one);
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static char *fingerprint_of(const file_set *files) {
    g_autoptr(GPtrArray) sums = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < files->len; i++)
        g_ptr_array_add(sums, g_compute_checksum_for_string(G_CHECKSUM_SHA256,
                                                            file_at(files, i)->text->str, -1));
    g_ptr_array_sort(sums, by_text);
    return sums->len ? joined_texts(sums, "") : NULL;
}

static void add_notes(mark *one) {
    enum { MOST_FAULTS = 3 };
    const hand_in *work = one->work;
    if (work->team && work->source == &moodle_layout)
        g_ptr_array_add(one->notes,
                        g_strdup_printf(_("This is the submission of the group %s."), work->team));
    g_ptr_array_extend(one->notes, work->notes, (GCopyFunc)(void (*)(void))g_strdup, NULL);
    g_ptr_array_extend(one->notes, one->chosen.notes, (GCopyFunc)(void (*)(void))g_strdup, NULL);
    if (one->chosen.work.main && is_recovered(one->chosen.work.main))
        g_ptr_array_add(one->notes, g_strdup_printf(_("The code in %s was graded as one file."),
                                                    (char *)one->files->pdata[0]));
    for (size_t i = 0, shown = 0; one->files->len > 0 && i < work->left_out->len; i++) {
        const omission *each = omission_at(work->left_out, i);
        if (each->weight >= MAY_BE_THE_WORK && shown++ < MOST_FAULTS)
            g_ptr_array_add(one->notes,
                            g_strdup_printf(_("%s was left out: %s."), each->name, each->reason));
    }
}

static mark *mark_new(const hand_in *work, const problem *rules) {
    mark *one = g_new(mark, 1);
    *one = (mark){.work = work,
                  .chosen = choose_files(work, rules),
                  .files = g_ptr_array_new_with_free_func(g_free),
                  .notes = g_ptr_array_new_with_free_func(g_free),
                  .same_as = g_ptr_array_new(),
                  .instructors_notes = g_ptr_array_new_with_free_func(g_free)};
    const submission *chosen = &one->chosen.work;
    for (size_t i = 0; i < chosen->files->len; i++) {
        const char *name = file_at(chosen->files, i)->name;
        g_ptr_array_insert(one->files, name == chosen->main ? 0 : -1, name_as_handed_in(name));
    }
    one->fingerprint = fingerprint_of(chosen->files);
    add_notes(one);
    return one;
}

/* Distinct even where letter case is not. */
static char *file_stem_for(const hand_in *work, GHashTable *taken) {
    g_autofree char *whole = g_strjoin("_", work->student, work->id, NULL);
    g_autoptr(GRegex) unsafe = g_regex_new("[^\\p{L}\\p{M}\\p{N}_]+", 0, 0, NULL);
    g_autofree char *stem = g_regex_replace_literal(unsafe, whole, -1, 0, "-", 0, NULL);
    if (g_utf8_strlen(stem, -1) > 50)
        *g_utf8_offset_to_pointer(stem, 50) = '\0';
    const char *trimmed = g_strstrip(g_strdelimit(stem, "-", ' '));
    g_strdelimit(stem, " ", '-');
    for (size_t copy = 1;; copy++) {
        char *name =
            g_strdup_printf(copy > 1 ? "%s.%zu" : "%s", *trimmed ? trimmed : "student", copy);
        if (g_hash_table_add(taken, g_utf8_casefold(name, -1)))
            return name;
        g_free(name);
    }
}

static char *title_for(const hand_in *work, const GPtrArray *hand_ins) {
    size_t namesakes = 0;
    for (size_t i = 0; i < hand_ins->len; i++)
        namesakes += g_str_equal(((const hand_in *)hand_ins->pdata[i])->student, work->student);
    return name_and_id(work->student, namesakes == 1 ? NULL : work->id ? work->id : work->login);
}

GPtrArray *marks_new(const GPtrArray *hand_ins, const problem *rules) {
    GPtrArray *marks = g_ptr_array_new_with_free_func(mark_free);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < hand_ins->len; i++) {
        mark *one = mark_new(hand_ins->pdata[i], rules);
        one->title = title_for(one->work, hand_ins);
        one->file_stem = file_stem_for(one->work, taken);
        for (size_t k = 0; one->fingerprint && k < marks->len; k++) {
            mark *other = marks->pdata[k];
            if (g_strcmp0(one->fingerprint, other->fingerprint) == 0 &&
                one->work->files != other->work->files) {
                g_ptr_array_add(one->same_as, other->title);
                g_ptr_array_add(other->same_as, one->title);
            }
        }
        g_ptr_array_add(marks, one);
    }
    return marks;
}
