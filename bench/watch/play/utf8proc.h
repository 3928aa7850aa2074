/* Stands in for utf8proc, whose tables would be most of the page. The browser has the same tables,
 * so lists.js hands over only words that are checked, in NFC and in lower case. */
#ifndef PLAY_UTF8PROC_H
#define PLAY_UTF8PROC_H

#include <stddef.h>
#include <stdint.h>

typedef uint8_t utf8proc_uint8_t;
typedef ptrdiff_t utf8proc_ssize_t;
typedef enum { UTF8PROC_NULLTERM, UTF8PROC_STABLE, UTF8PROC_COMPOSE } utf8proc_option_t;
typedef enum {
    UTF8PROC_CATEGORY_LU,
    UTF8PROC_CATEGORY_LO,
    UTF8PROC_CATEGORY_MN,
    UTF8PROC_CATEGORY_MC
} utf8proc_category_t;

#define utf8proc_category(point) UTF8PROC_CATEGORY_LO
#define utf8proc_tolower(point) (point)
#define utf8proc_normalize_utf32(points, count, options) (count)
#define utf8proc_decompose(text, size, points, room, options) decode_utf8(text, points, room)

static inline ptrdiff_t decode_utf8(const uint8_t *text, int32_t *points, ptrdiff_t room) {
    ptrdiff_t count = 0;
    for (; *text; count++) {
        int more = (*text >= 0xC0) + (*text >= 0xE0) + (*text >= 0xF0);
        int32_t point = *text++ & 0x7F >> more;
        while (more-- > 0)
            point = point << 6 | (*text++ & 0x3F);
        if (count < room)
            points[count] = point;
    }
    return count;
}

/* For points beyond ASCII. */
static inline ptrdiff_t utf8proc_encode_char(int32_t point, uint8_t *text) {
    int bytes = 2 + (point >= 0x800) + (point >= 0x10000);
    for (int i = bytes - 1; i > 0; i--, point >>= 6)
        text[i] = (uint8_t)(0x80 | (point & 0x3F));
    text[0] = (uint8_t)(0xF00 >> bytes | point);
    return bytes;
}

#endif
