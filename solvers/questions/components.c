#include "core/add_drop.h"
#include "questions/survey.h"

#include <stdlib.h>

/* Searches outwards from queue[0], and returns how many words are then in the queue. */
static size_t flood(wl_id *queue, bool *seen, const wl_index *index, wl_probe *probe,
                    wl_budget *budget, uint64_t *degrees) {
    size_t count = 1;
    for (size_t done = 0; done < count && wl_budget_allows(budget, probe->compared); done++) {
        wl_id word = queue[done];
        wl_span neighbors = wl_find(index, word, probe);
        *degrees += neighbors.count;
        for (size_t i = 0; i < neighbors.count; i++) {
            if (!seen[neighbors.ids[i]]) {
                seen[neighbors.ids[i]] = true;
                queue[count++] = neighbors.ids[i];
            }
        }
    }
    return count;
}

static void find_islands(wl_islands *islands, bool *seen, wl_probe *probe, wl_budget *budget) {
    wl_survey *found = &islands->found;
    uint64_t degrees = 0;
    for (wl_id word = 0; word < islands->index->dictionary->count && !budget->stopped; word++) {
        if (seen[word])
            continue;
        uint32_t start = islands->starts[found->components];
        wl_id *queue = islands->words + start;
        seen[queue[0] = word] = true;
        wl_span island = {queue, flood(queue, seen, islands->index, probe, budget, &degrees)};
        islands->starts[++found->components] = start + (uint32_t)island.count;
        found->isolated += island.count == 1;
        if (island.count > found->largest.count)
            found->largest = island;
    }
    found->edges = degrees / 2;
}

wl_error wl_find_islands(wl_islands **out, const wl_index *index, wl_budget *budget) {
    *out = NULL;
    wl_islands *islands = malloc(sizeof *islands);
    if (!islands)
        return WL_ERROR_MEMORY;
    size_t words = index->dictionary->count;
    *islands = (wl_islands){.index = index,
                            .words = calloc(words + 1, sizeof(wl_id)),
                            .starts = calloc(words + 1, sizeof(uint32_t))};
    bool *seen = calloc(words + 1, sizeof *seen);
    wl_probe probe = {.found = malloc((words + WL_SLACK) * sizeof(wl_id))};
    wl_error error = WL_ERROR_MEMORY;
    if (islands->words && islands->starts && seen && probe.found) {
        find_islands(islands, seen, &probe, budget);
        error = wl_budget_charge(budget, probe.compared) ? WL_OK : WL_ERROR_BUDGET;
    }
    free(seen);
    free(probe.found);
    if (error)
        wl_survey_free(&islands->found);
    else
        *out = islands;
    return error;
}

wl_error wl_survey_new(wl_survey **out, const wl_index *index, const wl_options *options) {
    wl_budget budget;
    wl_budget_start(&budget, options);
    wl_islands *islands;
    wl_error error = wl_find_islands(&islands, index, &budget);
    *out = error ? NULL : &islands->found;
    return error;
}

void wl_survey_free(wl_survey *survey) {
    wl_islands *islands = (wl_islands *)survey;
    if (!islands)
        return;
    free(islands->words);
    free(islands->starts);
    free(islands->pairs_by_steps);
    free(islands);
}
