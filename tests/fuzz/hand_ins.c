/* libFuzzer's target for the names in a class's download, one a line. The same text also serves as
 * the record of students, and as every file. */
#include "check/grade/intake/arrangement.h"
#include "check/grade/intake/roster.h"
#include "check/grade/intake/uploads.h"

#include <stdint.h>
#include <stdlib.h>

static GPtrArray *names_in(const char *text) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(names, g_strdup("class/"));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line && names->len < 50; line++)
        if (stays_inside(*line))
            g_ptr_array_add(names, g_strconcat("class/", *line, NULL));
    return names;
}

static hand_in *hand_in_at(const placement *place, const char *text) {
    hand_in *work = hand_in_new(place);
    work->when = *place->attempt ? text_copy(place->attempt) : NULL;
    g_autoptr(GPtrArray) uploads = g_ptr_array_new_with_free_func(upload_free);
    upload *one = upload_new(place);
    g_ptr_array_add(uploads, one);
    file_set_put(one->files, place->file, g_string_new(text));
    take_uploads(work, uploads, NULL);
    if (work->files->len + work->left_out->len != 1) /* the file is accounted for */
        abort();
    return work;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    IN_NEW_REGION;
    g_autofree char *text = g_utf8_make_valid(size ? (const char *)bytes : "", (gssize)size);
    g_autoptr(GPtrArray) names = names_in(text),
                         hand_ins = g_ptr_array_new_with_free_func(hand_in_free);
    g_auto(arrangement) found = arrange(names, NULL, size % 2, NULL);
    g_autoptr(file_set) records = file_set_new();
    for (size_t i = 0; i < names->len; i++) {
        g_auto(placement) place = {0};
        if (!place_file(&found, names->pdata[i], &place))
            continue;
        if (!strstr(names->pdata[i], place.file)) /* no name is made up */
            abort();
        g_ptr_array_add(hand_ins, hand_in_at(&place, text));
        g_autofree char *receipt = g_strconcat(place.folder, place.student, NULL);
        if (i % 2)
            file_set_put(records, receipt, g_string_new(text));
    }
    size_t students = hand_ins->len;
    const char *record = strstr(text, "---\n");
    if (found.kind == &blackboard_layout) {
        name_blackboard_students(hand_ins, records);
    } else if (record) {
        g_ptr_array_set_size(records, 0);
        file_set_put(records, "class/" GRADESCOPE_RECORD, g_string_new(record));
        name_gradescope_students(hand_ins, records);
    }
    if (hand_ins->len < students) /* nobody's work is lost */
        abort();
    return 0;
}
