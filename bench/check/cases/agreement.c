#include "check/cases/agreement.h"

#include "check/cases/cases.h"
#include "support/console.h"
#include "words/families/family.h"

/* Even a search of every path finishes on this many words. */
enum { TINY_LIST = 6 };

typedef struct {
    const GPtrArray *solvers, *finders;
    GArray *cells;
} checking;

static void record(agreement *cell, const query *asked, const puzzle *list, const char *objection,
                   wl_status status) {
    if (!objection) {
        ++*(status == WL_BUDGET ? &cell->out_of_budget : &cell->agreed);
    } else if (cell->wrong++ == 0) {
        g_autofree char *words = puzzle_words(list, ",");
        cell->first_wrong =
            g_strdup_printf("%s: %s %s -w %s", objection, asked->begin, asked->target, words);
    }
}

/* Runs every pair on one list. One search serves them all, so marks left behind would show. */
static void check_list(const checking *job, const puzzle *list, const query *queries,
                       size_t count) {
    wl_options budget = {.max_work = 2000 + list->words->len, .timeout = G_MAXDOUBLE};
    size_t solvers = job->solvers->len;
    g_autoptr(reference) oracle = reference_new(list->words);
    g_autofree uint64_t *expanded = g_new0(uint64_t, count * solvers);
    wl_dictionary *dictionary = dictionary_of(list->words, (size_t)g_utf8_strlen(list->begin, -1));
    for (size_t f = 0; f < job->finders->len; f++) {
        const wl_finder_info *finder = job->finders->pdata[f];
        wl_index *index;
        wl_search *search;
        budget.neighbors = finder->name;
        require(wl_index_new(&index, dictionary, &budget));
        require(wl_search_new(&search, index));
        for (size_t q = 0; q < count; q++) {
            const query *asked = &queries[q];
            int steps = reference_steps(oracle, asked->begin, asked->target);
            for (size_t s = 0; s < solvers; s++) {
                const wl_solver_info *solver = job->solvers->pdata[s];
                wl_result result;
                budget.solver = solver->name;
                require(wl_solve(search, asked->begin, asked->target, &budget, &result));
                const char *objection = reference_objection(oracle, asked->begin, asked->target,
                                                            steps, solver->shortest, &result);
                if (f == 0)
                    expanded[q * solvers + s] = result.expanded;
                if (!objection && expanded[q * solvers + s] != result.expanded)
                    objection = "it expands other words than on the first finder";
                if (result.status == WL_BUDGET && list->words->len <= TINY_LIST)
                    objection = result.reason;
                record(&g_array_index(job->cells, agreement, s * job->finders->len + f), asked,
                       list, objection, result.status);
            }
        }
        wl_search_free(search);
        wl_index_free(index);
    }
    wl_dictionary_free(dictionary);
    finish_if_stopped();
}

static void check_puzzles(const checking *job, const GPtrArray *puzzles) {
    for (size_t i = 0; i < puzzles->len; i++) {
        const puzzle *input = puzzles->pdata[i];
        progress("checking: %s", input->name);
        check_list(job, input, &(query){.begin = input->begin, .target = input->target}, 1);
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
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)puzzle_free);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        g_ptr_array_add(puzzles, puzzle_new(rows[i][0], rows[i][1], rows[i][2], rows[i][3]));
    check_puzzles(job, puzzles);
}

static void check_every_input_over(const checking *job, const char *universe) {
    g_auto(GStrv) words = g_strsplit(universe, " ", -1);
    size_t count = g_strv_length(words);
    g_autofree query *queries = g_new0(query, count * count);
    for (size_t i = 0; i < count * count; i++)
        queries[i] = (query){.begin = words[i / count], .target = words[i % count]};
    for (size_t subset = 0; subset < (size_t)1 << count; subset++) {
        g_autoptr(puzzle) list = puzzle_of("", words[0], words[0], NULL);
        for (size_t i = 0; i < count; i++)
            if (subset >> i & 1)
                puzzle_add(list, words[i]);
        progress("checking every small input");
        check_list(job, list, queries, count * count);
    }
}

static void clear_cell(void *cell) {
    g_free(((agreement *)cell)->first_wrong);
}

GArray *check_agreement(const GPtrArray *solvers, const GPtrArray *finders, uint64_t seed) {
    checking job = {solvers, finders, g_array_new(FALSE, TRUE, sizeof(agreement))};
    g_array_set_size(job.cells, solvers->len * finders->len);
    g_array_set_clear_func(job.cells, clear_cell);
    g_auto(case_set) cases = cases_for(&leetcode, seed);
    check_edge_cases(&job);
    check_puzzles(&job, cases.small);
    check_every_input_over(&job, "aaa aab aba abb baa bab bba bbb");
    check_every_input_over(&job, "aa ab ac ba bb bc ca cb cc");
    check_puzzles(&job, cases.heavy);
    return job.cells;
}
