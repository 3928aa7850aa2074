/* Files that the build compiles into the program, so that it runs from any folder. */
#ifndef SUPPORT_EMBEDDED_H
#define SUPPORT_EMBEDDED_H

#include <stddef.h>

typedef struct {
    const char *name, *text;
} embedded_file;

extern const embedded_file embedded_files[];

/* The text of the file with that base name. */
const char *embedded(const char *name);

/* The program's own source, as a .tar.gz. */
const char *own_source(size_t *size);

#endif
