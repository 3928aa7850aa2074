/* What people write around a word: bullets, numbers, quotes, marks, notes and comments. */
#ifndef WORDS_DECORATION_H
#define WORDS_DECORATION_H

#include "words/text.h"

/* The bytes of the bullet or number that starts a line, with the spaces after it. "#1", "a)" and
 * "-cold" may well be something else, and count only if `loose`: where most lines have a label. */
size_t label_size(const char *line, bool loose);

/* Whether the line that starts here is blank, a comment, or a rule such as |---|---|. */
bool says_nothing(const char *line, bool loose);

/* Each of these trims too, and works in place. */
char *undecorate(char *line, bool loose); /* no label or comment; "" if it says nothing */
char *cut_note(char *entry);              /* "cord (a note)" */
char *bare_word(char *entry);             /* no label, quotes or Scrabble marks */

/* Whether the first `size` bytes are a word, once it is bare. */
bool holds_a_word(const char *entry, size_t size);

/* What follows the first entry of an undecorated line. */
typedef enum {
    ALONE,  /* nothing */
    NOTE,   /* cord (a note) */
    GLOSS,  /* cord: thin rope; or with a dash, or an equals sign; or CORD thin rope */
    CELLS,  /* cord,noun; or cord 12 */
    PHRASE, /* ice cream */
    SHAPES
} line_shape;

typedef struct {
    line_shape shape;
    size_t size; /* of the first entry */
    const char *rest;
} line_parts;

/* With `hyphens`, "cord-thin rope" is a gloss. */
line_parts take_apart(const char *line, bool hyphens);

/* C, C:, [C] or -- C --. */
bool is_letter_heading(const char *line);

/* Of the first word in a text: cold or 단어, Cold or A, COLD. */
typedef enum { SMALL, CAPITALIZED_WORD, CAPITALS, CASES } letter_case;
letter_case case_of(const char *text);

#endif
