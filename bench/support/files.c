#include "support/files.h"

#include "support/console.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

void save_file(const char *path, const char *text, size_t size) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        /* A pipe or a device is written to, never replaced. */
        FILE *stream = fopen(path, "w");
        if (!stream || fwrite(text, 1, size, stream) != size || fclose(stream) != 0)
            fail("cannot write %s: %s", path, g_strerror(errno));
        return;
    }
    g_autofree char *behind_link = realpath(path, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(behind_link ? behind_link : path, text, (gssize)size, &error))
        fail("cannot write %s: %s", path, error->message);
}

void require_writable(const char *path) {
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        fail("cannot write %s: it is a folder", path);
    g_autofree char *folder = g_path_get_dirname(path);
    if (access(g_file_test(path, G_FILE_TEST_EXISTS) ? path : folder, W_OK) != 0)
        fail("cannot write %s: %s", path, g_strerror(errno));
}

bool same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

char *make_scratch_folder(const char *parent) {
    const char *place = parent ? parent : g_get_tmp_dir();
    g_autofree char *absolute = g_canonicalize_filename(place, NULL);
    g_autofree char *path = g_build_filename(absolute, ".ladder-XXXXXX", NULL);
    if (!g_mkdtemp(path))
        fail("cannot write in %s: %s", place, g_strerror(errno));
    return g_steal_pointer(&path);
}

bool has_scratch_room(void) {
    enum { BYTES = 32 << 20, FILES = 200 };
    struct statvfs disk;
    if (statvfs(g_get_tmp_dir(), &disk) != 0)
        return false;
    /* A total of 0 means that the file system sets no limit. */
    return (disk.f_blocks == 0 || (double)disk.f_bavail * (double)disk.f_frsize >= BYTES) &&
           (disk.f_files == 0 || disk.f_favail >= FILES);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
}

void remove_folder(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void save_new_folder(const char *folder, const file_set *files) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    if (entries ? g_dir_read_name(entries) != NULL : g_file_test(folder, G_FILE_TEST_EXISTS))
        fail("%s already exists, and will not be overwritten; name a new folder", folder);
    g_autoptr(GError) error = NULL;
    if (!write_files(files, folder, &error))
        fail("cannot write in %s: %s", folder, error->message);
}
