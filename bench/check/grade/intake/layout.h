/* How each course system names the files in its download, and so whose they are. */
#ifndef GRADE_LAYOUT_H
#define GRADE_LAYOUT_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *name, *title;
    const char *pattern; /* its named groups are the members of a placement */
} layout;

extern const layout canvas_layout, moodle_layout, blackboard_layout, gradescope_layout,
    plain_layout, single_layout;

/* Fails with the choices. */
const layout *layout_named(const char *name);

/* What a name tells. Members are "" where it tells nothing. */
typedef struct {
    char *key; /* the same for all of one student's files */
    char *student, *id;
    char *attempt; /* a time; later ones sort later */
    char *file;    /* as the student named it */
    bool late;
} placement;

void placement_clear(placement *place);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(placement, placement_clear)

typedef struct {
    const layout *kind;
    char *root; /* the folders around the hand-ins, starting with the download's own name */
} arrangement;

/* Every name starts with the download's own name and a slash. `kind` is NULL to find it out. */
arrangement arrange(const GPtrArray *names, const layout *kind, bool is_archive);

/* False if the file is nobody's. One that does not fit the layout is placed as in a plain one. */
bool place_file(const arrangement *found, const char *name, placement *out);

#endif
