/* The download is gone through twice: for its names, which tell the layout, and for its files. */
#include "check/grade/intake/download.h"

#include "check/grade/intake/roster.h"
#include "support/archive.h"
#include "support/console.h"
#include "support/files.h"
#include "support/translation.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    hand_in *work;
    unpacking budget;
    bool retried; /* there are earlier attempts */
} student;

typedef struct {
    const char *path;
    const download_options *options;
    char *title; /* the download's own name, which starts all others */
    GPtrArray *names;
    arrangement found;
    GHashTable *students; /* by key */
    file_set *records;    /* what the course system says about the students; see roster.h */
} reading;

static void visit_folder(reading *job, const char *path, const char *prefix, file_visitor *visit) {
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *below = g_build_filename(path, entry, NULL);
        const char *const *ignored = job->options->ignored;
        struct stat status;
        if (is_clutter(entry) || lstat(below, &status) != 0 ||
            (ignored[0] && same_file(below, ignored[0])) ||
            (ignored[1] && same_file(below, ignored[1])))
            continue;
        bool folder = S_ISDIR(status.st_mode);
        g_autofree char *restored = restore_name(entry);
        g_autofree char *name = g_strconcat(prefix, restored, folder ? "/" : "", NULL);
        visit(&(stored_file){name, S_ISREG(status.st_mode), NULL, below}, job, NULL);
        if (folder)
            visit_folder(job, below, name, visit);
    }
}

static void visit_download(reading *job, file_visitor *visit) {
    g_autoptr(GError) error = NULL;
    if (g_file_test(job->path, G_FILE_TEST_IS_DIR)) {
        if (access(job->path, R_OK | X_OK) != 0)
            fail("cannot read %s: %s", job->path, g_strerror(errno));
        visit_folder(job, job->path, "", visit);
    } else {
        visit_archive(job->path, visit, job, &error);
    }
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
    student *one = g_hash_table_lookup(job->students, place->key);
    if (!one) {
        one = g_new0(student, 1);
        one->work = hand_in_new(place->student, place->id);
        one->budget = (unpacking){.wanted = job->options->wanted,
                                  .data = job->options->data,
                                  .passed_over = one->work->passed_over};
        g_hash_table_insert(job->students, g_strdup(place->key), one);
    }
    hand_in *work = one->work;
    work->late |= place->late;
    one->retried |= work->when && !g_str_equal(work->when, place->attempt);
    if (*place->attempt && g_strcmp0(place->attempt, work->when) > 0) {
        g_free(work->when);
        work->when = g_strdup(place->attempt);
    }
}

static bool is_over_limit(const unpacking *budget) {
    return budget->count > MAX_UNPACKED_FILES || budget->bytes > (size_t)MAX_UNPACKED_MIB << 20;
}

/* Nothing is kept of an archive that fails, nor of a hand-in that passes a limit. */
static void add_file(student *one, const stored_file *file, const char *name) {
    hand_in *work = one->work;
    if (is_over_limit(&one->budget))
        return;
    g_autoptr(file_set) unpacked = one->budget.files = file_set_new();
    g_autoptr(GError) error = NULL;
    if (file->path && g_str_has_suffix(file->name, "/") && access(file->path, R_OK | X_OK) != 0)
        g_set_error(&error, G_FILE_ERROR, G_FILE_ERROR_ACCES, "%s", g_strerror(EACCES));
    else if (unpack_file(&one->budget, file, name, &error))
        file_set_add_folder(work->files, unpacked, "");
    if (!error)
        return;
    bool whole = is_over_limit(&one->budget);
    if (whole)
        g_ptr_array_set_size(work->files, 0);
    g_free(work->fault);
    work->fault = g_strdup_printf(
        _("%s cannot be used: %s."),
        *name && (!whole || is_archive_name(name)) ? name : _("The hand-in"), error->message);
    work->fault_is_ours |= error->code != G_FILE_ERROR_FAILED;
}

static void keep_record(reading *job, const stored_file *file, const char *name) {
    g_autoptr(GError) error = NULL;
    if (!unpack_file(&(unpacking){.files = job->records}, file, name, &error))
        note("cannot read %s: %s", file->name, error->message);
}

static bool take_file(const stored_file *file, void *data, GError **error) {
    (void)error;
    reading *job = data;
    g_autofree char *name = g_strconcat(job->title, "/", file->name, NULL);
    g_auto(placement) place = {0};
    progress("reading %s", file->name);
    if (!place_file(&job->found, name, &place)) {
        if (job->found.kind == &gradescope_layout && g_str_has_suffix(name, GRADESCOPE_RECORD))
            keep_record(job, file, GRADESCOPE_RECORD);
        else if (file->regular && !stays_inside(file->name))
            note("passed over %s, whose name leads out of the download", file->name);
        return !interrupted();
    }
    student *one = g_hash_table_lookup(job->students, place.key);
    if (!one || (*place.attempt && !g_str_equal(place.attempt, one->work->when)))
        return true;
    if (*place.attempt && !*place.file)
        keep_record(job, file, place.student);
    else
        add_file(one, file, place.file);
    return !interrupted();
}

static int by_student(const void *a, const void *b) {
    const hand_in *first = *(hand_in *const *)a, *second = *(hand_in *const *)b;
    g_autofree char *one = g_utf8_casefold(first->student, -1),
                    *other = g_utf8_casefold(second->student, -1);
    int order = strcmp(one, other);
    order = order ? order : strcmp(first->student, second->student);
    return order ? order : g_strcmp0(first->id, second->id);
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GPtrArray *collect_hand_ins(const reading *job) {
    GPtrArray *hand_ins = g_ptr_array_new_with_free_func(hand_in_free);
    GHashTableIter each;
    g_hash_table_iter_init(&each, job->students);
    for (student *one; g_hash_table_iter_next(&each, NULL, (void **)&one);) {
        restore_file_names(one->work, job->found.kind == &canvas_layout);
        g_ptr_array_sort(one->work->passed_over, by_text);
        if (one->retried)
            g_ptr_array_add(one->work->notes,
                            g_strdup(_("The last of several attempts was graded.")));
        g_ptr_array_add(hand_ins, one->work);
    }
    if (job->found.kind == &gradescope_layout)
        name_gradescope_students(hand_ins, job->records);
    if (job->found.kind == &blackboard_layout)
        name_blackboard_students(hand_ins, job->records);
    g_ptr_array_sort(hand_ins, by_student);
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
    reading job = {path, options, title, names, {0}, students, records};
    g_ptr_array_add(names, g_strconcat(title, "/", NULL));
    visit_download(&job, list_name);
    job.found = arrange(names, options->kind, is_archive);
    for (size_t i = 0; i < names->len; i++) {
        g_auto(placement) place = {0};
        if (place_file(&job.found, names->pdata[i], &place))
            enroll(&job, &place);
    }
    visit_download(&job, take_file);
    g_free(job.found.root);
    return (download){job.found.kind, collect_hand_ins(&job)};
}

void download_clear(download *class) {
    g_clear_pointer(&class->hand_ins, g_ptr_array_unref);
}
