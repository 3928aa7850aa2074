#include "commands/grading.h"

#include "check/run/toolchain.h"
#include "check/run/workers.h"
#include "check/trial/catalog.h"

const problem *chosen_problem(const char *name) {
    g_autoptr(GError) error = NULL;
    const problem *rules = name ? problem_open(name, &error) : NULL;
    if (error)
        fail("%s", error->message);
    if (rules && rules->built_in && g_file_test(name, G_FILE_TEST_IS_DIR))
        note("using the built-in %s; for the folder of that name, write ./%s", rules->name, name);
    return rules;
}

grading grading_options(const grading_choices *given, sandbox *box) {
    const problem *rules = chosen_problem(given->problem);
    g_autofree char *trouble = sandbox_open(box);
    if (trouble && given->require_sandbox)
        fail("%s, and --require-sandbox forbids running without it", trouble);
    if (trouble)
        note("%s: going on without a sandbox, so solutions can reach your files and the network",
             trouble);
    share_toolchain_tests();
    return (grading){
        .rules = rules,
        .running = {.time_limit = given->time_limit, .sanitize = given->sanitize, .box = box},
        .allow_slow = given->allow_slow};
}

typedef struct {
    const GPtrArray *labels;
    opener *open;
    const grading *how;
} batch;

static json_t *judge_one(size_t number, const void *data) {
    const batch *all = data;
    g_auto(submission) work = all->open(all->labels->pdata[number], all->how->rules);
    g_autoptr(verdict) result = judge_submission(&work, all->how);
    return verdict_to_json(result);
}

GPtrArray *judge_all(const GPtrArray *labels, opener *open, const grading *how, size_t at_once) {
    json_t *sent =
        run_in_workers(judge_one, &(batch){labels, open, how}, labels->len, at_once, "checking");
    finish_if_stopped();
    GPtrArray *verdicts = g_ptr_array_new_with_free_func((GDestroyNotify)verdict_free);
    for (size_t i = 0; i < labels->len; i++)
        g_ptr_array_add(verdicts, json_is_object(json_array_get(sent, i))
                                      ? verdict_from_json(json_array_get(sent, i))
                                      : verdict_new(labels->pdata[i], VERDICT_NOT_RUN,
                                                    "the checker failed on it"));
    json_decref(sent);
    return verdicts;
}

int exit_code_of_verdicts(const GPtrArray *verdicts) {
    int code = EXIT_DONE;
    for (size_t i = 0; verdicts && i < verdicts->len; i++) {
        const verdict *result = verdicts->pdata[i];
        if (result->kind == VERDICT_NOT_RUN)
            return EXIT_BAD_INPUT;
        if (!result->passed)
            code = EXIT_NEGATIVE;
    }
    return code;
}
