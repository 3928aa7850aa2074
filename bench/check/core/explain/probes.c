#include "check/core/explain/probes.h"

#include "support/clock.h"

/* Probes are small, so one that takes this long will not end. */
#define PROBE_SECONDS 0.5

/* Probes are rationed by count, so that a busy machine gives the same causes. The limit on the
 * clock is only a last resort. */
enum { COST_OF_A_START = 12, COST_OF_A_HANG = 600, LAST_RESORT_SECONDS = 120 };

laboratory laboratory_open(trial *job, bool may_run) {
    return (laboratory){.job = job,
                        .inputs = g_ptr_array_new_with_free_func((GDestroyNotify)puzzle_free),
                        .results = g_ptr_array_new_with_free_func(g_free),
                        .deadline = seconds_now() + LAST_RESORT_SECONDS,
                        .credit = may_run ? PROBE_CREDIT : 0,
                        .pairs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void laboratory_clear(laboratory *lab) {
    g_ptr_array_unref(lab->inputs);
    g_ptr_array_unref(lab->results);
    g_hash_table_unref(lab->pairs);
}

const observation *probe_case(laboratory *lab, const puzzle *input) {
    runner *run = &lab->job->run;
    if (lab->credit <= 0 || seconds_now() > lab->deadline || run->state != READY)
        return NULL;
    double limit = run->options.time_limit, started = seconds_now();
    bool near_miss = run->near_miss;
    if (!run->whole_program) /* whose limit has to cover its start */
        run->options.time_limit = MIN(limit, PROBE_SECONDS);
    observation one = observe(lab->job, input, ALONE);
    run->options.time_limit = limit;
    run->near_miss = near_miss;
    lab->credit -= never_ends(&one)                         ? COST_OF_A_HANG
                   : run->whole_program || !run->driver.pid ? COST_OF_A_START
                                                            : 1;
    if (run->whole_program || one.kind != ANSWERED)
        one.nanoseconds = (seconds_now() - started) * 1e9;
    g_ptr_array_add(lab->results, g_memdup2(&one, sizeof one));
    return lab->results->pdata[lab->results->len - 1];
}

const observation *probe(laboratory *lab, puzzle *input, int steps) {
    const problem *rules = lab->job->rules;
    g_ptr_array_add(lab->inputs, input);
    if (rules->unlisted_begin != IS_SEARCHED && !puzzle_lists(input, input->begin))
        g_ptr_array_insert(input->words, input->words->len > 0, g_strdup(input->begin));
    return is_legal(rules, input) && puzzle_steps(rules, input) == steps ? probe_case(lab, input)
                                                                         : NULL;
}

size_t legal_length(const laboratory *lab, size_t wanted) {
    const range *lengths = &lab->job->rules->word_length;
    return CLAMP(wanted, lengths->least, lengths->most);
}

static char letter(const laboratory *lab, size_t number) {
    const char *alphabet = lab->job->rules->alphabet;
    return alphabet[number % strlen(alphabet)];
}

puzzle *spelled(const laboratory *lab, const char *words) {
    g_auto(GStrv) parts = g_strsplit(words, " ", -1);
    for (char **word = parts; *word; word++) {
        size_t length = strlen(*word);
        char *fitted = g_strnfill(MAX(length, lab->job->rules->word_length.least), letter(lab, 0));
        for (size_t p = 0; p < length; p++)
            fitted[p] = letter(lab, (size_t)((*word)[p] - 'a'));
        g_free(*word);
        *word = fitted;
    }
    puzzle *input = puzzle_of("probe", parts[0], parts[1], NULL);
    for (char **word = parts + 2; *word; word++)
        puzzle_add(input, *word);
    return input;
}

puzzle *plain_chain(const laboratory *lab, int steps, size_t length) {
    g_autofree char *word = g_strnfill(length, letter(lab, 0));
    puzzle *input = puzzle_of("probe", word, word, NULL);
    for (size_t i = 0; i < (size_t)steps; i++) {
        input->target[i % length] = letter(lab, i / length + 1);
        puzzle_add(input, input->target);
    }
    return input;
}

static bool is_stranger(puzzle *input, const char *word) {
    for (size_t i = 0; i < puzzle_word_count(input); i++)
        if (g_str_equal(puzzle_word(input, i), word) ||
            one_letter_apart(puzzle_word(input, i), word))
            return false;
    return true;
}

/* From the far end of the alphabet, so that even a loose test of neighbors leaves it alone. */
puzzle *with_stranger(const laboratory *lab, puzzle *input, size_t place) {
    const problem *rules = lab->job->rules;
    size_t letters = strlen(rules->alphabet), length = strlen(input->begin);
    size_t room = rules->list_size.most - (rules->unlisted_begin != IS_SEARCHED);
    g_autofree char *word = g_strnfill(length, ' ');
    for (size_t turn = 0; turn < 2 * letters && input->words->len < room; turn++) {
        for (size_t p = 0; p < length; p++)
            word[p] = letter(lab, letters - 1 - (p * (1 + turn / letters) + 3 * turn) % letters);
        if (is_stranger(input, word)) {
            g_ptr_array_insert(input->words, (gint)MIN(place, input->words->len), g_strdup(word));
            break;
        }
    }
    return input;
}

puzzle *padded(const laboratory *lab, puzzle *input) {
    return with_stranger(lab, with_stranger(lab, input, 0), SIZE_MAX);
}

bool counts(const laboratory *lab, const observation *one, int steps) {
    const part *asked = lab->job->asked;
    if (one->kind != ANSWERED)
        return false;
    if (steps == NO_LADDER || !wants_number(asked))
        return answers_as(asked, one, steps);
    return one->is_number && one->number == number_for(asked, steps) + lab->offset;
}
