/* What a problem's folder holds beside its rules: how the work is handed in and built. */
#ifndef PROBLEM_FOLDER_H
#define PROBLEM_FOLDER_H

#include "check/core/cases/rules.h"
#include "support/file_set.h"
#include "support/settings.h"

typedef struct problem_folder {
    const char *summary, *const *aliases;
    int detection_rank; /* a file is tried as the lowest that it fits; 0: it is never detected */
    bool built_in;

    const char *const *hand_in; /* patterns of file names; empty where it takes one file */
    const char *const *leave_out, *const *languages;
    const char *const *libraries; /* NULL: any */
    const char *main_file, *flags, *prelude;
    bool forbids_leaks;

    const char *const *word_files; /* the names that each list is written under */
    const char *line_ending;

    file_set *files;
    settings *texts; /* which the problem's strings point into */
    region *memory;  /* for all the rest of it */
} problem_folder;

static inline bool takes_several_files(const problem *rules) {
    return rules->folder->hand_in[0];
}

/* `name` is a path in the problem's folder. */
static inline bool is_hidden_from_students(const problem *rules, const char *name) {
    return g_str_has_prefix(name, "adapter.") ||
           (is_lab(rules) && g_str_has_prefix(name, "supplied/"));
}

#endif
