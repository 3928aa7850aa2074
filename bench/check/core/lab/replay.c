#include "check/core/lab/replay.h"

#include "check/core/lab/order.h"

#include <limits.h>

enum { NO_WORD = -1 };

typedef struct {
    const lab_graph *graph;
    int ends[2]; /* by wl_side */
    const lab_report *report;
    int answer; /* NO_LADDER unless it is a number of steps */
    size_t most_events, room;
    lab_replay made;
} replaying;

static void add_event(replaying *state, wl_event_kind kind, int word, int from, int depth,
                      wl_side side, const vector *ladder) {
    lab_replay *made = &state->made;
    if (made->count == state->most_events) {
        made->truncated = true;
        return;
    }
    if (made->count == state->room) {
        state->room *= 2;
        made->events = reallocate(made->events, state->room * sizeof *made->events);
    }
    made->events[made->count++] =
        (wl_event){.kind = kind,
                   .word = spelling_of(state->graph, word),
                   .from = from == NO_WORD ? NULL : spelling_of(state->graph, from),
                   .depth = (uint32_t)depth,
                   .side = side,
                   .ladder = ladder ? (const char *const *)ladder->items : NULL,
                   .cost = (uint32_t)depth};
}

static void add_rung(const replaying *state, vector *ladder, int word, bool in_front) {
    vector_insert(ladder, in_front ? 0 : ladder->count, spelling_of(state->graph, word));
}

static void add_ladder(replaying *state, const vector *ladder) {
    int steps = (int)ladder->count - 1;
    add_event(state, WL_EVENT_LADDER, state->ends[WL_BACKWARD],
              number_in(state->graph, ladder->items[steps - 1]), steps, WL_FORWARD, ladder);
    if (steps == state->answer)
        state->made.ladder = (const char *const *)ladder->items;
}

/* ---- One queue, or one from each end ---- */

typedef struct {
    int *depths, *parents, *expanded;
} side_tree;

static bool knows(const side_tree *tree, int word) {
    return tree->depths[word] != NO_LADDER;
}

static wl_side side_of_call(const side_tree trees[2], int word) {
    if (!knows(&trees[WL_FORWARD], word) || !knows(&trees[WL_BACKWARD], word))
        return knows(&trees[WL_BACKWARD], word) ? WL_BACKWARD : WL_FORWARD;
    if (trees[WL_FORWARD].expanded[word] != trees[WL_BACKWARD].expanded[word])
        return trees[WL_FORWARD].expanded[word] ? WL_BACKWARD : WL_FORWARD;
    return trees[WL_BACKWARD].depths[word] < trees[WL_FORWARD].depths[word] ? WL_BACKWARD
                                                                            : WL_FORWARD;
}

/* The ladder over the step from `word` to `next`, if it has the steps that the search answered. */
static const vector *ladder_over(const replaying *state, const side_tree trees[2], wl_side side,
                                 int word, int next) {
    if (state->made.ladder || !knows(&trees[!side], next) ||
        trees[side].depths[word] + 1 + trees[!side].depths[next] != state->answer)
        return NULL;
    vector *ladder = vector_new();
    for (; word != NO_WORD; word = trees[side].parents[word])
        add_rung(state, ladder, word, side == WL_FORWARD);
    for (; next != NO_WORD; next = trees[!side].parents[next])
        add_rung(state, ladder, next, side == WL_BACKWARD);
    bool is_whole = same_text(*ladder->items, spelling_of(state->graph, state->ends[WL_FORWARD]));
    return is_whole ? ladder : NULL;
}

static void replay_queues(replaying *state, bool from_both_ends) {
    const lab_graph *graph = state->graph;
    side_tree trees[2];
    for (wl_side side = WL_FORWARD; side <= WL_BACKWARD; side++) {
        trees[side] = (side_tree){for_each_word(graph, NO_LADDER), for_each_word(graph, NO_WORD),
                                  for_each_word(graph, false)};
        trees[side].depths[state->ends[side]] = 0;
        if (side == WL_FORWARD || from_both_ends)
            add_event(state, WL_EVENT_DISCOVER, state->ends[side], NO_WORD, 0, side, NULL);
    }
    for (size_t i = 0; i < state->report->recorded; i++) {
        int word = state->report->calls[i];
        wl_side side = from_both_ends ? side_of_call(trees, word) : WL_FORWARD;
        side_tree *own = &trees[side];
        int depth = own->depths[word] = MAX(own->depths[word], 0);
        own->expanded[word] = true;
        add_event(state, WL_EVENT_EXPAND, word, own->parents[word], depth, side, NULL);
        FOR_EACH_NEIGHBOR (next, graph, word) {
            const vector *ladder = ladder_over(state, trees, side, word, *next);
            if (ladder && from_both_ends) {
                add_event(state, WL_EVENT_MEET, *next, word, depth + 1, side, NULL);
            } else if (!knows(own, *next)) {
                own->depths[*next] = depth + 1;
                own->parents[*next] = word;
                add_event(state, WL_EVENT_DISCOVER, *next, word, depth + 1, side, NULL);
            }
            if (ladder)
                add_ladder(state, ladder);
            if (ladder && i + 1 == state->report->expanded)
                break;
        }
    }
}

/* ---- A stack ---- */

typedef struct {
    int word;
    size_t entered; /* the number of its call, from 1 */
} frame;

typedef struct {
    frame *frames;
    int length;
    size_t *taken; /* for each edge of the graph: the frame that last went along it */
} path;

/* The deepest frame that can have gone on to `word`: a neighbor that has not done so yet. It must
 * be below `limit`. Returns how many frames then stay on the stack. */
static int frames_kept_for(const lab_graph *graph, path *walked, int word, int limit) {
    int kept = 0;
    while (kept < MIN(walked->length, limit) && walked->frames[kept].word != word)
        kept++;
    for (; kept > 0; kept--) {
        const frame *parent = &walked->frames[kept - 1];
        FOR_EACH_NEIGHBOR (next, graph, parent->word)
            if (*next == word && walked->taken[next - graph->next] != parent->entered) {
                walked->taken[next - graph->next] = parent->entered;
                return kept;
            }
    }
    return 0;
}

static void step_back_to(replaying *state, path *walked, int kept) {
    while (walked->length > kept) {
        int depth = --walked->length;
        add_event(state, WL_EVENT_BACKTRACK, walked->frames[depth].word,
                  depth ? walked->frames[depth - 1].word : NO_WORD, depth, WL_FORWARD, NULL);
    }
}

static void replay_stack(replaying *state) {
    const lab_graph *graph = state->graph;
    const lab_report *report = state->report;
    const int *calls = report->calls;
    path walked = {allocate(graph->words->count * sizeof(frame)), 0,
                   allocate(graph->first[graph->words->count] * sizeof(size_t))};
    /* Iterative deepening expands nothing but its root in the first round. */
    bool deepens = report->recorded > 1 && calls[0] == calls[1];
    int best = INT_MAX, rounds = 0;
    for (size_t i = 0; i < report->recorded; i++) {
        int word = calls[i], kept = 0;
        if (deepens && word != calls[0])
            kept = frames_kept_for(graph, &walked, word, rounds - 1);
        if (kept == 0)
            kept = frames_kept_for(graph, &walked, word, INT_MAX);
        for (int at = 0; kept == 0 && at < walked.length; at++)
            if (walked.frames[at].word == word) /* it asks again when it comes back to a word */
                kept = at;
        step_back_to(state, &walked, kept);
        if (deepens && word == calls[0])
            add_event(state, WL_EVENT_ROUND, word, NO_WORD, ++rounds, WL_FORWARD, NULL);
        add_event(state, WL_EVENT_EXPAND, word, kept ? walked.frames[kept - 1].word : NO_WORD, kept,
                  WL_FORWARD, NULL);
        walked.frames[walked.length++] = (frame){word, i + 1};

        wl_side side = walked.frames[0].word == state->ends[WL_BACKWARD] ? WL_BACKWARD : WL_FORWARD;
        if (walked.frames[0].word != state->ends[side] || walked.length >= best ||
            walked.length < state->answer || !are_neighbors(graph, word, state->ends[!side]))
            continue;
        vector *ladder = vector_new();
        for (int at = 0; at < walked.length; at++)
            add_rung(state, ladder, walked.frames[at].word, side == WL_BACKWARD);
        add_rung(state, ladder, state->ends[!side], side == WL_BACKWARD);
        add_ladder(state, ladder);
        best = walked.length;
    }
    if (report->recorded == report->expanded && !deepens)
        step_back_to(state, &walked, 0);
}

static search_kind kind_to_draw(const lab_graph *graph, search_kind wanted, const char *begin,
                                const char *target, const lab_report *report) {
    const search_kind kinds[] = {wanted, BREADTH_FIRST, FROM_BOTH_ENDS, BACKTRACKING};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        IN_NEW_REGION;
        if (!check_order(graph, kinds[i], begin, target, report, NO_LADDER).fault)
            return kinds[i];
    }
    return wanted;
}

lab_replay replay_calls(const lab_graph *graph, search_kind wanted, const char *begin,
                        const char *target, const lab_report *report, size_t most_events) {
    enum { FIRST_ROOM = 64 };
    const answer *given = &report->given;
    bool has_steps = given->is_number && given->number > 0 && given->number < INT_MAX;
    replaying state = {.graph = graph,
                       .ends = {number_in(graph, begin), number_in(graph, target)},
                       .report = report,
                       .answer = has_steps ? (int)given->number : NO_LADDER,
                       .most_events = most_events,
                       .room = FIRST_ROOM,
                       .made = {.events = allocate(FIRST_ROOM * sizeof(wl_event)),
                                .truncated = report->recorded < report->expanded}};
    search_kind kind = kind_to_draw(graph, wanted, begin, target, report);
    bool starts_at_target = report->recorded > 0 && report->calls[0] == state.ends[WL_BACKWARD];
    state.made.frontier = kind == BACKTRACKING                         ? WL_STACK
                          : kind == FROM_BOTH_ENDS || starts_at_target ? WL_TWO_QUEUES
                                                                       : WL_QUEUE;
    if (kind == BACKTRACKING)
        replay_stack(&state);
    else
        replay_queues(&state, state.made.frontier == WL_TWO_QUEUES);
    return state.made;
}
