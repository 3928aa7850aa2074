#include "check/grade/outputs.h"

#include "support/console.h"
#include "support/files.h"
#include "words/text.h"

#include <errno.h>

#define RECORD ".record.json"
enum { RECORD_FORMAT = 1 };

static char *checksum_of(const GString *bytes) {
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, bytes->str, (gssize)bytes->len);
}

static char *checksum_of_work(const hand_in *work) {
    g_autoptr(GString) all = g_string_new(work->student);
    for (size_t i = 0; i < work->files->len; i++)
        g_string_append(all, file_at(work->files, i)->text->str);
    return checksum_of(all);
}

outputs outputs_open(const char *folder, const char *download, const GPtrArray *hand_ins) {
    g_autofree char *path = folder ? g_build_filename(folder, RECORD, NULL) : NULL,
                    *whole = g_canonicalize_filename(download, NULL);
    outputs out = {folder, path ? json_load_file(path, 0, NULL) : NULL,
                   json_pack("{si so s{} s{} s{}}", "format", RECORD_FORMAT, "download",
                             json_text(whole), "hand_ins", "options", "files"),
                   false};
    if (number_at(out.before, "format") != RECORD_FORMAT)
        g_clear_pointer(&out.before, json_decref);
    size_t with_code = 0, unchanged = 0;
    for (size_t i = 0; i < hand_ins->len; i++) {
        const hand_in *work = hand_ins->pdata[i];
        g_autofree char *sum = work->files->len > 0 ? checksum_of_work(work) : NULL;
        if (!sum)
            continue;
        json_object_set_new(json_object_get(out.record, "hand_ins"), sum, json_true());
        with_code++;
        unchanged += flag_at(json_object_get(out.before, "hand_ins"), sum);
    }
    /* The next assignment's download may well have the same name, but most of its code is new. */
    size_t fewer = MIN(with_code, json_object_size(json_object_get(out.before, "hand_ins")));
    out.is_rerun = (unchanged > 0 && 2 * unchanged >= fewer) ||
                   (with_code <= 1 && json_equal(json_object_get(out.before, "download"),
                                                 json_object_get(out.record, "download")));
    if (out.is_rerun)
        json_object_update(json_object_get(out.record, "options"),
                           json_object_get(out.before, "options"));
    return out;
}

void outputs_clear(outputs *out) {
    g_clear_pointer(&out->before, json_decref);
    g_clear_pointer(&out->record, json_decref);
}

const char *remembered(const outputs *out, const char *key) {
    const json_t *options = out->is_rerun ? json_object_get(out->before, "options") : NULL;
    return json_string_value(json_object_get(options, key));
}

void remember(outputs *out, const char *key, const char *value) {
    json_object_set_new(json_object_get(out->record, "options"), key, json_text(value));
}

/* NULL if there is no such file. */
static GString *read_output(const outputs *out, const char *name) {
    g_autofree char *path = g_build_filename(out->folder, name, NULL);
    g_autoptr(GError) error = NULL;
    GString *bytes =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? read_bytes(path, MAX_FILE_BYTES, &error) : NULL;
    if (error)
        fail("cannot read %s: %s", path, error->message);
    return bytes;
}

/* An earlier version kept no record. Its grades.csv names its feedback files. Nothing shows
 * whether its two sheets were edited, so they get no checksum, and a copy is kept. */
static json_t *unrecorded_files(const outputs *out) {
    json_t *files = json_object();
    g_autoptr(GString) grades = read_output(out, "grades.csv");
    if (!grades)
        return files;
    json_object_set_new(files, "gradebook.csv", json_null());
    json_object_set_new(files, "index.html", json_true());
    g_autoptr(GRegex) feedback =
        g_regex_new("(?<=,)feedback/[^/,\\r\\n]+\\.txt", ON_BYTES, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(feedback, grades->str, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 0);
        json_object_set_new(files, name, json_true());
    }
    return files;
}

static void keep_copy(const outputs *out, const char *name, const GString *bytes,
                      bool was_recorded) {
    const char *base = base_name(name), *extension = strrchr(base, '.') ? strrchr(base, '.') : "";
    const char *copy = NULL;
    for (int number = 1; !copy || g_file_test(copy, G_FILE_TEST_EXISTS); number++)
        copy = text_format("%s/%.*s.edited-%d%s", out->folder,
                           (int)(strlen(base) - strlen(extension)), base, number, extension);
    save_file(copy, bytes->str, bytes->len);
    note("%s %s edited, so a copy is kept as %s%s", name, was_recorded ? "was" : "may have been",
         copy,
         g_str_equal(name, "grades.csv") ? "; to change scores permanently, use --adjust" : "");
}

/* Makes way for `fresh`, or removes the file if that is NULL. */
static void retire(const outputs *out, const char *name, const json_t *checksum,
                   const named_file *fresh) {
    g_autoptr(GString) bytes = stays_inside(name) ? read_output(out, name) : NULL;
    if (!bytes || (fresh && g_string_equal(bytes, fresh->text)))
        return;
    g_autofree char *sum = checksum_of(bytes), *path = g_build_filename(out->folder, name, NULL);
    if (!json_is_true(checksum) && g_strcmp0(sum, json_string_value(checksum)) != 0)
        keep_copy(out, name, bytes, json_is_string(checksum));
    if (!fresh && remove(path) != 0)
        fail("cannot remove %s, which is from an earlier run: %s", path, g_strerror(errno));
    if (!fresh && !strchr(name, '/'))
        note("removed %s, which was from an earlier run", path);
}

void publish(outputs *out, const file_set *files) {
    json_t *earlier =
        out->before ? json_incref(json_object_get(out->before, "files")) : unrecorded_files(out);
    const char *name;
    json_t *checksum;
    json_object_foreach(earlier, name, checksum) {
        if (!file_set_find(files, name))
            retire(out, name, checksum, NULL);
    }
    for (size_t i = 0; i < files->len; i++) {
        const named_file *file = file_at(files, i);
        g_autofree char *sum = checksum_of(file->text);
        retire(out, file->name, json_object_get(earlier, file->name), file);
        json_object_set_new(json_object_get(out->record, "files"), file->name, json_string(sum));
    }
    json_decref(earlier);
    /* The record comes first, so that a run that fails leaves no file that the next does not know.
     */
    g_autofree char *record = g_build_filename(out->folder, RECORD, NULL);
    save_json(record, json_incref(out->record), JSON_INDENT(1) | JSON_SORT_KEYS);
    for (size_t i = 0; i < files->len; i++) {
        g_autofree char *path = g_build_filename(out->folder, file_at(files, i)->name, NULL);
        save_file(path, file_at(files, i)->text->str, file_at(files, i)->text->len);
    }
}
