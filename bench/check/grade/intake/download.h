/* From a class's download, a zip or a folder, to each student's files. */
#ifndef INTAKE_DOWNLOAD_H
#define INTAKE_DOWNLOAD_H

#include "check/grade/intake/hand_in.h"
#include "check/problem/problem.h"

/* Any member may be NULL. */
typedef struct {
    const layout *kind; /* NULL to recognize it */
    const problem *rules;
    GHashTable *canvas_users; /* the gradebook's name for each id */
    const char *ignored[3];   /* paths that may lie among the hand-ins, such as the output */
} download_options;

typedef struct {
    const layout *kind;
    GPtrArray *hand_ins; /* sorted by student */
    GPtrArray *left_out; /* the files that are nobody's */
    char *doubt;         /* NULL, or a message on why it is not clear whose the files are */
} download;

/* Fails if the whole cannot be read. A fault in one student's files stays in that hand-in. */
download read_download(const char *path, const download_options *options);
void download_clear(download *class);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(download, download_clear)

#endif
