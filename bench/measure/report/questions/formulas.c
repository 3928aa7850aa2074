#include "measure/report/questions/formulas.h"

#include <math.h>

/* A formula leaves out constant factors, so a count within this factor of it follows it. */
static const double NEAR = 2;

static double last_level(double b, double d) {
    return pow(b, d);
}

static double path_and_siblings(double b, double d) {
    return b * d;
}

static double two_half_searches(double b, double d) {
    return 2 * pow(b, d / 2);
}

const formula *formula_of(const wl_solver_info *solver, measure what) {
    static const formula whole = {"b^d", last_level}, stack = {"b·d", path_and_siblings},
                         halves = {"2·b^(d/2)", two_half_searches};
    return solver->frontier == WL_TWO_QUEUES                    ? &halves
           : solver->frontier == WL_STACK && what == REMEMBERED ? &stack
                                                                : &whole;
}

static double branching_of(const test_list *list) {
    return list->branching ? (double)list->branching : list->mean_degree;
}

double formula_on(const formula *cost, const test_list *list) {
    return cost->words(branching_of(list), list->steps ? (double)list->steps : list->mean_steps);
}

static const char *why_a_dfs_parts(const bench_row *row, double words, double expected) {
    if (words > NEAR * expected)
        return "Where there are cycles, its path can wind far past d steps.";
    if (words < expected && words <= row->list->mean_steps + 1.5)
        return "A recursive DFS holds only its path, which is about d words. The textbook's DFS "
               "also stacks their siblings.";
    return NULL;
}

static const char *why_a_bfs_parts(const bench_row *row, double words, double expected) {
    const test_list *list = row->list;
    bool tree = list->kind == &tree_family;
    if (words > NEAR * expected)
        return tree ? "The formula counts only the last level."
                    : "The formula counts only the last level, and takes every word to have b "
                      "neighbors. A search reaches those with more neighbors more often.";
    if (words >= expected / NEAR)
        return NULL;
    if (tree)
        return "A leaf hardly branches, so the search from the target has little to explore. To "
               "show its formula, a search from both ends needs a graph such as `random`.";
    return phrase("Not all of a word's b neighbors are new: one is the word that it came from, and "
                  "cycles lead back to others.%s",
                  expected > (double)list->size
                      ? " The graph also runs out: it has fewer words than the formula needs."
                      : "");
}

void say_against_formula(const bench_row *row, GString *out) {
    const formula *cost = formula_of(row->solver, REMEMBERED);
    double words = row->means[REMEMBERED].value, expected = formula_on(cost, row->list);
    const char *why = (row->solver->frontier == WL_STACK ? why_a_dfs_parts
                                                         : why_a_bfs_parts)(row, words, expected);
    say(out, "`%s` remembers %s words, %s %s%s.", row->solver->name,
        figure_in_words(row->means[REMEMBERED], REMEMBERED),
        why || words < expected / NEAR ? "while" : "which is near", cost->text,
        expected < 1e15 ? phrase(" = %s", count_label(expected).text) : " is far larger");
    const char *paragraph = strrchr(out->str, '\n');
    if (why && !strstr(paragraph ? paragraph : out->str, why))
        say(out, "%s", why);
}

void say_what_deepening_repeats(const bench_row *deepening, const bench_row *plain, GString *out) {
    double b = branching_of(plain->list);
    estimate ratio = ratio_of(deepening, plain, EXPANDED);
    if (b <= 1)
        return;
    say(out, "`%s` expands %s as many words as `%s`; the textbook's figure is b/(b-1), or %s.",
        deepening->solver->name, ratio_in_words(ratio), plain->solver->name,
        ratio_label(b / (b - 1)).text);
    if (ratio.low > 1.25 * b / (b - 1) && plain->list->kind != &tree_family &&
        plain->list->kind != &chain_family)
        say(out, "Cycles give a word many paths, and deepening walks each of them.");
}
