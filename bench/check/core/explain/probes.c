#include "check/core/explain/probes.h"

#include "check/core/lab/cases.h"

/* Probes are small, so one that takes this long will not end. */
#define PROBE_SECONDS 0.5

/* Probes are rationed by count, so that a busy machine gives the same causes. The limit on the
 * clock is only a last resort. */
enum { COST_OF_A_START = 12, COST_OF_A_HANG = 600, LAST_RESORT_SECONDS = 120 };

laboratory laboratory_open(trial *job, bool may_run) {
    return (laboratory){.job = job,
                        .deadline = job->elapsed + LAST_RESORT_SECONDS,
                        .modes = HURRIED,
                        .credit = may_run ? PROBE_CREDIT : 0,
                        .pairs = map_new()};
}

const observation *probe_case(laboratory *lab, const puzzle *input) {
    trial *job = lab->job;
    if (lab->credit <= 0 || job->elapsed > lab->deadline || job->is_void)
        return NULL;
    bool starts = job->solution->language.whole_program; /* then the limit has to cover that */
    request asked = {NULL, input, starts ? job->seconds : MIN(job->seconds, PROBE_SECONDS),
                     lab->modes};
    bool looked_for_slips = job->looks_for_slips;
    job->looks_for_slips = !wants_number(job->asked);
    observation *one = observe_request(job, &asked, puzzle_steps(job->rules, input));
    job->looks_for_slips = looked_for_slips;
    lab->credit -= never_ends(one)                   ? COST_OF_A_HANG
                   : starts || one->run.must_restart ? COST_OF_A_START
                                                     : 1;
    if (starts || one->run.kind != ANSWERED)
        one->run.nanoseconds = one->run.elapsed * 1e9;
    return one;
}

const observation *probe(laboratory *lab, puzzle *input, int steps) {
    const problem *rules = lab->job->rules;
    if (rules->unlisted_begin != IS_SEARCHED && !puzzle_lists(input, input->begin))
        vector_insert(input->words, input->words->count > 0, text_copy(input->begin));
    bool may_ask =
        is_legal(rules, in_promised_order(rules, input)) && suits_part(lab->job->asked, input);
    return may_ask && puzzle_steps(rules, input) == steps ? probe_case(lab, input) : NULL;
}

size_t legal_length(const laboratory *lab, size_t wanted) {
    const range *lengths = &lab->job->rules->word_length;
    return MAX(lengths->least, MIN(wanted, lengths->most));
}

puzzle *spelled(const laboratory *lab, const char *words) {
    const problem *rules = lab->job->rules;
    vector *listed = text_split(words, " ");
    char *begin = vector_remove(listed, 0, 1), *target = vector_remove(listed, 0, 1);
    return fitted(&(puzzle){"probe", begin, target, listed}, rules->alphabet, 0,
                  MAX(strlen(begin), rules->word_length.least) - strlen(begin));
}

puzzle *plain_chain(const laboratory *lab, int steps, size_t length) {
    const char *alphabet = lab->job->rules->alphabet;
    char *word = text_repeat('a', length);
    puzzle *input = puzzle_of("probe", word, word, NULL);
    for (size_t i = 0; i < (size_t)steps; i++) {
        input->target[i % length] = (char)('a' + (i / length + 1) % 26);
        puzzle_add(input, input->target);
    }
    return fitted(input, alphabet, 0, 0);
}

static bool is_stranger(const puzzle *input, const char *word) {
    for (size_t i = 0; i < puzzle_word_count(input); i++)
        if (same_text(puzzle_word(input, i), word) || one_letter_apart(puzzle_word(input, i), word))
            return false;
    return true;
}

/* From the far end of the alphabet, so that even a loose test of neighbors leaves it alone. */
puzzle *with_stranger(const laboratory *lab, puzzle *input, size_t place) {
    const problem *rules = lab->job->rules;
    size_t letters = MIN(letter_count(rules->alphabet), 26), length = letter_count(input->begin);
    size_t room = rules->list_size.most - (rules->unlisted_begin != IS_SEARCHED);
    char *word = text_repeat(' ', length);
    for (size_t turn = 0; turn < 2 * letters && input->words->count < room; turn++) {
        for (size_t p = 0; p < length; p++)
            word[p] = (char)('a' + letters - 1 - (p * (1 + turn / letters) + 3 * turn) % letters);
        const char *stranger = fitted_word(word, rules->alphabet);
        if (is_stranger(input, stranger)) {
            vector_insert(input->words, MIN(place, input->words->count), stranger);
            break;
        }
    }
    return input;
}

puzzle *padded(const laboratory *lab, puzzle *input) {
    return with_stranger(lab, with_stranger(lab, input, 0), SIZE_MAX);
}

const observation *probe_chain(laboratory *lab, int steps) {
    return probe(lab, padded(lab, plain_chain(lab, steps, legal_length(lab, 4))), steps);
}

const observation *probe_words(laboratory *lab, const char *words, int steps) {
    return probe(lab, padded(lab, spelled(lab, words)), steps);
}

bool passes_chains(laboratory *lab, int fewest) {
    for (int steps = fewest; steps <= 4; steps++)
        if (!passes(lab, probe_chain(lab, steps)))
            return false;
    return true;
}

bool counts(const laboratory *lab, const observation *one, int steps) {
    const part *asked = lab->job->asked;
    if (one->run.kind != ANSWERED)
        return false;
    if (steps == NO_LADDER || !wants_number(asked))
        return answers_as(asked, one, steps);
    return one->run.given.is_number &&
           one->run.given.number == number_for(asked, steps) + lab->offset;
}
