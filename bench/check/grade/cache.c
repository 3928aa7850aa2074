#include "check/grade/cache.h"

#include "check/batch.h"
#include "check/grade/intake/kinds.h"
#include "check/report/json.h"
#include "check/report/renaming.h"
#include "support/embedded.h"
#include "support/encoding.h"
#include "support/translation.h"

#include <sys/stat.h>

static void hash_bytes(GChecksum *sum, const char *bytes, size_t size) {
    g_checksum_update(sum, (const guchar *)&size, sizeof size);
    g_checksum_update(sum, (const guchar *)bytes, (gssize)size);
}

static void hash_string(GChecksum *sum, const char *text) {
    hash_bytes(sum, text, strlen(text));
}
#define hash_text(sum, ...) hash_string(sum, text_format(__VA_ARGS__))

static void hash_files(GChecksum *sum, const file_set *files) {
    hash_text(sum, "%u", files->len);
    for (size_t i = 0; i < files->len; i++) {
        hash_text(sum, "%s", file_at(files, i)->name);
        hash_bytes(sum, file_at(files, i)->text->str, file_at(files, i)->text->len);
    }
}

static void hash_tools(GChecksum *sum, const language *spoken) {
    for (const char *const *tool = spoken->tools; *tool; tool++) {
        const char *path = find_tool(*tool, vector_new());
        struct stat status;
        if (path && stat(path, &status) == 0)
            hash_text(sum, "%s %jd %jd", path, (intmax_t)status.st_size, (intmax_t)status.st_mtime);
    }
}

/* The program's source stands for its cases, drivers and built-in problems. */
static GChecksum *hash_grading(const grading *how) {
    GChecksum *sum = g_checksum_new(G_CHECKSUM_SHA256);
    size_t size = 0;
    const char *source = own_source(&size);
    hash_bytes(sum, source, size);
    hash_text(sum, "%s %" G_GUINT64_FORMAT " %a %d %d %d %zu", how->rules ? how->rules->name : "",
              how->exam.seed, how->time_limit, how->running.sanitize, how->exam.allow_slow,
              how->running.box->bwrap != NULL, how->running.memory_mib);
    hash_text(sum, "%s %a %d", hint_names[how->fixing.hints], how->fixing.seconds,
              how->exam.partial);
    hash_text(sum, "%s %s", chosen_translation(), chosen_encoding());
    if (how->rules)
        hash_files(sum, how->rules->folder->files);
    return sum;
}

static char *path_for(const submission *work, const grading *how, const GChecksum *common,
                      const char *folder) {
    g_autoptr(GChecksum) sum = g_checksum_copy(common);
    hash_text(sum, "%s", work->main ? work->main : "");
    hash_files(sum, work->files);
    const language *spoken = language_of_submission(work, how->rules);
    if (spoken)
        hash_tools(sum, spoken);
    return g_strdup_printf("%s/%.32s.json", folder, g_checksum_get_string(sum));
}

/* NULL if there is none, or only a damaged one. */
static verdict *recall(const char *path) {
    json_t *saved = json_load_file(path, 0, NULL);
    verdict *result = verdict_from_json(saved);
    json_decref(saved);
    return result->kind == VERDICT_NOT_RUN ? NULL : result;
}

typedef struct {
    GPtrArray *submissions, *paths;
} pending;

static submission open_pending(size_t number, const void *data) {
    submission work = *(const submission *)((const pending *)data)->submissions->pdata[number];
    g_ptr_array_ref(work.files);
    return work;
}

/* If this fails, the next run only takes longer. */
static void keep(size_t number, const verdict *result, const void *data) {
    json_t *whole = verdict_to_whole_json(result);
    g_autofree char *text = json_to_text(whole, JSON_COMPACT);
    json_decref(whole);
    if (result->kind != VERDICT_NOT_RUN)
        g_file_set_contents(((const pending *)data)->paths->pdata[number], text, -1, NULL);
}

/* The same files as they are built: from the main file's folder on, and that under its standard
 * name. So copies are equal whatever their owners call them. */
static submission without_own_names(const submission *work, const problem *rules) {
    submission plain = {.label = work->label, .files = file_set_new()};
    const char *name = work->main ? name_when_built(rules, language_of(work->main)) : NULL;
    size_t folder = name ? (size_t)(base_name(work->main) - work->main) : 0;
    for (size_t i = 0; i < work->files->len; i++) {
        const named_file *file = file_at(work->files, i);
        bool beside = name && strncmp(file->name, work->main, folder) == 0;
        if (file->name != work->main)
            file_set_put(plain.files, file->name + (beside ? folder : 0),
                         g_string_new(file->text->str));
    }
    if (name) {
        const char *main = file_set_find(plain.files, name) ? base_name(work->main) : name;
        file_set_put(plain.files, main,
                     g_string_new(file_set_find(work->files, work->main)->text->str));
        plain.label = plain.main = file_set_find(plain.files, main)->name;
    }
    return plain;
}

static void restore_own_name(verdict *result, const submission *plain, const submission *work) {
    if (!work->main)
        return;
    const char *own = name_as_handed_in(base_name(work->main));
    rename_in_verdict(result, plain->main, own);
}

static void clear_submission(void *work) {
    submission_clear(work);
}

GPtrArray *judge_or_recall(const GPtrArray *submissions, const grading *how, size_t at_once,
                           const char *folder, size_t *reused) {
    g_autoptr(GChecksum) common = hash_grading(how);
    g_autoptr(GPtrArray) to_run = g_ptr_array_new(), paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree guint *places = g_new0(guint, submissions->len);
    GPtrArray *verdicts = g_ptr_array_new();
    g_autoptr(GArray) plain = g_array_sized_new(FALSE, TRUE, sizeof(submission), submissions->len);
    g_array_set_clear_func(g_array_set_size(plain, submissions->len), clear_submission);
    for (size_t i = 0; i < submissions->len; i++) {
        submission *work = &g_array_index(plain, submission, i);
        *work = without_own_names(submissions->pdata[i], how->rules);
        g_autofree char *path = path_for(work, how, common, folder);
        g_ptr_array_add(verdicts, recall(path));
        *reused += verdicts->pdata[i] != NULL;
        if (!verdicts->pdata[i] &&
            !g_ptr_array_find_with_equal_func(paths, path, g_str_equal, &places[i])) {
            places[i] = paths->len;
            g_ptr_array_add(paths, g_steal_pointer(&path));
            g_ptr_array_add(to_run, work);
        }
    }
    batch all = {to_run->len, open_pending, keep, &(pending){to_run, paths}};
    g_autoptr(GPtrArray) fresh = judge_batch(&all, how, at_once);
    for (size_t i = 0; i < verdicts->len; i++) {
        if (!verdicts->pdata[i])
            verdicts->pdata[i] = verdict_copy(fresh->pdata[places[i]]);
        restore_own_name(verdicts->pdata[i], &g_array_index(plain, submission, i),
                         submissions->pdata[i]);
    }
    return verdicts;
}
