#include "check/run/toolchain.h"

#include "support/text.h"

#include <sys/mman.h>

/* Every self-test is asked this, and counts the words. */
#define REQUEST "1 a b 3 x y z"
#define REPLY "3"
enum { SELF_TEST_SECONDS = 30, MAX_LANGUAGES = 256 };

static bool *has_passed;

void share_toolchain_tests(void) {
    void *shared = has_passed ? has_passed
                              : mmap(NULL, MAX_LANGUAGES, PROT_READ | PROT_WRITE,
                                     MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    has_passed = shared == MAP_FAILED ? NULL : shared;
}

/* NULL if it passes; else how it ended. */
static const char *failure_of_test(const language *spoken, const char *stem,
                                   const run_options *options) {
    /* It is built under another name, as Go skips a file called *_test.go. */
    const char *name = text_format("%s%s", stem, *spoken->extensions),
               *built = text_format("sample%s", *spoken->extensions),
               *main = text_format("MAIN=%s", built);
    const named_file *test = file_set_find(spoken->files, name);
    if (!test)
        return text_format("the language %s has no %s", spoken->name, name);
    g_autoptr(file_set) code = file_set_new();
    file_set_put(code, built, g_string_new(test->text->str));
    const build_plan plan = {.written_in = spoken,
                             .code = code,
                             .variables = (const char *[]){main, "FUNCTION=selfTest", NULL}};
    g_autoptr(runner) run = runner_start(&plan, options);
    outcome result = runner_ask(run, &(driver_request){REQUEST, .seconds = SELF_TEST_SECONDS});
    if (result.kind == ANSWERED && same_text(result.given.shown, REPLY))
        return NULL;
    return text_copy(result.is_void ? runner_trouble(run) : result.given.shown);
}

char *toolchain_trouble(const language *spoken, const run_options *options) {
    size_t number = (size_t)(spoken - language_at(0));
    bool remembered = has_passed && number < MAX_LANGUAGES;
    if (remembered && has_passed[number])
        return NULL;
    const char *failure = failure_of_test(spoken, "self_test", options);
    if (failure)
        return text_format("the %s toolchain here fails its self-test; it must be %s. The test "
                           "ended with:\n%.600s",
                           spoken->name, spoken->needs, failure);
    if (remembered)
        has_passed[number] = true;
    return NULL;
}

char *version_trouble(const language *spoken, const run_options *options, const char *error) {
    if (!spoken->too_new || !g_regex_match_simple(spoken->too_new, error, ON_BYTES, 0) ||
        !failure_of_test(spoken, "self_test_newer", options))
        return NULL;
    return text_format("it seems to need %s, which the judges have; the toolchain here is older, "
                       "and says:\n%.600s",
                       spoken->judges_have, error);
}
