#include "commands/own_searches.h"
#include "commands/typed.h"
#include "support/text.h"
#include "watch/engine.h"
#include "watch/recording.h"

typedef struct {
    word_source source;
    rule_choices rules;
    search_choices search;
    own_choices own;
    const char *html, *dot;
    uint64_t max_events;
    bool json;
} trace_options;

static const option rows[] = {
    OPTION_GROUP(trace_options, source, word_source_rows),
    RULE_OPTIONS(trace_options, rules),
    OPTION_GROUP(trace_options, search, search_choice_rows),
    OPTION_GROUP(trace_options, own, own_search_rows),
    OPTION(trace_options, html, TEXT, "html", 0, "FILE", "write a page that replays the search"),
    OPTION(trace_options, dot, TEXT, "dot", 0, "FILE", "write the explored graph for Graphviz"),
    OPTION(trace_options, max_events, COUNT, "max-events", 0, "N",
           "the most events to show for each solver (default: 5000; with --json 1000000)"),
    JSON_OPTION(trace_options),
    {0},
};

enum { DEFAULT_EVENTS = 5000, DEFAULT_JSON_EVENTS = 1000000 };

static void show(const trace_options *given, const recording *trace) {
    for (size_t i = 0; given->json && i <= trace->events->len; i++) {
        print_json_line(event_to_json(trace, i));
        finish_if_stopped();
    }
    if (!given->json && !given->html && !given->dot)
        print_trace(trace, color_wanted());
    else if (trace->truncated && !(trace->own && trace->events->len < trace->limit))
        note("%s: the trace stops after %u events; --max-events shows more", trace->solver->name,
             trace->events->len);
}

static void add_trace(const trace_options *given, GPtrArray *traces, recording *recorded) {
    if (traces->len > 0 && !given->json && !given->html && !given->dot)
        putchar('\n');
    g_ptr_array_add(traces, recorded);
    show(given, recorded);
}

static const wl_solver_info *twin_of(const recording *trace) {
    return wl_solver_named(trace->own->part);
}

/* Ours that have the names of the student's searches, if there are any. */
static void choose_twins(GPtrArray *solvers, const GPtrArray *own) {
    for (size_t i = 0, twins = 0; i < own->len; i++) {
        const wl_solver_info *twin = twin_of(own->pdata[i]);
        if (twin && twins++ == 0)
            g_ptr_array_set_size(solvers, 0);
        if (twin && !g_ptr_array_find(solvers, twin, NULL))
            g_ptr_array_add(solvers, (void *)twin);
    }
}

static int trace(const void *typed, char **operands) {
    const trace_options *given = typed;
    g_autoptr(GPtrArray) solvers = chosen_solvers(given->search.solvers);
    if (!given->search.solvers) {
        g_ptr_array_set_size(solvers, 0);
        g_ptr_array_add(solvers, (void *)default_solver(&given->rules, "bfs-level"));
    }
    if (given->html)
        require_output(&given->source, given->html);
    if (given->dot)
        require_output(&given->source, given->dot);
    wl_options options = search_options(&given->search, 1);
    g_autoptr(query_list) queries =
        load_queries(&given->source, operands, NULL, given->rules.add_drop);
    const query *asked = query_at(queries, 0);
    g_auto(engine) ready =
        engine_for_pair(&given->source, &given->rules, &given->search, solvers, queries);
    if (!ready.search) {
        note("%s", index_failure(WL_ERROR_BUDGET));
        return EXIT_BUDGET;
    }

    size_t limit = given->max_events                            ? given->max_events
                   : given->json && !given->html && !given->dot ? DEFAULT_JSON_EVENTS
                                                                : DEFAULT_EVENTS;
    GPtrArray *own = record_own_searches(&given->own, &given->rules, &ready, asked, &options,
                                         MIN(limit, G_MAXINT32));
    if (!given->search.solvers)
        choose_twins(solvers, own);
    g_autoptr(GPtrArray) traces = g_ptr_array_new_with_free_func((GDestroyNotify)recording_free);
    int code = EXIT_BUDGET;
    for (size_t i = 0; i <= solvers->len; i++) {
        const wl_solver_info *solver = i < solvers->len ? solvers->pdata[i] : NULL;
        if (solver) {
            recording *recorded = record_search(&ready, solver, asked, &options, limit);
            add_trace(given, traces, recorded);
            code = MIN(code, exit_code_of(recorded->result.status));
        }
        for (guint k = 0; k < own->len;) /* each after ours of its name, and the rest at the end */
            if (!solver || twin_of(own->pdata[k]) == solver)
                add_trace(given, traces, g_ptr_array_steal_index(own, k));
            else
                k++;
    }
    g_ptr_array_unref(own);
    if (given->html) {
        save_trace_page(traces, &ready, typed_command(), given->html);
        note("wrote %s", given->html);
    }
    if (given->dot) {
        save_trace_dot(traces, given->dot);
        note("wrote %s", given->dot);
    }
    return code;
}

const command trace_command = {
    .name = "trace",
    .operands = "BEGIN TARGET",
    .summary = "Show a search step by step (default: bfs-level; -s a,b for several).",
    .example = "ladder trace hit cog -w hot,dot,dog,lot,log,cog -s bfs-level,dfs-backtrack --html "
               "out.html",
    .options = rows,
    .options_size = sizeof(trace_options),
    .run = trace,
};
