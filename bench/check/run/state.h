/* What runner.c and calls.c share. No other file includes this. */
#ifndef RUN_STATE_H
#define RUN_STATE_H

#include "check/run/process.h"
#include "check/run/runner.h"

struct runner {
    run_options options; /* its `modes` are those that the driver is in */
    const language *written_in;
    bool whole_program;
    readiness state;
    const char *trouble, *build_output;
    char *folder;
    const char *const *libraries;
    vector *variables;
    vector *shown; /* paths that the sandbox must let it read */
    vector *links; /* to its data */
    GString *reply;
    process driver;
};

/* Each returns whether the code is still READY. */
bool give_up_because(runner *run, readiness state, const char *why);
#define give_up(run, state, ...) give_up_because(run, state, text_format(__VA_ARGS__))
bool start_driver(runner *run);
bool check_for_missing_library(runner *run, const char *complaint);
bool save_files(runner *run, const char *place, const file_set *files);
bool save_text(runner *run, const char *place, const char *name, const char *text);

#endif
