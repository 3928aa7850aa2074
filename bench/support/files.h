/* Writing files so that a failure leaves what was there before. */
#ifndef SUPPORT_FILES_H
#define SUPPORT_FILES_H

#include "support/file_set.h"

/* Replaces the file in one step, or fails with the cause. */
void save_file(const char *path, const char *text, size_t size);

/* Fails if the folder is there and holds anything. */
void save_new_folder(const char *folder, const file_set *files);

/* Fails now, before any long work, if `path` could not be saved later. */
void require_writable(const char *path);

bool same_file(const char *a, const char *b);

/* Makes a new folder, inside `parent` or else the system's place for them. The caller frees it. */
char *make_scratch_folder(const char *parent);
void remove_folder(const char *path);

/* False if the system's place for such folders is so full that a build there may have failed. */
bool has_scratch_room(void);

#endif
