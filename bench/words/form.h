/* The forms that a word list comes in. form.c decides among them; the rest read one each. */
#ifndef WORDS_FORM_H
#define WORDS_FORM_H

#include "words/word_list.h"

enum { SAMPLE_LINES = 1000, SAMPLE_LINE_BYTES = 4096 };

/* Reads list->text into the list. */
bool read_in_its_form(word_list *list, GError **error);

/* line_forms.c */
bool read_lines(word_list *list, char *text, GError **error);
bool read_words(word_list *list, char *text, GError **error);
bool read_definitions(word_list *list, char *text, GError **error);
bool read_hunspell(word_list *list, char *text, GError **error);
bool read_graphbase(word_list *list, char *text, GError **error);

/* How a line sets its first word apart from the text after it: 'A' for capitals, else the sign
 * between them, or 0 for not at all. */
char definition_mark(const char *line);

/* literal.c: JSON, and lists as Python and JavaScript write them. */
char *find_literal(char *text);
bool read_literal(word_list *list, char *text, GError **error);
bool read_json_keys(word_list *list, char *text, GError **error);

/* columns.c */
bool read_table(word_list *list, char *text, GError **error);
bool names_the_word_column(const char *heading);

#endif
