/* Zips and their kin, in memory. Nothing is unpacked on disk, so nothing can escape. */
#ifndef SUPPORT_ARCHIVE_H
#define SUPPORT_ARCHIVE_H

#include "support/file_set.h"
#include "support/omission.h"

/* For one person's files, with all the archives among them. */
enum { MAX_UNPACKED_MIB = 256, MAX_UNPACKED_FILES = 5000, MAX_NESTING = 4, MAX_FOLDER_DEPTH = 32 };

/* By its ending: zip, 7z, rar, or tar with or without compression. */
bool is_archive_name(const char *name);

/* A name as composed UTF-8 with forward slashes, whichever system wrote it. The caller frees it. */
char *restore_name(const char *stored);

/* Like read_folder(). The files of an inner archive stand below its name: "work.zip/main.c". */
file_set *read_archive(const char *path, file_filter *wanted, const void *data, GError **error);

/* The bytes of a zip. Files that start with #! can be executed. The caller frees it. */
GString *zip_files(const file_set *files);

/* The rest is for a download that holds many people's files, where one fault must not cost all. */

/* An entry, in an archive or on disk, that has not been read yet. */
typedef struct {
    const char *name; /* restored, but it may lead anywhere; a folder's ends with a slash */
    bool regular;     /* not a folder, a link or a device */
    struct archive *archive;
    const char *path; /* if not in an archive */
} stored_file;

typedef bool file_visitor(const stored_file *file, void *data, GError **error);

/* Stops when a visit returns false. */
bool visit_archive(const char *path, file_visitor *visit, void *data, GError **error);

typedef struct {
    file_filter *wanted; /* NULL for all */
    const void *data;
    file_set *files;
    /* Both NULL, or else no fault is an error: the file, or its archive, is left out. `pass_over`
     * accounts for a file that is not wanted. It gets the start of it, or NULL. */
    GPtrArray *left_out;
    void (*pass_over)(GPtrArray *left_out, const char *name, const GString *start,
                      const void *data);
    size_t bytes, count, nesting, failed_archives;
} unpacking;

/* Adds the file under `name`, or its contents if it is an archive. Passes over clutter. */
bool unpack_file(unpacking *job, const stored_file *file, const char *name, GError **error);

#endif
