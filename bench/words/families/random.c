/* Random words, as one region or as two that never meet.
 *
 * Words drawn from all 26 letters would nearly all be isolated. So each position gets a small
 * alphabet, and the alphabets grow with the list, to hold the mean number of neighbors steady. */
#include "words/families/draft.h"

#include <stdlib.h>
#include <string.h>

enum { WANTED_DEGREE = 5400, IDLE_POSITION_COST = 250 }; /* in thousandths of a neighbor */

typedef struct {
    size_t letters[WL_MAX_LENGTH + 1]; /* the size of the alphabet at each position, then 0 */
    uint64_t words; /* to draw from: all that these spell, or the first so many */
} space;

static space space_of_one_word(size_t length) {
    space one = {.words = 1};
    for (size_t p = 0; p < length; p++)
        one.letters[p] = 1;
    return one;
}

/* Adds a letter to one alphabet, which gives every word of the space one more neighbor. */
static void add_letter(space *grown, size_t position) {
    grown->words = grown->words / grown->letters[position] * (grown->letters[position] + 1);
    grown->letters[position]++;
}

/* Tries even alphabets over the first k positions, for each k. A word's expected degree is its
 * neighbors in the space, times the share of the other words that are drawn. */
static space choose_space(size_t size, size_t length) {
    /* A short list can have that many neighbors only as a clique, so it gets fewer. */
    uint64_t wanted = lesser(WANTED_DEGREE, 1500 + 100 * (uint64_t)size);
    space best = {0};
    uint64_t least_error = UINT64_MAX;
    for (size_t active = length; active > 0; active--) {
        space tried = space_of_one_word(length);
        for (size_t neighbors = 1; neighbors <= 25 * active; neighbors++) {
            add_letter(&tried, (neighbors - 1) % active);
            if (tried.words < size)
                continue;
            uint64_t degree = 1000 * (uint64_t)neighbors * (size - 1) / (tried.words - 1);
            uint64_t error = greater(degree, wanted) - lesser(degree, wanted) +
                             IDLE_POSITION_COST * (length - lesser(active, neighbors));
            if (error < least_error) {
                least_error = error;
                best = tried;
            }
            if (degree < wanted)
                break;
        }
    }
    return best;
}

/* Whole alphabets change the degree in coarse steps. So this takes the first space that is too
 * sparse, and leaves out its last words, a hundredth at a time. It has no words if none will do. */
static space space_for_branching(size_t size, size_t length, size_t branching) {
    for (size_t active = length; active > 0 && branching < size; active--) {
        space tried = space_of_one_word(length);
        uint64_t neighbors = 0;
        while (neighbors < 25 * active &&
               (tried.words < size || neighbors * (size - 1) > branching * (tried.words - 1)))
            add_letter(&tried, neighbors++ % active);
        /* The words that are left out have the last letters at the last position in use. */
        uint64_t last = tried.letters[lesser(active, neighbors) - 1], all = tried.words, degree = 0;
        for (uint64_t cut = 0; cut < 50 && all * (100 - cut) / 100 >= size; cut++) {
            tried.words = all * (100 - cut) / 100;
            degree = (100 * neighbors - last * cut) * (size - 1) / greater(tried.words - 1, 1);
            if (degree >= 100 * branching)
                break;
        }
        if (degree >= 90 * branching && degree <= 110 * branching)
            return tried;
    }
    return (space){0};
}

bool random_can_branch(size_t size, size_t length, size_t branching) {
    return space_for_branching(size, length, branching).words > 0;
}

/* Selection sampling: one pass over the space. The first `prefix` letters are all `tag`. */
static void add_random_words(draft *list, size_t size, size_t prefix, char tag, rng *random) {
    space from = list->branching ? space_for_branching(size, list->length, list->branching)
                                 : choose_space(size, list->length - prefix);
    for (uint64_t code = 0; size > 0; code++) {
        if (random_below(random, from.words - code) >= size)
            continue;
        char *word = memset(add_word(list), tag, prefix);
        for (uint64_t rest = code, p = 0; from.letters[p] > 1; rest /= from.letters[p++])
            word[prefix + p] = (char)('a' + rest % from.letters[p]);
        size--;
    }
}

static void make_random(draft *list, size_t size, size_t queries, rng *random) {
    add_random_words(list, size, 0, 'a', random);
    random_shuffle(random, (void **)list->all.words, size);
    ask_within_largest_component(list, queries, random);
}

const family random_family = {
    .name = "random",
    .summary = "random words with about 5 neighbors each, at any size",
    .length = 6,
    .capacity = words_of_length,
    .make = make_random,
};

/* No single step changes "aa" into "zz". */
enum { TAG_LENGTH = 2 };

static size_t unreachable_capacity(size_t length) {
    return length > TAG_LENGTH ? lesser(2 * words_of_length(length - TAG_LENGTH), WL_MAX_WORDS) : 0;
}

static void make_unreachable(draft *list, size_t size, size_t queries, rng *random) {
    size_t far = size / 2, near = size - far;
    add_random_words(list, near, TAG_LENGTH, 'a', random);
    add_random_words(list, far, TAG_LENGTH, 'z', random);
    word_pool begins = largest_component(list, 0, near);
    word_pool targets = largest_component(list, near, far);
    draw_queries(list, begins, targets, queries, random);
    free(begins.words);
    free(targets.words);
    random_shuffle(random, (void **)list->all.words, size);
}

const family unreachable_family = {
    .name = "unreachable",
    .summary = "two random halves: the target is listed, but cut off",
    .length = 8,
    .capacity = unreachable_capacity,
    .make = make_unreachable,
};
