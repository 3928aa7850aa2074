/* The checks that the other tests rely on must be able to fail. */
#include "harness/shell.h"

static const ran sample = {0, "cold  1,180 words\n  is not-run\n", "ladder: no such word\n"};

Test(expect, output_is_matched_whole) {
    cr_assert(has_output(sample, "cold  1,180 words\n  is not-run\n"));
    cr_assert(has_output(sample, "cold ...-run\n"));
    const char *wrong[] = {"", "...", "...\n", "cold  1,180 words\n", "old ...", "c.ld..."};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        cr_expect_not(has_output(sample, wrong[i]), "%s", wrong[i]);
}

Test(expect, a_line_is_matched_whole) {
    cr_assert(has_line(sample, "cold 1,180 words") && has_line(sample, "is ..."));
    const char *wrong[] = {"", "...", "cold", "old 1,180 words", "cold ...run", "ladder: ..."};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        cr_expect_not(has_line(sample, wrong[i]), "%s", wrong[i]);
}

Test(expect, a_message_is_matched_whole) {
    cr_assert(has_message(sample, "no such word"));
    cr_assert_not(has_message(sample, "no such") || has_message(sample, "such word"));
    cr_assert_not(has_only_message(sample, "no such word"));
}

Test(expect, a_phrase_is_two_or_more_whole_words) {
    cr_assert(has_phrase(sample, "1,180 words") && has_phrase(sample, "such word"));
    const char *wrong[] = {"", "cold", "80 words", "180 words", "cold  1", "is not", "such wor"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        cr_expect_not(has_phrase(sample, wrong[i]), "%s", wrong[i]);
}
