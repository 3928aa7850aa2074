#include "commands/grading.h"

#include "check/run/workers.h"
#include "support/json.h"

grading grading_options(const grading_choices *given, sandbox *box) {
    const judge *rules = given->problem ? judge_named(given->problem) : NULL;
    if (given->problem && !rules)
        fail("unknown problem \"%s\"; choose from programmers, leetcode", given->problem);
    g_autofree char *problem = sandbox_open(box);
    if (problem && given->require_sandbox)
        fail("%s, and --require-sandbox forbids running without it", problem);
    if (problem)
        note("%s: going on without a sandbox, so solutions can reach your files and the network",
             problem);
    return (grading){
        .running = {.rules = rules,
                    .time_limit = given->time_limit > 0 ? given->time_limit : DEFAULT_TIME_LIMIT,
                    .sanitize = given->sanitize,
                    .box = box},
        .is_command = given->program,
        .allow_slow = given->allow_slow};
}

typedef struct {
    const GPtrArray *paths;
    const grading *how;
} batch;

static json_t *grade_one(size_t number, const void *data) {
    const batch *all = data;
    return grade(all->paths->pdata[number], all->how);
}

json_t *grade_all(const GPtrArray *paths, const grading *how, size_t at_once) {
    json_t *verdicts =
        run_in_workers(grade_one, &(batch){paths, how}, paths->len, at_once, "checking");
    finish_if_stopped();
    for (size_t i = 0; i < paths->len; i++)
        if (json_is_null(json_array_get(verdicts, i)))
            json_array_set_new(verdicts, i, not_run(paths->pdata[i], "the checker failed on it"));
    return verdicts;
}

int exit_code_of_verdicts(const json_t *verdicts) {
    int code = EXIT_DONE;
    for (size_t i = 0; i < json_array_size(verdicts); i++) {
        const json_t *verdict = json_array_get(verdicts, i);
        if (g_str_equal(text_at(verdict, "verdict"), "not-run"))
            return EXIT_BAD_INPUT;
        if (!flag_at(verdict, "passed"))
            code = EXIT_NEGATIVE;
    }
    return code;
}
