/* Comparing people's names, which each system spells in its own way. */
#ifndef INTAKE_NAMES_H
#define INTAKE_NAMES_H

#include <stdbool.h>

/* Letter case and punctuation do not count, and "Lee, Ann" is also "Ann Lee". Spaces count only if
 * both have some: "annalee" is "Anna Lee", but "Ann Alee" is not. */
bool is_same_name(const char *one, const char *other);

/* Is `squeezed`, such as "leeann", made of all the words of `name`, in any order? */
bool is_made_of_name(const char *squeezed, const char *name);

/* Is each word of `name` also a word of `text`? */
bool holds_name(const char *text, const char *name);

#endif
