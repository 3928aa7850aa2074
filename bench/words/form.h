/* The forms that a word list comes in. form.c decides among them; the rest read one each. */
#ifndef WORDS_FORM_H
#define WORDS_FORM_H

#include "words/sample.h"
#include "words/word_list.h"

/* Reads list->text into the list. */
bool read_in_its_form(word_list *list, GError **error);

typedef bool reader(word_list *list, const sample *seen, GError **error);

/* The next line that says something and is no title, undecorated. NULL at the end, and once the
 * list is past its limit. */
char *next_entry_line(word_list *list, const sample *seen, char **text);

/* entries.c. `entry` may be changed, and must live as long as the list. */
void word_list_add(word_list *list, char *entry);
bool word_list_add_if_word(word_list *list, char *entry); /* as it stands */
void word_list_add_counted(word_list *list, char *entry, double count);
void word_list_skip(word_list *list, const char *entry);
void word_list_skip_heading(word_list *list, const char *text);
void word_list_skip_note(word_list *list, const char *line); /* copies it */
void word_list_assume(word_list *list, const char *first, bool header);

/* line_forms.c */
reader read_lines, read_definitions, read_graphbase;

/* hunspell.c */
reader read_hunspell;
bool is_hunspell(const sample *seen);
/* Of a .dic that holds `words`, by the .aff file beside it. NULL if there is no such file. */
char *hunspell_encoding(const char *path, const char *words);

/* word_rows.c */
reader read_words;
/* May find that the first line is a title. */
bool has_rows_of_words(sample *seen);

/* literal.c: JSON, and lists in source code. */
reader read_literal, read_json_keys;
bool is_literal(const sample *seen);

/* columns.c */
reader read_table;

#endif
