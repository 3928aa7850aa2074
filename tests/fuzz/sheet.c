/* libFuzzer's target for gradebooks' CSV: a cell that is set, saved and read again is the same. */
#include "check/grade/sheet.h"

#include <glib/gstdio.h>
#include <stdint.h>
#include <stdlib.h>

static void set_and_read_again(sheet *grid, const char *path) {
    size_t row = grid->rows->len - 1, column = sheet_columns(grid) - 1;
    const char *neighbor = sheet_cell(grid, row, 0), *text = "9,5; \"late\"\nby a day";
    sheet_set(grid, row, column, text);
    g_autoptr(GString) saved = sheet_text(grid);
    g_file_set_contents_full(path, saved->str, (gssize)saved->len, G_FILE_SET_CONTENTS_CONSISTENT,
                             0600, NULL);
    g_auto(sheet) again = {0};
    if (!sheet_read(&again, path, NULL) || again.rows->len != grid->rows->len ||
        !g_str_equal(sheet_cell(&again, row, column), text) ||
        !g_str_equal(sheet_cell(&again, row, 0), neighbor))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autofree char *folder = g_dir_make_tmp("ladder-fuzz-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "sheet.csv", NULL);
    g_file_set_contents_full(path, size ? (const char *)bytes : "", (gssize)size,
                             G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    g_auto(sheet) grid = {0};
    g_autoptr(GError) error = NULL;
    bool read = sheet_read(&grid, path, &error);
    if (read == (error != NULL))
        abort();
    if (read && grid.rows->len > 1 && sheet_columns(&grid) > 1) /* as in any gradebook */
        set_and_read_again(&grid, path);
    g_remove(path);
    g_remove(folder);
    return 0;
}
