/* Putting the student's files, the course's and the adapter together for one build. */
#ifndef SOURCE_ASSEMBLY_H
#define SOURCE_ASSEMBLY_H

#include "check/source/submission.h"

typedef enum { READY, BUILD_FAILED, CANNOT_RUN } readiness;

typedef struct {
    readiness state;
    const char *trouble;        /* unless READY */
    const language *written_in; /* NULL for a shell command */
    const char *command;
    file_set *code;               /* all that is built or included */
    file_set *data;               /* what it finds in the folder where it starts */
    const char *const *variables; /* NAME=value, for the language's scripts */
    const char *const *libraries; /* the only ones allowed, or NULL */
    bool whole_program;
} build_plan;

build_plan assemble(const submission *work, const problem *rules, const part *asked);
void build_plan_clear(build_plan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(build_plan, build_plan_clear)

/* What a submission's `main` is called in the build. `rules` may be NULL. */
const char *name_when_built(const problem *rules, const language *spoken);

#endif
