#include "measure/measure.h"

#include "measure/turns.h"
#include "support/clock.h"
#include "support/console.h"
#include "support/text.h"

#include <math.h>

/* A batch lasts long enough for the clock's own cost not to matter. */
static const double BATCH_SECONDS = 0.0002;

/* Building may compare this many times what a query may, as it is done once for all of them. */
enum { BUILD_ALLOWANCE = 8 };

typedef struct {
    const experiment *run;
    const workload *words;
    wl_dictionary *dictionary;
    size_t queries;
    wl_id ends[QUERIES][2];
    int steps[QUERIES];
} arena;

/* Something to time: a row's queries or, with no solver, the building of its finder's index. */
typedef struct {
    bench_row *guest; /* if it has this, then nothing else */
    const wl_solver_info *solver;
    const wl_finder_info *finder;
    bool precomputing; /* in place of the queries, it times what the solver does before them */
    wl_index *index;   /* the building task owns both */
    wl_search *search;
    wl_error failure;
    size_t repeats;
    bool is_short;
    double samples[SAMPLES];
} task;

void rule_out(bench_row *row, row_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    row->status = status;
    g_vsnprintf(row->reason, sizeof row->reason, format, arguments);
    va_end(arguments);
}

static void summarize(bench_row *row) {
    double totals[SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++)
        totals[i] = row->build_samples[i] + row->prepare_samples[i] + row->search_samples[i];
    row->search = median_of(row->search_samples, SAMPLES);
    row->build = median_of(row->build_samples, SAMPLES);
    row->prepare = median_of(row->prepare_samples, SAMPLES);
    row->total = median_of(totals, SAMPLES);
}

static void describe_list(test_list *list, arena *place, reference *oracle) {
    g_autofree char *hash = workload_hash(place->words);
    double steps = 0, ladders = 0;
    for (size_t q = 0; q < place->queries; q++) {
        const query *asked = query_at(place->words->queries, q);
        place->ends[q][0] = wl_dictionary_find(place->dictionary, asked->begin);
        place->ends[q][1] = wl_dictionary_find(place->dictionary, asked->target);
        place->steps[q] = reference_steps(oracle, asked->begin, asked->target);
        steps += MAX(place->steps[q], 0);
        ladders += place->steps[q] != NO_LADDER;
    }
    g_strlcpy(list->hash, hash, sizeof list->hash);
    list->queries = place->queries;
    list->mean_degree = 2 * (double)reference_edges(oracle) / (double)list->size;
    list->mean_steps = ladders > 0 ? steps / ladders : NAN;
}

static wl_error build_index(const arena *place, const wl_dictionary *dictionary,
                            const wl_finder_info *finder, wl_index **index) {
    wl_options limits = place->run->budget;
    limits.max_compared = BUILD_ALLOWANCE * limits.max_compared;
    limits.neighbors = finder->name;
    return wl_index_new(index, dictionary, &limits);
}

static wl_error precompute(const arena *place, const wl_index *index, const wl_solver_info *solver,
                           uint64_t *bytes) {
    wl_options limits = place->run->budget;
    limits.max_compared = BUILD_ALLOWANCE * limits.max_compared;
    limits.solver = solver->name;
    wl_error failure = wl_index_prepare(index, &limits, g_get_num_processors(), bytes);
    if (failure == WL_ERROR_MEMORY)
        require(failure);
    return failure;
}

/* An index keeps what was precomputed for it, so each time needs a new one, which is not timed. */
static double time_precomputing(const arena *place, const task *job) {
    double seconds = 0;
    for (size_t i = 0; i < job->repeats; i++) {
        wl_index *index;
        const wl_options patient = {.neighbors = job->finder->name, .timeout = G_MAXDOUBLE};
        require(wl_index_new(&index, place->dictionary, &patient));
        double start = seconds_now();
        precompute(place, index, job->solver, NULL);
        seconds += seconds_now() - start;
        wl_index_free(index);
    }
    return seconds;
}

/* Runs each query once, untimed: this verifies the answers, counts the work, and warms up. */
static void verify(arena *place, const reference *oracle, wl_search *search, bench_row *row) {
    wl_options budget = place->run->budget;
    budget.solver = row->solver->name;
    if (row->finder == wl_finder_named("scan-simd")) /* it makes that many comparisons at once */
        budget.max_compared *= 16;
    for (size_t q = 0; q < place->queries && row->status == ROW_OK; q++) {
        const query *asked = query_at(place->words->queries, q);
        wl_result result;
        require(wl_solve_ids(search, place->ends[q][0], place->ends[q][1], &budget, &result));
        const char *objection = reference_objection(
            oracle, asked->begin, asked->target, place->steps[q], row->solver->shortest, &result);
        if (objection)
            rule_out(row, ROW_WRONG, "%s, from %s to %s", objection, asked->begin, asked->target);
        else if (result.status == WL_BUDGET)
            rule_out(row, ROW_BUDGET, "%s", result.reason);
        row->expanded += result.expanded;
        row->compared += result.compared;
        row->steps += result.steps;
        row->peak_frontier = MAX(row->peak_frontier, result.peak_frontier);
        row->bytes = MAX(row->bytes, result.bytes);
    }
}

static void do_once(const arena *place, const task *job) {
    if (!job->solver) {
        wl_dictionary *dictionary = dictionary_of(place->words->words, place->words->length);
        wl_index *index;
        if (build_index(place, dictionary, job->finder, &index) == WL_ERROR_MEMORY)
            require(WL_ERROR_MEMORY);
        wl_index_free(index);
        wl_dictionary_free(dictionary);
        return;
    }
    /* They finished within the budget once, so a slow moment must not cut them short now. */
    const wl_options patient = {
        .solver = job->solver->name, .timeout = G_MAXDOUBLE, .cancelled = watch_work};
    for (size_t q = 0; q < place->queries; q++) {
        wl_result result;
        require(wl_solve_ids(job->search, place->ends[q][0], place->ends[q][1], &patient, &result));
    }
}

static double time_batch(const arena *place, const task *job) {
    if (job->precomputing)
        return time_precomputing(place, job);
    double start = seconds_now();
    for (size_t i = 0; i < job->repeats; i++)
        do_once(place, job);
    return seconds_now() - start;
}

/* `first_seconds` is how long the untimed run took. If that was long, once is a batch already. */
static void calibrate(const arena *place, task *job, double first_seconds) {
    job->repeats = 1;
    job->is_short = first_seconds < 10 * BATCH_SECONDS;
    while (job->is_short && time_batch(place, job) < BATCH_SECONDS && !interrupted())
        job->repeats *= 2;
}

/* Fixed work in the C library, which no change to this program can speed up or slow down. Its time
 * tells how fast the machine is at this moment. */
static double time_yardstick(void) {
    char text[64];
    double start = seconds_now();
    for (int i = 0; i < 1000; i++)
        g_snprintf(text, sizeof text, "%d %x %s", i, (unsigned)i, "ladder");
    return (seconds_now() - start) * 1e9;
}

static task *builder_for(const arena *place, GPtrArray *tasks, const wl_finder_info *finder) {
    for (size_t i = 0; i < tasks->len; i++) {
        task *job = tasks->pdata[i];
        if (!job->solver && job->finder == finder)
            return job;
    }
    task *job = g_new0(task, 1);
    g_ptr_array_add(tasks, job);
    double start = seconds_now();
    job->finder = finder;
    job->failure = build_index(place, place->dictionary, finder, &job->index);
    if (job->failure == WL_ERROR_MEMORY)
        require(job->failure);
    if (!job->failure) {
        calibrate(place, job, seconds_now() - start);
        require(wl_search_new(&job->search, job->index));
    }
    return job;
}

static void free_task(void *data) {
    task *job = data;
    if (!job->solver) {
        wl_search_free(job->search);
        wl_index_free(job->index);
    }
    g_free(job);
}

/* Builds what the row's solver precomputes, and adds the task that will time that. */
static void enter_precomputing(const arena *place, GPtrArray *tasks, bench_row *row) {
    uint64_t bytes = 0;
    double start = seconds_now();
    wl_error failure =
        precompute(place, builder_for(place, tasks, row->finder)->index, row->solver, &bytes);
    if (failure == WL_ERROR_INDEX_TOO_LARGE)
        rule_out(row, ROW_BUDGET, "its table would need %s, which is over the limit",
                 bytes_label((double)bytes).text);
    else if (failure)
        rule_out(row, ROW_BUDGET, "the budget ran out while building its table");
    if (failure)
        return;
    row->prepared_bytes = bytes;
    task job = {.solver = row->solver, .finder = row->finder, .precomputing = true};
    calibrate(place, &job, seconds_now() - start);
    g_ptr_array_add(tasks, g_memdup2(&job, sizeof job));
}

/* Adds the task that will time the row, unless it is ruled out. */
static void enter_row(arena *place, const reference *oracle, GPtrArray *tasks, bench_row *row) {
    const task *builder = builder_for(place, tasks, row->finder);
    if (builder->failure) {
        rule_out(row, ROW_BUDGET, "%s", index_failure(builder->failure));
        return;
    }
    if (precomputes(row))
        enter_precomputing(place, tasks, row);
    double start = seconds_now();
    verify(place, oracle, builder->search, row);
    if (row->status != ROW_OK)
        return;
    row->index_bytes = wl_index_bytes(builder->index);
    task *job = g_new(task, 1);
    *job = (task){.solver = row->solver, .finder = row->finder, .search = builder->search};
    calibrate(place, job, seconds_now() - start);
    g_ptr_array_add(tasks, job);
}

static void enter_guest_row(const arena *place, GPtrArray *tasks, bench_row *row) {
    enter_guest(place->run, row);
    if (row->status == ROW_OK)
        g_ptr_array_add(tasks, g_memdup2(&(task){.guest = row}, sizeof(task)));
}

static void take_turn(const arena *place, task *job, size_t round) {
    size_t units = job->repeats * (job->solver && !job->precomputing ? place->queries : 1);
    if (job->guest && job->guest->status == ROW_OK)
        time_guest(place->run, job->guest, round);
    if (job->is_short &&
        !job->precomputing) /* the last contender has filled the caches with its own data */
        do_once(place, job);
    if (units > 0)
        job->samples[round] = time_batch(place, job) * 1e9 / (double)units;
}

static void collect_samples(const GPtrArray *tasks, bench_row *row) {
    for (size_t i = 0; row->solver && i < tasks->len; i++) {
        const task *job = tasks->pdata[i];
        if (job->finder == row->finder && (!job->solver || job->solver == row->solver))
            memcpy(job->precomputing ? row->prepare_samples
                   : job->solver     ? row->search_samples
                                     : row->build_samples,
                   job->samples, sizeof job->samples);
    }
    summarize(row);
}

void measure_rows(const experiment *run, test_list *list, const workload *words, reference *oracle,
                  bench_row *rows, size_t count) {
    arena place = {.run = run,
                   .words = words,
                   .dictionary = dictionary_of(words->words, words->length),
                   .queries = words->queries->items->len};
    describe_list(list, &place, oracle);
    GPtrArray *tasks = g_ptr_array_new_with_free_func(free_task);
    for (size_t i = 0; i < count && !interrupted(); i++) {
        if (rows[i].status == ROW_OK && rows[i].guest)
            enter_guest_row(&place, tasks, &rows[i]);
        else if (rows[i].status == ROW_OK)
            enter_row(&place, oracle, tasks, &rows[i]);
    }

    /* Everyone takes a turn in each round, so a slow moment falls on all alike. */
    rng random = {run->seed + list->size};
    double yardstick[SAMPLES];
    for (size_t round = 0; round < SAMPLES; round++) {
        yardstick[round] = time_yardstick();
        random_shuffle(&random, tasks->pdata, tasks->len);
        for (size_t i = 0; i < tasks->len && !interrupted(); i++)
            take_turn(&place, tasks->pdata[i], round);
    }
    list->yardstick = median_of(yardstick, SAMPLES).value;
    for (size_t i = 0; i < count; i++)
        if (rows[i].status == ROW_OK)
            collect_samples(tasks, &rows[i]);
    g_ptr_array_unref(tasks);
    wl_dictionary_free(place.dictionary);
}
