/* An edit as a patch for the file as it was saved. */
#ifndef FIX_DIFF_H
#define FIX_DIFF_H

#include <glib.h>

/* The bytes of `saved` once its text, as decode_source gives it, has become `edited`. It keeps its
 * encoding and its line endings. NULL if they cannot hold it. The caller frees it. */
GString *save_like(const GString *saved, const char *edited);

/* What `patch -p1` takes. It has less context where that keeps it UTF-8. The caller frees it. */
GString *unified_diff(const char *name, const GString *before, const GString *after);

#endif
