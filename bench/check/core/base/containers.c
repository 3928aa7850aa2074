#include "check/core/base/containers.h"

#include <string.h>

enum { FIRST_ROOM = 16 };

vector *vector_new(void) {
    vector made = {allocate(FIRST_ROOM * sizeof(void *)), 0, FIRST_ROOM};
    return COPY_OF(made);
}

vector *vector_copy(const vector *from) {
    vector *made = vector_new();
    vector_add_all(made, from);
    return made;
}

void vector_insert(vector *into, size_t place, const void *item) {
    if (into->count == into->room)
        into->items = reallocate(into->items, (into->room *= 2) * sizeof(void *));
    memmove(into->items + place + 1, into->items + place, (into->count++ - place) * sizeof(void *));
    into->items[place] = (void *)item;
}

void vector_add(vector *into, const void *item) {
    vector_insert(into, into->count, item);
}

void vector_add_all(vector *into, const vector *from) {
    for (size_t i = 0; i < from->count; i++)
        vector_add(into, from->items[i]);
}

void *vector_remove(vector *from, size_t place, size_t count) {
    void *first = from->items[place];
    from->count -= count;
    memmove(from->items + place, from->items + place + count,
            (from->count - place) * sizeof(void *));
    return first;
}

struct text_map {
    map_entry *slots; /* never more than half full; their number is a power of 2 */
    size_t count, room;
};

text_map *map_new(void) {
    text_map made = {allocate(FIRST_ROOM * sizeof(map_entry)), 0, FIRST_ROOM};
    return COPY_OF(made);
}

/* The slot that has the key, or the empty one where it would go. The hash is FNV-1a. */
static map_entry *slot_for(const text_map *in, const char *key) {
    uint32_t hash = 2166136261U;
    for (const char *at = key; *at; at++)
        hash = (hash ^ (unsigned char)*at) * 16777619U;
    size_t place = (hash ^ hash >> 16) & (in->room - 1);
    while (in->slots[place].key && strcmp(in->slots[place].key, key) != 0)
        place = (place + 1) & (in->room - 1);
    return &in->slots[place];
}

map_entry *map_find(const text_map *in, const char *key) {
    map_entry *slot = slot_for(in, key);
    return slot->key ? slot : NULL;
}

static void grow(text_map *full) {
    IN_NEW_REGION;
    size_t old_room = full->room;
    const map_entry *old = copy_of_bytes(full->slots, old_room * sizeof *old);
    full->room *= 4;
    full->slots =
        memset(reallocate(full->slots, full->room * sizeof *old), 0, full->room * sizeof *old);
    for (size_t i = 0; i < old_room; i++)
        if (old[i].key)
            *slot_for(full, old[i].key) = old[i];
}

bool map_add(text_map *into, const char *key, const void *value) {
    map_entry *slot = slot_for(into, key);
    if (slot->key)
        return false;
    *slot = (map_entry){key, value};
    if (2 * ++into->count > into->room)
        grow(into);
    return true;
}
