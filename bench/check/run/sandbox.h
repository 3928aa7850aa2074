/* Bubblewrap: no network, a read-only system, and no sight of anyone's files. */
#ifndef RUN_SANDBOX_H
#define RUN_SANDBOX_H

#include "check/core/base/text.h"

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *bwrap;             /* NULL: run under the limits alone */
    bool sized_tmp;          /* this version can limit the size of /tmp */
    const GPtrArray *hidden; /* folders to hide even if they lie in the system's; may be NULL */
} sandbox;

/* Tries it out. Returns NULL if it works, or else why not; the caller frees that. */
char *sandbox_open(sandbox *box);
void sandbox_clear(sandbox *box);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(sandbox, sandbox_clear)

/* What a command sees besides the system. Only `start` is needed. */
typedef struct {
    const char *folder;
    bool writable;        /* of `folder` */
    const char *cache;    /* another folder that it may write in */
    const vector *shown;  /* paths that it may read */
    const vector *linked; /* paths that also appear in /tmp, under their last names */
    const char *start;
} sandbox_view;

/* The arguments to put before a command. */
vector *sandbox_prefix(const sandbox *box, const sandbox_view *view);

/* The real path of the first program of that name on PATH, or NULL. If it is not the system's,
 * adds the folder that it was installed in to `shown`. */
const char *find_tool(const char *name, vector *shown);

#define add_arguments(to, ...)                                                                     \
    vector_add_all(to, &(vector){(void **)(const char *[]){__VA_ARGS__},                           \
                                 COUNT_OF(((const char *[]){__VA_ARGS__})), 0})

#endif
