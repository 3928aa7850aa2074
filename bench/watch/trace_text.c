/* A trace in the terminal: queues level by level, or a tree with its backtracks. */
#include "support/console.h"
#include "support/text.h"
#include "watch/answer.h"
#include "watch/recording.h"

#include <math.h>

enum { WORDS_A_LINE = 12, DEEPEST_INDENT = 30 };

/* The words that one side discovered at one depth, among the events before `end`. */
static void print_level(const recording *trace, size_t end, wl_side side, uint32_t depth) {
    size_t first = end, count = 0;
    for (size_t i = end; i-- > 0;) {
        wl_event event = *event_at(trace, i);
        if (event.kind == WL_EVENT_DISCOVER && event.side == side && event.depth < depth)
            break;
        first = i;
    }
    for (size_t i = first; i < end; i++) {
        wl_event event = *event_at(trace, i);
        if (event.kind == WL_EVENT_DISCOVER && event.side == side && event.depth == depth &&
            count++ < WORDS_A_LINE)
            printf(" %s", event.word);
    }
    if (count > WORDS_A_LINE)
        printf(" and %zu more", count - WORDS_A_LINE);
    putchar('\n');
}

static void print_priority(const recording *trace, const wl_event *event) {
    if (trace->price.rule.kind != WL_COST_STEPS)
        printf(event->estimate ? " (cost %u + at least %u)" : " (cost %u)", event->cost,
               event->estimate);
    else
        printf(event->estimate ? " (%u taken + %u to change)" : " (%u taken)", event->depth,
               event->estimate);
}

/* `levels` holds the depth that each side was last expanded at, plus one. */
static void print_expansion(const recording *trace, size_t number, uint32_t levels[2]) {
    wl_event event = *event_at(trace, number);
    bool starts_level = levels[event.side] != event.depth + 1;
    if (starts_level && trace->solver->frontier == WL_QUEUE) {
        printf("level %u, queue:", event.depth);
        print_level(trace, number, WL_FORWARD, event.depth);
    } else if (starts_level && trace->solver->frontier == WL_TWO_QUEUES) {
        for (wl_side side = WL_FORWARD; side <= WL_BACKWARD; side++) {
            printf("%c %-8s level %u:", side == event.side ? '>' : ' ',
                   side == WL_FORWARD ? "forward" : "backward", levels[side]);
            print_level(trace, number, side, levels[side]);
        }
    }
    levels[event.side] = event.depth + 1;
    printf("    %s", event.word);
    if (trace->solver->frontier == WL_PRIORITY_QUEUE)
        print_priority(trace, &event);
    size_t next = number + 1;
    for (; next < trace->events->len && event_at(trace, next)->kind == WL_EVENT_DISCOVER; next++)
        printf("%s %s", next == number + 1 ? " finds" : "", event_at(trace, next)->word);
    bool cut_off = next == trace->events->len && trace->truncated;
    bool meets = next < trace->events->len && event_at(trace, next)->kind == WL_EVENT_MEET;
    puts(cut_off                      ? " ..."
         : meets && next > number + 1 ? ", and touches the other side"
         : meets                      ? " touches the other side"
         : next == number + 1         ? " finds nothing new"
                                      : "");
}

static void print_queues(const recording *trace) {
    uint32_t levels[2] = {0, 0};
    for (size_t i = 0; i < trace->events->len; i++) {
        wl_event event = *event_at(trace, i);
        if (event.kind == WL_EVENT_EXPAND)
            print_expansion(trace, i, levels);
        else if (event.kind == WL_EVENT_MEET)
            printf("the sides meet between %s and %s\n", event.from, event.word);
        finish_if_stopped();
    }
}

static void print_tree(const recording *trace) {
    for (size_t i = 0; i < trace->events->len; i++) {
        wl_event event = *event_at(trace, i);
        const char *word = event.word;
        if (event.kind == WL_EVENT_ROUND) {
            printf("limit: %u step%s\n", event.depth, plural(event.depth));
            continue;
        }
        for (uint32_t level = 0; level < MIN(event.depth, DEEPEST_INDENT); level++)
            fputs("| ", stdout);
        if (event.depth > DEEPEST_INDENT)
            printf("[%u] ", event.depth);
        if (event.kind == WL_EVENT_BACKTRACK)
            printf("back from %s\n", word);
        else if (event.kind == WL_EVENT_LADDER || event.kind == WL_EVENT_DISCARD)
            printf("%s: the target in %u step%s, %s\n", word, event.depth, plural(event.depth),
                   event.kind == WL_EVENT_LADDER ? "the best so far" : "no better");
        else
            puts(word);
        finish_if_stopped();
    }
}

static void print_own_result(const recording *trace, bool color) {
    const wl_result *result = &trace->result;
    const own_figures *own = trace->own;
    g_autoptr(GString) answer = g_string_new(NULL);
    if (own->fault)
        g_string_printf(answer, "%s: %s", own->fault, result->reason);
    else if (result->status == WL_FOUND && !result->ladder)
        g_string_printf(answer, "%zu step%s", result->steps, plural(result->steps));
    else
        append_answer(answer, trace->asked, result, trace->price, color);
    if (!isnan(own->expanded))
        g_string_append_printf(answer, "; %s expanded", count_label(own->expanded).text);
    if (!isnan(own->peak_bytes))
        g_string_append_printf(answer, "; %s at the peak", bytes_label(own->peak_bytes).text);
    if (!isnan(own->nanoseconds))
        g_string_append_printf(answer, "; %s", duration_label(own->nanoseconds).text);
    puts(answer->str);
}

void print_trace(const recording *trace, bool color) {
    progress_clear();
    printf("%s: %s\n", trace->solver->name, trace->solver->summary);
    (trace->solver->frontier == WL_STACK ? print_tree : print_queues)(trace);
    if (trace->truncated && !(trace->own && trace->events->len < trace->limit))
        printf(
            "... the trace stops after %u events; --max-events shows more. The search went on:\n",
            trace->events->len);
    if (trace->own) {
        print_own_result(trace, color);
        return;
    }
    g_autoptr(GString) answer = g_string_new(NULL);
    append_answer(answer, trace->asked, &trace->result, trace->price, color);
    printf("%s; %s expanded\n", answer->str, count_label((double)trace->result.expanded).text);
}
