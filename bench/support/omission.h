/* Files that were handed in but not used, each with its reason. */
#ifndef SUPPORT_OMISSION_H
#define SUPPORT_OMISSION_H

#include <glib.h>

/* How likely it is that a grade depends on the file. */
typedef enum {
    HARMLESS,        /* a report, a picture, a tool's folder */
    MAY_BE_CODE,     /* of an unknown kind; it matters if no solution is found */
    MAY_BE_THE_WORK, /* an archive that cannot be opened; it matters if the rest earns nothing */
    IS_CODE          /* a source that cannot be read; it matters unless the rest is right */
} doubt;

typedef struct {
    char *name;
    char *reason; /* a clause: "it is a link" */
    doubt weight;
} omission;

GPtrArray *omissions_new(void);
void leave_out(GPtrArray *omissions, const char *name, doubt weight, const char *reason, ...)
    G_GNUC_PRINTF(4, 5);
void copy_omissions(GPtrArray *into, const GPtrArray *from);

/* By name, and each once. */
void sort_omissions(GPtrArray *omissions);

static inline const omission *omission_at(const GPtrArray *omissions, size_t number) {
    return omissions->pdata[number];
}

#endif
