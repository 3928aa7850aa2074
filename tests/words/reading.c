#include "reading.h"

#include "harness/shell.h"

/* The words in lower case, or "refused: " and why. */
static char *read_as(const char *text, list_options options) {
    g_autoptr(GError) error = NULL;
    g_autoptr(word_list) list = word_list_parse(g_string_new(text), &options, &error);
    if (!list)
        return g_strconcat("refused: ", error->message, NULL);
    g_ptr_array_add(list->words, NULL);
    g_autofree char *joined = g_strjoinv(" ", (char **)list->words->pdata);
    return g_utf8_strdown(joined, -1);
}

void expect_words(const char *text, list_options options, const char *words) {
    g_autofree char *got = read_as(text, options);
    cr_expect_str_eq(got, words, "from:\n%s\ngot: %s", text, got);
}

void expect_refusal(const char *text, const char *advice) {
    g_autofree char *got = read_as(text, (list_options){0});
    cr_expect(g_str_has_prefix(got, "refused: ") &&
                  has_phrase((ran){.out = got, .err = ""}, advice),
              "from:\n%.200s\ngot: %s", text, got);
}

void expect_three_words(const char *const texts[]) {
    for (; *texts; texts++)
        expect_words(*texts, (list_options){0}, "cold cord card");
}
