/* What a list's reader passed over, kept to tell whoever asks for it where it went. */
#ifndef WORDS_SKIPPED_H
#define WORDS_SKIPPED_H

#include "words/queries.h"
#include "words/word_list.h"

typedef enum { NOT_A_WORD, CAPITALIZED, HEADING, BESIDE_A_WORD } skip_cause;

typedef struct {
    const char *text;
    uint32_t line;
    skip_cause cause;
} skipped_entry;

/* Sets `unlisted` in each query whose target was skipped, and is not in `dictionary` although that
 * holds the words of `length` letters, or of any if it is 0. */
void point_to_skipped(query_list *queries, const word_list *list, const wl_dictionary *dictionary,
                      size_t length);

#endif
