#include "commands/inputs.h"
#include "core/adjacency.h"
#include "peers/race.h"
#include "support/clock.h"
#include "support/files.h"
#include "support/text.h"
#include "watch/engine.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

static char *folder;

void agree(bool equal, const char *what) {
    if (!equal) {
        note("the contenders disagree on %s", what);
        finish(EXIT_NEGATIVE);
    }
}

char *scratch(const char *name) {
    return g_build_filename(folder, name, NULL);
}

double run_program(const char *const *arguments) {
    g_autofree char *path = scratch("output");
    int output = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600), status = -1;
    GPid child = 0;
    double start = seconds_now();
    if (g_spawn_async_with_fds(NULL, (char **)arguments, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                   G_SPAWN_LEAVE_DESCRIPTORS_OPEN | G_SPAWN_STDERR_TO_DEV_NULL,
                               NULL, NULL, &child, -1, output, -1, NULL))
        waitpid(child, &status, 0);
    double seconds = seconds_now() - start;
    close(output);
    if (status != 0)
        fail("%s failed", arguments[0]);
    return seconds;
}

static generated_list write_generated(size_t size) {
    g_autoptr(workload) list = generate(&random_family, size, 6, 1, 0);
    g_autofree char *name = g_strdup_printf("%zu", size);
    const query *asked = query_at(list->queries, 0);
    g_autofree char *pair = g_strconcat(asked->begin, " ", asked->target, NULL);
    generated_list made = {scratch(name), g_strsplit(pair, " ", 2), 0};
    g_auto(engine) ready = engine_start(dictionary_of(list->words, 6), &(wl_options){0}, false);
    made.items = (double)(size + ready.index->edges);
    printf("random: %zu six-letter words, %s edges\n", size,
           count_label((double)ready.index->edges).text);
    g_ptr_array_add(list->words, NULL);
    g_autofree char *text = g_strjoinv("\n", (char **)list->words->pdata);
    save_file(made.path, text, strlen(text));
    return made;
}

/* What each edge costs under --cost alphabet, worked out from the text. */
static uint32_t *alphabet_costs(const arena *on) {
    const plain_graph *graph = &on->graph;
    uint32_t *costs = g_new0(uint32_t, graph->starts[graph->words]);
    for (wl_id word = 0; word < graph->words; word++) {
        for (size_t i = graph->starts[word]; i < graph->starts[word + 1]; i++) {
            const char *a = wl_dictionary_word(on->dictionary, word),
                       *b = wl_dictionary_word(on->dictionary, graph->lists[i]);
            for (; *a; a++, b++)
                costs[i] += (uint32_t)abs(*a - *b);
        }
    }
    return costs;
}

static void load_graph(arena *on) {
    g_autofree char *path = scratch("list"), *output = scratch("output");
    run_program((const char *[]){"grep", "-xE", "[a-z]{5}", on->big_list, NULL});
    rename(output, path);
    g_autoptr(word_list) list = load_words(&(word_source){.dictionary = path}, 5);
    on->dictionary = dictionary_of(list->words, 5);
    require(wl_dictionary_new_with_rules(&on->priced, (const char *const *)list->words->pdata,
                                         list->words->len, 5,
                                         &(wl_rules){.cost = WL_COST_ALPHABET}));
    require(wl_index_new(&on->index, on->dictionary, &(wl_options){.neighbors = "graph"}));
    require(wl_survey_new(&on->survey, on->index, NULL));
    on->graph = (plain_graph){.words = wl_dictionary_count(on->dictionary),
                              .starts = on->index->arrays[WL_STARTS],
                              .lists = on->index->arrays[WL_LISTS]};
    on->graph.costs = alphabet_costs(on);
    printf("%s: %zu five-letter words, %s edges\n", on->big_list, on->graph.words,
           count_label((double)on->survey->edges).text);
}

static void draw_race_pairs(arena *on) {
    g_autofree char *path = scratch("queries");
    rng random = {1};
    g_autoptr(GString) lines = g_string_new(NULL);
    for (size_t i = 0; i < FILE_QUERIES; i++) {
        for (size_t end = 0; end < 2; end++) {
            on->pairs[i][end] =
                on->survey->largest.ids[random_below(&random, on->survey->largest.count)];
            g_string_append_printf(lines, end ? "%s\n" : "%s ",
                                   wl_dictionary_word(on->dictionary, on->pairs[i][end]));
        }
    }
    save_file(path, lines->str, lines->len);
}

static void remove_scratch(void) {
    remove_folder(folder);
}

void arena_prepare(arena *on, const char *program, const char *big_list) {
    on->program = program;
    on->big_list = big_list;
    folder = make_scratch_folder(NULL);
    atexit(remove_scratch);
    load_graph(on);
    draw_race_pairs(on);
    on->small = write_generated(100000);
    on->large = write_generated(1000000);
}
