/* Words drawn from all 26 letters are solvable about once in 200 cases, and find nothing. These
 * use few letters, or grow by one-letter changes, so that there are choices to get wrong. */
#include "check/core/cases/cases.h"

#include "check/core/cases/maker.h"

/* That length, or the longest that is legal. */
static size_t fitting(const maker *make, size_t length) {
    return MIN(length, make->rules->word_length.most);
}

static void add_named(maker *make) {
    static const char *const rows[][4] = {
        {CASE_EXAMPLE, "hit", "cog", "hot dot dog lot log cog"},
        {"the second example", "hit", "cog", "hot dot dog lot log"},
        {"no neighbors", "aaa", "bbb", "bbb ccc ddd"},
        {"a dead end", "aaa", "bbb", "bbb baa aab"},
        {CASE_ONE_STEP, "aaa", "aab", "aab aac bbb"},
        {"a detour over the short way", "aaa", "abb", "abb aca aba"},
        {"a dead end beside the way", "aaa", "bba", "aab baa bba"},
        {"the target last in its level", "abc", "aac", "baa aac cbc"},
        {"two ways to meet", "bdb", "baa", "baa bad bbb bbd bdb bdd"},
        {"an unlisted neighbor", "aaa", "aab", "aac bbb ccc"},
        {"a listed beginning", "aaa", "abb", "aaa aab abb"},
        {"an anagram", "abc", "cba", "bca cba cab"},
        {"letters that shift", "abc", "bcd", "bcd cde xyz"},
        {"repeated letters", "aab", "bba", "abb bba bbb"},
        {"a method of JavaScript's arrays", "mat", "cap", "map cap dog"},
        {"a method of JavaScript's arrays", "fine", "kind", "find kind sort"},
        {"one letter", "a", "c", "a b c"},
        {"one word", "a", "b", "b"},
        {"one other word", "a", "b", "c"},
        {"only the beginning", "ab", "ba", "ab"},
        {"two letters", "ab", "cd", "cb cd"},
        {"an empty list", "abc", "abd", ""},
        {"equal ends", "abc", "abc", "abd abc bbd"},
        {"equal ends with no neighbors", "abc", "abc", "xyz abc xyy"},
        {"ends of two lengths", "abc", "abdd", "abd abc bbd"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        keep(make, puzzle_new(rows[i][0], rows[i][1], rows[i][2], rows[i][3]));
}

/* Traps that random lists seldom hit, and that spring only under some ways of breaking ties. So
 * each comes in many disguises: its letters renamed, its positions rotated, its words shuffled. */
static void add_disguised(maker *make) {
    static const char *const rows[][4] = {
        {"a word that is first reached the long way", "bbbc", "aaaa",
         "aaaa abba bbba bbbb aaab abbb abab"},
        {"two ways to meet", "bdb", "baa", "baa bad bbb bbd bdb bdd"},
    };
    for (size_t i = 0; i < 16 * COUNT_OF(rows); i++) {
        const char *const *row = rows[i / 16];
        puzzle *input = puzzle_new(row[0], row[1], row[2], row[3]);
        size_t length = strlen(input->begin), turn = random_below(&make->random, length);
        uint64_t renaming = random_next(&make->random);
        for (size_t w = 0; w < puzzle_word_count(input); w++) {
            char *word = puzzle_word(input, w);
            char *plain = text_copy(word);
            for (size_t p = 0; p < length; p++)
                word[(p + turn) % length] =
                    (char)('a' + ((plain[p] - 'a') ^ (int)(renaming >> 2 * p & 3)));
        }
        keep_shuffled(make, input);
    }
}

/* Starts from a word of one letter, and changes each position in turn to another. */
static void add_every_letter_everywhere(maker *make) {
    for (size_t letter = 0; letter < 26; letter++) {
        const size_t lengths[] = {make->rules->word_length.most, fitting(make, 3 + letter % 7)};
        for (size_t i = 0; i < COUNT_OF(lengths); i++) {
            char *word = text_repeat((char)('a' + (letter + 1 + i) % 26), lengths[i]);
            puzzle *input = puzzle_of("every letter at every position", word, word, NULL);
            for (size_t p = 0; p < lengths[i]; p++) {
                word[i ? lengths[i] - 1 - p : p] = (char)('a' + letter);
                puzzle_add(input, word);
            }
            memcpy(input->target, word, lengths[i]);
            keep_shuffled(make, input);
        }
    }
}

/* Words that differ in two places, wherever those are, are not neighbors. */
static void add_near_misses(maker *make) {
    size_t length = make->rules->word_length.most;
    for (size_t p = 0; p < length; p++) {
        char *word = text_repeat('m', length);
        puzzle *input = puzzle_of("two letters apart", word, word, NULL);
        input->target[p] = input->target[(p + 1) % length] = 'n';
        puzzle_add(input, input->target);
        puzzle_add(input, memset(word, 'x', length));
        puzzle_add(input, memset(word, 'y', length));
        keep_shuffled(make, input);
    }
}

static void draw_word(maker *make, char *word, size_t letters) {
    for (; *word; word++)
        *word = (char)('a' + random_below(&make->random, letters));
}

/* Usually a far target, as those go wrong most; sometimes any, even an unlisted one. */
static void choose_target(maker *make, puzzle *input, size_t letters) {
    size_t style = random_below(&make->random, 10), count = input->words->count;
    size_t chosen = random_below(&make->random, count);
    reference *oracle = reference_new(input->words, NULL);
    const int *steps = reference_distances(oracle, input->begin);
    for (size_t i = 0; style < 5 && i < count; i++)
        if (steps[i] > steps[chosen])
            chosen = i;
    reference_free(oracle);
    memcpy(input->target, input->words->items[chosen], strlen(input->target));
    if (style == 9)
        draw_word(make, input->target, letters);
}

/* Each new word is random if `grow` is 0, or else a one-letter change of one of the last `grow`. */
static puzzle *draw_puzzle(maker *make, size_t count, size_t length, size_t letters, size_t grow) {
    char *word = text_repeat('a', length);
    draw_word(make, word, letters);
    puzzle *input =
        puzzle_of(grow ? "grown by one-letter changes" : "few letters", word, word, NULL);
    for (size_t tries = 0; input->words->count < count && tries < 20 * count; tries++) {
        size_t listed = input->words->count,
               back = random_below(&make->random, MIN(grow, listed + 1));
        memcpy(word, back < listed ? input->words->items[listed - 1 - back] : input->begin, length);
        if (grow) {
            size_t position = random_below(&make->random, length);
            word[position] = (char)('a' + random_below(&make->random, letters));
        } else {
            draw_word(make, word, letters);
        }
        if (!same_text(word, input->begin) || random_below(&make->random, 4) == 0)
            puzzle_add(input, word);
    }
    if (input->words->count > 0)
        choose_target(make, input, letters);
    return input;
}

/* Lists of `fewest` to `most` words, in random order or in the order that they grew. */
static void add_drawn(maker *make, size_t cases, size_t fewest, size_t most) {
    for (size_t i = 0; i < share_of(make, cases); i++) {
        size_t count = between(make, fewest, most), letters = between(make, 2, 4);
        size_t length = between(make, i % 8 ? 3 : MIN(make->rules->word_length.least, 3),
                                fitting(make, most > 10 ? 6 : 4));
        size_t grow = (size_t[]){0, 2, 4, count}[i % 4];
        /* Few letters in few places would make a dense list, which a small case must not be. */
        if (length < 3)
            count = MIN(count, 6);
        puzzle *input = draw_puzzle(make, count, length, grow ? letters : MIN(letters, 3), grow);
        (i % 5 ? keep_shuffled : keep)(make, input);
    }
}

/* Two ways of nearly equal length around a ring, with spurs that unbalance the frontiers. */
static void add_rings(maker *make, size_t cases) {
    for (size_t i = 0; i < share_of(make, cases); i++) {
        size_t length = between(make, 3, fitting(make, 5));
        char *word = text_repeat('a', length);
        puzzle *input = puzzle_of("a short way and a long way", word, word, NULL);
        memset(input->target, 'b', length);
        for (size_t p = 0; p < length; p++) {
            word[p] = 'b';
            puzzle_add(input, word);
        }
        memset(word, 'a', length);
        word[length - 1] = 'c';
        for (size_t p = length - 1; p-- > 0;) {
            puzzle_add(input, word);
            word[p] = 'b';
        }
        puzzle_add(input, word);
        for (size_t spurs = i % 3; spurs > 0; spurs--) {
            memcpy(word, input->words->items[random_below(&make->random, input->words->count)],
                   length);
            word[random_below(&make->random, length)] = 'd';
            puzzle_add(input, word);
        }
        keep_shuffled(make, input);
    }
}

static puzzle *from_family(maker *make, const family *kind, size_t size, size_t length) {
    length = MAX(fitting(make, length), kind == &unreachable_family ? 4 : 1);
    return puzzle_of_family(kind, MIN(size, kind->capacity(length)), length,
                            random_next(&make->random));
}

/* As many steps as there are words: the beginning is not listed. */
static puzzle *chain_of(maker *make, size_t steps, size_t length) {
    puzzle *input = from_family(make, &chain_family, steps + 1, length);
    vector_remove(input->words, 0, 1);
    return input;
}

static void add_long_chains(maker *make) {
    for (size_t steps = 11; steps <= 50; steps += 13) {
        keep(make, chain_of(make, steps, 3));
        keep_shuffled(make, chain_of(make, steps, 10));
    }
    puzzle *broken = chain_of(make, 50, 4);
    vector_remove(broken->words, MIN(30, broken->words->count - 1), 1);
    keep_shuffled(make, broken);
}

static puzzle *beside_clique(const char *name, const char *target, const char *others) {
    puzzle *input = puzzle_new(name, "aaa", target, others);
    for (char word[] = "aab"; word[2] <= 'z'; word[2]++)
        puzzle_add(input, word);
    return input;
}

static void add_heavy(maker *make) {
    add_drawn(make, 24, 11, 18);
    keep_shuffled(make, from_family(make, &layers_family, 16, 4));
    keep(make, beside_clique(CASE_NEAR_TARGET, "baa", "baa"));
    keep(make, beside_clique(CASE_NEAR_TARGET, "bba", "baa bba"));
    keep(make, beside_clique(CASE_CUT_OFF, "zzz", "zzz"));
    keep_shuffled(make, beside_clique("a way through a clique", "bbz", "abz bbz"));
    add_drawn(make, 24, 30, 50);
    for (size_t length = 4; length <= 10; length += 6) {
        keep_shuffled(make, from_family(make, &layers_family, 49, length));
        keep_shuffled(make, from_family(make, &random_family, 50, length));
        keep_shuffled(make, from_family(make, &unreachable_family, 50, length));
        keep_shuffled(make, from_family(make, &english_family, 50, 4));
    }
    size_t most = make->rules->list_size.most;
    if (most > 50) {
        keep(make, from_family(make, &random_family, 26, 1));
        keep(make, from_family(make, &random_family, 676, 2));
        keep_shuffled(make, from_family(make, &layers_family, 400, 6));
        keep_shuffled(make, from_family(make, &english_family, 1000, 4));
        keep_shuffled(make, from_family(make, &unreachable_family, most, 5));
        bool begin_listed = make->rules->unlisted_begin != IS_SEARCHED;
        keep_shuffled(make, chain_of(make, most - begin_listed, make->rules->word_length.most));
        if (most < 1000) /* the lists above were too large */
            keep_shuffled(make, from_family(make, &english_family, most, 4));
    }
}

case_set cases_for(const problem *rules, uint64_t seed) {
    case_set cases = {vector_new(), vector_new()};
    maker make = {rules, {seed}, cases.small, 0};
    add_named(&make);
    add_disguised(&make);
    add_drawn(&make, 160, MAX(rules->list_size.least, 1), 6);
    add_drawn(&make, 200, 7, 9);
    add_rings(&make, 48);
    add_near_misses(&make);
    add_every_letter_everywhere(&make);
    add_long_chains(&make);
    if (rules->mixed_lengths)
        add_mixed_lengths(&make);
    make.into = cases.heavy;
    add_heavy(&make);
    if (rules->mixed_lengths)
        add_large_mixed_lengths(&make);
    for (size_t i = 0; i < rules->parts->count; i++) {
        if (wants_all_ladders(part_at(rules, i))) {
            add_dead_ends(&make);
            break;
        }
    }
    vector_add_all(cases.heavy, rules->pairs);
    return cases;
}

const puzzle *same_case_in(const vector *cases, const puzzle *input) {
    IN_NEW_REGION;
    const char *text = puzzle_text(input);
    for (size_t i = 0; i < cases->count; i++)
        if (same_text(puzzle_text(cases->items[i]), text))
            return cases->items[i];
    return NULL;
}
