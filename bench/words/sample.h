/* The first lines of a list, undecorated, and what most of them have in common. */
#ifndef WORDS_SAMPLE_H
#define WORDS_SAMPLE_H

#include "words/decoration.h"

enum { SAMPLE_LINES = 1000, SAMPLE_LINE_BYTES = 4096 };

typedef struct {
    char *text; /* a copy of its start */
    line_parts parts;
    size_t number; /* from 1 */
    bool gap_below;
} sampled_line;

typedef struct {
    sampled_line lines[SAMPLE_LINES]; /* those that say something */
    size_t count, shapes[SHAPES];
    GStringChunk *copies;
    bool loose_labels, hyphens; /* as undecorate and take_apart want them */
    bool glossed, counted;      /* most lines have a definition; many have a number */
    bool lettered;              /* a capital letter stands above each group of words */
    bool usual_case[CASES];
    size_t titles; /* how many of the lines are a title or header; form.c decides */
} sample;

sample *take_sample(const char *text);
void sample_free(sample *seen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sample, sample_free)

/* Whether most lines of a text start with a label; see label_size. */
bool has_loose_labels(const char *text);

#endif
