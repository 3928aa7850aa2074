/* From a file's bytes to clean UTF-8 lines and entries. */
#ifndef WORDS_TEXT_H
#define WORDS_TEXT_H

#include "wordladder.h"

#include <glib.h>
#include <stdbool.h>

enum { MAX_FILE_BYTES = 256 << 20 };

/* What separates the entries on a line or the cells in a row, most telling first. */
#define DELIMITERS "\t;,|"

/* Sets `error` and returns false. */
bool refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The bytes of a file, or of standard input for "-". */
GString *read_bytes(const char *path, size_t limit, GError **error);

/* Such as ".csv", in any case. `path` may be NULL. */
bool has_extension(const char *path, const char *extension);

/* Drops a byte-order mark, and makes each line end in a line feed. Refuses zero bytes. */
bool tidy_text(GString *text, GError **error);

/* Converts in place to UTF-8 with line feeds, and no no-break spaces. With no `encoding`, a
 * byte-order mark decides, and without one the text must be UTF-8. */
bool decode_text(GString *text, const char *encoding, GError **error);

/* The same for lists and queries, where wide spaces and commas also become plain ones. */
bool decode_words(GString *text, const char *encoding, GError **error);

/* Cuts the next line out of the text in place and advances past it. NULL at the end. */
char *next_line(char **cursor);

/* `size`, or a little less, so as not to cut a letter in two. */
static inline size_t whole_letters(const char *text, size_t size) {
    while ((text[size] & 0xC0) == 0x80)
        size--;
    return size;
}

/* The start of a text, short enough for a message. The caller frees it. */
char *excerpt(const char *text);

/* Strips white space of any script, in place. */
char *trim(char *text);

/* Trims, and strips a pair of quotes. */
char *unquote(char *text);

/* Takes a trimmed line. Markdown's fence around a block of code counts as a comment. */
bool is_blank_or_comment(const char *line);

char *skip_space_and_comments(char *at);

bool is_word(const char *text);
bool is_number(const char *text);

#endif
