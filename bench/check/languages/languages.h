/* A language is a folder in data/languages/: language.txt, build.sh, run.sh, a self-test and a
 * driver. docs/languages.md says what each must do. */
#ifndef LANGUAGES_LANGUAGES_H
#define LANGUAGES_LANGUAGES_H

#include "check/core/base/text.h"
#include "support/file_set.h"
#include "support/settings.h"

typedef struct {
    const char *name, *folder;     /* such as c++ and cpp */
    const char *const *extensions; /* of sources; the first is the usual one */
    const char *const *headers;    /* of files that are copied but not compiled */
    const char *const *tools;
    const char *package, *needs; /* what to install, and its least version */
    const char *missing_library; /* a regular expression, whose one group is the library */
    const char *judges_have; /* a version that may be newer than the one that it needs, or NULL */
    const char *too_new; /* a regular expression for an error that this version might not give */
    const char *cannot_call;       /* a regular expression for an error in the call of {function} */
    const char *looks_like;        /* a regular expression that tells pasted code by its syntax */
    const char *const *last_words; /* regular expressions for what explains a crash */
    bool keeps_cache;              /* of its own libraries, compiled, between runs */
    bool calls_named_class; /* the driver looks only in the class that the problem names, or in none
                             */
    bool runs_top_level;    /* statements outside any function */
    bool strings_have_identity;   /* == on two strings asks whether they are one object */
    const char *deeper_recursion; /* what a solution can write to raise the limit, or NULL */
    double fix_seconds;           /* what a check with --fix may take */
    bool traced_by_sanitizers;    /* only a build with them can tell a line */
    bool sampled_unoptimized;     /* its optimizer lends a loop the lines that stand before it */
    bool innermost_frame_last;    /* in a traceback */
    file_set *files;
    settings *texts;
} language;

/* NULL past the last. */
const language *language_at(size_t number);

/* By the file's extension. NULL if it has none of ours. */
const language *language_of(const char *path);

bool ends_in_one_of(const char *path, const char *const *extensions);

/* A file of one of our languages that is included, and not compiled. */
bool is_header(const char *path);

/* ".c, .cpp or .py". */
const char *known_extensions(void);

#endif
