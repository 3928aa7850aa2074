/* From text to letters. A letter is one code point after NFC and simple lower-casing. */
#ifndef WL_LETTERS_H
#define WL_LETTERS_H

#include "wordladder.h"

typedef struct {
    size_t length;
    int32_t points[WL_MAX_LENGTH];
} wl_spelling;

/* Fails unless `text` is one word: letters, and the marks that some scripts put after them. */
wl_error wl_spell(const char *text, wl_spelling *spelling);

/* Writes UTF-8 and a final zero byte: at most WL_MAX_TEXT bytes. */
void wl_write_text(const int32_t *points, size_t length, char *text);

#endif
