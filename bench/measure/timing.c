#include "measure/timing.h"

#include "measure/turns.h"
#include "support/clock.h"
#include "support/console.h"

#include <math.h>

/* A batch lasts long enough for the clock's own cost not to matter. */
static const double BUILDING_SECONDS = 0.0001, LEAST_EFFORT = 2e4;
/* A longer batch would tell no more. A query of over WARM_BELOW fills the caches by itself. */
static const double MOST_EFFORT = 5e5, WARM_BELOW = 2e5;

/* The first releases had no more queries, and timed them all in every round. With so few we do the
 * same, so that their results still serve as baselines. */
enum { RELEASED_PAIRS = 16 };

typedef enum { QUERIES, BUILDING, PRECOMPUTING, GUEST } task_kind;

typedef struct {
    task_kind kind;
    bench_row *row; /* for BUILDING, the first that has the finder */
    size_t repeats; /* of building or precomputing, to fill a batch; 0 until that is known */
} task;

struct timer {
    arena *place;
    bench_row *rows;
    size_t count, rounds_done;
    GPtrArray *tasks;
    rng random;
    double yardstick[ROUNDS];
};

/* Asks `count` queries from number `first` on, round and round. Returns the seconds. */
static double time_queries(arena *place, const bench_row *row, size_t first, size_t count) {
    /* They finished within the budget once, so a slow moment must not cut them short now. */
    const wl_options patient = {
        .solver = row->solver->name, .timeout = G_MAXDOUBLE, .cancelled = watch_work};
    wl_search *search = index_for(place, row->finder)->search;
    double start = seconds_now();
    for (size_t q = first; count > 0; count--, q = q + 1 < row->queries ? q + 1 : 0) {
        const known_query *asked = known_query_at(place, q);
        wl_result result;
        require(wl_solve_ids(search, asked->begin, asked->target, &patient, &result));
    }
    return seconds_now() - start;
}

/* Each round has queries of its own. A batch may hold harder or easier ones than the mean, so its
 * time is scaled by the effort that was counted for them. */
static double sample_queries(arena *place, const bench_row *row, size_t round) {
    double mean = row->means[EFFORT].value, share = (double)row->queries / ROUNDS;
    bool all = row->list->pairs <= RELEASED_PAIRS;
    size_t first = round * row->queries / ROUNDS;
    size_t count = (size_t)ceil(
        fmax(LEAST_EFFORT / mean, all ? (double)row->queries : fmin(share, MOST_EFFORT / mean)));
    /* The last contender has filled the caches with its own data. Other queries bring ours back. */
    size_t warming = mean > WARM_BELOW ? 0
                     : all             ? row->queries
                                       : (size_t)ceil(fmin((double)count / 2, WARM_BELOW / mean));
    time_queries(place, row, (first + row->queries - warming % row->queries) % row->queries,
                 warming);
    double seconds = time_queries(place, row, first, count), effort = 0;
    for (size_t i = 0; i < count; i++)
        effort += g_array_index(row->counts[EFFORT], double, (first + i) % row->queries);
    return seconds * 1e9 * mean / effort;
}

/* An index keeps what was precomputed for it, so each time needs a new one, which is not timed. */
static double time_preparing(const arena *place, const task *job) {
    const wl_options patient = {.neighbors = job->row->finder->name, .timeout = G_MAXDOUBLE};
    double seconds = 0;
    for (size_t i = 0; i < job->repeats; i++) {
        double start = seconds_now();
        wl_dictionary *dictionary = dictionary_of(place->words->words, place->words->length);
        wl_index *index;
        require(wl_index_new(&index, dictionary, &patient));
        if (job->kind == PRECOMPUTING) {
            start = seconds_now();
            precompute(place, index, job->row->solver, NULL);
            seconds += seconds_now() - start;
        }
        wl_index_free(index);
        wl_dictionary_free(dictionary);
        seconds += job->kind == BUILDING ? seconds_now() - start : 0;
    }
    return seconds;
}

static double sample_preparing(const arena *place, task *job) {
    job->repeats = MAX(job->repeats, 1);
    double seconds = time_preparing(place, job);
    while (seconds < BUILDING_SECONDS) {
        job->repeats *= 2;
        seconds = time_preparing(place, job);
    }
    return seconds * 1e9 / (double)job->repeats;
}

static void take_turn(arena *place, task *job, size_t round) {
    bench_row *row = job->row;
    switch (job->kind) {
    case QUERIES: row->search_samples[round] = sample_queries(place, row, round); break;
    case BUILDING: row->build_samples[round] = sample_preparing(place, job); break;
    case PRECOMPUTING: row->prepare_samples[round] = sample_preparing(place, job); break;
    case GUEST:
        if (row->status == ROW_OK)
            time_guest(place->run, row, round);
    }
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

/* The first of the rows that has this one's finder. Its building stands for them all. */
static bench_row *builder_of(bench_row *rows, const bench_row *row) {
    while (rows->status != ROW_OK || rows->finder != row->finder)
        rows++;
    return rows;
}

static void add_task(GPtrArray *tasks, task_kind kind, bench_row *row) {
    g_ptr_array_add(tasks, g_memdup2(&(task){kind, row, 0}, sizeof(task)));
}

void summarize_times(bench_row *row) {
    double totals[ROUNDS];
    for (size_t i = 0; i < ROUNDS; i++)
        totals[i] = row->build_samples[i] + row->prepare_samples[i] + row->search_samples[i];
    row->search = median_of(row->search_samples, ROUNDS);
    row->build = median_of(row->build_samples, ROUNDS);
    row->prepare = median_of(row->prepare_samples, ROUNDS);
    row->total = median_of(totals, ROUNDS);
    if (row->guest &&
        !row->lab_part) /* its samples are not scaled, so they hold the choice already */
        return;
    estimate choice = scaled(row->means[EFFORT], 1 / row->means[EFFORT].value);
    row->total = product_of(row->total, damped(choice, row->search.value / row->total.value));
    row->search = product_of(row->search, choice);
}

timer *timer_new(arena *place, bench_row *rows, size_t count) {
    GPtrArray *tasks = g_ptr_array_new_with_free_func(g_free);
    for (bench_row *row = rows; row < rows + count; row++) {
        if (row->status != ROW_OK)
            continue;
        add_task(tasks, row->guest ? GUEST : QUERIES, row);
        if (row->solver && builder_of(rows, row) == row)
            add_task(tasks, BUILDING, row);
        if (precomputes(row))
            add_task(tasks, PRECOMPUTING, row);
    }
    timer made = {.place = place,
                  .rows = rows,
                  .count = count,
                  .tasks = tasks,
                  .random = {place->run->seed + place->list->size}};
    return g_memdup2(&made, sizeof made);
}

void timer_advance(timer *clock, size_t rounds) {
    for (; clock->rounds_done < MIN(rounds, ROUNDS); clock->rounds_done++) {
        clock->yardstick[clock->rounds_done] = time_yardstick();
        random_shuffle(&clock->random, clock->tasks->pdata, clock->tasks->len);
        for (size_t i = 0; i < clock->tasks->len && !interrupted(); i++)
            take_turn(clock->place, clock->tasks->pdata[i], clock->rounds_done);
    }
}

void timer_finish(timer *clock) {
    timer_advance(clock, ROUNDS);
    clock->place->list->yardstick = median_of(clock->yardstick, ROUNDS).value;
    for (bench_row *row = clock->rows; row < clock->rows + clock->count; row++) {
        if (row->status != ROW_OK)
            continue;
        memmove(row->build_samples, builder_of(clock->rows, row)->build_samples,
                sizeof row->build_samples);
        summarize_times(row);
    }
    g_ptr_array_unref(clock->tasks);
    g_free(clock);
}
