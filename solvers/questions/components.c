#include "questions/components.h"

#include <stdlib.h>

/* Searches outwards from queue[0], and returns how many words are then in the queue. */
static size_t flood(wl_id *queue, bool *seen, const wl_index *index, wl_probe *probe,
                    wl_budget *budget, uint64_t *degrees) {
    size_t count = 1;
    for (size_t done = 0; done < count && wl_budget_allows(budget, probe->compared); done++) {
        wl_id word = queue[done];
        probe->letters = wl_letters_of(index->dictionary, word);
        wl_span neighbors = index->finder->find(index, word, probe);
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

wl_error wl_components_find(wl_components *components, const wl_index *index, wl_budget *budget) {
    size_t words = index->dictionary->count;
    *components = (wl_components){.words = calloc(words + 1, sizeof(wl_id)),
                                  .starts = calloc(words + 1, sizeof(uint32_t))};
    bool *seen = calloc(words + 1, sizeof *seen);
    wl_probe probe = {.found = malloc((words + WL_SLACK) * sizeof(wl_id))};
    bool allocated = components->words && components->starts && seen && probe.found;

    uint64_t degrees = 0;
    for (wl_id word = 0; allocated && word < words && !budget->stopped; word++) {
        if (seen[word])
            continue;
        uint32_t start = components->starts[components->count];
        wl_id *queue = components->words + start;
        seen[queue[0] = word] = true;
        wl_span island = {queue, flood(queue, seen, index, &probe, budget, &degrees)};
        components->starts[++components->count] = start + (uint32_t)island.count;
        components->isolated += island.count == 1;
        if (island.count > components->largest.count)
            components->largest = island;
    }
    components->edges = degrees / 2;
    free(seen);
    free(probe.found);
    if (!allocated)
        return WL_ERROR_MEMORY;
    return budget->stopped ? WL_ERROR_BUDGET : WL_OK;
}

void wl_components_free(wl_components *components) {
    free(components->words);
    free(components->starts);
}
