/* How each course system names the files in its download, and so whose they are. */
#ifndef INTAKE_LAYOUT_H
#define INTAKE_LAYOUT_H

#include <glib.h>
#include <stdbool.h>

#define GRADESCOPE_RECORD "submission_metadata.yml"

typedef struct {
    const char *name, *title;
    const char *pattern; /* its named groups are the members of a placement */
} layout;

extern const layout canvas_layout, moodle_layout, blackboard_layout, gradescope_layout,
    github_layout, plain_layout, single_layout;

/* The stricter patterns first, and then NULL. The last two fit anything. */
extern const layout *const layouts[];

/* Fails with the choices. */
const layout *layout_named(const char *name);

/* Only Canvas tells these. A later upload has a higher number. */
typedef struct {
    guint64 number;
    bool late;
    int age; /* how many times the student came back after it to upload more */
} upload_order;

/* What a name tells. Texts are "" where it tells nothing. */
typedef struct {
    const layout *kind;
    char *folder; /* that holds the hand-in, from the download's own name on */
    char *student, *id;
    char *word;    /* that the system puts into every name, such as "attempt" or "question" */
    char *attempt; /* a time; later ones sort later */
    char *file;    /* as the student named it */
    upload_order order;
} placement;

void placement_clear(placement *place);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(placement, placement_clear)

/* Reads the name as that of a hand-in in the folder that its first `folder_length` bytes name. */
bool fit_layout(const layout *kind, const char *name, size_t folder_length, placement *out);

/* The same for all of one student's files. The caller frees it. */
char *key_of(const placement *place);

#endif
