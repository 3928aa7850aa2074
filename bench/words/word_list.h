/* Word lists, as people save them. docs/word-lists.md has the rules. */
#ifndef WORDS_WORD_LIST_H
#define WORDS_WORD_LIST_H

#include "wordladder.h"
#include "words/text.h"

typedef struct {
    const char *encoding, *format, *column; /* NULL: decide from the text */
    const char *path;                       /* of the file, or NULL: .csv and .dic say something */
    bool no_header, skip_capitalized;
    size_t length; /* keep only the words of this many letters; 0 keeps all */
    bool counts;   /* keep each word's count, if the list has them */
} list_options;

typedef struct {
    list_options options;
    GPtrArray *words;   /* as they were written: they point into `text` or `copies` */
    GArray *counts;     /* of double, one a word, 0 where it is missing; or NULL */
    bool knuth_weights; /* the counts are the weights of the Stanford GraphBase */
    GString *text;
    GStringChunk *copies;
    size_t entries;     /* all, whatever became of them */
    size_t not_words;   /* skipped */
    size_t capitalized; /* skipped */
    size_t headings;    /* lines of title or header, skipped */
    size_t notes;       /* lines that lost what follows their word */
    const char *first_not_word, *first_note;
    size_t line;     /* the one being read, from 1; 0 in a form that has none */
    GArray *skipped; /* see skipped.h */
    char *read_as;   /* the form, unless that is the plain one */
    char *assumed;   /* of a first row that could be a header or not */
} word_list;

/* Takes over `bytes`. */
word_list *word_list_parse(GString *bytes, const list_options *options, GError **error);
void word_list_free(word_list *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(word_list, word_list_free)

/* One line on how the list was read and what was skipped, or NULL if there is nothing to say. */
char *word_list_remarks(const word_list *list);

/* The dictionary of those words that have `length` letters. Fails if the library does. */
wl_dictionary *dictionary_of(const GPtrArray *words, size_t length);

#endif
