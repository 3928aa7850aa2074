/* Recognizing the layout of a download from its names, and the folders that hold the hand-ins. */
#ifndef INTAKE_ARRANGEMENT_H
#define INTAKE_ARRANGEMENT_H

#include "check/grade/intake/layout.h"

typedef struct {
    const layout *kind;
    GHashTable
        *folders;      /* those that hold hand-ins, such as one for each section, and those above */
    GHashTable *users; /* see canvas.h */
    bool unproven;     /* the names could also be plain ones that only look like Canvas's */
    char *contradiction; /* a sentence on why they can be neither, or NULL */
} arrangement;

/* Every name starts with the download's own name and a slash, and the first is only that.
 * `kind` is NULL to find it out. `canvas_users` has the gradebook's name for each id, or is NULL.
 */
arrangement arrange(const GPtrArray *names, const layout *kind, bool is_archive,
                    GHashTable *canvas_users);
void arrangement_clear(arrangement *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(arrangement, arrangement_clear)

/* False if the file is nobody's. One that does not fit the layout is placed as in a plain one. */
bool place_file(const arrangement *found, const char *name, placement *out);

#endif
