#include "check/solvers/agreement.h"

#include "check/core/cases/cases.h"
#include "check/problem/catalog.h"
#include "support/console.h"
#include "support/random.h"
#include "words/queries.h"

/* Even a search of every path finishes on this many words. */
enum { TINY_LIST = 6 };
/* Shrinking runs the solver once for each word, and often more. */
enum { SHRINKS_UP_TO = 200 };

typedef struct {
    const GPtrArray *solvers, *finders;
    GArray *cells;
} checking;

/* One list under one set of rules. */
typedef struct {
    const puzzle *list;
    reference_rules rules;
    reference *oracle;
    wl_dictionary *dictionary;
} setting;

static const char *describe(const puzzle *list, const reference_rules *rules, const query *asked) {
    const char *text =
        text_format("%s %s -w %s%s", asked->begin, asked->target, text_join(list->words, ","),
                    rules->add_drop ? " --add-drop" : "");
    if (rules->avoid && rules->avoid->count > 0)
        text = text_format("%s --avoid %s", text, text_join(rules->avoid, ","));
    for (size_t i = 0; rules->cost == WL_COST_RARITY && i < list->words->count; i++)
        text = text_format("%s%s%u", text, i ? "," : ", where the words cost ", rules->rarity[i]);
    return rules->cost == WL_COST_ALPHABET ? text_format("%s --cost alphabet", text) : text;
}

/* The right answer to one query. */
typedef struct {
    int steps;
    int64_t cost;
} truth;

static truth truth_of(const setting *given, const query *asked) {
    bool costs = given->rules.cost != WL_COST_STEPS;
    return (truth){reference_steps(given->oracle, asked->begin, asked->target),
                   costs ? reference_cost(given->oracle, asked->begin, asked->target) : 0};
}

static const char *objection_to(const setting *given, const query *asked, truth right,
                                const wl_solver_info *solver, const wl_result *result) {
    if (result->status == WL_BUDGET)
        return given->list->words->count <= TINY_LIST ? result->reason : NULL;
    bool by_cost = solver->cheapest && given->rules.cost != WL_COST_STEPS;
    const char *objection = reference_objection(given->oracle, asked->begin, asked->target,
                                                right.steps, solver->shortest && !by_cost, result);
    if (objection || result->status != WL_FOUND)
        return objection;
    int64_t cost = reference_ladder_cost(given->oracle, result->ladder, result->steps);
    if (wl_ladder_cost(given->dictionary, result->ladder, result->steps) != (uint64_t)cost)
        return "the cost of its ladder is added up wrongly";
    return by_cost && cost != right.cost ? "its ladder is not a cheapest one" : NULL;
}

static setting setting_open(const puzzle *list, const reference_rules *rules) {
    wl_rules same = {.add_drop = rules->add_drop,
                     .avoid = rules->avoid ? (const char *const *)rules->avoid->items : NULL,
                     .avoid_count = rules->avoid ? rules->avoid->count : 0,
                     .cost = rules->cost,
                     .rarity = rules->rarity};
    wl_dictionary *dictionary;
    require(wl_dictionary_new_with_rules(&dictionary, (const char *const *)list->words->items,
                                         list->words->count, (size_t)g_utf8_strlen(list->begin, -1),
                                         &same));
    return (setting){list, *rules, reference_new(list->words, rules), dictionary};
}

static void setting_close(setting *given) {
    wl_dictionary_free(given->dictionary);
    reference_free(given->oracle);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(setting, setting_close)

typedef struct {
    const query *asked;
    const wl_solver_info *solver;
    const wl_options *budget;
    const char *objection;
} failure;

static bool fails_on(const puzzle *list, reference_rules rules, const failure *seen) {
    g_auto(setting) given = setting_open(list, &rules);
    wl_index *index;
    wl_search *search;
    wl_result result;
    require(wl_index_new(&index, given.dictionary, seen->budget));
    require(wl_search_new(&search, index));
    require(wl_solve(search, seen->asked->begin, seen->asked->target, seen->budget, &result));
    bool fails = !g_strcmp0(
        objection_to(&given, seen->asked, truth_of(&given, seen->asked), seen->solver, &result),
        seen->objection);
    wl_search_free(search);
    wl_index_free(index);
    return fails;
}

/* Drops the banned words, and then each listed word, where the solver still fails without them. */
static char *describe_shrunk(const setting *given, const failure *seen) {
    puzzle *list = puzzle_copy(given->list);
    vector *words = list->words;
    g_autofree uint8_t *rarity = g_memdup2(given->rules.rarity, words->count);
    reference_rules rules = given->rules;
    rules.rarity = rarity;
    rules.avoid = NULL;
    if (!fails_on(list, rules, seen))
        rules.avoid = given->rules.avoid;
    /* Each try takes the first word out. A word that is needed goes back in at the end. */
    for (size_t needed = 0;
         needed < words->count && words->count > 1 && words->count <= SHRINKS_UP_TO;) {
        char *word = vector_remove(words, 0, 1);
        uint8_t cost = rarity ? rarity[0] : 0;
        if (rarity) {
            memmove(rarity, rarity + 1, words->count);
            rarity[words->count] = cost;
        }
        needed = fails_on(list, rules, seen) ? 0 : needed + 1;
        if (needed)
            vector_add(words, word);
    }
    return g_strdup_printf("%s: %s", seen->objection, describe(list, &rules, seen->asked));
}

/* Runs every pair on one list. One search serves them all, so marks left behind would show. */
static void check_list(const checking *job, const puzzle *list, reference_rules rules,
                       const query *queries, size_t count) {
    wl_options budget = {.max_work = 2000 + list->words->count, .timeout = G_MAXDOUBLE};
    size_t solvers = job->solvers->len;
    g_auto(setting) given = setting_open(list, &rules);
    g_autofree uint64_t *expanded = g_new0(uint64_t, count * solvers);
    g_autofree truth *right = g_new0(truth, count);
    for (size_t q = 0; q < count; q++)
        right[q] = truth_of(&given, &queries[q]);
    for (size_t f = 0; f < job->finders->len; f++) {
        wl_index *index;
        wl_search *search;
        budget.neighbors = ((const wl_finder_info *)job->finders->pdata[f])->name;
        require(wl_index_new(&index, given.dictionary, &budget));
        require(wl_search_new(&search, index));
        for (size_t run = 0; run < count * solvers; run++) {
            const query *asked = &queries[run / solvers];
            const wl_solver_info *solver = job->solvers->pdata[run % solvers];
            wl_result result;
            budget.solver = solver->name;
            require(wl_solve(search, asked->begin, asked->target, &budget, &result));
            const char *objection =
                objection_to(&given, asked, right[run / solvers], solver, &result);
            if (f == 0)
                expanded[run] = result.expanded;
            if (!objection && expanded[run] != result.expanded)
                objection = "it expands other words than on the first finder";
            agreement *cell =
                &g_array_index(job->cells, agreement, run % solvers * job->finders->len + f);
            if (!objection)
                ++*(result.status == WL_BUDGET ? &cell->out_of_budget : &cell->agreed);
            else if (cell->wrong++ == 0)
                cell->first_wrong =
                    describe_shrunk(&given, &(failure){asked, solver, &budget, objection});
        }
        wl_search_free(search);
        wl_index_free(index);
    }
    finish_if_stopped();
}

static void check_puzzles(const checking *job, const vector *puzzles) {
    for (size_t i = 0; i < puzzles->count; i++) {
        const puzzle *input = puzzles->items[i];
        progress("checking: %s", input->name);
        check_list(job, input, (reference_rules){0},
                   &(query){.begin = input->begin, .target = input->target}, 1);
    }
}

/* Those that no judge allows. */
static void check_edge_cases(const checking *job) {
    static const char *const rows[][4] = {
        {"an empty list", "abc", "abd", ""},
        {"a listed word to itself", "abc", "abc", "abc abd"},
        {"an unlisted word to itself", "abc", "abc", "abd"},
        {"letters that no listed word has", "xbc", "abd", "abc abd"},
        {"accents", "café", "sage", "cafe safe sage cage"},
        {"syllables", "사랑", "우정", "사정 우정 자랑"},
    };
    vector *puzzles = vector_new();
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        vector_add(puzzles, puzzle_new(rows[i][0], rows[i][1], rows[i][2], rows[i][3]));
    check_puzzles(job, puzzles);
}

static void check_every_input_over(const checking *job, const char *universe, bool add_drop) {
    g_auto(GStrv) words = g_strsplit(universe, " ", -1);
    size_t count = g_strv_length(words);
    g_autofree query *queries = g_new0(query, count * count);
    for (size_t i = 0; i < count * count; i++)
        queries[i] = (query){.begin = words[i / count], .target = words[i % count]};
    for (size_t subset = 0; subset < (size_t)1 << count; subset++) {
        puzzle *list = puzzle_of("", words[0], words[0], NULL);
        for (size_t i = 0; i < count; i++)
            if (subset >> i & 1)
                puzzle_add(list, words[i]);
        progress("checking every small input");
        check_list(job, list, (reference_rules){.add_drop = add_drop}, queries, count * count);
    }
}

/* Few letters, so that the words are neighbors; far apart, so that their costs differ. */
static const char *random_word(rng *random, size_t script, bool any_length) {
    static const char *const letters[][3] = {{"a", "c", "z"}, {"e", "é", "f"}, {"사", "랑", "a"}};
    g_autoptr(GString) word = g_string_new(NULL);
    for (size_t left = any_length ? 1 + random_below(random, 4) : 3; left > 0; left--)
        g_string_append(word, letters[script % G_N_ELEMENTS(letters)][random_below(random, 3)]);
    return text_copy(word->str);
}

static void check_random_list(const checking *job, rng *random, size_t script,
                              reference_rules rules, bool avoiding) {
    enum { MOST_WORDS = 40, PAIRS = 8, AVOIDED = 3 };
    vector *avoid = vector_new();
    puzzle *list = puzzle_of("", "aaa", "aaa", NULL);
    uint8_t rarity[MOST_WORDS];
    for (size_t left = 1 + random_below(random, MOST_WORDS); left > 0; left--) {
        const char *word = random_word(random, script, rules.add_drop);
        if (puzzle_lists(list, word))
            continue;
        /* On every other list some steps are free. */
        rarity[list->words->count] = (uint8_t)(script % 2 * 2 + random_below(random, 9));
        puzzle_add(list, word);
    }
    for (size_t i = 0; avoiding && i < AVOIDED; i++)
        vector_add(avoid, random_word(random, script, rules.add_drop));
    query queries[PAIRS];
    for (size_t i = 0; i < PAIRS; i++) {
        queries[i] = (query){.begin = random_word(random, script, rules.add_drop)};
        queries[i].target = list->words->items[random_below(random, list->words->count)];
    }
    rules.avoid = avoid;
    rules.rarity = rarity;
    check_list(job, list, rules, queries, PAIRS);
}

/* Adding and dropping, banned words and each cost: alone, and in every combination. */
static void check_rules(const checking *job, uint64_t seed) {
    enum { LISTS = 12 };
    rng random = {seed};
    for (size_t list = 0; list < LISTS; list++) {
        progress("checking the other rules");
        for (wl_cost cost = WL_COST_STEPS; cost <= WL_COST_RARITY; cost++)
            for (size_t flags = 0; flags < 4; flags++)
                check_random_list(job, &random, list,
                                  (reference_rules){.add_drop = flags & 1, .cost = cost},
                                  flags & 2);
    }
}

static void clear_cell(void *cell) {
    g_free(((agreement *)cell)->first_wrong);
}

GArray *check_agreement(const GPtrArray *solvers, const GPtrArray *finders, uint64_t seed) {
    checking job = {solvers, finders, g_array_new(FALSE, TRUE, sizeof(agreement))};
    g_array_set_size(job.cells, solvers->len * finders->len);
    g_array_set_clear_func(job.cells, clear_cell);
    IN_NEW_REGION;
    case_set cases = cases_for(built_in_problem("leetcode"), seed);
    check_edge_cases(&job);
    check_puzzles(&job, cases.small);
    check_every_input_over(&job, "aaa aab aba abb baa bab bba bbb", false);
    check_every_input_over(&job, "aa ab ac ba bb bc ca cb cc", false);
    check_every_input_over(&job, "a b aa ab ba bb aab", true);
    check_rules(&job, seed);
    check_puzzles(&job, cases.heavy);
    return job.cells;
}
