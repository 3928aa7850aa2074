#include "check/core/explain/models.h"

#include <limits.h>

/* The bits of a variant. The first four mean the same in every model. */
enum {
    IN_REVERSE = 1,     /* tries the neighbors in reverse, as a stack does */
    BY_SPELLING = 2,    /* tries them position by position and a to z, not in the list's order */
    REVISITS_BEGIN = 4, /* does not mark the beginning's own entry in the list */
    BY_BUCKETS = 8,     /* tries them position by position, and then in the list's order */
    OPTION_A = 16,
    OPTION_B = 32,
    OPTION_C = 64,
    OPTION_D = 128
};

typedef struct {
    int begin, target, count; /* the beginning is numbered after the listed words */
    int degree[MODEL_MAX_WORDS + 1], next[MODEL_MAX_WORDS + 1][MODEL_MAX_WORDS + 1];
    bool marked[MODEL_MAX_WORDS + 1];
    unsigned variant;
} graph;

static int rank_of(const char *from, const char *to, unsigned variant) {
    int position = 0;
    while (from[position] == to[position])
        position++;
    return (variant & (BY_SPELLING | BY_BUCKETS) ? position * 256 : 0) +
           (variant & BY_SPELLING ? (unsigned char)to[position] : 0);
}

static graph graph_of(const puzzle *input, unsigned variant) {
    graph made = {
        .begin = (int)input->words->count, .count = (int)input->words->count, .variant = variant};
    char **words = (char **)input->words->items;
    for (int from = 0; from <= made.count; from++) {
        const char *text = from == made.begin ? input->begin : words[from];
        int *next = made.next[from];
        if (same_text(text, input->target))
            made.target = from;
        made.marked[from] =
            from == made.begin || (!(variant & REVISITS_BEGIN) && same_text(text, input->begin));
        for (int to = 0; to < made.count; to++) {
            if (!one_letter_apart(text, words[to]))
                continue;
            int at = made.degree[from]++;
            for (; at > 0; at--) {
                bool earlier =
                    rank_of(text, words[to], variant) < rank_of(text, words[next[at - 1]], variant);
                if (earlier == (bool)(variant & IN_REVERSE))
                    break;
                next[at] = next[at - 1];
            }
            next[at] = to;
        }
    }
    return made;
}

/* ---- Depth first ---- */

typedef struct {
    int first, last, least;
    bool dead_end;
} ladders;

static void walk(graph *words, int word, int depth, bool release, ladders *seen) {
    if (word == words->target) {
        seen->first = seen->first == NO_LADDER ? depth : seen->first;
        seen->least = seen->least == NO_LADDER ? depth : MIN(seen->least, depth);
        seen->last = depth;
        words->marked[word] =
            !release && !(words->variant & OPTION_A); /* A: the target stays free */
        return;
    }
    /* B: it stops looking once it sees the target next door. */
    for (int i = 0; words->variant & OPTION_B && i < words->degree[word]; i++) {
        if (words->next[word][i] == words->target) {
            walk(words, words->target, depth + 1, release, seen);
            return;
        }
    }
    bool moved = false;
    for (int i = 0; i < words->degree[word]; i++) {
        int next = words->next[word][i];
        /* C: a loop of its own starts a search from every neighbor of the beginning. */
        if (words->marked[next] && !(words->variant & OPTION_C && depth == 0))
            continue;
        moved = words->marked[next] = true;
        walk(words, next, depth + 1, release, seen);
        if (release)
            words->marked[next] = false;
    }
    seen->dead_end = seen->dead_end || !moved;
}

static ladders walk_all(const puzzle *input, unsigned variant, bool release) {
    graph words = graph_of(input, variant);
    ladders seen = {NO_LADDER, NO_LADDER, NO_LADDER, false};
    walk(&words, words.begin, 0, release, &seen);
    return seen;
}

/* The last ladder one way round is the first the other way, so this one only goes forwards. */
int keeps_last_ladder(const puzzle *input, unsigned variant) {
    return walk_all(input, variant & ~IN_REVERSE, true).last;
}

int keeps_last_and_never_releases(const puzzle *input, unsigned variant) {
    return walk_all(input, variant | OPTION_A, false).last;
}

/* A: with a stack of its own, marking each word as it is pushed. */
int keeps_first_ladder(const puzzle *input, unsigned variant) {
    if (!(variant & OPTION_A))
        return walk_all(input, variant, false).first;
    graph words = graph_of(input, variant);
    int stack[MODEL_MAX_WORDS + 1] = {words.begin}, depth[MODEL_MAX_WORDS + 1] = {0};
    for (int size = 1; size > 0;) {
        int word = stack[--size];
        for (int i = 0; i < words.degree[word]; i++) {
            int next = words.next[word][i];
            if (next == words.target)
                return depth[word] + 1;
            if (!words.marked[next]) {
                words.marked[next] = true;
                depth[next] = depth[word] + 1;
                stack[size++] = next;
            }
        }
    }
    return NO_LADDER;
}

int never_releases_marks(const puzzle *input, unsigned variant) {
    return walk_all(input, variant, false).least;
}

int lets_dead_end_win(const puzzle *input, unsigned variant) {
    ladders seen = walk_all(input, variant, true);
    return seen.dead_end ? NO_LADDER : seen.least;
}

/* What a search from `word` returns, if each branch's result replaces the one before. */
static int last_branch(graph *words, int word, int depth, bool release) {
    int result = word == words->target ? depth : NO_LADDER;
    words->marked[word] = word != words->target || !(words->variant & OPTION_A);
    for (int i = 0; word != words->target && i < words->degree[word]; i++)
        if (!words->marked[words->next[word][i]])
            result = last_branch(words, words->next[word][i], depth + 1, release);
    words->marked[word] = words->marked[word] && !release;
    return result;
}

/* A: the target stays free. C: a loop of its own starts a new search from each neighbor of the
 * beginning, and takes the least result. D: in that loop, a search that fails is the least. */
static int last_branch_of(const puzzle *input, unsigned variant, bool release) {
    graph words = graph_of(input, variant);
    if (!(variant & OPTION_C))
        return last_branch(&words, words.begin, 0, release);
    int least = NO_LADDER;
    for (int i = 0; i < words.degree[words.begin]; i++) {
        graph fresh = words;
        int steps = last_branch(&fresh, words.next[words.begin][i], 1, release);
        if (steps == NO_LADDER && variant & OPTION_D)
            return NO_LADDER;
        least = least == NO_LADDER || (steps != NO_LADDER && steps < least) ? steps : least;
    }
    return least;
}

int keeps_last_branch(const puzzle *input, unsigned variant) {
    return last_branch_of(input, variant & ~IN_REVERSE, true);
}

int keeps_last_branch_and_never_releases(const puzzle *input, unsigned variant) {
    return last_branch_of(input, variant & ~IN_REVERSE, false);
}

/* ---- Breadth first ---- */

enum { QUEUE_ROOM = 1024 };

typedef struct {
    int words[QUEUE_ROOM], head, tail;
} queue;

/* Takes a word and queues its neighbors. Returns whether that found the target.
 * A: the target is noticed when queued, not when taken. B: a word is marked when taken. */
static bool take_one(graph *words, queue *waiting) {
    int word = waiting->words[waiting->head++];
    if (word == words->target)
        return true;
    words->marked[word] = true;
    for (int i = 0; i < words->degree[word] && waiting->tail < QUEUE_ROOM; i++) {
        int next = words->next[word][i];
        if (words->marked[next])
            continue;
        if (words->variant & OPTION_A && next == words->target)
            return true;
        words->marked[next] = !(words->variant & OPTION_B);
        waiting->words[waiting->tail++] = next;
    }
    return false;
}

/* C: a word that is taken a second time is skipped. D: one that adds no word is not counted. */
static int count_words(const puzzle *input, unsigned variant, bool newest_first) {
    graph words = graph_of(input, variant);
    queue waiting = {{words.begin}, 0, 1};
    bool taken[MODEL_MAX_WORDS + 1] = {false};
    for (int count = 0; waiting.head < waiting.tail;) {
        if (newest_first) {
            int newest = waiting.words[waiting.tail - 1];
            memmove(waiting.words + waiting.head + 1, waiting.words + waiting.head,
                    (size_t)(waiting.tail - waiting.head - 1) * sizeof newest);
            waiting.words[waiting.head] = newest;
        }
        int word = waiting.words[waiting.head], before = waiting.tail;
        if (variant & OPTION_C && taken[word]) {
            waiting.head++;
            continue;
        }
        taken[word] = true;
        if (take_one(&words, &waiting))
            return count + !!(variant & OPTION_A);
        count += !(variant & OPTION_D) || waiting.tail > before;
    }
    return NO_LADDER;
}

int counts_words_taken(const puzzle *input, unsigned variant) {
    return count_words(input, variant, false);
}

int counts_words_popped(const puzzle *input, unsigned variant) {
    return count_words(input, variant, true);
}

int overwrites_depth(const puzzle *input, unsigned variant) {
    graph words = graph_of(input, (variant & ~OPTION_A) | OPTION_B);
    queue waiting = {{words.begin}, 0, 1};
    int depth[MODEL_MAX_WORDS + 1] = {0};
    while (waiting.head < waiting.tail) {
        int word = waiting.words[waiting.head], before = waiting.tail;
        if (take_one(&words, &waiting))
            return depth[word];
        for (int i = before; i < waiting.tail; i++)
            depth[waiting.words[i]] = depth[word] + 1;
    }
    return NO_LADDER;
}

/* A: it takes the newest word first. B: it asks first whether the target is next door. */
int removes_while_iterating(const puzzle *input, unsigned variant) {
    IN_NEW_REGION;
    vector *left = vector_copy(input->words);
    if (!(variant & REVISITS_BEGIN) && puzzle_lists(input, input->begin))
        vector_remove(left, text_place(left, input->begin), 1);
    struct {
        const char *word;
        int depth;
    } waiting[MODEL_MAX_WORDS + 1] = {{input->begin, 0}};
    for (int head = 0, tail = 1; head < tail;) {
        int at = variant & OPTION_A ? --tail : head++, depth = waiting[at].depth;
        const char *word = waiting[at].word;
        if (same_text(word, input->target))
            return depth;
        if (variant & OPTION_B && one_letter_apart(word, input->target))
            return depth + 1;
        for (size_t i = 0; i < left->count; i++) {
            if (one_letter_apart(word, left->items[i])) {
                waiting[tail].word = vector_remove(left, i, 1);
                waiting[tail++].depth = depth + 1;
            }
        }
    }
    return NO_LADDER;
}

/* A: it notices the target only if that is the whole of its level. */
static int search_from_last_words(const puzzle *input, unsigned variant, bool skips) {
    IN_NEW_REGION;
    vector *left = vector_copy(input->words), *level = text_split(input->begin, " ");
    if (!(variant & REVISITS_BEGIN) && puzzle_lists(input, input->begin))
        vector_remove(left, text_place(left, input->begin), 1);
    for (int depth = 1; level->count > 0; depth++) {
        vector *next = vector_new();
        for (size_t w = 0; w < level->count; w++) {
            next->count = 0;
            for (size_t i = 0; i < left->count;) {
                bool is_next = one_letter_apart(level->items[w], left->items[i]);
                if (is_next)
                    vector_add(next, vector_remove(left, i, 1));
                i += !is_next || skips;
            }
        }
        level = next;
        if (text_place(level, input->target) < level->count &&
            (level->count == 1 || !(variant & OPTION_A)))
            return depth;
    }
    return NO_LADDER;
}

int keeps_last_neighbors(const puzzle *input, unsigned variant) {
    return search_from_last_words(input, variant, false);
}

int keeps_last_neighbors_and_skips(const puzzle *input, unsigned variant) {
    return search_from_last_words(input, variant, true);
}

int rereads_queue_size(const puzzle *input, unsigned variant) {
    graph words = graph_of(input, variant);
    queue waiting = {{words.begin}, 0, 1};
    for (int level = 0; waiting.head < waiting.tail; level++)
        for (int i = 0; i < waiting.tail - waiting.head; i++)
            if (take_one(&words, &waiting))
                return level + !!(variant & OPTION_A);
    return NO_LADDER;
}

/* A: the target's side goes first. B: the shorter queue goes, rather than each in turn. */
int alternates_words(const puzzle *input, unsigned variant) {
    graph words = graph_of(input, variant);
    queue waiting[2] = {{{words.begin}, 0, 1}, {{words.target}, 0, 1}};
    int depth[2][MODEL_MAX_WORDS + 1] = {0}; /* plus one, so that 0 is unseen */
    for (int word = 0; word <= words.count; word++)
        depth[0][word] = words.marked[word];
    depth[1][words.target] = 1;
    for (int side = !!(variant & OPTION_A);; side = !side) {
        int sizes[2] = {waiting[0].tail - waiting[0].head, waiting[1].tail - waiting[1].head};
        if (variant & OPTION_B)
            side = sizes[1] < sizes[0];
        if (sizes[side] == 0)
            return NO_LADDER;
        int word = waiting[side].words[waiting[side].head++];
        for (int i = 0; i < words.degree[word]; i++) {
            int next = words.next[word][i];
            if (depth[!side][next])
                return depth[side][word] + depth[!side][next] - 1;
            if (!depth[side][next]) {
                depth[side][next] = depth[side][word] + 1;
                waiting[side].words[waiting[side].tail++] = next;
            }
        }
    }
}

/* ---- One way only ---- */

static int letters_apart(const char *a, const char *b) {
    IN_NEW_REGION;
    const vector *one = letters_of(a), *other = letters_of(b);
    int count = 0;
    for (size_t p = 0; p < MIN(one->count, other->count); p++)
        count += !same_text(one->items[p], other->items[p]);
    return count;
}

/* It takes the neighbor that is most like the target, or else the first. A: ties go to the first in
 * the alphabet. B: it asks first whether the target is next door. */
static int walk_one_way(const puzzle *input, unsigned variant, bool looks_ahead) {
    graph words = graph_of(input, variant);
    char **text = (char **)input->words->items;
    int steps = 0;
    for (int word = words.begin; word != words.target; steps++) {
        int best = -1, least = INT_MAX;
        for (int i = 0; i < words.degree[word]; i++) {
            int next = words.next[word][i], apart = letters_apart(text[next], input->target);
            if (!looks_ahead)
                apart = !(variant & OPTION_B && next == words.target);
            if (!words.marked[next] && (apart < least || (apart == least && variant & OPTION_A &&
                                                          strcmp(text[next], text[best]) < 0))) {
                best = next;
                least = apart;
            }
        }
        if (best < 0)
            return NO_LADDER;
        word = best;
        words.marked[word] = true;
    }
    return steps;
}

int chooses_greedily(const puzzle *input, unsigned variant) {
    return walk_one_way(input, variant, true);
}

int follows_one_neighbor(const puzzle *input, unsigned variant) {
    return walk_one_way(input, variant, false);
}
