#include "check/grade/listing.h"

#include "check/report/json.h"
#include "check/report/printable.h"

json_t *hand_in_to_json(const mark *one) {
    json_t *left_out = json_array();
    for (size_t i = 0; i < one->chosen.left_out->len; i++) {
        const omission *each = omission_at(one->chosen.left_out, i);
        json_array_append_new(left_out, json_pack("{so so}", "file", json_text(each->name),
                                                  "reason", json_text(each->reason)));
    }
    return json_pack("{so so so so sb so so so}", "student", json_text(one->work->student), "id",
                     json_text(one->work->id), "files", words_to_json(one->files), "left_out",
                     left_out, "late", one->work->late, "handed_in", json_text(one->work->when),
                     "notes", words_to_json(one->notes), "same_as", words_to_json(one->same_as));
}

#define print_line(...) puts(shown_safely(text_format(__VA_ARGS__), false))

static void print_student(const mark *one, const gradebook *book) {
    const hand_in *work = one->work;
    const char *name = name_and_id(work->student, work->id), *same = text_join(one->same_as, ", ");
    print_line("%s%s", name, work->late ? ", late" : "");
    if (book && work->row)
        print_line("  gradebook  %s (%s)", name_in_row(book, work->row),
                   id_in_row(book, work->row));
    else if (book)
        print_line("  gradebook  not matched");
    for (size_t i = 0; i < one->files->count; i++)
        print_line("  %-10s %s", i > 0 && one->chosen.work.main ? "helper" : "graded",
                   (char *)one->files->items[i]);
    for (size_t i = 0; i < one->chosen.left_out->len; i++)
        print_line("  left out   %s: %s", omission_at(one->chosen.left_out, i)->name,
                   omission_at(one->chosen.left_out, i)->reason);
    if (*same)
        print_line("  same as    %s", same);
    if (one->files->count == 0)
        print_line("  verdict    %s",
                   weightiest_omission(one, MAY_BE_CODE) ? "not-run" : "missing");
}

void print_listing(const GPtrArray *marks, const gradebook *book, bool as_json) {
    progress_clear();
    for (size_t i = 0; i < marks->len; i++) {
        if (as_json)
            print_json_line(hand_in_to_json(mark_at(marks, i)));
        else
            print_student(mark_at(marks, i), book);
    }
}
