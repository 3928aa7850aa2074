/* What tests assert of a run. Each check takes the exit code too, and none is satisfied by part of
 * a word or of a number. In a pattern, "..." stands for any text; all else is literal. */
#ifndef HARNESS_EXPECT_H
#define HARNESS_EXPECT_H

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

typedef struct {
    int code;
    const char *out, *err;
} ran;

/* The whole output, with its last newline. */
#define expect_output(run, code, pattern) check_run(has_output, run, code, pattern, G_STRLOC)
/* One whole line of the output. Indentation does not count, and a run of spaces counts as one. */
#define expect_line(run, code, pattern) check_run(has_line, run, code, pattern, G_STRLOC)
/* One whole message, without its "ladder: ". */
#define expect_message(run, code, pattern) check_run(has_message, run, code, pattern, G_STRLOC)
/* The same, with exit code 2 and no output. */
#define expect_error(run, pattern) check_run(has_only_message, run, 2, pattern, G_STRLOC)
/* For prose: two or more whole words, anywhere in the output or the messages. */
#define expect_run(run, code, phrase) check_run(has_phrase, run, code, phrase, G_STRLOC)

/* Each member of the JSON object `members`, which is written with ' for ", is in `object` with that
 * very value. Unlike text_at() and number_at(), it tells a missing key from "", 0 and null. */
#define expect_members(object, ...) check_members(object, G_STRLOC, __VA_ARGS__)

typedef bool run_test(ran run, const char *wanted);
run_test has_output, has_line, has_message, has_only_message, has_phrase;
void check_run(run_test *holds, ran run, int code, const char *wanted, const char *place);
void check_members(const json_t *object, const char *place, const char *members, ...)
    G_GNUC_PRINTF(3, 4);

#endif
