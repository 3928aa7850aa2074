/* Text that people wrote in an editor, whatever it saved. */
#ifndef WORDS_SOURCE_H
#define WORDS_SOURCE_H

#include "words/text.h"

enum { MAX_SOURCE_BYTES = 4 << 20 };

/* A copy in UTF-8, with line feeds. */
GString *decode_source(const GString *bytes, GError **error);

/* What decode_source takes it to be in. A byte-order mark converts as a letter, and so is kept. */
const char *source_encoding(const GString *bytes);

#endif
