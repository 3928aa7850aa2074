#include "questions/components.h"

#include "core/queue.h"

#include <stdlib.h>

static void flood(wl_queue *queue, bool *seen, const wl_index *index, wl_probe *probe,
                  wl_budget *budget, uint64_t *degrees) {
    while (wl_queue_size(queue) > 0 && wl_budget_allows(budget, probe->compared)) {
        wl_id word = wl_queue_pop(queue);
        probe->letters = wl_letters_of(index->dictionary, word);
        wl_span neighbors = index->finder->find(index, word, probe);
        *degrees += neighbors.count;
        for (size_t i = 0; i < neighbors.count; i++) {
            if (!seen[neighbors.ids[i]]) {
                seen[neighbors.ids[i]] = true;
                wl_queue_push(queue, neighbors.ids[i]);
            }
        }
    }
}

wl_error wl_components_find(wl_components *components, const wl_index *index, wl_budget *budget) {
    size_t words = index->dictionary->count;
    *components = (wl_components){.words = calloc(words + 1, sizeof(wl_id)),
                                  .starts = calloc(words + 1, sizeof(uint32_t))};
    bool *seen = calloc(words + 1, sizeof *seen);
    wl_probe probe = {.found = malloc((words + WL_SLACK) * sizeof(wl_id))};
    bool allocated = components->words && components->starts && seen && probe.found;

    /* The queue's own array ends up holding the islands, one after another. */
    wl_queue queue = {components->words, components->words};
    uint64_t degrees = 0;
    for (wl_id word = 0; allocated && word < words && !budget->stopped; word++) {
        if (seen[word])
            continue;
        wl_span island = {.ids = queue.tail};
        seen[word] = true;
        wl_queue_push(&queue, word);
        flood(&queue, seen, index, &probe, budget, &degrees);
        island.count = (size_t)(queue.tail - island.ids);
        components->starts[++components->count] = (uint32_t)(queue.tail - components->words);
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
