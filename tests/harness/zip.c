#include "harness/zip.h"

#include "harness/shell.h"

#include <archive.h>
#include <archive_entry.h>

void put_zip_of(const char *name, const char *const *entries) {
    g_autofree char *path = g_build_filename(test_folder(), name, NULL);
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    cr_assert_eq(archive_write_open_filename(zip, path), ARCHIVE_OK);
    for (; *entries; entries += 2) {
        const char *text = entries[1];
        gsize size = strlen(text);
        g_autofree char *bytes = NULL;
        if (*text == '<') {
            g_autofree char *source = g_build_filename(test_folder(), text + 1, NULL);
            cr_assert(g_file_get_contents(source, &bytes, &size, NULL), "%s", source);
        }
        struct archive_entry *entry = archive_entry_new();
        archive_entry_copy_pathname(entry, entries[0]);
        archive_entry_set_mode(entry, AE_IFREG | 0644);
        archive_entry_set_size(entry, (la_int64_t)size);
        cr_assert_eq(archive_write_header(zip, entry), ARCHIVE_OK);
        archive_write_data(zip, bytes ? bytes : text, size);
        archive_entry_free(entry);
    }
    archive_write_free(zip);
}
