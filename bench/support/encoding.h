/* From bytes to UTF-8, for all that is read. No encoding is ever guessed: what is not
 * UTF-8, and does not say what it is, is read as the one that the user chose. */
#ifndef SUPPORT_ENCODING_H
#define SUPPORT_ENCODING_H

#include <glib.h>
#include <stdbool.h>

#define DEFAULT_ENCODING "cp949"

/* A byte that cannot be decoded becomes a private character of its own. Two names that differ in
 * such bytes still differ, and from_utf8 gives the bytes back. This pattern matches one. */
#define UNDECODED_BYTE "[\\x{F700}-\\x{F7FF}]"
#define UNDECODED_BACKSLASH "\uF75C"

bool is_known_encoding(const char *name);

/* NULL for the default. Fails on a name that is not known. */
void choose_encoding(const char *name);
const char *chosen_encoding(void);

/* The UTF-16 or UTF-32 that a byte-order mark names, or NULL. */
const char *wide_encoding_of(const GString *bytes);

/* What a byte-order mark names; else UTF-8 if it is valid; else the chosen encoding. */
const char *encoding_of(const GString *bytes);

/* A byte-order mark is converted like a letter. `encoding` must be known. The caller frees it. */
GString *to_utf8(const GString *bytes, const char *encoding);
/* The same, and tells whether every byte could be decoded. */
GString *to_utf8_checked(const GString *bytes, const char *encoding, bool *whole);

/* NULL if the encoding lacks one of its letters. */
GString *from_utf8(const char *text, const char *encoding);

/* If nobody chose `encoding`, says that it was used for `what`, and shows the decoded `sample`. */
void mention_default_encoding(const char *encoding, const char *what, const char *sample);

#endif
