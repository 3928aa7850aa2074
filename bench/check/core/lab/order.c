#include "check/core/lab/order.h"

#include "support/translation.h"

#include <limits.h>

enum { FAR = INT_MAX / 4, BOTH_ENDS = 2 };

typedef struct {
    const lab_graph *graph;
    int ends[2]; /* the begin word and the target */
    const int *calls;
    size_t count;
    size_t meeting; /* how many calls it took to find some ladder; or all of them */
    int *sides;     /* for each call before that: the end that its word was reached from */
} call_log;

static const char *word_of(const call_log *log, size_t call) {
    return spelling_of(log->graph, log->calls[call]);
}

static order_finding fault_at(const call_log *log, order_fault fault, size_t call,
                              const char *why) {
    enum { SHOWN_CALLS = 10 };
    vector *words = vector_new();
    size_t end = MIN(call + 1, log->count);
    if (end > SHOWN_CALLS)
        vector_add(words, "...");
    for (size_t i = end - MIN(end, SHOWN_CALLS); i < end; i++)
        vector_add(words, word_of(log, i));
    return (order_finding){
        fault, call,
        .proof = end ? text_format(_("It calls neighbors for %s. %s"), text_join(words, ", "), why)
                     : why};
}

static order_finding in_order(const call_log *log) {
    return (order_finding){IN_ORDER, .stray = log->count};
}

/* ---- What the calls could have told any search ---- */

/* One step may be missing from the calls, as a search can compare two words' letters itself. */
static int shortest_known(const lab_graph *graph, int *const known[2]) {
    int best = FAR;
    for (int word = 0; word < word_count_of(graph); word++)
        FOR_EACH_NEIGHBOR (next, graph, word)
            best = MIN(best, known[0][word] + 1 + known[1][*next]);
    return best;
}

/* Follows the calls outward from both ends, and fills in `meeting` and `sides`. */
static order_finding check_knowledge(call_log *log, int steps) {
    int *const known[2] = {for_each_word(log->graph, FAR), for_each_word(log->graph, FAR)};
    known[0][log->ends[0]] = known[1][log->ends[1]] = 0;
    for (size_t i = 0; i < log->count; i++) {
        int word = log->calls[i];
        if (known[0][word] == FAR && known[1][word] == FAR)
            return fault_at(log, HIDES_ORDER, i,
                            text_format(_("No earlier call had found %s."), word_of(log, i)));
        log->sides[i] = known[0][word] == FAR;
        for (int side = 0; side < 2; side++)
            FOR_EACH_NEIGHBOR (next, log->graph, word) {
                known[side][*next] = MIN(known[side][*next], known[side][word] + 1);
                if (known[0][*next] < FAR && known[1][*next] < FAR)
                    log->meeting = MIN(log->meeting, i + 1);
            }
    }
    if (steps == NO_LADDER || shortest_known(log->graph, known) <= steps)
        return in_order(log);
    order_finding found = fault_at(
        log, HIDES_ORDER, log->count,
        log->count ? text_format(_("It answers %d, but its calls never follow a ladder "
                                   "that is so short."),
                                 steps)
                   : text_format(_("It answers %d without one call of neighbors."), steps));
    found.may_be_a_bug = log->count > 0;
    return found;
}

static bool sweeps(const call_log *log) {
    int *times = for_each_word(log->graph, 0);
    for (size_t i = 0; i < log->count; i++)
        times[log->calls[i]]++;
    for (int side = 0; side < 2; side++) {
        const int *steps = distances_from(log->graph, log->ends[side]);
        int word = 0;
        while (word < word_count_of(log->graph) && (steps[word] == NO_LADDER || times[word] == 1))
            word++;
        if (word == word_count_of(log->graph))
            return true;
    }
    return false;
}

/* ---- Breadth first, from one end or from both ---- */

typedef struct {
    const int *steps; /* from its end */
    int *widths;      /* how many words each level has */
    bool has_cycles;
    int *states; /* UNSEEN, WAITING or EXPANDED */
    int seen, expanded, levels;
    size_t deepest_call;
} side_view;

enum { UNSEEN, WAITING, EXPANDED };

static side_view side_from(const lab_graph *graph, int end) {
    side_view made = {.steps = distances_from(graph, end),
                      .widths = for_each_word(graph, 0),
                      .states = for_each_word(graph, UNSEEN),
                      .seen = 1};
    size_t words = 0, half_edges = 0;
    for (int word = 0; word < word_count_of(graph); word++) {
        if (made.steps[word] == NO_LADDER)
            continue;
        made.widths[made.steps[word]]++;
        words++;
        half_edges += graph->first[word + 1] - graph->first[word];
    }
    made.has_cycles = half_edges >= 2 * words;
    made.states[end] = WAITING;
    return made;
}

static void expand(side_view *side, const lab_graph *graph, int word) {
    side->expanded += side->states[word] != EXPANDED;
    side->states[word] = EXPANDED;
    FOR_EACH_NEIGHBOR (next, graph, word)
        if (side->states[*next] == UNSEEN) {
            side->states[*next] = WAITING;
            side->seen++;
        }
}

/* A word may come up again two levels later, if it was marked late or not at all. Around a cycle,
 * a search that queues whole paths comes back to it at any level. */
static bool goes_back(const side_view *side, int word) {
    int behind = side->levels - 1 - side->steps[word];
    return side->states[word] == EXPANDED ? behind > 2 && !side->has_cycles : behind > 0;
}

/* Honest searches take turns by level or by word, or grow the side that is smaller. By each of
 * those rules, the other side's turn is long overdue. */
static bool neglects(const side_view *busy, const side_view *other, int level) {
    enum { LEVELS_AHEAD = 3 };
    return level >= other->levels + LEVELS_AHEAD && other->seen > other->expanded &&
           MIN(busy->widths[level], busy->widths[level - 1]) > 2 * other->seen + 1 &&
           busy->expanded > other->expanded + other->seen;
}

/* `root` is the end that it grows from, or BOTH_ENDS. Once a ladder is found, anything goes. */
static order_finding check_levels(const call_log *log, int root) {
    side_view sides[2] = {side_from(log->graph, log->ends[0]), side_from(log->graph, log->ends[1])};
    for (size_t i = 0; i < log->meeting; i++) {
        int word = log->calls[i], own = log->sides[i];
        side_view *side = &sides[own];
        const char *end = spelling_of(log->graph, log->ends[own]),
                   *other_end = spelling_of(log->graph, log->ends[!own]);
        int level = side->steps[word];
        if (root == !own && level > 0) /* a look at the other end itself is a common short cut */
            return fault_at(log, ANOTHER_ALGORITHM, i,
                            text_format(_("It reached %s from %s, so it searches from both ends."),
                                        word_of(log, i), end));
        if (goes_back(side, word)) {
            order_finding found = fault_at(
                log, ANOTHER_ALGORITHM, i,
                text_format(
                    _("Counted from %s, %s is on level %d. After it comes %s, on level %d."), end,
                    word_of(log, side->deepest_call), side->levels - 1, word_of(log, i), level));
            found.may_be_a_bug = side->states[word] == EXPANDED;
            return found;
        }
        if (root == BOTH_ENDS && level == side->levels && neglects(side, &sides[!own], level))
            return fault_at(log, ANOTHER_ALGORITHM, i,
                            text_format(_("It has come to level %d from %s, while the smaller side "
                                          "of %s still waits for its turn."),
                                        level, end, other_end));
        if (level >= side->levels) {
            side->levels = level + 1;
            side->deepest_call = i;
        }
        expand(side, log->graph, word);
    }
    return in_order(log);
}

/* ---- Backtracking ---- */

/* The calls do not show when a search steps back. So `path` keeps every word that may still be on
 * the search's real path, and a call is wrong only if no such path explains it. */
static order_finding check_path(const call_log *log, int root) {
    int *path = allocate((log->count + 1) * sizeof *path);
    size_t length = 1;
    path[0] = log->ends[root];
    for (size_t i = 0; i < log->count; i++) {
        int word = log->calls[i];
        size_t kept = length;
        while (kept > 0 && path[kept - 1] != word &&
               !are_neighbors(log->graph, word, path[kept - 1]))
            kept--;
        if (kept == 0 && word == log->ends[!root])
            continue;
        if (kept == 0)
            return fault_at(
                log, ANOTHER_ALGORITHM, i,
                text_format(_("But %s is not next to any word on the path from %s to %s."),
                            word_of(log, i), spelling_of(log->graph, path[0]),
                            spelling_of(log->graph, path[length - 1])));
        length = kept - (path[kept - 1] == word);
        path[length++] = word;
    }
    return in_order(log);
}

/* A search may start from either end. The first call says which is meant. */
static order_finding from_either_end(const call_log *log,
                                     order_finding (*check)(const call_log *, int)) {
    int root = log->count > 0 && log->calls[0] == log->ends[1];
    order_finding found = check(log, root);
    return found.fault && check(log, !root).fault ? found : in_order(log);
}

order_finding check_order(const lab_graph *graph, search_kind wanted, const char *begin,
                          const char *target, const lab_report *report, int steps) {
    call_log log = {.graph = graph,
                    .ends = {number_in(graph, begin), number_in(graph, target)},
                    .calls = report->calls,
                    .count = report->recorded,
                    .meeting = report->recorded,
                    .sides = allocate(report->recorded * sizeof(int))};
    bool is_whole = report->recorded == report->expanded;
    order_finding found = check_knowledge(&log, is_whole ? steps : NO_LADDER);
    if (!found.fault)
        found = wanted == FROM_BOTH_ENDS
                    ? check_levels(&log, BOTH_ENDS)
                    : from_either_end(&log, wanted == BACKTRACKING ? check_path : check_levels);
    found.sweeps = sweeps(&log);
    return found;
}
