/* From a class's download, a zip or a folder, to each student's files. */
#ifndef GRADE_DOWNLOAD_H
#define GRADE_DOWNLOAD_H

#include "check/grade/intake/hand_in.h"
#include "check/grade/intake/layout.h"

typedef struct {
    const layout *kind;     /* NULL to recognize it */
    file_filter *wanted;    /* which files to read; of the others only the names are kept */
    const void *data;       /* for `wanted` */
    const char *ignored[2]; /* paths that may lie among the hand-ins, such as the output; or NULL */
} download_options;

typedef struct {
    const layout *kind;
    GPtrArray *hand_ins; /* sorted by student */
} download;

/* Fails if the whole cannot be read. A fault in one student's files stays in that hand-in. */
download read_download(const char *path, const download_options *options);
void download_clear(download *class);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(download, download_clear)

#endif
