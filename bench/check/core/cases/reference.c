#include "check/core/cases/reference.h"

struct reference {
    const GPtrArray *words;
    reference_rules rules;
    GStringChunk *patterns;
    GString *pattern;     /* scratch */
    GHashTable *numbers;  /* word -> its number + 1 */
    GHashTable *buckets;  /* pattern -> its first entry + 1; an entry is one letter of one word */
    size_t *entries;      /* for each word: its first entry; one more ends the last */
    size_t *first, *next; /* for each entry: the first and the next in its bucket, + 1 */
    int *owners;          /* for each entry: its word */
    int *steps, *parents, *queue;
    size_t queued;
    bool *opened; /* of first entries: has this search been through the bucket? */
    uint64_t edges;
};

/* `word`, with `middle` in place of the text from `from` to `to`. Valid until the next call. */
static const char *splice(reference *oracle, const char *word, const char *from, const char *middle,
                          const char *to) {
    g_string_append_len(g_string_truncate(oracle->pattern, 0), word, from - word);
    return g_string_append(g_string_append(oracle->pattern, middle), to)->str;
}

static size_t bucket_of(const reference *oracle, const char *pattern) {
    return GPOINTER_TO_SIZE(g_hash_table_lookup(oracle->buckets, pattern));
}

/* -1 if it is not listed. */
static int number_of(const reference *oracle, const char *word) {
    return (int)GPOINTER_TO_SIZE(g_hash_table_lookup(oracle->numbers, word)) - 1;
}

static bool is_banned(const reference *oracle, const char *word) {
    return oracle->rules.avoid && g_ptr_array_find_with_equal_func((GPtrArray *)oracle->rules.avoid,
                                                                   word, g_str_equal, NULL);
}

static void fill_buckets(reference *oracle) {
    g_autofree size_t *sizes = g_new0(size_t, oracle->entries[oracle->words->len] + 1);
    for (size_t word = 0, entry = 0; word < oracle->words->len; word++) {
        const char *text = oracle->words->pdata[word];
        g_hash_table_insert(oracle->numbers, (void *)text, GSIZE_TO_POINTER(word + 1));
        for (const char *at = text; *at; at = g_utf8_next_char(at), entry++) {
            const char *key = splice(oracle, text, at, "*", g_utf8_next_char(at));
            size_t first = bucket_of(oracle, key);
            if (first) {
                oracle->next[entry] = oracle->next[first - 1];
                oracle->next[first - 1] = entry + 1;
            } else {
                first = entry + 1;
                g_hash_table_insert(oracle->buckets, g_string_chunk_insert(oracle->patterns, key),
                                    GSIZE_TO_POINTER(first));
            }
            oracle->first[entry] = first;
            oracle->owners[entry] = (int)word;
            oracle->edges += sizes[first]++;
        }
    }
}

/* Dropping either o of "cool" gives one word, and so one edge. */
static void count_drops(reference *oracle) {
    for (size_t word = 0; word < oracle->words->len; word++) {
        const char *text = oracle->words->pdata[word];
        for (const char *at = text; *at; at = g_utf8_next_char(at)) {
            const char *after = g_utf8_next_char(at);
            oracle->edges += g_utf8_get_char(at) != g_utf8_get_char(after) &&
                             number_of(oracle, splice(oracle, text, at, "", after)) >= 0;
        }
    }
}

reference *reference_new_with_rules(const GPtrArray *words, const reference_rules *rules) {
    size_t *starts = g_new0(size_t, words->len + 1);
    for (size_t word = 0; word < words->len; word++)
        starts[word + 1] = starts[word] + (size_t)g_utf8_strlen(words->pdata[word], -1);
    size_t entries = starts[words->len] + 1;
    reference *oracle = g_new(reference, 1);
    *oracle = (reference){.words = words,
                          .rules = *rules,
                          .patterns = g_string_chunk_new(1 << 10),
                          .pattern = g_string_new(NULL),
                          .numbers = g_hash_table_new(g_str_hash, g_str_equal),
                          .buckets = g_hash_table_new(g_str_hash, g_str_equal),
                          .entries = starts,
                          .first = g_new(size_t, entries),
                          .next = g_new0(size_t, entries),
                          .owners = g_new(int, entries),
                          .steps = g_new(int, words->len + 1),
                          .parents = g_new(int, words->len + 1),
                          .queue = g_new(int, words->len + 1),
                          .opened = g_new(bool, entries)};
    fill_buckets(oracle);
    if (rules->add_drop)
        count_drops(oracle);
    return oracle;
}

reference *reference_new(const GPtrArray *words) {
    return reference_new_with_rules(words, &(reference_rules){0});
}

void reference_free(reference *oracle) {
    g_string_chunk_free(oracle->patterns);
    g_string_free(oracle->pattern, TRUE);
    g_hash_table_unref(oracle->numbers);
    g_hash_table_unref(oracle->buckets);
    g_free(oracle->entries);
    g_free(oracle->first);
    g_free(oracle->next);
    g_free(oracle->owners);
    g_free(oracle->steps);
    g_free(oracle->parents);
    g_free(oracle->queue);
    g_free(oracle->opened);
    g_free(oracle);
}

/* A parent of -1 is BEGIN. */
static void reach(reference *oracle, int word, int parent) {
    if (word < 0 || oracle->steps[word] != NO_LADDER ||
        is_banned(oracle, oracle->words->pdata[word]))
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
    for (const char *at = text;; at = g_utf8_next_char(at)) {
        open_bucket(oracle, bucket_of(oracle, splice(oracle, text, at, "*", at)), parent);
        if (!*at)
            return;
        reach(oracle, number_of(oracle, splice(oracle, text, at, "", g_utf8_next_char(at))),
              parent);
    }
}

const int *reference_distances(reference *oracle, const char *begin) {
    memset(oracle->opened, 0, oracle->entries[oracle->words->len] + 1);
    for (size_t word = 0; word < oracle->words->len; word++)
        oracle->steps[word] = NO_LADDER;
    if (is_banned(oracle, begin))
        return oracle->steps;
    if (number_of(oracle, begin) >= 0)
        oracle->steps[number_of(oracle, begin)] = 0;
    oracle->queued = 0;
    for (const char *at = begin; *at; at = g_utf8_next_char(at)) {
        const char *pattern = splice(oracle, begin, at, "*", g_utf8_next_char(at));
        open_bucket(oracle, bucket_of(oracle, pattern), -1);
    }
    if (oracle->rules.add_drop)
        add_and_drop(oracle, begin, -1);
    for (size_t done = 0; done < oracle->queued; done++) {
        int word = oracle->queue[done];
        for (size_t entry = oracle->entries[word]; entry < oracle->entries[word + 1]; entry++)
            open_bucket(oracle, oracle->first[entry], word);
        if (oracle->rules.add_drop)
            add_and_drop(oracle, oracle->words->pdata[word], word);
    }
    return oracle->steps;
}

int reference_steps(reference *oracle, const char *begin, const char *target) {
    int word = number_of(oracle, target);
    return word < 0 ? NO_LADDER : reference_distances(oracle, begin)[word];
}

/* One queue holds both searches, so they grow level by level together. A word's parent is here the
 * end that it was reached from. The best ladder so far is final once no meeting could beat it. */
int reference_steps_quickly(reference *oracle, const char *begin, const char *target) {
    int *steps = oracle->steps, *ends = oracle->parents, *queue = oracle->queue, best = INT_MAX;
    memset(steps, NO_LADDER, oracle->words->len * sizeof *steps);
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

const char **reference_ladder(reference *oracle, const char *begin, const char *target) {
    int steps = reference_steps(oracle, begin, target);
    if (steps == NO_LADDER)
        return NULL;
    const char **ladder = g_new0(const char *, (size_t)steps + 2);
    ladder[0] = begin;
    for (int word = number_of(oracle, target); steps > 0; word = oracle->parents[word])
        ladder[steps--] = oracle->words->pdata[word];
    return ladder;
}

uint64_t reference_edges(const reference *oracle) {
    return oracle->edges;
}

bool one_letter_apart(const char *a, const char *b) {
    size_t differences = 0;
    for (; *a && *b; a = g_utf8_next_char(a), b = g_utf8_next_char(b))
        differences += g_utf8_get_char(a) != g_utf8_get_char(b);
    return differences == 1 && !*a && !*b;
}

/* Is `shorter` what is left of `longer` without one letter? */
static bool drops_to(const char *longer, const char *shorter) {
    while (*longer && g_utf8_get_char(longer) == g_utf8_get_char(shorter)) {
        longer = g_utf8_next_char(longer);
        shorter = g_utf8_next_char(shorter);
    }
    return *longer && g_str_equal(g_utf8_next_char(longer), shorter);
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
    for (; g_utf8_get_char(from) == g_utf8_get_char(to); from = g_utf8_next_char(from))
        to = g_utf8_next_char(to);
    return ABS((int64_t)g_utf8_get_char(from) - g_utf8_get_char(to));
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
    for (size_t word = 0; word < oracle->words->len; word++) {
        const char *to = oracle->words->pdata[word];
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
    g_autofree int64_t *costs = g_new(int64_t, oracle->words->len);
    for (size_t word = 0; word < oracle->words->len; word++)
        costs[word] = NO_LADDER;
    for (bool lowered = lower_costs(oracle, begin, 0, costs); lowered;) {
        lowered = false;
        for (size_t word = 0; word < oracle->words->len; word++)
            if (costs[word] != NO_LADDER)
                lowered |= lower_costs(oracle, oracle->words->pdata[word], costs[word], costs);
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
    if (!g_str_equal(result->ladder[0], begin) ||
        !g_str_equal(result->ladder[result->steps], target))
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
