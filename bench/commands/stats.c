#include "commands/engine.h"
#include "commands/inputs.h"
#include "questions/all_distances.h"
#include "support/table.h"
#include "support/text.h"

static bool show_share_done(void *distances) {
    progress("measuring all distances: %.0f%%", 100 * ((wl_distances *)distances)->done);
    return interrupted();
}

static void print_json(const wl_dictionary *dictionary, const wl_components *components,
                       const wl_distances *distances) {
    json_t *pairs = distances ? json_array() : json_null(), *hardest = json_null();
    for (size_t k = 0; distances && k < distances->diameter; k++)
        json_array_append_new(pairs, json_integer((json_int_t)distances->pairs_by_steps[k]));
    if (distances && distances->diameter > 0)
        hardest = json_pack("[ss]", wl_text_of(dictionary, distances->hardest[0]),
                            wl_text_of(dictionary, distances->hardest[1]));
    print_json_line(json_pack(
        "{sI sI sI sI sI sI so so so}", "length", (json_int_t)dictionary->length, "words",
        (json_int_t)dictionary->count, "edges", (json_int_t)components->edges, "components",
        (json_int_t)components->count, "largest_component", (json_int_t)components->largest.count,
        "isolated", (json_int_t)components->isolated, "diameter",
        distances ? json_integer((json_int_t)distances->diameter) : json_null(), "pairs_by_steps",
        pairs, "hardest_pair", hardest));
}

static void print_figure(const char *name, uint64_t figure) {
    printf("%-18s %s\n", name, count_label((double)figure).text);
}

static void print_text(const wl_dictionary *dictionary, const wl_components *components,
                       const wl_distances *distances) {
    enum { BAR = 40 };
    progress_clear();
    print_figure("length", dictionary->length);
    print_figure("words", dictionary->count);
    print_figure("edges", components->edges);
    print_figure("components", components->count);
    print_figure("largest component", components->largest.count);
    print_figure("isolated", components->isolated);
    if (!distances || distances->diameter == 0)
        return;
    print_figure("diameter", distances->diameter);
    printf("%-18s %s %s\n\n", "a hardest pair", wl_text_of(dictionary, distances->hardest[0]),
           wl_text_of(dictionary, distances->hardest[1]));
    uint64_t most = 1;
    for (size_t k = 0; k < distances->diameter; k++)
        most = MAX(most, distances->pairs_by_steps[k]);
    g_autoptr(table) grid = table_new(">steps|>pairs|");
    for (size_t k = 0; k < distances->diameter; k++) {
        g_autofree char *bar = g_strnfill(BAR * distances->pairs_by_steps[k] / most, '#');
        table_add(grid, "%zu", k + 1);
        table_add(grid, "%s", count_label((double)distances->pairs_by_steps[k]).text);
        table_add(grid, "%s", bar);
    }
    table_print(grid);
}

static int stats(const settings *given) {
    if (!given->length)
        fail("stats needs the length of the words, such as --length 5");
    wl_distances distances = {0};
    wl_options options = search_options(given, 60);
    options.cancelled = show_share_done;
    options.user_data = &distances;
    wl_budget budget;
    wl_budget_start(&budget, &options);

    g_auto(engine) ready = {.dictionary = load_dictionary(given, chosen_length(given))};
    wl_components components = {0};
    wl_error error = wl_index_build(&ready.index, ready.dictionary, &wl_graph, &budget);
    if (error == WL_ERROR_INDEX_TOO_LARGE)
        fail("stats keeps every edge, and this list has too many: %s", wl_error_message(error));
    if (!error)
        error = wl_components_find(&components, ready.index, &budget);
    if (!error) {
        error = wl_distances_find(&distances, ready.index, &components,
                                  given->jobs ? given->jobs : g_get_num_processors(), &budget);
        finish_if_stopped();
        if (!error || error == WL_ERROR_BUDGET)
            (given->json ? print_json : print_text)(ready.dictionary, &components,
                                                    error ? NULL : &distances);
    }
    wl_components_free(&components);
    free(distances.pairs_by_steps);
    finish_if_stopped();
    if (error != WL_ERROR_BUDGET)
        require(error);
    else
        note("the time ran out with %.0f%% of the distances measured; raise --timeout",
             100 * distances.done);
    return error ? EXIT_BUDGET : EXIT_DONE;
}

const command stats_command = {
    .name = "stats",
    .operands = "",
    .summary = "Describe the graph of the words of one length, with all its distances.",
    .example = "ladder stats --length 4",
    .options = LIST_OPTIONS " length timeout jobs json ",
    .run = stats,
};
