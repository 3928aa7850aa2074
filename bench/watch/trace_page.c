/* Traces as a page that replays them. page/types.d.ts describes what is put in it. */
#include "support/console.h"
#include "support/embedded.h"
#include "support/files.h"
#include "support/text.h"
#include "watch/recording.h"

/* The page lays the words out by their true distance from the beginning. */
static json_t *distances_of(const GPtrArray *traces, engine *ready) {
    const query *asked = ((const recording *)traces->pdata[0])->asked;
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    g_ptr_array_add(words, (void *)asked->target);
    for (size_t t = 0; t < traces->len; t++) {
        const recording *trace = traces->pdata[t];
        for (size_t i = 0; i < trace->events->len; i++)
            g_ptr_array_add(words, (void *)event_at(trace, i)->word);
        for (size_t i = 0; trace->result.ladder && i <= trace->result.steps; i++)
            g_ptr_array_add(words, (void *)trace->result.ladder[i]);
    }
    const uint32_t *steps;
    require(wl_distances(ready->search, asked->begin,
                         &(wl_options){.timeout = G_MAXDOUBLE, .cancelled = watch_work}, &steps));
    json_t *pairs = json_array();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < words->len; i++) {
        if (!g_hash_table_add(seen, words->pdata[i]))
            continue;
        wl_id id = wl_dictionary_find(ready->dictionary, words->pdata[i]);
        int distance = id == WL_NO_WORD || steps[id] == WL_NO_LADDER ? -1 : (int)steps[id];
        json_array_append_new(pairs, json_pack("[si]", words->pdata[i], distance));
    }
    return pairs;
}

static json_t *search_to_json(const recording *trace) {
    static const char *const frontiers[] = {[WL_QUEUE] = "queue",
                                            [WL_TWO_QUEUES] = "two queues",
                                            [WL_PRIORITY_QUEUE] = "priority queue",
                                            [WL_STACK] = "stack"};
    json_t *events = json_array();
    for (size_t i = 0; i < trace->events->len; i++) {
        json_t *event = event_to_json(trace, i);
        json_object_del(event, "solver");
        json_array_append_new(events, event);
    }
    const wl_solver_info *solver = trace->solver;
    return json_pack("{ss ss ss ss? ss? so so}", "solver", solver->name, "summary", solver->summary,
                     "frontier", frontiers[solver->frontier], "next_rule", solver->next_rule,
                     "stop_rule", solver->stop_rule, "events", events, "done",
                     event_to_json(trace, trace->events->len));
}

void save_trace_page(const GPtrArray *traces, engine *ready, const char *command,
                     const char *path) {
    const query *asked = ((const recording *)traces->pdata[0])->asked;
    json_t *searches = json_array();
    for (size_t t = 0; t < traces->len; t++)
        json_array_append_new(searches, search_to_json(traces->pdata[t]));
    json_t *data =
        json_pack("{ss ss sb so so so}", "begin", asked->begin, "target", asked->target, "add_drop",
                  wl_dictionary_length(ready->dictionary) == 0, "distances",
                  distances_of(traces, ready), "searches", searches, "command", json_text(command));
    g_auto(GStrv) frame = g_strsplit(embedded("page.html"), "<!-- data -->", 2);
    g_autoptr(GString) page = g_string_new(frame[0]);
    g_string_append(page, "<script type=\"application/json\" id=\"trace\">");
    append_json_for_script(page, data);
    json_decref(data);
    g_string_append_printf(page, "</script>%s", frame[1]);
    save_file(path, page->str, page->len);
}
