#include "core/letters.h"

#include <string.h>
#include <utf8proc.h>

/* No letter decomposes into more than four code points. */
enum { MAX_DECOMPOSED = 4 * WL_MAX_LENGTH };

/* Greek has one capital sigma, and writes the small one in another shape at the end of a word. */
enum { FINAL_SIGMA = 0x3C2, SIGMA = 0x3C3 };

static bool belongs_in_word(int32_t point, bool first) {
    utf8proc_category_t category = utf8proc_category(point);
    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
           (!first && (category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC));
}

static wl_error spell_unicode(const char *text, wl_spelling *spelling) {
    const utf8proc_option_t nfc = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    int32_t points[MAX_DECOMPOSED];
    utf8proc_ssize_t count =
        utf8proc_decompose((const utf8proc_uint8_t *)text, 0, points, MAX_DECOMPOSED, nfc);
    if (count < 0)
        return WL_ERROR_NOT_A_WORD;
    if (count > MAX_DECOMPOSED)
        return WL_ERROR_WORD_TOO_LONG;
    count = utf8proc_normalize_utf32(points, count, nfc);
    for (utf8proc_ssize_t i = 0; i < count; i++) {
        if (!belongs_in_word(points[i], i == 0))
            return WL_ERROR_NOT_A_WORD;
        points[i] = utf8proc_tolower(points[i] == FINAL_SIGMA ? SIGMA : points[i]);
    }
    /* A few accents compose only with the small letter. */
    count = utf8proc_normalize_utf32(points, count, nfc);
    if (count > WL_MAX_LENGTH)
        return WL_ERROR_WORD_TOO_LONG;
    spelling->length = (size_t)count;
    memcpy(spelling->points, points, spelling->length * sizeof *points);
    return WL_OK;
}

wl_error wl_spell(const char *text, wl_spelling *spelling) {
    if (!text || !*text)
        return WL_ERROR_NOT_A_WORD;
    size_t length = 0;
    for (; text[length]; length++) {
        int32_t lower = (unsigned char)text[length] | 0x20;
        if (lower >= 0x80)
            return spell_unicode(text, spelling);
        if (lower < 'a' || lower > 'z')
            return WL_ERROR_NOT_A_WORD;
        if (length == WL_MAX_LENGTH)
            return WL_ERROR_WORD_TOO_LONG;
        spelling->points[length] = lower;
    }
    spelling->length = length;
    return WL_OK;
}

void wl_write_text(const int32_t *points, size_t length, char *text) {
    for (size_t i = 0; i < length; i++) {
        if (points[i] < 0x80)
            *text++ = (char)points[i];
        else if (points[i] == SIGMA && i > 0 && i + 1 == length)
            text += utf8proc_encode_char(FINAL_SIGMA, (utf8proc_uint8_t *)text);
        else
            text += utf8proc_encode_char(points[i], (utf8proc_uint8_t *)text);
    }
    *text = '\0';
}

wl_error wl_normalize(const char *text, char *normal, size_t *length) {
    wl_spelling spelling;
    wl_error error = wl_spell(text, &spelling);
    if (!error && normal)
        wl_write_text(spelling.points, spelling.length, normal);
    if (!error && length)
        *length = spelling.length;
    return error;
}
