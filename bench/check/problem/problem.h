/* A problem: which inputs are legal, what the answer is, and how the work is called. It is read
 * from a folder; docs/problems.md describes its file. */
#ifndef PROBLEM_PROBLEM_H
#define PROBLEM_PROBLEM_H

#include "check/core/cases/reference.h"
#include "check/problem/points.h"
#include "support/file_set.h"
#include "support/settings.h"

#define PROBLEM_FILE "problem.txt"
enum { PROBLEM_FORMAT = 1 };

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
typedef enum { ANY_CASE, LOWER_CASE, UPPER_CASE } letter_case;

/* How a whole program is spoken to. `input` and `arguments` are NULL for a function. */
typedef struct {
    const char *input, *arguments, *set, *pair; /* templates */
    const char *pattern;                        /* around a number in its output, or NULL */
    direction ladder_runs;
    bool nothing_else; /* may be printed beside the answer */
} dialogue;

/* One thing that is called and marked. Most problems have one part, without a name. */
typedef struct {
    const char *name;
    answer_form answer;
    const char *const *none; /* each way to say that there is no ladder */
    letter_case answer_case;
    const char *function, *owner; /* what is called where there is no adapter, and its class */
    dialogue program;
    double points[CASE_GROUPS];
} part;

typedef struct {
    size_t least, most;
} range;

typedef struct {
    char *begin, *target;
} published_pair;

typedef struct {
    char *name; /* as --problem takes it */
    const char *summary, *const *aliases;
    int detection_rank; /* a file is tried as the lowest that it fits; 0: it is never detected */
    bool built_in;

    reference_rules step;
    range list_size, word_length;
    char alphabet[27];
    bool mixed_lengths;
    oddity_rule unlisted_begin, unlisted_target, equal_ends, unequal_ends, unconnected_ends;
    double time_limit;
    bool partial_credit;

    GArray *parts;

    const char *const *hand_in; /* patterns of file names; empty where it takes one file */
    const char *const *leave_out, *const *languages;
    const char *const *libraries; /* NULL: any */
    const char *main_file, *flags, *prelude;

    const char *const *word_files; /* the names that each list is written under */
    const char *line_ending;
    const char *dictionary_name;
    GPtrArray *dictionary; /* the course's own words, or NULL */
    GArray *pairs;         /* of published_pair */

    file_set *files;
    settings *texts; /* which the strings above point into */
} problem;

/* Takes over `files`. `languages` holds the names that the problem may use. */
problem *problem_read(const char *name, file_set *files, const char *const *languages,
                      GError **error);
void problem_free(problem *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(problem, problem_free)

double total_points(const problem *rules);

static inline const part *part_at(const problem *rules, size_t number) {
    return &g_array_index(rules->parts, part, number);
}

static inline bool wants_number(const part *asked) {
    return asked->answer == ANSWER_STEPS || asked->answer == ANSWER_WORDS;
}

static inline bool wants_all_ladders(const part *asked) {
    return asked->answer == ANSWER_ALL_LADDERS || asked->answer == ANSWER_SORTED_LADDERS;
}

static inline bool is_program(const part *asked) {
    return asked->program.input || asked->program.arguments;
}

static inline bool takes_several_files(const problem *rules) {
    return rules->hand_in[0];
}

#endif
