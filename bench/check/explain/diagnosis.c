#include "check/explain/diagnosis.h"

#include "check/cases/cases.h"
#include "check/explain/models.h"

/* Fewer wrong answers than this could fit a cause by chance. */
enum { MIN_EVIDENCE = 3 };

typedef struct {
    const judge *rules;
    GPtrArray *all, *wrong; /* the answers of one kind, and the wrong ones among them */
    bool walks_every_path;
} evidence;

typedef bool test(const evidence *known, const observation *one);

static bool holds_for_all(const evidence *known, const GPtrArray *some, test *holds) {
    for (size_t i = 0; i < some->len; i++)
        if (!holds(known, some->pdata[i]))
            return false;
    return true;
}

/* ---- Where there is no ladder ---- */

static bool is_nothing(const evidence *known, const observation *one) {
    (void)known;
    return g_strv_contains((const char *[]){"None", "undefined", "null", "nothing", NULL},
                           one->result.text);
}

/* The same value every time, or one that is a fixed amount above the number of words. */
static bool is_constant(const evidence *known, const observation *one) {
    const observation *first = known->wrong->pdata[0];
    bool endless = g_strv_contains((const char *[]){"inf", "Infinity", NULL}, one->result.text);
    return g_str_equal(one->result.text, first->result.text) && (endless || one->result.number > 9);
}

static bool follows_the_list_size(const evidence *known, const observation *one) {
    const observation *first = known->wrong->pdata[0];
    int64_t above = one->result.number - one->input->words->len;
    return one->result.is_number && above >= 0 &&
           above == first->result.number - first->input->words->len;
}

static bool is_minus_one(const evidence *known, const observation *one) {
    (void)known;
    return returned(&one->result, -1);
}

static bool steps_onto_unlisted_target(const evidence *known, const observation *one) {
    g_autoptr(puzzle) listed =
        puzzle_of("", one->input->begin, one->input->target, one->input->words);
    puzzle_add(listed, listed->target);
    return returned(&one->result, answer_for(known->rules, puzzle_steps(listed)));
}

/* A count of levels or of words lies between the depth and the size of what can be reached. */
static bool counts_what_it_explored(const evidence *known, const observation *one) {
    g_autoptr(reference) oracle = reference_new(one->input->words);
    const int *steps = reference_distances(oracle, one->input->begin);
    int reached = 0, depth = 0;
    for (size_t i = 0; i < one->input->words->len; i++) {
        reached += steps[i] != NO_LADDER;
        depth = MAX(depth, steps[i]);
    }
    if (!puzzle_lists(one->input, one->input->target) && returned(&one->result, 0))
        return true; /* many test that first */
    return one->result.is_number && one->result.number >= depth - 1 &&
           one->result.number <= reached + 2 + known->rules->ends;
}

static const cause *diagnose_without_ladder(const evidence *known) {
    static const cause nothing = {
        "returns-nothing",
        "When the search ends without reaching the target, nothing is returned. Return 0 there."};
    static const cause starting_best = {
        "returns-starting-best", "When no ladder exists, a placeholder comes back, such as the "
                                 "value that the best answer starts at. Return 0 there."};
    static const cause minus_one = {"returns-minus-one",
                                    "It returns -1 when no ladder exists. The problem asks for 0."};
    static const cause unlisted = {"unlisted-target",
                                   "It steps onto the target even when the target is not in the "
                                   "list. The last word must be listed too."};
    static const cause leftover = {"returns-leftover-count",
                                   "When the search runs dry, it returns how far it got. Return "
                                   "the count only on reaching the target, and 0 otherwise."};
    if (holds_for_all(known, known->wrong, is_nothing))
        return &nothing;
    if (holds_for_all(known, known->wrong, is_minus_one))
        return &minus_one;
    if (holds_for_all(known, known->all, steps_onto_unlisted_target))
        return &unlisted;
    if (holds_for_all(known, known->wrong, is_constant))
        return &starting_best;
    if (holds_for_all(known, known->all, counts_what_it_explored))
        return &leftover;
    return holds_for_all(known, known->wrong, follows_the_list_size) ? &starting_best : NULL;
}

/* ---- Where there is one ---- */

static bool is_one_more(const evidence *known, const observation *one) {
    return returned(&one->result, answer_for(known->rules, one->steps) + 1);
}

static bool is_one_less(const evidence *known, const observation *one) {
    return returned(&one->result, answer_for(known->rules, one->steps) - 1);
}

/* It must miss each ladder that has to step to a z, and be right wherever there is no z at all. */
static bool never_steps_to_z(const evidence *known, const observation *one) {
    for (size_t p = 0; one->input->target[p]; p++)
        if (one->input->target[p] == 'z' && one->input->begin[p] != 'z')
            return returned(&one->result, 0);
    g_autofree char *letters = puzzle_words(one->input, "");
    return strchr(letters, 'z') || returned(&one->result, answer_for(known->rules, one->steps));
}

/* Does some variant give the very same answers, on every case that is small enough to model? */
static bool behaves_like(const evidence *known, model *wrong_algorithm) {
    for (unsigned variant = 0; variant < MODEL_VARIANTS; variant++) {
        size_t explained = 0, i = 0;
        for (; i < known->all->len; i++) {
            const observation *one = known->all->pdata[i];
            if (one->input->words->len > MODEL_MAX_WORDS)
                continue;
            int steps = wrong_algorithm(one->input, variant);
            if (!returned(&one->result, answer_for(known->rules, steps)))
                break;
            explained += steps != one->steps;
        }
        if (i == known->all->len && explained >= MIN_EVIDENCE)
            return true;
    }
    return false;
}

static const cause *diagnose_with_ladder(const evidence *known) {
    static const cause one_more = {"one-too-many",
                                   "Every answer is one too high. Programmers counts steps; "
                                   "LeetCode counts words, both ends included."};
    static const cause one_less = {"one-too-few",
                                   "Every answer is one too low. Programmers counts steps; "
                                   "LeetCode counts words, both ends included."};
    static const cause no_z = {"alphabet-stops-before-z",
                               "It misses only ladders with the letter z. Check that the loop over "
                               "the alphabet includes z."};
    static const cause last = {
        "keeps-last-ladder",
        "Each ladder found overwrites the one before, so the last is returned. Keep the minimum."};
    static const struct {
        model *wrong_algorithm;
        cause named;
    } modeled[] = {
        {keeps_first_ladder,
         {"keeps-first-ladder", "It answers with the first ladder that a depth-first search "
                                "reaches, which need not be shortest. "
                                "Search breadth first, or keep the minimum over all paths, "
                                "releasing each mark on the way back."}},
        {never_releases_marks,
         {"marks-never-released", "The depth-first search never releases its visited marks, so a "
                                  "long path blocks a shorter one. "
                                  "Unmark each word on the way back, or search breadth first."}},
        {keeps_last_and_never_releases,
         {"keeps-last-and-marks-never-released",
          "Each ladder found overwrites the one before, and the depth-first search never releases "
          "its marks. "
          "Keep the minimum, and unmark each word on the way back."}},
        {lets_dead_end_win,
         {"dead-end-wins-minimum", "A dead end returns 0, and that 0 wins the minimum. Leave "
                                   "failed branches out of the comparison."}},
        {counts_words_taken,
         {"counts-words-not-levels", "It counts the words taken from the queue, not the levels. "
                                     "Queue each word with its depth, or count once a level."}},
        {rereads_queue_size,
         {"rereads-queue-size", "The level loop re-reads the queue's size while the queue changes. "
                                "Store the size before the loop."}},
        {alternates_words,
         {"alternates-words-not-levels", "The search from both ends changes sides after each word, "
                                         "so its first meeting need not be the best. "
                                         "Finish a whole level before changing sides."}},
    };
    if (holds_for_all(known, known->all, is_one_more))
        return &one_more;
    if (holds_for_all(known, known->all, is_one_less))
        return &one_less;
    if (holds_for_all(known, known->all, never_steps_to_z))
        return &no_z;
    /* Its answers alone do not tell the last ladder from the first. Not stopping early does. */
    if (known->walks_every_path && behaves_like(known, keeps_last_ladder))
        return &last;
    for (size_t i = 0; i < G_N_ELEMENTS(modeled) && known->wrong->len >= MIN_EVIDENCE; i++)
        if (behaves_like(known, modeled[i].wrong_algorithm))
            return &modeled[i].named;
    return NULL;
}

static bool always_answers_alike(const GArray *seen) {
    const observation *all = (const observation *)seen->data;
    for (size_t i = 0; i < seen->len; i++)
        if (all[i].result.kind == ANSWERED && !returned(&all[i].result, 0) &&
            !g_str_equal(all[i].result.text, all[0].result.text))
            return false;
    return seen->len > 100;
}

const cause *diagnose_answers(const judge *rules, const GArray *seen, bool ladder_exists) {
    static const cause alike = {"never-finds-a-ladder",
                                "Its answer never depends on the ladder. Check that the search's "
                                "result is really handed back, and how it compares words."};
    if (always_answers_alike(seen))
        return &alike;
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    g_autoptr(GPtrArray) wrong = g_ptr_array_new();
    evidence known = {rules, all, wrong, false};
    for (size_t i = 0; i < seen->len; i++) {
        observation *one = &g_array_index(seen, observation, i);
        known.walks_every_path = known.walks_every_path || one->result.kind == TOO_SLOW;
        if (one->result.kind != ANSWERED || (one->steps != NO_LADDER) != ladder_exists)
            continue;
        g_ptr_array_add(all, one);
        if (!returned(&one->result, answer_for(rules, one->steps)))
            g_ptr_array_add(wrong, one);
    }
    if (wrong->len < 2)
        return NULL;
    return ladder_exists ? diagnose_with_ladder(&known) : diagnose_without_ladder(&known);
}

const cause *diagnose_crash(const outcome *result) {
    static const cause recursion = {"recursion-too-deep",
                                    "The recursion goes too deep. Check that a word is marked "
                                    "before the search descends into it."};
    return g_regex_match_simple(
               "^RecursionError|^StackOverflowError|Maximum call stack|stack-overflow",
               result->text, G_REGEX_RAW, 0)
               ? &recursion
               : NULL;
}

const cause *diagnose_slowness(const puzzle *input) {
    static const cause every_path = {
        "walks-every-path", "It goes on walking paths although the target is only a step or two "
                            "away, and a dense list has "
                            "astronomically many. Search breadth first, and stop at the target."};
    static const cause revisits = {
        "no-shared-visited-set",
        "It is quick when the target is near, but with no ladder it searches the same few words "
        "again and again. "
        "Search breadth first, with one visited set for the whole search."};
    if (g_str_equal(input->name, CASE_NEAR_TARGET))
        return &every_path;
    return g_str_equal(input->name, CASE_CUT_OFF) ? &revisits : NULL;
}
