/* How often a word is used, as lists give it: 1234, 1,234, 0,25, 1.5e-06 or 12%. */
#ifndef WORDS_COUNTS_H
#define WORDS_COUNTS_H

#include <stdbool.h>

/* Whether only a decimal comma explains the number: 0,25 and 1.234.567, but not 1,234. */
bool needs_decimal_comma(const char *number);

/* 0 for what is no count: an empty cell, text, or a negative number. */
double count_of(const char *number, bool decimal_comma);

#endif
