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

typedef struct {
    const char *root;
    file_filter *wanted;
    const void *data;
    file_set *files;
    size_t bytes;
} reading;

static bool read_entry(reading *job, const char *name, GError **error) {
    g_autofree char *path = g_build_filename(job->root, name, NULL);
    struct stat status;
    if ((*name ? lstat : stat)(path, &status) == 0 && !S_ISDIR(status.st_mode) && *name) {
        if (!S_ISREG(status.st_mode) || (job->wanted && !job->wanted(name, job->data)))
            return true;
        job->bytes += (size_t)status.st_size;
        if (job->bytes > (size_t)MAX_FOLDER_MIB << 20 || job->files->len == MAX_FOLDER_FILES) {
            g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                        "it holds more than %d MiB or %d files", MAX_FOLDER_MIB, MAX_FOLDER_FILES);
            return false;
        }
        g_autofree char *text = NULL;
        gsize size = 0;
        if (!g_file_get_contents(path, &text, &size, error))
            return false;
        file_set_put(job->files, name, g_string_new_len(text, (gssize)size));
        return true;
    }
    g_autoptr(GDir) entries = g_dir_open(path, 0, error);
    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *below = g_build_filename(name, entry, NULL);
        if (!is_clutter(entry) && !read_entry(job, below, error))
            return false;
    }
    return entries;
}

file_set *read_folder(const char *path, file_filter *wanted, const void *data, GError **error) {
    g_autoptr(file_set) files = file_set_new();
    return read_entry(&(reading){path, wanted, data, files, 0}, "", error) ? g_steal_pointer(&files)
                                                                           : NULL;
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
