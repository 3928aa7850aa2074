/* Traces as a graph for Graphviz. */
#include "support/files.h"
#include "watch/recording.h"

/* Words are letters only, so they need no escaping. `seen` holds the nodes and edges written. */
static void append_node(GString *out, GHashTable *seen, const char *name, const char *text,
                        const char *style) {
    if (g_hash_table_add(seen, g_strdup(text)))
        g_string_append_printf(out, "    \"%s %s\" [label=\"%s\"%s];\n", name, text, text, style);
}

static void append_edge(GString *out, GHashTable *seen, const char *name, const char *from,
                        const char *to, const char *style) {
    bool in_order = strcmp(from, to) < 0;
    if (g_hash_table_add(seen, g_strjoin(" ", in_order ? from : to, in_order ? to : from, NULL)))
        g_string_append_printf(out, "    \"%s %s\" -- \"%s %s\"%s;\n", name, from, name, to, style);
}

/* A student's file may have any name, and Graphviz gives a meaning to some signs. */
static void append_cluster(GString *out, const recording *trace) {
    g_autofree char *name = g_strdelimit(g_strdup(trace->solver->name), "\"\\&", '_');
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_string_append_printf(out, "  subgraph \"cluster %s\" {\n    label=\"%s%s%s\";\n", name, name,
                           trace->price.best || trace->own ? ""
                           : trace->solver->shortest       ? " (not cheapest)"
                                                           : " (not shortest)",
                           trace->truncated ? ", first events only" : "");
    for (size_t i = 0; trace->result.ladder && i <= trace->result.steps; i++) {
        append_node(out, seen, name, trace->result.ladder[i],
                    ", style=\"rounded,filled,bold\", fillcolor=\"#F0E442\"");
        if (i > 0)
            append_edge(out, seen, name, trace->result.ladder[i - 1], trace->result.ladder[i],
                        " [penwidth=4, color=\"#0072B2\"]");
    }
    append_node(out, seen, name, trace->asked->begin, "");
    for (size_t i = 0; i < trace->events->len; i++)
        if (event_at(trace, i)->kind == WL_EVENT_EXPAND)
            append_node(out, seen, name, event_at(trace, i)->word, "");
    for (size_t i = 0; i < trace->events->len; i++) {
        wl_event event = *event_at(trace, i);
        append_node(out, seen, name, event.word, ", style=\"rounded,dashed\""); /* never expanded */
        if (event.from && event.side == WL_FORWARD)
            append_edge(out, seen, name, event.from, event.word, "");
        else if (event.from) /* so that the target ends up on the right */
            append_edge(out, seen, name, event.word, event.from, "");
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
