#include "support/embedded.h"

#include <glib.h>

const char *embedded(const char *name) {
    for (const embedded_file *file = embedded_files; file->name; file++)
        if (g_str_equal(file->name, name))
            return file->text;
    g_error("%s was not built into this program", name);
}
