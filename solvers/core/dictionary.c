#include "core/dictionary.h"
#include "core/pages.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int32_t *points;
    size_t used, capacity;
} pile;

/* The words on their way in, as code points. */
typedef struct {
    pile by_length[WL_SHELVES];
    size_t count;
    int32_t highest;
    wl_letter *letter_of; /* each code point */
} intake;

static wl_error take_word(intake *in, const wl_spelling *word) {
    if (in->count++ == WL_MAX_WORDS)
        return WL_ERROR_TOO_MANY_WORDS;
    pile *alike = &in->by_length[word->length];
    if (alike->used + word->length > alike->capacity) {
        alike->capacity = 2 * alike->capacity + 64 * word->length;
        int32_t *grown = realloc(alike->points, alike->capacity * sizeof *grown);
        if (!grown)
            return WL_ERROR_MEMORY;
        alike->points = grown;
    }
    for (size_t p = 0; p < word->length; p++) {
        alike->points[alike->used++] = word->points[p];
        if (word->points[p] > in->highest)
            in->highest = word->points[p];
    }
    return WL_OK;
}

static wl_error number_letters(wl_dictionary *dictionary, intake *in) {
    size_t range = (size_t)in->highest + 1;
    in->letter_of = calloc(range, sizeof *in->letter_of);
    dictionary->alphabet = calloc(range, sizeof *dictionary->alphabet);
    if (!in->letter_of || !dictionary->alphabet)
        return WL_ERROR_MEMORY;
    for (size_t length = 0; length < WL_SHELVES; length++)
        for (size_t i = 0; i < in->by_length[length].used; i++)
            in->letter_of[in->by_length[length].points[i]] = 1;
    for (int32_t point = 0; point <= in->highest; point++) {
        if (in->letter_of[point]) {
            in->letter_of[point] = (wl_letter)dictionary->alphabet_size;
            dictionary->alphabet[dictionary->alphabet_size++] = point;
        }
    }
    return dictionary->alphabet_size > WL_MAX_ALPHABET ? WL_ERROR_TOO_MANY_LETTERS : WL_OK;
}

void wl_sort_by_letter(const wl_dictionary *dictionary, const wl_letter *keys, const wl_id *from,
                       wl_id *to, uint32_t *starts) {
    size_t count = dictionary->count;
    memset(starts, 0, (dictionary->alphabet_size + 1) * sizeof *starts);
    for (size_t i = 0; i < count; i++)
        starts[keys[i] + 1]++;
    for (size_t letter = 1; letter < dictionary->alphabet_size; letter++)
        starts[letter] += starts[letter - 1];
    for (size_t i = 0; i < count; i++)
        to[starts[keys[i]]++] = from[i];
}

/* A radix sort, last letter first. */
static wl_error sort_and_drop_duplicates(wl_dictionary *dictionary) {
    size_t count = dictionary->count, stride = dictionary->stride;
    size_t word_bytes = stride * sizeof(wl_letter);
    wl_id *scratch = wl_calloc_large(2 * count + dictionary->alphabet_size + 1, sizeof *scratch);
    wl_letter *sorted = wl_calloc_large(count + 1, word_bytes);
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
        /* `sorted` is not yet in use. One column fits the cache where whole words do not. */
        wl_letter *column = sorted, *keys = sorted + count;
        for (wl_id word = 0; word < count; word++)
            column[word] = wl_letters_of(dictionary, word)[position];
        for (size_t i = 0; i < count; i++)
            keys[i] = column[order[i]];
        wl_sort_by_letter(dictionary, keys, order, spare, scratch + 2 * count);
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
    dictionary->text = wl_calloc_large(dictionary->count + 1, dictionary->text_stride);
    if (!dictionary->text)
        return WL_ERROR_MEMORY;
    for (wl_id word = 0; word < dictionary->count; word++) {
        wl_spelling spelling;
        wl_write_text(wl_spelling_of(dictionary, word, &spelling)->points, dictionary->length,
                      dictionary->text + word * dictionary->text_stride);
    }
    return WL_OK;
}

/* Makes a plain dictionary, which has its alphabet already, from the words of one length. */
static wl_error fill(wl_dictionary *dictionary, intake *in, size_t length) {
    pile *words = &in->by_length[length];
    dictionary->count = words->used / length;
    dictionary->length = length;
    dictionary->stride = (length + 3) / 4 * 4;
    dictionary->letters =
        wl_calloc_large(dictionary->count + 1, dictionary->stride * sizeof(wl_letter));
    if (!dictionary->letters)
        return WL_ERROR_MEMORY;
    for (size_t i = 0, word = 0; i < words->used; word++)
        for (size_t p = 0; p < length; p++)
            dictionary->letters[word * dictionary->stride + p] = in->letter_of[words->points[i++]];
    free(words->points);
    *words = (pile){0};
    wl_error error = sort_and_drop_duplicates(dictionary);
    return error ? error : write_texts(dictionary, in->highest);
}

/* How many of the first `count` words come before `text`. It looks from the back, in growing
 * strides, so a small shelf is merged without a look at every word. */
static wl_id count_before(const wl_dictionary *whole, wl_id count, const char *text) {
    wl_id low = 0;
    for (wl_id passed = 0; low < count;) {
        wl_id stride = passed / 2 < (count - low) / 2 ? passed / 2 : (count - low) / 2;
        wl_id tried = count - 1 - stride;
        if (strcmp(wl_text_of(whole, tried), text) < 0) {
            low = tried + 1;
        } else {
            passed += count - tried;
            count = tried;
        }
    }
    return count;
}

/* Merges a shelf into the alphabetical order of those before it, from the back. */
static void merge_shelf(wl_dictionary *whole, const wl_dictionary *shelf) {
    wl_shelf_mark *marks = whole->shelf_marks;
    wl_id earlier = (wl_id)whole->count;
    for (wl_id place = (wl_id)shelf->count; place-- > 0;) {
        wl_id before = count_before(whole, earlier, wl_text_of(shelf, place));
        memmove(marks + before + place + 1, marks + before, (earlier - before) * sizeof *marks);
        marks[before + place] = (wl_shelf_mark){(uint32_t)shelf->length, place};
        earlier = before;
    }
    whole->count += shelf->count;
}

static wl_error fill_shelves(wl_dictionary *whole, intake *in) {
    whole->shelves = calloc(WL_SHELVES, sizeof *whole->shelves);
    whole->shelf_marks = calloc(in->count + 1, sizeof *whole->shelf_marks);
    if (!whole->shelves || !whole->shelf_marks)
        return WL_ERROR_MEMORY;
    /* Longest first: a word then takes part in no more merges than it has letters. */
    for (size_t length = WL_MAX_LENGTH; length > 0; length--) {
        wl_dictionary *shelf = &whole->shelves[length];
        if (in->by_length[length].used == 0)
            continue;
        shelf->alphabet = whole->alphabet;
        shelf->alphabet_size = whole->alphabet_size;
        shelf->whole_ids = malloc(in->by_length[length].used / length * sizeof(wl_id));
        wl_error error = shelf->whole_ids ? fill(shelf, in, length) : WL_ERROR_MEMORY;
        if (error)
            return error;
        merge_shelf(whole, shelf);
    }
    for (wl_id word = 0; word < whole->count; word++) {
        wl_shelf_mark mark = whole->shelf_marks[word];
        whole->shelves[mark.length].whole_ids[mark.place] = word;
    }
    return WL_OK;
}

wl_error wl_dictionary_build(wl_dictionary **out, const char *const words[], size_t count,
                             size_t length) {
    *out = NULL;
    wl_dictionary *dictionary = calloc(1, sizeof *dictionary);
    wl_error error = dictionary ? WL_OK : WL_ERROR_MEMORY;
    intake in = {0};
    for (size_t i = 0; i < count && !error; i++) {
        wl_spelling word;
        if (wl_spell(words[i], &word) == WL_OK && (word.length == length || length == 0))
            error = take_word(&in, &word);
    }
    if (!error)
        error = number_letters(dictionary, &in);
    if (!error)
        error = length ? fill(dictionary, &in, length) : fill_shelves(dictionary, &in);
    for (size_t i = 0; i < WL_SHELVES; i++)
        free(in.by_length[i].points);
    free(in.letter_of);
    if (error)
        wl_dictionary_free(dictionary);
    else
        *out = dictionary;
    return error;
}

wl_error wl_dictionary_new(wl_dictionary **out, const char *const words[], size_t count,
                           size_t length) {
    *out = NULL;
    if (length == 0 || length > WL_MAX_LENGTH)
        return length ? WL_ERROR_WORD_TOO_LONG : WL_ERROR_NOT_A_WORD;
    return wl_dictionary_build(out, words, count, length);
}

static void free_words(wl_dictionary *dictionary) {
    free(dictionary->letters);
    free(dictionary->text);
    free(dictionary->whole_ids);
}

void wl_dictionary_free(wl_dictionary *dictionary) {
    if (!dictionary)
        return;
    for (size_t length = 0; dictionary->shelves && length < WL_SHELVES; length++)
        free_words(&dictionary->shelves[length]);
    free_words(dictionary);
    free(dictionary->alphabet);
    free(dictionary->shelves);
    free(dictionary->shelf_marks);
    free(dictionary->rarity);
    free(dictionary->letter_sums);
    wl_dictionary_free(dictionary->avoided);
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
