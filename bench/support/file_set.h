/* Files held in memory under relative names, wherever they came from. */
#ifndef SUPPORT_FILE_SET_H
#define SUPPORT_FILE_SET_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *name; /* such as "src/ladder.cpp"; it never leads out of a folder */
    GString *text;
} named_file;

/* Of named_file, sorted by name. */
typedef GPtrArray file_set;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(file_set, g_ptr_array_unref)

file_set *file_set_new(void);

/* Takes over `text`, and replaces any file of that name. */
void file_set_put(file_set *files, const char *name, GString *text);

/* NULL if there is none. */
const named_file *file_set_find(const file_set *files, const char *name);

/* The first file that is called the same in any folder, or NULL. */
const named_file *with_base_name(const file_set *files, const char *name);

static inline const named_file *file_at(const file_set *files, size_t number) {
    return files->pdata[number];
}

/* Copies those below `folder`, which ends with a slash or is empty, and names them from there. */
void file_set_add_folder(file_set *into, const file_set *from, const char *folder);

/* The files that the build compiled in from that folder of data/, such as "problems/". */
file_set *built_in_files(const char *folder);

/* The names of the folders at the top of a set. The caller frees them. */
char **folders_in(const file_set *files);

typedef bool file_filter(const char *name, const void *data);

typedef struct {
    const char *path, *name; /* the name is from the folder that is walked */
    size_t size;
    bool is_folder, is_regular, is_clutter; /* a link is neither of the first two */
} folder_entry;

/* Of a folder, returns whether to go into it. Clutter is never gone into. */
typedef bool entry_visitor(const folder_entry *entry, void *data);

/* In order of name. False if `path` cannot be read; `error` tells of the first folder that cannot.
 */
bool walk_folder(const char *path, entry_visitor *visit, void *data, GError **error);

/* Reads the files below `path` that are `wanted`, or all for NULL. Passes over hidden entries,
 * clutter and links, which could lead to someone else's files. */
file_set *read_folder(const char *path, file_filter *wanted, const void *data, GError **error);

bool write_files(const file_set *files, const char *folder, GError **error);

/* A folder that tools make, and that holds nobody's work. */
bool is_clutter(const char *name);

/* The start of a path, up to and with its first part that is clutter; or NULL. The caller frees it.
 */
char *clutter_in(const char *path);

/* Relative, and with no ".." or empty part. */
bool stays_inside(const char *name);

static inline const char *base_name(const char *name) {
    return strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
}

#endif
