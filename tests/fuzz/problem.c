/* libFuzzer's target for a problem's file, and for using a problem that was accepted. */
#include "check/problem/problem.h"
#include "check/core/trial/trial.h"
#include "check/problem/dialogue.h"
#include "check/problem/output.h"

#include <stdlib.h>

static void use_part(const problem *rules, const part *asked) {
    IN_NEW_REGION;
    puzzle *input = puzzle_new("", "cat", "cog", "cot cog");
    const dialogue *form = &asked->program;
    describe_expected(rules, asked, input, NO_LADDER);
    if (!is_program(asked))
        return;
    const puzzle *earlier = earlier_input(rules, asked, input, AFTER_A_PAIR);
    fill_template(form, form->arguments, NULL, input, "words.txt");
    const char *typed = fill_template(form, form->input, earlier, input, "words.txt");
    answer echoed = read_output(rules, asked, input, typed);
    objection_to(rules, asked, input, puzzle_steps(rules, input), &echoed);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const char *const languages[] = {"c", "c++", "java", "python", NULL};
    file_set *files = file_set_new();
    file_set_put(files, PROBLEM_FILE, g_string_new_len((const char *)bytes, (gssize)size));
    file_set_put(files, "adapter.py", g_string_new(""));
    file_set_put(files, "words.txt", g_string_new("at\ncat\ncoat\ncoats\ncot\ndog\n"));
    g_autoptr(GError) error = NULL;
    g_autoptr(problem) rules = problem_read("fuzzed", files, languages, &error);
    if (!rules == !error) /* one or the other */
        abort();
    for (size_t i = 0; rules && i < rules->parts->count; i++)
        use_part(rules, part_at(rules, i));
    return 0;
}
