#include "commands/rules.h"
#include "support/clock.h"
#include "support/table.h"
#include "support/text.h"
#include "watch/engine.h"

typedef struct {
    word_source source;
    rule_choices rules;
    double timeout;
    uint64_t length, jobs;
    bool json;
} stats_options;

static const option rows[] = {
    OPTION_GROUP(stats_options, source, word_source_rows),
    OPTION_GROUP(stats_options, rules, graph_rule_rows),
    OPTION(stats_options, rules.cost, TEXT, "cost", 0, "NAME",
           "only steps is allowed, because stats counts steps and not costs"),
    OPTION(stats_options, length, COUNT, "length", 0, "N",
           "the word length to use, if the list has several"),
    OPTION(stats_options, timeout, SECONDS, "timeout", 0, "SECONDS",
           "the time allowed for the whole command (default: 60)"),
    OPTION(stats_options, jobs, COUNT, "jobs", 'j', "N",
           "how many jobs to run at once (default: one for each core)"),
    JSON_OPTION(stats_options),
    {0},
};

enum { STATS_TIMEOUT = 60 };

static bool show_share_done(void *survey) {
    progress("measuring all distances: %.0f%%", 100 * ((wl_survey *)survey)->done);
    return interrupted();
}

static void print_json(const wl_dictionary *dictionary, const wl_survey *survey, bool measured) {
    size_t length = wl_dictionary_length(dictionary);
    json_t *pairs = measured ? json_array() : json_null(), *hardest = json_null();
    for (size_t k = 0; measured && k < survey->diameter; k++)
        json_array_append_new(pairs, json_integer((json_int_t)survey->pairs_by_steps[k]));
    if (measured && survey->diameter > 0)
        hardest = json_pack("[ss]", wl_dictionary_word(dictionary, survey->hardest[0]),
                            wl_dictionary_word(dictionary, survey->hardest[1]));
    print_json_line(
        json_pack("{so sI sI sI sI sI so so so}", "length",
                  length ? json_integer((json_int_t)length) : json_null(), "words",
                  (json_int_t)wl_dictionary_count(dictionary), "edges", (json_int_t)survey->edges,
                  "components", (json_int_t)survey->components, "largest_component",
                  (json_int_t)survey->largest.count, "isolated", (json_int_t)survey->isolated,
                  "diameter", measured ? json_integer((json_int_t)survey->diameter) : json_null(),
                  "pairs_by_steps", pairs, "hardest_pair", hardest));
}

static void print_figure(const char *name, uint64_t figure) {
    printf("%-18s %s\n", name, count_label((double)figure).text);
}

static void print_text(const wl_dictionary *dictionary, const wl_survey *survey, bool measured) {
    enum { BAR = 40 };
    progress_clear();
    if (wl_dictionary_length(dictionary))
        print_figure("length", wl_dictionary_length(dictionary));
    print_figure("words", wl_dictionary_count(dictionary));
    print_figure("edges", survey->edges);
    print_figure("components", survey->components);
    print_figure("largest component", survey->largest.count);
    print_figure("isolated", survey->isolated);
    if (!measured || survey->diameter == 0)
        return;
    print_figure("diameter", survey->diameter);
    printf("%-18s %s %s\n\n", "a hardest pair", wl_dictionary_word(dictionary, survey->hardest[0]),
           wl_dictionary_word(dictionary, survey->hardest[1]));
    uint64_t most = 1;
    for (size_t k = 0; k < survey->diameter; k++)
        most = MAX(most, survey->pairs_by_steps[k]);
    g_autoptr(table) grid = table_new(">steps|>pairs|");
    for (size_t k = 0; k < survey->diameter; k++) {
        g_autofree char *bar = g_strnfill(BAR * survey->pairs_by_steps[k] / most, '#');
        table_add(grid, "%zu", k + 1);
        table_add(grid, "%s", count_label((double)survey->pairs_by_steps[k]).text);
        table_add(grid, "%s", bar);
    }
    table_print(grid);
}

static size_t only_length(const GPtrArray *words) {
    size_t first = 0, length = 0;
    for (size_t i = 0; i < words->len && length == first; i++) {
        require(wl_normalize(words->pdata[i], NULL, &length));
        first = first ? first : length;
    }
    if (length != first)
        fail("this list has words of several lengths; choose one, such as --length 5, or join them "
             "with --add-drop");
    return length;
}

static wl_dictionary *load_graph_words(const stats_options *given) {
    if (chosen_cost(&given->rules).kind != WL_COST_STEPS)
        fail("stats counts pairs by their steps, so it does not go with --cost %s",
             given->rules.cost);
    if (given->length && given->rules.add_drop)
        fail("--add-drop joins the words of every length; leave out --length");
    size_t length = chosen_length(given->length);
    g_auto(ruled_list) loaded = load_ruled_list(&given->source, &given->rules, length);
    if (!length && !given->rules.add_drop)
        length = only_length(loaded.list->words);
    return ruled_dictionary(&loaded, length, NULL);
}

static int stats(const void *typed, char **operands) {
    (void)operands;
    const stats_options *given = typed;
    wl_options options =
        search_options(&(search_choices){.timeout = given->timeout}, STATS_TIMEOUT);
    options.neighbors = "buckets";
    g_auto(engine) ready = {.dictionary = load_graph_words(given)};
    double deadline = seconds_now() + options.timeout, done = 0;
    wl_survey *survey = NULL;
    wl_error error = wl_index_new(&ready.index, ready.dictionary, &options);
    if (error == WL_ERROR_INDEX_TOO_LARGE)
        fail("this list is too large for stats: %s", wl_error_message(error));
    if (!error)
        error = wl_survey_new(&survey, ready.index, &options);
    if (!error) {
        options = (wl_options){.timeout = MAX(deadline - seconds_now(), G_MINDOUBLE),
                               .cancelled = show_share_done,
                               .user_data = survey};
        error = wl_survey_distances(survey, given->jobs ? given->jobs : g_get_num_processors(),
                                    &options);
        done = survey->done;
        finish_if_stopped();
        if (!error || error == WL_ERROR_BUDGET)
            (given->json ? print_json : print_text)(ready.dictionary, survey, !error);
    }
    wl_survey_free(survey);
    finish_if_stopped();
    if (error != WL_ERROR_BUDGET)
        require(error);
    else
        note("the time ran out with %.0f%% of the distances measured; raise --timeout", 100 * done);
    return error ? EXIT_BUDGET : EXIT_DONE;
}

const command stats_command = {
    .name = "stats",
    .operands = "",
    .summary = "Describe the graph of the words of one length, with all its distances.",
    .example = "ladder stats --length 4",
    .options = rows,
    .options_size = sizeof(stats_options),
    .run = stats,
};
