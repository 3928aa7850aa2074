#include "check/core/cases/puzzle.h"

puzzle *puzzle_of(const char *name, const char *begin, const char *target, const vector *words) {
    puzzle made = {name, text_copy(begin), text_copy(target),
                   words ? vector_copy(words) : vector_new()};
    return COPY_OF(made);
}

puzzle *puzzle_copy(const puzzle *input) {
    return puzzle_of(input->name, input->begin, input->target, input->words);
}

puzzle *puzzle_new(const char *name, const char *begin, const char *target, const char *words) {
    return puzzle_of(name, begin, target, *words ? text_split(words, " ") : NULL);
}

puzzle *puzzle_on_dictionary(const problem *rules, const char *begin, const char *target) {
    puzzle made = {"a published pair", text_copy(begin), text_copy(target), rules->dictionary};
    return COPY_OF(made);
}

puzzle *with_own_words(puzzle *input) {
    for (size_t i = 0; i < input->words->count; i++)
        input->words->items[i] = text_copy(input->words->items[i]);
    return input;
}

bool puzzle_lists(const puzzle *input, const char *word) {
    return text_place(input->words, word) < input->words->count;
}

void puzzle_add(puzzle *input, const char *word) {
    if (!puzzle_lists(input, word))
        vector_add(input->words, text_copy(word));
}

char *puzzle_text(const puzzle *input) {
    return text_format("%s %s %s", input->begin, input->target, text_join(input->words, " "));
}

/* The words that a ladder could use: none, where the rules settle that there is no ladder. */
static vector *usable_words(const problem *rules, const puzzle *input) {
    vector *words = vector_new();
    if ((rules->equal_ends != IS_SEARCHED && same_text(input->begin, input->target)) ||
        (rules->unlisted_begin != IS_SEARCHED && !puzzle_lists(input, input->begin)))
        return words;
    for (size_t i = 0, length = letter_count(input->begin); i < input->words->count; i++)
        if (rules->step.add_drop || letter_count(input->words->items[i]) == length)
            vector_add(words, input->words->items[i]);
    return words;
}

vector *puzzle_ladder(const problem *rules, const puzzle *input) {
    reference *oracle = reference_new(usable_words(rules, input), &rules->step);
    vector *ladder = reference_ladder(oracle, input->begin, input->target);
    reference_free(oracle);
    return ladder;
}

int puzzle_steps(const problem *rules, const puzzle *input) {
    IN_NEW_REGION;
    const vector *ladder = puzzle_ladder(rules, input);
    return ladder ? (int)ladder->count - 1 : NO_LADDER;
}

typedef struct {
    const reference_rules *step;
    vector *levels; /* for each rung, the words that a shortest ladder has there */
    vector *path, *found;
} listing;

static bool list_from(listing *job, size_t rung) {
    if (rung == job->path->count) {
        vector_add(job->found, text_join(job->path, " -> "));
        return job->found->count * rung <= MAX_LADDER_WORDS;
    }
    const vector *level = job->levels->items[rung];
    for (size_t i = 0; i < level->count; i++) {
        job->path->items[rung] = level->items[i];
        if (one_step_apart(job->step, job->path->items[rung - 1], level->items[i]) &&
            !list_from(job, rung + 1))
            return false;
    }
    return true;
}

vector *puzzle_ladders(const problem *rules, const puzzle *input) {
    const vector *words = usable_words(rules, input);
    reference *oracle = reference_new(words, &rules->step);
    listing job = {&rules->step, vector_new(),
                   reference_ladder(oracle, input->begin, input->target), vector_new()};
    const int *taken = copy_of_bytes(reference_distances(oracle, input->begin),
                                     words->count * sizeof(int)),
              *left = reference_distances(oracle, input->target);
    while (job.path && job.levels->count < job.path->count)
        vector_add(job.levels, vector_new());
    for (size_t i = 0; job.path && i < words->count; i++)
        if (taken[i] > 0 && left[i] != NO_LADDER && taken[i] + left[i] == (int)job.path->count - 1)
            vector_add(job.levels->items[taken[i]], words->items[i]);
    reference_free(oracle);
    return !job.path || list_from(&job, 1) ? job.found : NULL;
}

static const char *why_list_is_illegal(const problem *rules, const puzzle *input) {
    if (input->words->count < rules->list_size.least || input->words->count > rules->list_size.most)
        return "the list has too few or too many words";
    text_map *seen = map_new();
    for (size_t i = 0; i < puzzle_word_count(input); i++) {
        char *word = puzzle_word(input, i);
        size_t length = letter_count(word);
        if (!is_spelled_with(word, rules->alphabet))
            return "a word has a letter that is not in the alphabet";
        if (length < rules->word_length.least || length > rules->word_length.most)
            return "a word is too short or too long";
        if (!rules->mixed_lengths && length != letter_count(input->begin) && word != input->target)
            return "the words differ in length";
        if (i < input->words->count && !map_add(seen, word, NULL))
            return "a word is listed twice";
        if (rules->is_sorted && i > 0 && i < input->words->count &&
            strcmp(input->words->items[i - 1], word) > 0)
            return "the list is not sorted";
    }
    return NULL;
}

static bool has_too_many_ladders(const problem *rules, const puzzle *input) {
    for (size_t i = 0; i < rules->parts->count; i++)
        if (wants_all_ladders(part_at(rules, i)))
            return !puzzle_ladders(rules, input);
    return false;
}

const char *why_illegal(const problem *rules, const puzzle *input) {
    IN_NEW_REGION;
    const char *why = is_on_dictionary(rules, input) ? NULL : why_list_is_illegal(rules, input);
    if (why)
        return why;
    if (!*input->begin || !*input->target || !is_spelled_with(input->begin, rules->alphabet) ||
        !is_spelled_with(input->target, rules->alphabet))
        return "the begin word or the target is not a word of the alphabet";
    bool equal = same_text(input->begin, input->target);
    if (equal && rules->equal_ends == NEVER_ASKED)
        return "the begin word and the target are equal";
    if (rules->unequal_ends == NEVER_ASKED &&
        letter_count(input->begin) != letter_count(input->target))
        return "the begin word and the target differ in length";
    if (rules->unlisted_begin == NEVER_ASKED && !puzzle_lists(input, input->begin))
        return "the first word is not listed";
    /* Courses disagree on a ladder from an unlisted word to itself, so it is never asked. */
    if ((equal || rules->unlisted_target == NEVER_ASKED) && !puzzle_lists(input, input->target))
        return "the target is not listed";
    if (rules->unconnected_ends == NEVER_ASKED && !equal && puzzle_lists(input, input->target) &&
        puzzle_steps(rules, input) == NO_LADDER)
        return "no ladder leads from the begin word to the target";
    return has_too_many_ladders(rules, input)
               ? "its shortest ladders have more than 100,000 words in all"
               : NULL;
}
