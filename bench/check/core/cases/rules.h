/* A problem's rules: which inputs are legal, and what the answer is. docs/problems.md describes
 * the file that they are read from. */
#ifndef CASES_RULES_H
#define CASES_RULES_H

#include "check/core/cases/reference.h"

typedef enum {
    ANSWER_STEPS,
    ANSWER_WORDS,
    ANSWER_SHORTEST_LADDER,
    ANSWER_ANY_LADDER,
    ANSWER_ALL_LADDERS,
    ANSWER_SORTED_LADDERS
} answer_form;

/* What becomes of an input with some oddity, such as an end that is not listed. */
typedef enum { MEANS_NO_LADDER, NEVER_ASKED, IS_SEARCHED } oddity_rule;

typedef enum { EITHER_WAY, FORWARDS, BACKWARDS } direction;
typedef enum { ANY_CASE, LOWER_CASE, UPPER_CASE } case_rule;

/* How a whole program is spoken to. `input` and `arguments` are NULL for a function. */
typedef struct {
    const char *input, *arguments, *set, *pair; /* templates */
    const char *pattern;                        /* around a number in its output, or NULL */
    direction ladder_runs;
    bool nothing_else; /* may be printed beside the answer */
} dialogue;

/* The groups that cases fall into for a score. */
typedef enum { EXAMPLES, WITH_LADDER, WITHOUT_LADDER, LARGE_INPUTS, CASE_GROUPS } case_group;

static inline const char *group_name(case_group group) {
    return (const char *[]){"examples", "ladders", "no ladder", "large inputs"}[group];
}

/* In the lab, a part asks for one kind of search. check/core/lab/ tells them apart. */
typedef enum { ANY_SEARCH, BREADTH_FIRST, BACKTRACKING, FROM_BOTH_ENDS } search_kind;

/* One thing that is called and marked. Most problems have one part, without a name. */
typedef struct {
    const char *name;
    answer_form answer;
    const char *const *none; /* each way to say that there is no ladder */
    case_rule answer_case;
    const char *function, *owner; /* what is called where there is no adapter, and its class */
    dialogue program;
    double points[CASE_GROUPS];
    search_kind search;
    bool allow_slow;
} part;

typedef struct {
    size_t least, most;
} range;

typedef struct {
    const char *name; /* as --problem takes it */
    reference_rules step;
    range list_size, word_length;
    const char *alphabet;
    bool in_capitals;
    const char *more_letters[2]; /* those beyond ASCII, small and as capitals; NULL for none */
    bool mixed_lengths;
    bool is_sorted; /* every list is, by the codes of its letters */
    oddity_rule unlisted_begin, unlisted_target, equal_ends, unequal_ends, unconnected_ends;
    double time_limit, dictionary_time_limit; /* the second is 0 where it is the same */
    bool partial_credit;
    bool list_is_a_file; /* so two calls in one run must share their list */
    vector *parts;

    const char *dictionary_name;
    vector *dictionary; /* the course's own words, or NULL */
    vector *pairs;      /* the puzzles that it publishes on them */

    struct problem_folder *folder; /* how work is handed in and built; not for the core */
} problem;

static inline const part *part_at(const problem *rules, size_t number) {
    return rules->parts->items[number];
}

static inline bool is_lab(const problem *rules) {
    return rules && part_at(rules, 0)->search;
}

char *in_letter_case(const problem *rules, const char *text, bool capitals);

static inline char *in_problem_case(const problem *rules, const char *text) {
    return in_letter_case(rules, text, rules->in_capitals);
}

/* What a word in an answer may be made of: a to z and the alphabet, in both cases. */
const char *any_letter(const problem *rules);

static inline bool wants_number(const part *asked) {
    return asked->answer == ANSWER_STEPS || asked->answer == ANSWER_WORDS;
}

static inline bool wants_all_ladders(const part *asked) {
    return asked->answer == ANSWER_ALL_LADDERS || asked->answer == ANSWER_SORTED_LADDERS;
}

static inline bool is_program(const part *asked) {
    return asked->program.input || asked->program.arguments;
}

#endif
