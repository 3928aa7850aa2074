#include "words/counts.h"

#include "words/text.h"

#include <math.h>

bool needs_decimal_comma(const char *number) {
    const char *comma = strchr(number, ','), *point = strchr(number, '.');
    if (!comma)
        return point != strrchr(number, '.');
    if (point)
        return point < comma;
    return !strchr(comma + 1, ',') &&
           (*number == '0' || comma - number > 3 || strspn(comma + 1, "0123456789") != 3);
}

double count_of(const char *number, bool decimal_comma) {
    if (!is_number(number))
        return 0;
    char plain[64], point = decimal_comma ? ',' : '.';
    size_t size = 0;
    for (; *number && size + 1 < sizeof plain; number++)
        if (g_ascii_isalnum(*number) || *number == '-' || *number == point)
            plain[size++] = (char)(*number == point ? '.' : *number);
    plain[size] = '\0';
    double count = g_ascii_strtod(plain, NULL);
    return isfinite(count) && count > 0 ? count : 0;
}
