#include "core/dictionary.h"

#include <stdlib.h>
#include <string.h>

/* The words on their way in, as code points. */
typedef struct {
    int32_t *points;
    size_t used, capacity;
    int32_t highest;
} intake;

static wl_error take_words(intake *in, const char *const words[], size_t count, size_t length) {
    for (size_t i = 0; i < count; i++) {
        wl_spelling word;
        if (wl_spell(words[i], &word) != WL_OK || word.length != length)
            continue;
        if (in->used == WL_MAX_WORDS * length)
            return WL_ERROR_TOO_MANY_WORDS;
        if (in->used + length > in->capacity) {
            in->capacity = 2 * in->capacity + 64 * length;
            int32_t *grown = realloc(in->points, in->capacity * sizeof *grown);
            if (!grown)
                return WL_ERROR_MEMORY;
            in->points = grown;
        }
        for (size_t p = 0; p < length; p++) {
            in->points[in->used++] = word.points[p];
            if (word.points[p] > in->highest)
                in->highest = word.points[p];
        }
    }
    return WL_OK;
}

static wl_error number_letters(wl_dictionary *dictionary, const intake *in) {
    size_t range = (size_t)in->highest + 1;
    wl_letter *letter_of = calloc(range, sizeof *letter_of);
    dictionary->alphabet = calloc(range, sizeof *dictionary->alphabet);
    dictionary->letters = calloc(dictionary->count + 1, dictionary->stride * sizeof(wl_letter));
    if (!letter_of || !dictionary->alphabet || !dictionary->letters) {
        free(letter_of);
        return WL_ERROR_MEMORY;
    }
    for (size_t i = 0; i < in->used; i++)
        letter_of[in->points[i]] = 1;
    for (int32_t point = 0; point <= in->highest; point++) {
        if (letter_of[point]) {
            letter_of[point] = (wl_letter)dictionary->alphabet_size;
            dictionary->alphabet[dictionary->alphabet_size++] = point;
        }
    }
    for (size_t i = 0, word = 0; i < in->used; word++)
        for (size_t p = 0; p < dictionary->length; p++)
            dictionary->letters[word * dictionary->stride + p] = letter_of[in->points[i++]];
    free(letter_of);
    return dictionary->alphabet_size > WL_MAX_ALPHABET ? WL_ERROR_TOO_MANY_LETTERS : WL_OK;
}

void wl_sort_by_letter(const wl_dictionary *dictionary, size_t position, const wl_id *from,
                       wl_id *to, uint32_t *starts) {
    const wl_letter *column = dictionary->letters + position;
    size_t count = dictionary->count, stride = dictionary->stride;
    memset(starts, 0, (dictionary->alphabet_size + 1) * sizeof *starts);
    for (size_t word = 0; word < count; word++)
        starts[column[word * stride] + 1]++;
    for (size_t letter = 1; letter < dictionary->alphabet_size; letter++)
        starts[letter] += starts[letter - 1];
    for (size_t i = 0; i < count; i++)
        to[starts[column[from[i] * stride]]++] = from[i];
}

/* A radix sort, last letter first. */
static wl_error sort_and_drop_duplicates(wl_dictionary *dictionary) {
    size_t count = dictionary->count, stride = dictionary->stride;
    size_t word_bytes = stride * sizeof(wl_letter);
    wl_id *scratch = calloc(2 * count + dictionary->alphabet_size + 1, sizeof *scratch);
    wl_letter *sorted = calloc(count + 1, word_bytes);
    if (!scratch || !sorted) {
        free(scratch);
        free(sorted);
        return WL_ERROR_MEMORY;
    }
    wl_id *order = scratch, *spare = scratch + count;
    for (wl_id word = 0; word < count; word++)
        order[word] = word;
    for (size_t position = dictionary->length; position-- > 0;) {
        wl_id *previous = order;
        wl_sort_by_letter(dictionary, position, order, spare, scratch + 2 * count);
        order = spare;
        spare = previous;
    }
    /* Gather first, compare later: the scattered reads then overlap. */
    for (size_t i = 0; i < count; i++)
        memcpy(sorted + i * stride, wl_letters_of(dictionary, order[i]), word_bytes);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (memcmp(sorted + i * stride, sorted + (i + 1) * stride, word_bytes) != 0 ||
            i + 1 == count)
            memmove(sorted + kept++ * stride, sorted + i * stride, word_bytes);
    free(scratch);
    free(dictionary->letters);
    dictionary->letters = sorted;
    dictionary->count = kept;
    return WL_OK;
}

static wl_error write_texts(wl_dictionary *dictionary, int32_t highest) {
    char widest[WL_MAX_TEXT];
    wl_write_text(&highest, 1, widest);
    dictionary->text_stride = dictionary->length * strlen(widest) + 1;
    dictionary->text = calloc(dictionary->count + 1, dictionary->text_stride);
    if (!dictionary->text)
        return WL_ERROR_MEMORY;
    for (wl_id word = 0; word < dictionary->count; word++) {
        int32_t points[WL_MAX_LENGTH];
        for (size_t p = 0; p < dictionary->length; p++)
            points[p] = dictionary->alphabet[wl_letters_of(dictionary, word)[p]];
        wl_write_text(points, dictionary->length,
                      dictionary->text + word * dictionary->text_stride);
    }
    return WL_OK;
}

wl_error wl_dictionary_new(wl_dictionary **out, const char *const words[], size_t count,
                           size_t length) {
    *out = NULL;
    if (length == 0 || length > WL_MAX_LENGTH)
        return length ? WL_ERROR_WORD_TOO_LONG : WL_ERROR_NOT_A_WORD;
    wl_dictionary *dictionary = calloc(1, sizeof *dictionary);
    if (!dictionary)
        return WL_ERROR_MEMORY;
    intake in = {0};
    wl_error error = take_words(&in, words, count, length);
    dictionary->count = in.used / length;
    dictionary->length = length;
    dictionary->stride = (length + 3) / 4 * 4;
    if (!error)
        error = number_letters(dictionary, &in);
    free(in.points);
    if (!error)
        error = sort_and_drop_duplicates(dictionary);
    if (!error)
        error = write_texts(dictionary, in.highest);
    if (error)
        wl_dictionary_free(dictionary);
    else
        *out = dictionary;
    return error;
}

void wl_dictionary_free(wl_dictionary *dictionary) {
    if (!dictionary)
        return;
    free(dictionary->letters);
    free(dictionary->alphabet);
    free(dictionary->text);
    free(dictionary);
}

size_t wl_dictionary_count(const wl_dictionary *dictionary) {
    return dictionary->count;
}

size_t wl_dictionary_length(const wl_dictionary *dictionary) {
    return dictionary->length;
}

const char *wl_dictionary_word(const wl_dictionary *dictionary, wl_id word) {
    return word < dictionary->count ? wl_text_of(dictionary, word) : NULL;
}
