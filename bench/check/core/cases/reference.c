#include "check/core/cases/reference.h"

#include <limits.h>
#include <stdlib.h>

struct reference {
    region *memory;
    vector *words;
    reference_rules rules;
    char *pattern; /* scratch */
    size_t pattern_room;
    text_map *numbers;    /* word -> its place in `words` */
    text_map *buckets;    /* pattern -> its place in `first`; an entry is one letter of one word */
    size_t *entries;      /* for each word: its first entry; one more ends the last */
    size_t *first, *next; /* for each entry: the first and the next in its bucket, + 1 */
    int *owners;          /* for each entry: its word */
    int *steps, *parents, *queue;
    size_t queued;
    bool *opened; /* of first entries: has this search been through the bucket? */
    uint64_t edges;
};

/* In UTF-8, the later bytes of a letter start with the bits 10. */
static const char *next_letter(const char *at) {
    while ((*++at & 0xC0) == 0x80)
        continue;
    return at;
}

static int32_t letter_at(const char *at) {
    const char *end = *at ? next_letter(at) : at + 1;
    int32_t letter = *at & (end - at == 1 ? 0x7F : 0x7F >> (end - at));
    while (++at < end)
        letter = letter << 6 | (*at & 0x3F);
    return letter;
}

/* `word`, with `middle` in place of the text from `from` to `to`. Valid until the next call. */
static const char *splice(reference *oracle, const char *word, const char *from, const char *middle,
                          const char *to) {
    size_t kept = (size_t)(from - word), size = strlen(word) + 2;
    if (size > oracle->pattern_room)
        oracle->pattern = reallocate(oracle->pattern, oracle->pattern_room = size);
    memcpy(oracle->pattern, word, kept);
    stpcpy(stpcpy(oracle->pattern + kept, middle), to);
    return oracle->pattern;
}

/* Its first entry + 1, or 0. */
static size_t bucket_of(const reference *oracle, const char *pattern) {
    const map_entry *found = map_find(oracle->buckets, pattern);
    return found ? *(const size_t *)found->value : 0;
}

/* -1 if it is not listed. */
static int number_of(const reference *oracle, const char *word) {
    const map_entry *found = map_find(oracle->numbers, word);
    return found ? (int)((void *const *)found->value - oracle->words->items) : -1;
}

static bool is_banned(const reference *oracle, const char *word) {
    const vector *avoid = oracle->rules.avoid;
    return avoid && text_place(avoid, word) < avoid->count;
}

static void fill_buckets(reference *oracle) {
    size_t *sizes = allocate((oracle->entries[oracle->words->count] + 1) * sizeof *sizes);
    for (size_t word = 0, entry = 0; word < oracle->words->count; word++) {
        const char *text = oracle->words->items[word];
        map_add(oracle->numbers, text, &oracle->words->items[word]);
        for (const char *at = text; *at; at = next_letter(at), entry++) {
            const char *key = splice(oracle, text, at, "*", next_letter(at));
            size_t first = bucket_of(oracle, key);
            if (first) {
                oracle->next[entry] = oracle->next[first - 1];
                oracle->next[first - 1] = entry + 1;
            } else {
                first = entry + 1;
                map_add(oracle->buckets, text_copy(key), &oracle->first[entry]);
            }
            oracle->first[entry] = first;
            oracle->owners[entry] = (int)word;
            oracle->edges += sizes[first]++;
        }
    }
}

/* Dropping either o of "cool" gives one word, and so one edge. */
static void count_drops(reference *oracle) {
    for (size_t word = 0; word < oracle->words->count; word++) {
        const char *text = oracle->words->items[word];
        for (const char *at = text; *at; at = next_letter(at)) {
            const char *after = next_letter(at);
            oracle->edges += letter_at(at) != letter_at(after) &&
                             number_of(oracle, splice(oracle, text, at, "", after)) >= 0;
        }
    }
}

reference *reference_new(const vector *words, const reference_rules *rules) {
    region *memory = region_open();
    size_t count = words->count + 1, *starts = allocate(count * sizeof *starts), entries = 1;
    for (size_t word = 0; word < words->count; starts[++word] = entries - 1)
        for (const char *at = words->items[word]; *at; at = next_letter(at))
            entries++;
    reference made = {.memory = memory,
                      .words = vector_copy(words),
                      .rules = rules ? *rules : (reference_rules){0},
                      .pattern = allocate(0),
                      .numbers = map_new(),
                      .buckets = map_new(),
                      .entries = starts,
                      .first = allocate(entries * sizeof(size_t)),
                      .next = allocate(entries * sizeof(size_t)),
                      .owners = allocate(entries * sizeof(int)),
                      .steps = allocate(count * sizeof(int)),
                      .parents = allocate(count * sizeof(int)),
                      .queue = allocate(count * sizeof(int)),
                      .opened = allocate(entries)},
              *oracle = COPY_OF(made);
    fill_buckets(oracle);
    if (oracle->rules.add_drop)
        count_drops(oracle);
    region_leave(memory);
    return oracle;
}

void reference_free(reference *oracle) {
    region_close(&oracle->memory);
}

/* A parent of -1 is BEGIN. */
static void reach(reference *oracle, int word, int parent) {
    if (word < 0 || oracle->steps[word] != NO_LADDER ||
        is_banned(oracle, oracle->words->items[word]))
        return;
    oracle->steps[word] = parent < 0 ? 1 : oracle->steps[parent] + 1;
    oracle->parents[word] = parent;
    oracle->queue[oracle->queued++] = word;
}

static void open_bucket(reference *oracle, size_t first, int parent) {
    if (!first || oracle->opened[first])
        return;
    oracle->opened[first] = true;
    for (size_t entry = first; entry; entry = oracle->next[entry - 1])
        reach(oracle, oracle->owners[entry - 1], parent);
}

static void add_and_drop(reference *oracle, const char *text, int parent) {
    for (const char *at = text;; at = next_letter(at)) {
        open_bucket(oracle, bucket_of(oracle, splice(oracle, text, at, "*", at)), parent);
        if (!*at)
            return;
        reach(oracle, number_of(oracle, splice(oracle, text, at, "", next_letter(at))), parent);
    }
}

const int *reference_distances(reference *oracle, const char *begin) {
    memset(oracle->opened, 0, oracle->entries[oracle->words->count] + 1);
    for (size_t word = 0; word < oracle->words->count; word++)
        oracle->steps[word] = NO_LADDER;
    if (is_banned(oracle, begin))
        return oracle->steps;
    if (number_of(oracle, begin) >= 0)
        oracle->steps[number_of(oracle, begin)] = 0;
    oracle->queued = 0;
    for (const char *at = begin; *at; at = next_letter(at)) {
        const char *pattern = splice(oracle, begin, at, "*", next_letter(at));
        open_bucket(oracle, bucket_of(oracle, pattern), -1);
    }
    if (oracle->rules.add_drop)
        add_and_drop(oracle, begin, -1);
    for (size_t done = 0; done < oracle->queued; done++) {
        int word = oracle->queue[done];
        for (size_t entry = oracle->entries[word]; entry < oracle->entries[word + 1]; entry++)
            open_bucket(oracle, oracle->first[entry], word);
        if (oracle->rules.add_drop)
            add_and_drop(oracle, oracle->words->items[word], word);
    }
    return oracle->steps;
}

size_t reference_neighbors(reference *oracle, int word, int *list) {
    size_t count = 0;
    for (size_t own = oracle->entries[word]; own < oracle->entries[word + 1]; own++)
        for (size_t entry = oracle->first[own]; entry; entry = oracle->next[entry - 1])
            if (entry != own + 1)
                list[count++] = oracle->owners[entry - 1];
    return count;
}

int reference_steps(reference *oracle, const char *begin, const char *target) {
    int word = number_of(oracle, target);
    return word < 0 ? NO_LADDER : reference_distances(oracle, begin)[word];
}

/* One queue holds both searches, so they grow level by level together. A word's parent is here the
 * end that it was reached from. The best ladder so far is final once no meeting could beat it. */
int reference_steps_quickly(reference *oracle, const char *begin, const char *target) {
    int *steps = oracle->steps, *ends = oracle->parents, *queue = oracle->queue, best = INT_MAX;
    memset(steps, NO_LADDER, oracle->words->count * sizeof *steps);
    queue[0] = number_of(oracle, begin);
    queue[1] = number_of(oracle, target);
    for (size_t i = 0; i < 2; i++) {
        steps[queue[i]] = 0;
        ends[queue[i]] = queue[i];
    }
    for (size_t done = 0, queued = 2; done < queued && 2 * steps[queue[done]] + 1 < best; done++) {
        int word = queue[done];
        for (size_t own = oracle->entries[word]; own < oracle->entries[word + 1]; own++) {
            for (size_t entry = oracle->first[own]; entry; entry = oracle->next[entry - 1]) {
                int next = oracle->owners[entry - 1];
                if (steps[next] == NO_LADDER) {
                    steps[next] = steps[word] + 1;
                    ends[next] = ends[word];
                    queue[queued++] = next;
                } else if (ends[next] != ends[word]) {
                    best = MIN(best, steps[word] + 1 + steps[next]);
                }
            }
        }
    }
    return best == INT_MAX ? NO_LADDER : best;
}

vector *reference_ladder(reference *oracle, const char *begin, const char *target) {
    int steps = reference_steps(oracle, begin, target);
    if (steps == NO_LADDER)
        return NULL;
    vector *ladder = vector_new();
    for (int word = number_of(oracle, target); steps-- > 0; word = oracle->parents[word])
        vector_insert(ladder, 0, oracle->words->items[word]);
    vector_insert(ladder, 0, begin);
    return ladder;
}

uint64_t reference_edges(const reference *oracle) {
    return oracle->edges;
}

bool one_letter_apart(const char *a, const char *b) {
    size_t differences = 0;
    for (; *a && *b; a = next_letter(a), b = next_letter(b))
        differences += letter_at(a) != letter_at(b);
    return differences == 1 && !*a && !*b;
}

/* Is `shorter` what is left of `longer` without one letter? */
static bool drops_to(const char *longer, const char *shorter) {
    while (*longer && letter_at(longer) == letter_at(shorter)) {
        longer = next_letter(longer);
        shorter = next_letter(shorter);
    }
    return *longer && same_text(next_letter(longer), shorter);
}

bool one_step_apart(const reference_rules *rules, const char *a, const char *b) {
    return one_letter_apart(a, b) || (rules->add_drop && (drops_to(a, b) || drops_to(b, a)));
}

static int64_t step_cost(const reference *oracle, const char *from, const char *to) {
    if (oracle->rules.cost != WL_COST_ALPHABET)
        return oracle->rules.cost == WL_COST_STEPS ? 1
                                                   : oracle->rules.rarity[number_of(oracle, to)];
    if (!one_letter_apart(from, to))
        return 26;
    for (; letter_at(from) == letter_at(to); from = next_letter(from))
        to = next_letter(to);
    return abs(letter_at(from) - letter_at(to));
}

int64_t reference_ladder_cost(const reference *oracle, const char *const *ladder, size_t steps) {
    int64_t cost = 0;
    for (size_t i = 0; i < steps; i++)
        cost += step_cost(oracle, ladder[i], ladder[i + 1]);
    return cost;
}

/* Tries every step from one word, and returns whether any lowered a cost. */
static bool lower_costs(const reference *oracle, const char *from, int64_t so_far, int64_t *costs) {
    bool lowered = false;
    for (size_t word = 0; word < oracle->words->count; word++) {
        const char *to = oracle->words->items[word];
        if (!one_step_apart(&oracle->rules, from, to) || is_banned(oracle, to))
            continue;
        int64_t cost = so_far + step_cost(oracle, from, to);
        if (costs[word] == NO_LADDER || cost < costs[word]) {
            costs[word] = cost;
            lowered = true;
        }
    }
    return lowered;
}

/* Bellman and Ford's method, which needs no heap and settles nothing: go on until nothing changes.
 */
int64_t reference_cost(reference *oracle, const char *begin, const char *target) {
    int steps = reference_steps(oracle, begin, target);
    if (steps <= 0)
        return steps;
    IN_NEW_REGION;
    int64_t *costs = allocate(oracle->words->count * sizeof *costs);
    for (size_t word = 0; word < oracle->words->count; word++)
        costs[word] = NO_LADDER;
    for (bool lowered = lower_costs(oracle, begin, 0, costs); lowered;) {
        lowered = false;
        for (size_t word = 0; word < oracle->words->count; word++)
            if (costs[word] != NO_LADDER)
                lowered |= lower_costs(oracle, oracle->words->items[word], costs[word], costs);
    }
    return costs[number_of(oracle, target)];
}

const char *reference_objection(const reference *oracle, const char *begin, const char *target,
                                int steps, bool must_be_shortest, const wl_result *result) {
    if (result->status == WL_BUDGET)
        return NULL;
    if (result->status == WL_NONE)
        return steps == NO_LADDER ? NULL : "it missed a ladder";
    if (steps == NO_LADDER)
        return "it found a ladder where there is none";
    if (!same_text(result->ladder[0], begin) || !same_text(result->ladder[result->steps], target))
        return "its ladder has the wrong ends";
    for (size_t i = 1; i <= result->steps; i++) {
        if (number_of(oracle, result->ladder[i]) < 0)
            return "its ladder has an unlisted word";
        if (is_banned(oracle, result->ladder[i]))
            return "its ladder has a banned word";
        if (!one_step_apart(&oracle->rules, result->ladder[i - 1], result->ladder[i]))
            return oracle->rules.add_drop
                       ? "its ladder has a step that does not change, add or drop one letter"
                       : "its ladder has a step that does not change exactly one letter";
    }
    return must_be_shortest && result->steps != (size_t)steps ? "its ladder is not a shortest one"
                                                              : NULL;
}
