/* Whether a language's tools work, and are new enough for what people write today. */
#ifndef RUN_TOOLCHAIN_H
#define RUN_TOOLCHAIN_H

#include "check/run/runner.h"

/* Call it before workers are forked, so that one test serves them all. */
void share_toolchain_tests(void);

/* Builds and runs the language's self-test. NULL if it passes; else what is needed, and what
 * happened. */
char *toolchain_trouble(const language *spoken, const run_options *options);

/* NULL, unless a solution's `error` is about something new that this toolchain is seen to lack. */
char *version_trouble(const language *spoken, const run_options *options, const char *error);

#endif
