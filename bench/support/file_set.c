#include "support/file_set.h"

#include "support/embedded.h"
#include "support/text.h"

#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FOLDER_MIB = 256, MAX_FOLDER_FILES = 5000 };

static void free_file(void *data) {
    named_file *file = data;
    g_free(file->name);
    g_string_free(file->text, TRUE);
    g_free(file);
}

file_set *file_set_new(void) {
    return g_ptr_array_new_with_free_func(free_file);
}

/* Of the first file that does not sort before `name`. */
static guint place_for(const file_set *files, const char *name) {
    guint place = files->len;
    while (place > 0 && strcmp(file_at(files, place - 1)->name, name) >= 0)
        place--;
    return place;
}

const named_file *file_set_find(const file_set *files, const char *name) {
    guint place = place_for(files, name);
    bool found = place < files->len && g_str_equal(file_at(files, place)->name, name);
    return found ? file_at(files, place) : NULL;
}

const named_file *with_base_name(const file_set *files, const char *name) {
    for (size_t i = 0; i < files->len; i++)
        if (g_str_equal(base_name(file_at(files, i)->name), base_name(name)))
            return file_at(files, i);
    return NULL;
}

void file_set_put(file_set *files, const char *name, GString *text) {
    named_file *file = g_new(named_file, 1);
    *file = (named_file){g_strdup(name), text};
    guint place = place_for(files, name);
    if (file_set_find(files, name))
        g_ptr_array_remove_index(files, place);
    g_ptr_array_insert(files, (gint)place, file);
}

void file_set_add_folder(file_set *into, const file_set *from, const char *folder) {
    for (size_t i = 0; i < from->len; i++) {
        const named_file *file = file_at(from, i);
        if (g_str_has_prefix(file->name, folder))
            file_set_put(into, file->name + strlen(folder),
                         g_string_new_len(file->text->str, (gssize)file->text->len));
    }
}

file_set *built_in_files(const char *folder) {
    file_set *files = file_set_new();
    for (const embedded_file *file = embedded_files; file->name; file++)
        if (g_str_has_prefix(file->name, folder))
            file_set_put(files, file->name + strlen(folder), g_string_new(file->text));
    return files;
}

char **folders_in(const file_set *files) {
    GPtrArray *names = g_ptr_array_new();
    for (size_t i = 0; i < files->len; i++) {
        const char *name = file_at(files, i)->name;
        g_autofree char *top = g_strndup(name, strcspn(name, "/"));
        if (strchr(name, '/') && !g_ptr_array_find_with_equal_func(names, top, g_str_equal, NULL))
            g_ptr_array_add(names, g_steal_pointer(&top));
    }
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, FALSE);
}

bool is_clutter(const char *name) {
    static const char *const clutter[] = {
        "__MACOSX", "__pycache__", "node_modules", "venv", "site-packages", "CMakeFiles", NULL};
    return *name == '.' || g_strv_contains(clutter, name);
}

char *clutter_in(const char *path) {
    for (const char *at = path; *at;) {
        g_autofree char *part = g_strndup(at, strcspn(at, "/"));
        at += strlen(part);
        at += *at == '/';
        if (g_str_equal(part, ".."))
            return NULL;
        if (is_clutter(part))
            return g_strndup(path, (size_t)(at - path));
    }
    return NULL;
}

bool stays_inside(const char *name) {
    return !g_regex_match_simple("(^|/)(\\.\\.)?(/|$)", name, ON_BYTES, 0);
}

static bool walk_below(const char *path, const char *name, entry_visitor *visit, void *data,
                       GError **error) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, error);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *each; folder && (each = g_dir_read_name(folder));)
        g_ptr_array_add(names, g_strdup(each));
    g_ptr_array_sort(names, by_text);
    for (size_t i = 0; i < names->len; i++) {
        g_autofree char *inner_path = g_build_filename(path, names->pdata[i], NULL),
                        *inner_name = g_build_filename(name, names->pdata[i], NULL);
        struct stat status = {0};
        lstat(inner_path, &status);
        folder_entry entry = {inner_path,
                              inner_name,
                              (size_t)status.st_size,
                              S_ISDIR(status.st_mode),
                              S_ISREG(status.st_mode),
                              is_clutter(names->pdata[i])};
        if (visit(&entry, data) && entry.is_folder && !entry.is_clutter)
            walk_below(inner_path, inner_name, visit, data, error && !*error ? error : NULL);
    }
    return folder;
}

bool walk_folder(const char *path, entry_visitor *visit, void *data, GError **error) {
    return walk_below(path, "", visit, data, error);
}

typedef struct {
    file_filter *wanted;
    const void *data;
    file_set *files;
    size_t bytes;
    GError *error;
} reading;

static bool read_entry(const folder_entry *entry, void *data) {
    reading *job = data;
    if (job->error || !entry->is_regular || entry->is_clutter ||
        (job->wanted && !job->wanted(entry->name, job->data)))
        return !job->error;
    g_autofree char *text = NULL;
    gsize size = 0;
    job->bytes += entry->size;
    if (job->bytes > (size_t)MAX_FOLDER_MIB << 20 || job->files->len == MAX_FOLDER_FILES)
        g_set_error(&job->error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                    "it holds more than %d MiB or %d files", MAX_FOLDER_MIB, MAX_FOLDER_FILES);
    else if (g_file_get_contents(entry->path, &text, &size, &job->error))
        file_set_put(job->files, entry->name, g_string_new_len(text, (gssize)size));
    return true;
}

file_set *read_folder(const char *path, file_filter *wanted, const void *data, GError **error) {
    reading job = {wanted, data, file_set_new(), 0, NULL};
    walk_folder(path, read_entry, &job, &job.error);
    if (job.error) {
        g_propagate_error(error, job.error);
        g_clear_pointer(&job.files, g_ptr_array_unref);
    }
    return job.files;
}

bool write_files(const file_set *files, const char *folder, GError **error) {
    for (size_t i = 0; i < files->len; i++) {
        const named_file *file = file_at(files, i);
        g_autofree char *path = g_build_filename(folder, file->name, NULL),
                        *parent = g_path_get_dirname(path);
        g_mkdir_with_parents(parent, 0777); /* if that fails, so does the next call */
        unlink(path);                       /* GLib would not cut an older, longer file */
        if (!g_file_set_contents_full(path, file->text->str, (gssize)file->text->len,
                                      G_FILE_SET_CONTENTS_NONE, 0666, error))
            return false;
    }
    return true;
}
