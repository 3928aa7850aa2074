/* libFuzzer's target for the names in a class's download, one a line, and its record of students.
 */
#include "check/grade/intake/layout.h"
#include "check/grade/intake/roster.h"

#include <stdint.h>
#include <stdlib.h>

static GPtrArray *names_in(const char *text) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line && names->len < 50; line++)
        if (stays_inside(*line))
            g_ptr_array_add(names, g_strconcat("class/", *line, NULL));
    return names;
}

static hand_in *hand_in_at(const placement *place) {
    hand_in *work = hand_in_new(place->student, place->id);
    work->when = *place->attempt ? g_strdup(place->attempt) : NULL;
    if (*place->file)
        file_set_put(work->files, place->file, g_string_new(""));
    return work;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autofree char *text = g_utf8_make_valid(size ? (const char *)bytes : "", (gssize)size);
    g_autoptr(GPtrArray) names = names_in(text),
                         hand_ins = g_ptr_array_new_with_free_func(hand_in_free);
    arrangement found = arrange(names, NULL, size % 2);
    g_autoptr(file_set) records = file_set_new();
    for (size_t i = 0; i < names->len; i++) {
        g_auto(placement) place = {0};
        if (!place_file(&found, names->pdata[i], &place))
            continue;
        if (!strstr(names->pdata[i], place.file)) /* no name is made up */
            abort();
        g_ptr_array_add(hand_ins, hand_in_at(&place));
        restore_file_names(hand_ins->pdata[hand_ins->len - 1], found.kind == &canvas_layout);
        if (i % 2)
            file_set_put(records, place.student, g_string_new(text));
    }
    size_t students = hand_ins->len;
    const char *record = strstr(text, "---\n");
    if (found.kind == &blackboard_layout) {
        name_blackboard_students(hand_ins, records);
    } else if (record) {
        file_set_put(records, GRADESCOPE_RECORD, g_string_new(record));
        name_gradescope_students(hand_ins, records);
    }
    if (hand_ins->len < students) /* nobody's work is lost */
        abort();
    g_free(found.root);
    return 0;
}
