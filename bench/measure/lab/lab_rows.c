#include "measure/lab/lab_rows.h"

#include "check/run/workers.h"
#include "measure/lab/lab_file.h"
#include "measure/timing.h"
#include "support/console.h"
#include "support/text.h"

#include <math.h>

/* A row asks the queries of our search of its name, until it has expanded this many words. */
static const double WORDS_A_ROW = 1e5, WORDS_A_QUOTED_ROW = 2e6;
enum { QUERIES_WITHOUT_A_TWIN = 8 * ROUNDS, QUERIES_A_CALL = 500 };

typedef struct {
    const experiment *run;
    const lab_entry *entry;
} lab_job;

/* One file on one list. */
typedef struct {
    const experiment *run;
    lab_file file;
    const test_list *list;
    workload *words;
    reference *oracle;
} visit;

/* One part there. It asks at least ROUNDS times, so a list with fewer queries repeats them. */
typedef struct {
    const part *asked;
    bool keeps_state;
    bench_row row;
    GArray *expanded, *nanoseconds;
} tally;

static double sum_of(const GArray *figures, size_t first, size_t end) {
    double sum = 0;
    for (size_t i = first; i < end; i++)
        sum += g_array_index(figures, double, i);
    return sum;
}

static const query *query_number(const visit *here, size_t number) {
    return query_at(here->words->queries, number % queries_up_to(here->words, number + 1));
}

static void take_report(const visit *here, tally *so_far, const lab_report *report) {
    const query *pair = query_number(here, so_far->expanded->len);
    int steps = reference_steps(here->oracle, pair->begin, pair->target);
    if (was_stopped(report))
        rule_out(&so_far->row, ROW_BUDGET, "a query went over the budget of %s words expanded",
                 count_label((double)here->run->budget.max_work).text);
    else if (wrong_answer(report, steps))
        rule_out(&so_far->row, ROW_WRONG, "from %s to %s, %s", pair->begin, pair->target,
                 wrong_answer(report, steps));
    else if (report->measured > here->file.seconds * 1e9)
        rule_out(&so_far->row, ROW_BUDGET, "a query took more than %s (--timeout allows more)",
                 duration_label(here->file.seconds * 1e9).text);
    g_array_append_vals(so_far->expanded, &(double){(double)report->expanded}, 1);
    g_array_append_vals(so_far->nanoseconds, &(double){fmax(report->measured, 1)}, 1);
}

/* The first query is run twice, so that none is timed with the code still cold. */
static void ask_more(const visit *here, tally *so_far, size_t count) {
    IN_NEW_REGION;
    size_t warming = !so_far->keeps_state;
    vector *queries = vector_new();
    for (size_t i = 0; i < (warming ? count : 1); i++) /* drawing more pairs moves the others */
        vector_add(queries,
                   copy_of_bytes(query_number(here, so_far->expanded->len + i), sizeof(query)));
    if (warming)
        vector_insert(queries, 0, queries->items[queries->count - 1]);
    lab_runs runs =
        run_part(&here->file, so_far->asked, MEASURE_TIME, here->run->budget.max_work, queries);
    if (runs.failure)
        rule_out(&so_far->row, ROW_BUDGET, "%s", runs.failure);
    for (size_t i = 0; i < runs.reports->count && so_far->row.status == ROW_OK; i++)
        if (i >= warming || was_stopped(runs.reports->items[i]))
            take_report(here, so_far, runs.reports->items[i]);
}

static void ask_queries(const visit *here, tally *so_far) {
    const experiment *run = here->run;
    const bench_row *twin =
        finished_row(run, here->list, wl_solver_named(so_far->asked->name), run->base_finder);
    double words = here->list == run->featured ? WORDS_A_QUOTED_ROW : WORDS_A_ROW;
    ask_more(here, so_far, 1);
    size_t wanted = run->pairs ? run->pairs : twin ? twin->queries : QUERIES_WITHOUT_A_TWIN;
    while (so_far->row.status == ROW_OK && !interrupted()) {
        size_t done = so_far->expanded->len;
        double mean = sum_of(so_far->expanded, 0, done) / (double)done + 1,
               seconds = sum_of(so_far->nanoseconds, 0, done) / (double)done / 1e9;
        if (!run->pairs)
            wanted = so_far->keeps_state ? ROUNDS : MIN(wanted, (size_t)(words / mean));
        if (done >= MAX(wanted, ROUNDS))
            return;
        ask_more(here, so_far,
                 MIN(MAX(wanted, ROUNDS) - done,
                     (size_t)fmin(QUERIES_A_CALL, 1 + here->file.seconds / seconds)));
    }
}

static json_t *row_to_send(const visit *here, const tally *done) {
    json_t *out =
        json_pack("{si so}", "status", done->row.status, "reason", json_text(done->row.reason));
    if (done->row.status != ROW_OK)
        return out;
    const double *expanded = (double *)done->expanded->data;
    size_t runs = done->expanded->len, hardest = 0, steps = 0;
    size_t queries = queries_up_to(here->words, here->run->pairs ? here->run->pairs : runs);
    for (size_t i = 0; i < queries; i++) {
        const query *pair = query_number(here, i);
        steps += (size_t)MAX(reference_steps(here->oracle, pair->begin, pair->target), 0);
        hardest = expanded[i] > expanded[hardest] ? i : hardest;
    }
    /* As for our own rows, a round's time is scaled from its own queries to a mean one. */
    double samples[ROUNDS], mean = sum_of(done->expanded, 0, queries) / (double)queries;
    for (size_t round = 0; round < ROUNDS; round++) {
        size_t first = round * runs / ROUNDS, end = (round + 1) * runs / ROUNDS;
        samples[round] = sum_of(done->nanoseconds, first, end) * (mean + 1) /
                         (sum_of(done->expanded, first, end) + (double)(end - first));
    }
    IN_NEW_REGION;
    json_object_set_new(out, "expanded", json_numbers(expanded, queries));
    json_object_set_new(out, "samples", json_numbers(samples, ROUNDS));
    json_object_set_new(out, "steps", json_integer((json_int_t)steps));
    json_object_set_new(out, "peak_bytes", /* NAN adds no key */
                        json_real(weigh_part(&here->file, done->asked, query_number(here, hardest),
                                             (size_t)expanded[hardest])));
    return out;
}

static bool is_no_easier(const test_list *list, const test_list *earlier) {
    return list->kind == earlier->kind && list->size >= earlier->size &&
           list->branching >= earlier->branching && list->steps >= earlier->steps &&
           !list->branching == !earlier->branching && !list->steps == !earlier->steps;
}

/* `failed` holds the lists that the part did not finish. */
static json_t *measure_part(const visit *here, tally so_far, vector *failed) {
    for (size_t i = 0; i < failed->count; i++)
        if (is_no_easier(here->list, failed->items[i]))
            rule_out(&so_far.row, ROW_SKIPPED, "it did not finish an easier list");
    g_autoptr(GArray) expanded = g_array_new(FALSE, FALSE, sizeof(double)),
                      times = g_array_new(FALSE, FALSE, sizeof(double));
    so_far.expanded = expanded;
    so_far.nanoseconds = times;
    if (so_far.row.status == ROW_OK)
        ask_queries(here, &so_far);
    if (so_far.row.status == ROW_BUDGET || so_far.row.status == ROW_WRONG)
        vector_add(failed, here->list);
    return interrupted() ? json_null() : row_to_send(here, &so_far);
}

static bool takes_list(const lab_job *job, const test_list *list) {
    return job->entry->on_every_list || list->branching ||
           (!list->grid_only && list->kind == job->run->featured->kind);
}

/* In a worker. Returns a row or null for each list and part. */
static json_t *measure_file(size_t number, const void *data) {
    const lab_job *job = data;
    const lab_entry *entry = job->entry;
    const vector *parts = ((const verdict *)job->run->guests->pdata[number])->parts;
    json_t *rows = json_array();
    if (!is_for_the_lab(job->run->guests->pdata[number]))
        return rows;
    visit here = {.run = job->run,
                  .file = lab_file_open(entry->paths->pdata[number], entry->rules, entry->running,
                                        entry->seconds)};
    vector *failed = vector_new();
    while (failed->count < parts->count)
        vector_add(failed, vector_new());
    for (size_t l = 0; l < job->run->lists->len && is_ready(here.file.built) && !interrupted();
         l++) {
        IN_NEW_REGION;
        test_list list = *(here.list = job->run->lists->pdata[l]);
        g_autoptr(workload) words = here.words =
            takes_list(job, &list) ? make_workload(job->run, &list) : NULL;
        if (words) {
            use_words(&here.file, AS_VECTOR(words->words));
            here.oracle = reference_new(AS_VECTOR(words->words), NULL);
        }
        for (size_t p = 0; p < parts->count; p++) {
            const verdict *checked = parts->items[p];
            tally start = {.asked = part_at(entry->rules, p), .keeps_state = checked->keeps_state};
            json_array_append_new(rows, words && checked->passed
                                            ? measure_part(&here, start, failed->items[p])
                                            : json_null());
        }
        g_clear_pointer(&here.oracle, reference_free);
    }
    bool is_whole = is_ready(here.file.built);
    lab_file_close(&here.file);
    return is_whole ? rows : NULL;
}

static bench_row received_row(const json_t *sent, bench_row row) {
    row.status = (row_status)number_at(sent, "status");
    g_strlcpy(row.reason, text_at(sent, "reason"), sizeof row.reason);
    if (row.status != ROW_OK)
        return row;
    const json_t *expanded = json_object_get(sent, "expanded");
    row.queries = row.finished = json_array_size(expanded);
    row.counts[EXPANDED] = g_array_new(FALSE, FALSE, sizeof(double));
    for (size_t i = 0; i < row.queries; i++)
        g_array_append_vals(row.counts[EXPANDED],
                            &(double){json_number_value(json_array_get(expanded, i))}, 1);
    row.expanded = (uint64_t)sum_of(row.counts[EXPANDED], 0, row.queries);
    row.means[EXPANDED] = row.means[EFFORT] =
        mean_of((double *)row.counts[EXPANDED]->data, row.queries, row.list->population);
    row.steps = row.shortest_steps = (uint64_t)number_at(sent, "steps");
    row.peak_bytes = json_object_get(sent, "peak_bytes") ? number_at(sent, "peak_bytes") : NAN;
    for (size_t round = 0; round < ROUNDS; round++)
        row.search_samples[round] =
            json_number_value(json_array_get(json_object_get(sent, "samples"), round));
    summarize_times(&row);
    return row;
}

void measure_lab(experiment *run, const lab_entry *entry) {
    json_t *files = run_in_workers(measure_file, &(lab_job){run, entry}, entry->paths->len, 1,
                                   "measuring your searches");
    size_t parts = entry->rules->parts->count;
    for (size_t f = 0; f < entry->paths->len && !interrupted(); f++) {
        const json_t *rows = json_array_get(files, f);
        if (!json_is_array(rows))
            fail("%s could not be raced: its driver failed", (char *)entry->paths->pdata[f]);
        for (size_t p = 0; p < parts; p++) {
            const part *asked = part_at(entry->rules, p);
            bench_row row = {.guest = contender_name(entry->paths, entry->paths->pdata[f], asked),
                             .lab_part = asked->name};
            for (size_t i = p; i < json_array_size(rows); i += parts) {
                row.list = run->lists->pdata[i / parts];
                if (json_is_object(json_array_get(rows, i)))
                    g_array_append_vals(
                        run->rows, (bench_row[]){received_row(json_array_get(rows, i), row)}, 1);
            }
        }
    }
    json_decref(files);
}
