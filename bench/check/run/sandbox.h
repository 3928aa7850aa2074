/* Bubblewrap: no network, a read-only system, and no sight of anyone's files. */
#ifndef RUN_SANDBOX_H
#define RUN_SANDBOX_H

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

/* The arguments to put before a command. It sees `folder`, and may write there if `writable`; it
 * may also read the `shown` paths. It starts in `start`. The caller frees the array. */
GPtrArray *sandbox_prefix(const sandbox *box, const char *folder, bool writable,
                          const GPtrArray *shown, const char *start);

/* Finds a program on PATH, in the system's folders if it is there too. If it is elsewhere, adds
 * the folder that it was installed in to `shown`. NULL if there is none. The caller frees it. */
char *find_tool(const char *name, GPtrArray *shown);

/* Appends copies of the arguments, up to a NULL. */
void add_arguments(GPtrArray *arguments, ...) G_GNUC_NULL_TERMINATED;

#endif
