/* Every distance, an island at a time. Threads take its words in turn, as sources.
 *
 * Searching from 256 sources at once takes a pass over the island for each step, and searching from
 * each in turn takes a pass for each source. So the first is for islands that are few steps across,
 * as real lists are, and the second for long ones, where the first would be cubic. */
#include "core/build.h"
#include "core/team.h"
#include "neighbors/finders.h"
#include "questions/survey.h"
#include "questions/sweep.h"

#include <stdlib.h>
#include <string.h>

enum { COMPARISONS_BETWEEN_REPORTS = 1 << 14 };

typedef struct measuring measuring;

typedef struct {
    wl_sweep sweep; /* first, so that a pointer to it is a pointer to the whole */
    measuring *shared;
    wl_team *team;
    uint64_t unreported;
} worker;

struct measuring {
    wl_islands *islands;
    wl_island island;
    bool many_at_once;
    worker workers[WL_MAX_TEAM];
    size_t threads;

    /* The team's lock is over the rest, and over islands->found. */
    wl_budget *budget;
    uint64_t compared;
    size_t next_source;
};

static bool may_go_on(wl_sweep *sweep, size_t compared) {
    worker *self = (worker *)sweep;
    self->unreported += compared;
    if (self->unreported < COMPARISONS_BETWEEN_REPORTS)
        return true;
    wl_team_lock(self->team);
    self->shared->compared += self->unreported;
    bool allowed = wl_budget_allows(self->shared->budget, self->shared->compared);
    wl_team_unlock(self->team);
    self->unreported = 0;
    return allowed;
}

/* Some of an island's hardest pairs are `steps` apart, and `word` is an end of one. */
typedef struct {
    size_t steps;
    wl_id word;
} hardship;

static hardship harder(hardship a, hardship b) {
    return a.steps > b.steps || (a.steps == b.steps && a.word < b.word) ? a : b;
}

static hardship sweep_from(worker *self, size_t first) {
    wl_sweep *sweep = &self->sweep;
    const wl_island *island = sweep->island;
    if (self->shared->many_at_once) {
        wl_sweep_many(sweep, first);
        return (hardship){sweep->steps, sweep->farthest};
    }
    hardship hardest = {0};
    for (size_t i = first; i < first + WL_SOURCES && i < island->words.count &&
                           may_go_on(sweep, island->starts[island->nodes]);
         i++) {
        wl_sweep_one(sweep, island->words.ids[i]);
        hardest = harder(hardest, (hardship){sweep->steps, sweep->farthest});
    }
    return hardest;
}

static void take_sources(void *data, wl_team *team, size_t member) {
    measuring *shared = data;
    wl_islands *islands = shared->islands;
    wl_survey *found = &islands->found;
    wl_span words = shared->island.words;
    worker *self = &shared->workers[member];
    self->team = team;
    wl_team_lock(team);
    while (shared->next_source < words.count && !shared->budget->stopped) {
        size_t first = shared->next_source;
        shared->next_source += WL_SOURCES;
        found->done =
            (double)(words.ids + first - islands->words) / islands->starts[found->components];
        wl_team_unlock(team);
        hardship hardest = sweep_from(self, first);
        wl_team_lock(team);
        hardest = harder(hardest, (hardship){found->diameter, found->hardest[0]});
        found->diameter = hardest.steps;
        found->hardest[0] = hardest.word;
    }
    wl_team_unlock(team);
}

/* A search whose pairs are not counted. It leaves its result in the sweep. */
static const wl_sweep *try_sweep(measuring *shared, wl_id source, wl_sweep *trial) {
    *trial = shared->workers[0].sweep;
    trial->table = NULL;
    trial->pairs_by_steps = shared->islands->pairs_by_steps; /* cleared before it is used */
    wl_sweep_one(trial, source);
    return trial;
}

static void measure_island(measuring *shared, wl_span words) {
    wl_survey *found = &shared->islands->found;
    wl_sweep trial;
    wl_island_lay_out(&shared->island, words, false);
    /* No pair is more than twice as far apart as the first word is from the farthest. */
    size_t most_steps = 2 * try_sweep(shared, words.ids[0], &trial)->steps;
    shared->many_at_once = most_steps < words.count && most_steps < WL_SOURCES;
    if (shared->many_at_once && words.count > WL_SOURCES)
        wl_island_lay_out(&shared->island, words, true);

    hardship before = {found->diameter, found->hardest[0]};
    size_t batches = (words.count + WL_SOURCES - 1) / WL_SOURCES;
    shared->next_source = 0;
    wl_team_run(batches < shared->threads ? batches : shared->threads, take_sources, shared);
    if (!shared->budget->stopped &&
        (found->diameter != before.steps || found->hardest[0] != before.word))
        found->hardest[1] = try_sweep(shared, found->hardest[0], &trial)->farthest;
}

static void add_up_pairs(const measuring *shared) {
    wl_islands *islands = shared->islands;
    memset(islands->pairs_by_steps, 0, islands->found.largest.count * sizeof(uint64_t));
    for (size_t k = 0; k < islands->found.diameter; k++) {
        for (size_t i = 0; i < shared->threads; i++)
            islands->pairs_by_steps[k] += shared->workers[i].sweep.pairs_by_steps[k];
        islands->pairs_by_steps[k] /= 2; /* each pair was found from both ends */
    }
}

wl_error wl_measure_islands(wl_islands *islands, const wl_index *buckets, wl_distance_table *table,
                            size_t threads, wl_budget *budget) {
    wl_survey *found = &islands->found;
    size_t most_words = found->largest.count;
    free(islands->pairs_by_steps);
    found->pairs_by_steps = islands->pairs_by_steps = calloc(most_words + 1, sizeof(uint64_t));
    found->diameter = found->hardest[0] = found->hardest[1] = 0;
    measuring shared = {.islands = islands, .budget = budget, .threads = 1};
    while (shared.threads < threads && shared.threads < WL_MAX_TEAM &&
           shared.threads * WL_SOURCES < most_words)
        shared.threads++;

    wl_error error = islands->pairs_by_steps
                         ? wl_island_reserve(&shared.island, buckets, most_words)
                         : WL_ERROR_MEMORY;
    for (size_t i = 0; i < shared.threads && !error; i++) {
        shared.workers[i] =
            (worker){.sweep = {.island = &shared.island, .table = table, .may_go_on = may_go_on},
                     .shared = &shared};
        error = wl_sweep_reserve(&shared.workers[i].sweep, most_words);
    }
    for (size_t i = 0; i < found->components && !error && !budget->stopped; i++)
        if (wl_island_words(islands, i).count > 1)
            measure_island(&shared, wl_island_words(islands, i));
    if (!error)
        add_up_pairs(&shared);
    for (size_t i = 0; i < shared.threads; i++)
        wl_sweep_clear(&shared.workers[i].sweep);
    wl_island_clear(&shared.island);
    return !error && budget->stopped ? WL_ERROR_BUDGET : error;
}

wl_error wl_survey_distances(wl_survey *survey, size_t threads, const wl_options *options) {
    wl_islands *islands = (wl_islands *)survey;
    wl_budget budget;
    wl_budget_start(&budget, options);
    if (islands->index->finder == &wl_buckets)
        return wl_measure_islands(islands, islands->index, NULL, threads, &budget);
    wl_index *buckets;
    wl_error error = wl_index_build(&buckets, islands->index->dictionary, &wl_buckets, &budget);
    if (!error)
        error = wl_measure_islands(islands, buckets, NULL, threads, &budget);
    wl_index_free(buckets);
    return error;
}
