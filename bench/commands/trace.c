#include "commands/engine.h"
#include "commands/inputs.h"
#include "support/text.h"
#include "watch/recording.h"

enum { DEFAULT_EVENTS = 5000, DEFAULT_JSON_EVENTS = 1000000 };

static void show(const settings *given, const recording *trace) {
    for (size_t i = 0; given->json && i <= trace->events->len; i++) {
        print_json_line(event_to_json(trace, i));
        finish_if_stopped();
    }
    if (!given->json && !given->html && !given->dot)
        print_trace(trace, color_wanted());
    else if (trace->truncated)
        note("%s: the trace stops after %u events; --max-events shows more", trace->solver->name,
             trace->events->len);
}

static int trace(const settings *given) {
    g_autoptr(GPtrArray) solvers = chosen_solvers(given);
    if (!given->solvers) {
        g_ptr_array_set_size(solvers, 0);
        g_ptr_array_add(solvers, (void *)&wl_bfs_level);
    }
    const struct {
        const char *path;
        void (*save)(const GPtrArray *traces, const char *path);
    } files[] = {{given->html, save_trace_page}, {given->dot, save_trace_dot}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        if (files[i].path)
            require_output(given, files[i].path);
    wl_options options = search_options(given, 1),
               building = search_options(given, WL_DEFAULT_TIMEOUT);
    g_autoptr(query_list) queries = load_queries(given);
    const query *asked = query_at(queries, 0);
    g_auto(engine) ready = engine_start(load_dictionary(given, asked->length), &building, false);
    if (!ready.search) {
        note("%s", wl_error_message(WL_ERROR_BUDGET));
        return EXIT_BUDGET;
    }
    require(wl_search_aim(ready.search, asked->begin, asked->target));

    size_t limit = given->max_events                            ? given->max_events
                   : given->json && !given->html && !given->dot ? DEFAULT_JSON_EVENTS
                                                                : DEFAULT_EVENTS;
    g_autoptr(GPtrArray) traces = g_ptr_array_new_with_free_func((GDestroyNotify)recording_free);
    int code = EXIT_BUDGET;
    for (size_t i = 0; i < solvers->len; i++) {
        recording *recorded =
            record_search(ready.search, solvers->pdata[i], asked, &options, limit);
        g_ptr_array_add(traces, recorded);
        finish_if_stopped();
        if (i > 0 && !given->json && !given->html && !given->dot)
            putchar('\n');
        show(given, recorded);
        code = MIN(code, exit_code_of(recorded->result.status));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        if (files[i].path) {
            files[i].save(traces, files[i].path);
            note("wrote %s", files[i].path);
        }
    }
    return code;
}

const command trace_command = {
    .name = "trace",
    .operands = "BEGIN TARGET",
    .summary = "Show a search step by step (default: bfs-level; -s a,b for several).",
    .example = "ladder trace hit cog -w hot,dot,dog,lot,log,cog -s bfs-level,dfs-backtrack --html "
               "out.html",
    .options = LIST_OPTIONS SEARCH_OPTIONS " html dot max-events ",
    .run = trace,
};
