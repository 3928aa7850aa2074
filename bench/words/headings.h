/* Telling the heading of a column from what stands under it. */
#ifndef WORDS_HEADINGS_H
#define WORDS_HEADINGS_H

#include "words/decoration.h"

bool names_the_word_column(const char *heading); /* word, lemma */
bool names_a_column(const char *heading);        /* those, and meaning, english, name */
bool names_a_count(const char *heading);         /* frequency */
bool names_a_place(const char *heading);         /* rank, id: numbers that are no counts */

/* Whether the first of a column's cells names a column, is no word, or breaks a pattern that all
 * the words below it keep: their case, their length or their order. */
bool stands_out(const char *const cells[], size_t count);

#endif
