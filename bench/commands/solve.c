#include "commands/rules.h"
#include "support/text.h"
#include "watch/answer.h"
#include "watch/engine.h"

#include <inttypes.h>

typedef struct {
    word_source source;
    rule_choices rules;
    search_choices search;
    const char *queries;
    uint64_t limit;
    bool all, count, json;
} solve_options;

static const option rows[] = {
    OPTION_GROUP(solve_options, source, word_source_rows),
    RULE_OPTIONS(solve_options, rules),
    OPTION_GROUP(solve_options, search, search_choice_rows),
    OPTION(solve_options, queries, TEXT, "queries", 0, "FILE",
           "a file with one pair of words per line, or - for standard input"),
    OPTION(solve_options, all, FLAG, "all", 0, NULL, "list every shortest ladder, up to --limit"),
    OPTION(solve_options, limit, COUNT, "limit", 0, "N",
           "the most ladders that --all lists (default: 1000)"),
    OPTION(solve_options, count, FLAG, "count", 0, NULL, "count the shortest ladders"),
    JSON_OPTION(solve_options),
    {0},
};

enum { DEFAULT_LIMIT = 1000 };

typedef struct {
    const solve_options *given;
    const wl_solver_info *solver;
    wl_options options;
    bool color;
    GString *out;
} solving;

static void flush(GString *out) {
    progress_clear();
    fwrite(out->str, 1, out->len, stdout);
    g_string_truncate(out, 0);
    finish_if_stopped();
}

static void append_json(GString *out, json_t *value, size_t flags) {
    g_autofree char *text = json_to_text(value, JSON_COMPACT | flags);
    g_string_append(out, text);
    json_decref(value);
}

/* Streams the ladders that follow a count, and returns how many it listed. */
static uint64_t list_ladders(const solving *job, wl_search *search, wl_result *ladder) {
    uint64_t listed = 0, limit = job->given->limit ? job->given->limit : DEFAULT_LIMIT;
    do {
        if (job->given->json) {
            append_json(g_string_append(job->out, listed ? "," : ""), ladder_to_json(ladder), 0);
        } else {
            append_ladder(job->out, ladder->ladder, ladder->steps, job->color);
            g_string_append(job->out, job->given->queries ? "; " : "\n");
        }
        flush(job->out);
    } while (++listed < limit && wl_next_ladder(search, ladder));
    return listed;
}

static void add_count(json_t *answer, wl_status status, uint64_t count) {
    bool unknown = count == WL_COUNT_OVERFLOW || status == WL_BUDGET;
    json_object_set_new(answer, "count", unknown ? json_null() : json_integer((json_int_t)count));
    json_object_set_new(answer, "count_overflow", json_boolean(count == WL_COUNT_OVERFLOW));
}

/* There may be more ladders than memory holds, so the object is written around them. */
static void append_json_with_ladders(const solving *job, json_t *answer, wl_search *search,
                                     wl_result *first, uint64_t count) {
    append_json(g_string_append_c(job->out, '{'), answer, JSON_EMBED);
    g_string_append(job->out, ",\"ladders\":[");
    uint64_t listed = first->status == WL_FOUND ? list_ladders(job, search, first) : 0;
    g_string_append_printf(job->out, "],\"truncated\":%s}", listed < count ? "true" : "false");
}

static void append_count(const solving *job, const query *asked, wl_search *search,
                         wl_result *first, uint64_t count) {
    uint64_t listed = job->given->all ? list_ladders(job, search, first) : count;
    bool overflow = count == WL_COUNT_OVERFLOW;
    g_string_append_printf(job->out, "%s%" PRIu64 " shortest ladder%s of %zu step%s from %s to %s",
                           overflow ? "more than " : "", count - overflow, count == 1 ? "" : "s",
                           first->steps, plural(first->steps), asked->begin, asked->target);
    if (listed < count)
        g_string_append_printf(job->out, " (the first %" PRIu64 " listed; --limit raises that)",
                               listed);
}

static wl_status answer(const solving *job, engine *ready, const query *asked) {
    const solve_options *given = job->given;
    bool counting = given->all || given->count;
    wl_result result = engine_solve(ready, job->solver, asked, &job->options);
    size_t remembered = given->json ? remembered_by(ready, &result) : 0;
    uint64_t count = 0;
    if (counting && result.status == WL_FOUND) {
        /* Counting is a search of its own. Its ladders are shown, with the solver's work. */
        wl_result first;
        require(wl_count_ladders(ready->search, asked->begin, asked->target, &job->options, &first,
                                 &count));
        finish_if_stopped();
        result.status = first.status;
        result.reason = first.reason;
        result.steps = first.steps;
        result.ladder = first.ladder;
    }
    price paid = price_of(ready, job->solver, &result);
    if (given->json) {
        json_t *object =
            answer_to_json(asked, job->solver, ready->finder, &result, remembered, paid);
        if (counting)
            add_count(object, result.status, count);
        if (given->all)
            append_json_with_ladders(job, object, ready->search, &result, count);
        else
            append_json(job->out, object, 0);
    } else if (count > 0) {
        append_count(job, asked, ready->search, &result, count);
    } else {
        append_answer(job->out, asked, &result, paid, job->color);
    }
    flush(g_string_append_c(job->out, '\n'));
    return result.status;
}

/* There is one engine for each length that is asked about, or one for all lengths. */
static size_t engine_number(const solve_options *given, const query *asked) {
    return given->rules.add_drop ? 0 : asked->length;
}

/* The list is freed before the indexes grow. */
static void start_engines(const solving *job, query_list *queries, engine engines[]) {
    const solve_options *given = job->given;
    size_t only_length = query_at(queries, 0)->length;
    for (size_t i = 0; i < queries->items->len; i++)
        if (query_at(queries, i)->length != only_length)
            only_length = 0;
    ruled_list loaded = load_ruled_list(&given->source, &given->rules, only_length);
    for (size_t i = 0; i < queries->items->len; i++) {
        const query *asked = query_at(queries, i);
        engine *ready = &engines[engine_number(given, asked)];
        if (can_be_asked(asked, given->rules.add_drop) && !ready->dictionary)
            ready->dictionary = ruled_dictionary(&loaded, asked->length, queries);
    }
    ruled_list_clear(&loaded);
    for (engine *ready = engines; ready <= engines + WL_MAX_LENGTH; ready++) {
        if (ready->dictionary)
            *ready = engine_start(ready->dictionary, &job->options, queries->items->len == 1);
        engine_prepare(ready, job->solver, &job->options);
        ready->cost = chosen_cost(&given->rules);
    }
}

static int solve(const void *typed, char **operands) {
    const solve_options *given = typed;
    g_autoptr(GPtrArray) solvers = chosen_solvers(given->search.solvers);
    if (given->search.solvers && solvers->len > 1)
        fail("solve takes one solver; `ladder compare` runs several");
    if (given->limit && !given->all)
        fail("--limit goes with --all");
    g_autoptr(GString) out = g_string_new(NULL);
    solving job = {given,
                   given->search.solvers ? solvers->pdata[0] : default_solver(&given->rules, NULL),
                   search_options(&given->search, DEFAULT_TIMEOUT), color_wanted(), out};
    cost_rule cost = chosen_cost(&given->rules);
    if ((given->all || given->count) && cost.kind != WL_COST_STEPS)
        fail("--all and --count are about the fewest steps, so they do not go with --cost %s",
             given->rules.cost);
    if ((given->all || given->count) && !job.solver->shortest)
        fail("--all and --count are about shortest ladders, which %s does not find",
             job.solver->name);
    g_autoptr(query_list) queries =
        load_queries(&given->source, operands, given->queries, given->rules.add_drop);
    engine engines[WL_MAX_LENGTH + 1] = {0};
    start_engines(&job, queries, engines);

    int code = EXIT_DONE;
    size_t invalid = 0;
    for (size_t i = 0; i < queries->items->len; i++) {
        const query *asked = query_at(queries, i);
        if (!can_be_asked(asked, given->rules.add_drop)) {
            price unpaid =
                price_of(&(engine){.cost = cost}, job.solver, &(wl_result){.status = WL_NONE});
            append_invalid(out, asked, job.solver, unpaid, given->json);
            flush(g_string_append_c(out, '\n'));
            invalid++;
            continue;
        }
        wl_status status = answer(&job, &engines[engine_number(given, asked)], asked);
        if (status == WL_BUDGET || !given->queries)
            code = exit_code_of(status);
    }
    if (code == EXIT_BUDGET)
        note("the budget ran out; raise --timeout or --max-work, or choose another solver");
    for (size_t length = 0; length <= WL_MAX_LENGTH; length++)
        engine_clear(&engines[length]);
    if (invalid)
        note("%zu of %u pair%s could not be used", invalid, queries->items->len,
             plural(queries->items->len));
    return invalid ? EXIT_BAD_INPUT : code;
}

const command solve_command = {
    .name = "solve",
    .operands = "BEGIN TARGET",
    .summary = "Print a shortest ladder from one word to another.",
    .example = "ladder solve cold warm",
    .options = rows,
    .options_size = sizeof(solve_options),
    .run = solve,
};
