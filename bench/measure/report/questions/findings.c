#include "measure/report/questions/findings.h"
#include "check/core/verdict.h"

static const question *const questions[] = {
    &fastest_question,   &both_ends_question, &dfs_wins_question, &depth_question,
    &branching_question, &map_question,       &hopeless_question, &two_queues_question,
    &finder_question,    &race_question,      &payback_question,  &memory_question,
    &growth_question};

report report_on(const experiment *run) {
    report found = {run, ask(run, &classics_question),
                    g_ptr_array_new_with_free_func((GDestroyNotify)finding_free),
                    g_ptr_array_new_with_free_func((GDestroyNotify)finding_free)};
    size_t labs = 0, others = 0;
    for (size_t i = 0; run->guests && i < run->guests->len; i++)
        (*(is_for_the_lab(run->guests->pdata[i]) ? &labs : &others))++;
    if (labs > 0)
        g_ptr_array_add(found.answers, ask(run, &lab_question));
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++)
        if (questions[i] != &race_question)
            g_ptr_array_add(found.answers, ask(run, questions[i]));
        else if (others > 0)
            g_ptr_array_add(found.answers, ask(run, others > 1 ? &races_question : &race_question));
    g_autoptr(GPtrArray) largest = largest_lists(run);
    for (size_t i = 0; i < largest->len; i++)
        g_ptr_array_add(found.families, describe_family(run, largest->pdata[i]));
    return found;
}

void report_clear(report *found) {
    finding_free(found->classics);
    g_ptr_array_unref(found->answers);
    g_ptr_array_unref(found->families);
}
