/* Tests that use the program as a person would: from a shell, in an empty folder. */
#ifndef HARNESS_SHELL_H
#define HARNESS_SHELL_H

#include "support/text.h"

#include <criterion/criterion.h>

typedef struct {
    int code;
    const char *out, *err;
} ran;

/* Runs in bash, in a folder that lasts for one test, with `ladder` on PATH and the source tree in
 * $SRC. All that these functions return lasts for the test too. */
ran sh(const char *format, ...) G_GNUC_PRINTF(1, 2);
const char *test_folder(void);
void put_file(const char *name, const char *text);

/* The output's lines as an array of JSON values, and the only such line. */
json_t *json_lines(ran result);
json_t *json_line(ran result);

void clean_up_shell(void);
#define SHELL_SUITE(name) TestSuite(name, .fini = clean_up_shell)

/* Asserts the exit code, and that `text` is somewhere in the output or the messages. */
#define expect_run(command, wanted_code, text)                                                     \
    do {                                                                                           \
        ran result_ = (command);                                                                   \
        cr_assert(result_.code == (wanted_code) &&                                                 \
                      (strstr(result_.out, text) || strstr(result_.err, text)),                    \
                  "wanted exit %d and \"%s\"; got exit %d\n%.3000s\n%.3000s", wanted_code, text,   \
                  result_.code, result_.out, result_.err);                                         \
    } while (0)

/* Skips the test, by name, except under `make test-all`, where nothing may be skipped. */
void only_in_test_all(const char *needs);

#endif
