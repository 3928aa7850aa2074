/* Tests that use the program as a person would: from a shell, in an empty folder. */
#ifndef HARNESS_SHELL_H
#define HARNESS_SHELL_H

#include "harness/expect.h"
#include "support/text.h"

#include <criterion/criterion.h>

/* Runs in bash, in a folder that lasts for one test, with `ladder` on PATH and the source tree in
 * $SRC. All that these functions return lasts for the test too. */
ran sh(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The same for a step that has to work, such as setting up a file. */
#define must(...) succeeded(sh(__VA_ARGS__), G_STRLOC)
ran succeeded(ran run, const char *place);
const char *test_folder(void);
void put_file(const char *name, const char *text);

/* The output's lines as an array of JSON values, and the only such line. */
json_t *json_lines(ran result);
json_t *json_line(ran result);

void clean_up_shell(void);
#define SHELL_SUITE(name) TestSuite(name, .fini = clean_up_shell)

/* Skips the test, by name, except under `make test-all`, where nothing may be skipped. */
void only_in_test_all(const char *needs);
/* The same, but `make sanitize` runs it too. */
void too_long_for_make_test(void);

#endif
