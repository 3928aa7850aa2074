/* Text that people wrote in an editor, whatever it saved. */
#ifndef WORDS_SOURCE_H
#define WORDS_SOURCE_H

#include "words/text.h"

enum { MAX_SOURCE_BYTES = 4 << 20 };

/* Each starts a regular expression, for any of the languages. What follows is looked for only
 * there. */
#define ANY_COMMENT "//.*|#.*|(?s:/\\*.*?\\*/|\"\"\".*?\"\"\"|'''.*?''')"
#define OUTSIDE_COMMENTS "(?:" ANY_COMMENT ")(*SKIP)(*FAIL)|"
#define OUTSIDE_COMMENTS_AND_STRINGS                                                               \
    OUTSIDE_COMMENTS "(?:\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+')(*SKIP)(*"     \
                     "FAIL)|"

/* A copy in UTF-8, with line feeds. No-break spaces stay, as a compiler would see them. See
 * support/encoding.h for bytes that cannot be decoded. */
GString *decode_source(const GString *bytes, GError **error);

/* The same for text that no compiler reads. There, a no-break space is a plain one. */
GString *decode_prose(const GString *bytes, GError **error);

/* What decode_source takes it to be in. */
const char *source_encoding(const GString *bytes);

/* Does a decoded source have such a byte outside its comments and strings? */
bool has_undecoded_code(const char *source);

#endif
