/* What it costs to land on each word under --cost rarity. The caller frees each array. */
#ifndef WATCH_RARITY_H
#define WATCH_RARITY_H

#include "words/word_list.h"

/* For each of list->words, from its counts; NULL if it has none. */
uint8_t *rarity_of_counts(const word_list *list);

/* For each line of the built-in list, from SCOWL's sizes. `count` may be NULL. */
uint8_t *rarity_of_english(size_t *count);

#endif
