#include "check/batch.h"

#include "check/report/json.h"
#include "check/run/workers.h"
#include "support/clock.h"
#include "support/console.h"

typedef struct {
    const batch *all;
    const grading *how;
    const GArray *numbers; /* of the submissions to judge */
    bool is_last;
} pass;

static json_t *judge_one(size_t place, const void *data) {
    const pass *job = data;
    size_t number = g_array_index(job->numbers, size_t, place);
    double started = seconds_now();
    g_auto(submission) work = job->all->open(number, job->all->data);
    verdict *result = judge_submission(&work, job->how);
    result->seconds = seconds_now() - started;
    if (job->all->keep && !interrupted() && (job->is_last || !result->near_miss))
        job->all->keep(number, result, job->all->data);
    return verdict_to_whole_json(result);
}

static verdict *lost_verdict(const batch *all, size_t number) {
    g_auto(submission) work = all->open(number, all->data);
    verdict *result = verdict_new(VERDICT_NOT_RUN, "the checker failed on it");
    result->path = text_copy(work.label);
    return result;
}

static void run_pass(const pass *job, size_t at_once, const char *doing, GPtrArray *verdicts) {
    json_t *sent = run_in_workers(judge_one, job, job->numbers->len, at_once, doing);
    finish_if_stopped();
    for (size_t i = 0; i < job->numbers->len; i++) {
        size_t number = g_array_index(job->numbers, size_t, i);
        const json_t *reply = json_array_get(sent, i);
        verdicts->pdata[number] =
            json_is_object(reply) ? verdict_from_json(reply) : lost_verdict(job->all, number);
    }
    json_decref(sent);
}

GPtrArray *judge_batch(const batch *all, const grading *how, size_t at_once) {
    GPtrArray *verdicts = g_ptr_array_new();
    g_ptr_array_set_size(verdicts, (gint)all->count);
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t i = 0; i < all->count; i++)
        g_array_append_val(numbers, i);
    run_pass(&(pass){all, how, numbers, false}, at_once, "checking", verdicts);
    /* Workers share caches and cores, which can stretch even processor time. */
    g_array_set_size(numbers, 0);
    for (size_t i = 0; i < all->count; i++)
        if (((const verdict *)verdicts->pdata[i])->near_miss)
            g_array_append_val(numbers, i);
    run_pass(&(pass){all, how, numbers, true}, 1,
             "rechecking files that just missed the time limit", verdicts);
    return verdicts;
}
