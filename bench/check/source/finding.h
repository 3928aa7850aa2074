/* Finding the solutions in a folder. */
#ifndef SOURCE_FINDING_H
#define SOURCE_FINDING_H

#include <glib.h>
#include <stdbool.h>

/* Adds the files below `folder` that `wanted` accepts, sorted, and any folder that cannot be read.
 * Passes over hidden entries and links, which could lead to someone else's files. Adds the rest of
 * the files to `passed_over`. */
void find_submissions(const char *folder, bool (*wanted)(const char *path), GPtrArray *found,
                      GPtrArray *passed_over);

#endif
