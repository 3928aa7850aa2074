/* Recognizing the layout of a download from its names, and the folders that hold the hand-ins. */
#ifndef INTAKE_ARRANGEMENT_H
#define INTAKE_ARRANGEMENT_H

#include "check/grade/intake/layout.h"

/* Plain names, such as hw_1_20270001_kim.py, can look like Canvas's. */
typedef enum {
    CERTAIN,
    LIKELY,  /* nothing in the names speaks against Canvas */
    UNLIKELY /* Canvas would hardly have written them */
} certainty;

typedef struct {
    const layout *kind;
    certainty sure;
    GHashTable *folders; /* those that hold hand-ins, such as sections, and those above */
    GHashTable *users;   /* see canvas.h */
    char *contradiction; /* a sentence on why the names fit no layout, or NULL */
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
