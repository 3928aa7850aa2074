/* A growing array and a hash table. Both hold pointers, and copy nothing that those point to. */
#ifndef BASE_CONTAINERS_H
#define BASE_CONTAINERS_H

#include "check/core/base/memory.h"

#include <stdbool.h>
#include <stdint.h>

#ifndef MIN
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#endif
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef struct {
    void **items;
    size_t count, room;
} vector;

/* Shows a GPtrArray as a vector, for reading only. */
#define AS_VECTOR(array) (&(const vector){(array)->pdata, (array)->len, 0})

vector *vector_new(void);
vector *vector_copy(const vector *from);
void vector_insert(vector *into, size_t place, const void *item);
void vector_add(vector *into, const void *item);
void vector_add_all(vector *into, const vector *from);

/* Takes out `count` items, and returns the first of them. */
void *vector_remove(vector *from, size_t place, size_t count);

typedef struct {
    const char *key;
    const void *value;
} map_entry;

typedef struct text_map text_map;

text_map *map_new(void);

/* NULL if the key is not there. The entry is valid until the next addition. */
map_entry *map_find(const text_map *in, const char *key);

/* Returns false, and changes nothing, if the key is there already. */
bool map_add(text_map *into, const char *key, const void *value);

#endif
