/* The download is gone through twice: for its names, which tell the layout, and for its files. */
#include "check/grade/intake/download.h"

#include "check/grade/intake/arrangement.h"
#include "check/grade/intake/kinds.h"
#include "check/grade/intake/owners.h"
#include "check/grade/intake/roster.h"
#include "check/grade/intake/uploads.h"
#include "check/source/scanning.h"
#include "support/archive.h"
#include "support/console.h"
#include "support/files.h"
#include "support/translation.h"
#include "words/source.h"

#include <errno.h>
#include <unistd.h>

typedef struct {
    hand_in *work;
    GPtrArray *uploads;
    unpacking budget;
    bool retried; /* there are earlier attempts */
} student;

typedef struct {
    const char *path;
    const download_options *options;
    char *title; /* the download's own name, which starts all others */
    GPtrArray *names;
    const arrangement *found;
    GHashTable *students; /* by key */
    file_set *records;    /* what the course system says about the students; see roster.h */
    GPtrArray *left_out;
    file_visitor *visit;
} reading;

static bool is_ignored(const reading *job, const char *path) {
    for (size_t i = 0; i < G_N_ELEMENTS(job->options->ignored); i++)
        if (job->options->ignored[i] && same_file(path, job->options->ignored[i]))
            return true;
    return false;
}

static bool visit_entry(const folder_entry *entry, void *data) {
    reading *job = data;
    if (is_ignored(job, entry->path))
        return false;
    /* A folder and a file in it may have been named by different systems. */
    vector *parts = text_split(entry->name, "/");
    for (size_t i = 0; i < parts->count; i++) {
        g_autofree char *restored = restore_name(parts->items[i]);
        parts->items[i] = text_copy(restored);
    }
    const char *name = text_format("%s%s", text_join(parts, "/"), entry->is_folder ? "/" : "");
    job->visit(&(stored_file){name, entry->is_regular, NULL, entry->path}, job, NULL);
    return true;
}

static void visit_download(reading *job, file_visitor *visit) {
    g_autoptr(GError) error = NULL;
    job->visit = visit;
    if (!g_file_test(job->path, G_FILE_TEST_IS_DIR))
        visit_archive(job->path, visit, job, &error);
    else if (access(job->path, R_OK | X_OK) != 0 || !walk_folder(job->path, visit_entry, job, NULL))
        fail("cannot read %s: %s", job->path, g_strerror(errno));
    if (error)
        fail("cannot read %s: %s", job->path, error->message);
    finish_if_stopped();
}

static bool list_name(const stored_file *file, void *data, GError **error) {
    (void)error;
    reading *job = data;
    g_ptr_array_add(job->names, g_strconcat(job->title, "/", file->name, NULL));
    return !interrupted();
}

static void enroll(reading *job, const placement *place) {
    g_autofree char *key = key_of(place);
    student *one = g_hash_table_lookup(job->students, key);
    if (!one) {
        one = g_new(student, 1);
        *one = (student){.work = hand_in_new(place),
                         .uploads = g_ptr_array_new_with_free_func(upload_free),
                         .budget = {.wanted = may_hold_code,
                                    .pass_over = pass_over_file,
                                    .data = job->options->rules}};
        g_hash_table_insert(job->students, g_steal_pointer(&key), one);
    }
    hand_in *work = one->work;
    work->late |= place->order.late;
    one->retried |= work->when && !g_str_equal(work->when, place->attempt);
    if (*place->attempt && g_strcmp0(place->attempt, work->when) > 0)
        work->when = text_copy(place->attempt);
}

static void add_upload(student *one, const stored_file *file, const placement *place) {
    bool is_folder = g_str_has_suffix(file->name, "/");
    if (is_folder && file->path && access(file->path, R_OK | X_OK) != 0) {
        leave_out(one->work->left_out, file->name, IS_CODE, _("it cannot be read"));
        return;
    }
    upload *added = upload_new(place);
    g_ptr_array_add(one->uploads, added);
    one->budget.files = added->files;
    one->budget.left_out = added->left_out;
    unpack_file(&one->budget, file, place->file, NULL);
}

/* NULL if it cannot be read. */
static const named_file *keep_record(reading *job, const stored_file *file, const char *name) {
    g_autoptr(GError) error = NULL;
    g_autoptr(file_set) read = file_set_new();
    if (!unpack_file(&(unpacking){.files = read}, file, "record", &error))
        note("cannot read %s: %s", file->name, error->message);
    if (read->len > 0)
        file_set_put(
            job->records, name,
            g_string_new_len(file_at(read, 0)->text->str, (gssize)file_at(read, 0)->text->len));
    return file_set_find(job->records, name);
}

/* Blackboard's receipt also holds what was typed into its text box, run together with the rest. */
static void take_receipt(reading *job, student *one, const stored_file *file,
                         const placement *place) {
    g_autofree char *name = g_strconcat(place->folder, place->student, NULL);
    const named_file *receipt = keep_record(job, file, name);
    g_autoptr(GString) text = receipt ? decode_prose(receipt->text, NULL) : NULL;
    if (!text || looks_like_code(text->str, job->options->rules))
        leave_out(one->work->left_out, base_name(file->name), MAY_BE_CODE,
                  _("it is a receipt, and code cannot be recovered from one"));
    else
        leave_out(one->work->left_out, base_name(file->name), HARMLESS, _("it is a receipt"));
}

static void take_nobodys(reading *job, const stored_file *file, const char *name) {
    g_autofree char *clutter = clutter_in(file->name);
    bool is_record = !clutter && job->found->kind == &gradescope_layout &&
                     g_str_has_suffix(name, "/" GRADESCOPE_RECORD);
    if (is_record)
        keep_record(job, file, name);
    if (clutter)
        leave_out(job->left_out, clutter, HARMLESS, _("it is hidden, or a tool made it"));
    else if (*file->name && !g_str_has_suffix(file->name, "/"))
        leave_out(job->left_out, file->name, stays_inside(file->name) ? HARMLESS : MAY_BE_CODE,
                  "%s",
                  is_record                  ? "it is the list of the students"
                  : stays_inside(file->name) ? "it does not belong to any student"
                                             : "its path points outside the download");
}

static bool take_file(const stored_file *file, void *data, GError **error) {
    (void)error;
    reading *job = data;
    g_autofree char *name = g_strconcat(job->title, "/", file->name, NULL);
    g_auto(placement) place = {0};
    progress("reading %s", file->name);
    g_autofree char *key = place_file(job->found, name, &place) ? key_of(&place) : NULL;
    student *one = key ? g_hash_table_lookup(job->students, key) : NULL;
    if (!one)
        take_nobodys(job, file, name);
    else if (*place.attempt && !g_str_equal(place.attempt, one->work->when))
        leave_out(one->work->left_out, base_name(file->name),
                  is_document(file->name) ? HARMLESS : MAY_BE_CODE,
                  _("it belongs to an earlier attempt"));
    else if (*place.attempt && !*place.file)
        take_receipt(job, one, file, &place);
    else
        add_upload(one, file, &place);
    return !interrupted();
}

/* Beside a course system's own names, a rubric or the like is no student. */
static bool is_stray_document(const reading *job, const hand_in *work) {
    bool harmless = work->source != job->found->kind && work->files->len == 0;
    for (size_t i = 0; i < work->left_out->len; i++)
        harmless = harmless && omission_at(work->left_out, i)->weight == HARMLESS;
    return harmless;
}

static void add_hand_in(GPtrArray *hand_ins, reading *job, student *one) {
    hand_in *work = one->work;
    take_uploads(work, one->uploads, job->options->rules);
    g_ptr_array_unref(one->uploads);
    if (one->retried)
        vector_add(work->notes, _("The last of several attempts was graded."));
    if (!is_stray_document(job, work)) {
        g_ptr_array_add(hand_ins, work);
        return;
    }
    for (size_t i = 0; i < work->left_out->len; i++) {
        const char *file = omission_at(work->left_out, i)->name;
        bool is_loose = g_str_has_prefix(file, work->student);
        g_autofree char *name =
            g_strconcat(strchr(work->folder, '/') + 1, is_loose ? "" : work->student,
                        is_loose ? "" : "/", file, NULL);
        leave_out(job->left_out, name, HARMLESS, "it does not belong to any student");
    }
    hand_in_free(work);
}

static GPtrArray *collect_hand_ins(reading *job) {
    GPtrArray *hand_ins = g_ptr_array_new_with_free_func(hand_in_free);
    GHashTableIter each;
    g_hash_table_iter_init(&each, job->students);
    for (student *one; g_hash_table_iter_next(&each, NULL, (void **)&one);)
        add_hand_in(hand_ins, job, one);
    if (job->found->kind == &gradescope_layout)
        name_gradescope_students(hand_ins, job->records);
    if (job->found->kind == &blackboard_layout)
        name_blackboard_students(hand_ins, job->records);
    sort_hand_ins(hand_ins);
    sort_omissions(job->left_out);
    return hand_ins;
}

download read_download(const char *path, const download_options *options) {
    bool is_archive = !g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *title = restore_name(base_name(absolute));
    if (is_archive && strrchr(title, '.'))
        *strrchr(title, '.') = '\0';
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) students = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(file_set) records = file_set_new();
    reading job = {path, options, title, names, NULL, students, records, omissions_new(), NULL};
    g_ptr_array_add(names, g_strconcat(title, "/", NULL));
    visit_download(&job, list_name);
    g_auto(arrangement) found = arrange(names, options->kind, is_archive, options->canvas_users);
    job.found = &found;
    for (size_t i = 0; i < names->len; i++) {
        g_auto(placement) place = {0};
        if (place_file(&found, names->pdata[i], &place))
            enroll(&job, &place);
    }
    visit_download(&job, take_file);
    download class = {found.kind, collect_hand_ins(&job), job.left_out, NULL};
    if (found.contradiction)
        class.doubt =
            g_strdup_printf("the names look like Canvas's, but %s. Use --layout plain if each file "
                            "belongs to a different student, or else --layout canvas",
                            found.contradiction);
    else if (!options->kind)
        class.doubt = doubt_about_owners(class.hand_ins, found.sure, options->rules);
    return class;
}

void download_clear(download *class) {
    g_clear_pointer(&class->hand_ins, g_ptr_array_unref);
    g_clear_pointer(&class->left_out, g_ptr_array_unref);
    g_clear_pointer(&class->doubt, g_free);
}
