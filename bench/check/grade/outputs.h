/* The --out folder. A record in it says what the last run wrote, so that the next run can tell its
 * own files from those that the instructor has edited or added. */
#ifndef GRADE_OUTPUTS_H
#define GRADE_OUTPUTS_H

#include "check/grade/mark.h"

typedef struct {
    const char *folder;
    json_t *before, *record; /* the last run's, or NULL; and this one's */
    bool is_rerun;           /* the same download, or one with some of the same hand-ins */
} outputs;

/* Writes nothing. `folder` may be NULL, or not exist. */
outputs outputs_open(const char *folder, const char *download, const GPtrArray *hand_ins);
void outputs_clear(outputs *out);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(outputs, outputs_clear)

/* What an earlier run on this class gave to `remember`, or NULL. */
const char *remembered(const outputs *out, const char *key);
void remember(outputs *out, const char *key, const char *value);

/* Writes the files in place of the last run's. A copy is kept of each that was edited. */
void publish(outputs *out, const file_set *files);

#endif
