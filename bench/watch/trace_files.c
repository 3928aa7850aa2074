/* Traces as files: a page that replays them, and a graph for Graphviz. */
#include "support/console.h"
#include "support/embedded.h"
#include "support/files.h"
#include "support/text.h"
#include "watch/recording.h"

/* The page lays the words out by their true distance from the beginning. */
static json_t *distances_of(const GPtrArray *traces, engine *ready) {
    const char *begin = ((const recording *)traces->pdata[0])->asked->begin;
    const uint32_t *steps;
    require(wl_distances(ready->search, begin,
                         &(wl_options){.timeout = G_MAXDOUBLE, .cancelled = watch_work}, &steps));
    json_t *pairs = json_array();
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t t = 0; t < traces->len; t++) {
        const recording *trace = traces->pdata[t];
        const char *const *ladder = trace->result.ladder;
        size_t events = trace->events->len, rungs = ladder ? trace->result.steps + 1 : 0;
        for (size_t i = 0; i < events + rungs; i++) {
            const char *word = i < events ? event_at(trace, i)->word : ladder[i - events];
            if (!g_hash_table_add(listed, (void *)word))
                continue;
            wl_id id = wl_dictionary_find(ready->dictionary, word);
            int distance = id == WL_NO_WORD ? 0 : steps[id] == WL_NO_LADDER ? -1 : (int)steps[id];
            json_array_append_new(pairs, json_pack("[si]", word, distance));
        }
    }
    return pairs;
}

void save_trace_page(const GPtrArray *traces, engine *ready, const char *path) {
    static const char *const frontiers[] = {[WL_QUEUE] = "queue",
                                            [WL_TWO_QUEUES] = "two queues",
                                            [WL_PRIORITY_QUEUE] = "priority queue",
                                            [WL_STACK] = "stack"};
    const query *asked = ((const recording *)traces->pdata[0])->asked;
    json_t *searches = json_array();
    for (size_t t = 0; t < traces->len; t++) {
        const recording *trace = traces->pdata[t];
        json_t *events = json_array();
        for (size_t i = 0; i <= trace->events->len; i++) {
            json_t *event = event_to_json(trace, i);
            json_object_del(event, "solver");
            json_array_append_new(events, event);
        }
        json_array_append_new(
            searches, json_pack("{ss ss sb ss so}", "solver", trace->solver->name, "summary",
                                trace->solver->summary, "shortest", trace->solver->shortest,
                                "frontier", frontiers[trace->solver->frontier], "events", events));
    }
    json_t *data = json_pack("{ss ss so so}", "begin", asked->begin, "target", asked->target,
                             "distances", distances_of(traces, ready), "searches", searches);
    g_auto(GStrv) frame = g_strsplit(embedded("replay.html"), "/* script */", 2);
    g_autoptr(GString) page =
        g_string_append(g_string_new(frame[0]), "'use strict';\nconst trace = ");
    append_json_for_script(page, data);
    json_decref(data);
    g_string_append_printf(page, ";\n%s%s%s%s", embedded("replay_state.js"),
                           embedded("replay_graph.js"), embedded("replay.js"), frame[1]);
    save_file(path, page->str, page->len);
}

/* Words are letters only, so they need no escaping. `seen` holds the nodes and edges written. */
static void append_node(GString *out, GHashTable *seen, const recording *trace, const char *text,
                        const char *style) {
    if (g_hash_table_add(seen, g_strdup(text)))
        g_string_append_printf(out, "    \"%s %s\" [label=\"%s\"%s];\n", trace->solver->name, text,
                               text, style);
}

static void append_edge(GString *out, GHashTable *seen, const recording *trace, const char *from,
                        const char *to, const char *style) {
    bool in_order = strcmp(from, to) < 0;
    if (g_hash_table_add(seen, g_strjoin(" ", in_order ? from : to, in_order ? to : from, NULL)))
        g_string_append_printf(out, "    \"%s %s\" -- \"%s %s\"%s;\n", trace->solver->name, from,
                               trace->solver->name, to, style);
}

static void append_cluster(GString *out, const recording *trace) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_string_append_printf(out, "  subgraph \"cluster %s\" {\n    label=\"%s%s%s\";\n",
                           trace->solver->name, trace->solver->name,
                           trace->solver->shortest ? "" : " (not shortest)",
                           trace->truncated ? ", first events only" : "");
    for (size_t i = 0; trace->result.ladder && i <= trace->result.steps; i++) {
        append_node(out, seen, trace, trace->result.ladder[i],
                    ", style=\"rounded,filled,bold\", fillcolor=\"#F0E442\"");
        if (i > 0)
            append_edge(out, seen, trace, trace->result.ladder[i - 1], trace->result.ladder[i],
                        " [penwidth=4, color=\"#0072B2\"]");
    }
    append_node(out, seen, trace, trace->asked->begin, "");
    for (size_t i = 0; i < trace->events->len; i++)
        if (event_at(trace, i)->kind == WL_EVENT_EXPAND)
            append_node(out, seen, trace, event_at(trace, i)->word, "");
    for (size_t i = 0; i < trace->events->len; i++) {
        wl_event event = *event_at(trace, i);
        append_node(out, seen, trace, event.word,
                    ", style=\"rounded,dashed\""); /* never expanded */
        if (event.from && event.side == WL_FORWARD)
            append_edge(out, seen, trace, event.from, event.word, "");
        else if (event.from) /* so that the target ends up on the right */
            append_edge(out, seen, trace, event.word, event.from, "");
    }
    g_string_append(out, "  }\n");
}

void save_trace_dot(const GPtrArray *traces, const char *path) {
    g_autoptr(GString) out =
        g_string_new("graph explored {\n  rankdir=LR;\n  fontname=\"sans-serif\";\n  node "
                     "[shape=box, style=rounded, fontname=\"sans-serif\", height=0.3];\n");
    for (size_t t = 0; t < traces->len; t++)
        append_cluster(out, traces->pdata[t]);
    g_string_append(out, "}\n");
    save_file(path, out->str, out->len);
}
