#include "measure/plan.h"

#include "measure/grid.h"
#include "measure/machine.h"
#include "support/console.h"

typedef struct {
    const size_t *values;
    size_t count;
} numbers;

#define NUMBERS(...)                                                                               \
    { (const size_t[]){__VA_ARGS__}, sizeof((size_t[]){__VA_ARGS__}) / sizeof(size_t) }

/* Fine steps over the original problem's range, where DFS explodes; then ever larger ones. */
static const struct usual {
    numbers sizes, branchings, steps;
    size_t grid_size;
} full = {NUMBERS(3, 4, 6, 8, 10, 12, 14, 16, 20, 26, 32, 40, 50, 100, 200, 400, 800, 1600, 6400,
                  25000),
          NUMBERS(2, 3, 4, 6, 10), NUMBERS(1, 2, 3, 4, 5, 6, 7, 8), ROOMY_SIZE},
  quick = {NUMBERS(3, 6, 8, 14, 20, 26, 40, 50, 100, 200, 400), NUMBERS(2, 3, 4),
           NUMBERS(1, 2, 3, 4, 5), 500};
static const numbers no_choice = NUMBERS(0);

enum { HEAT_SIZE = 800, MOST_PAIRS = 40000 };

/* The reference that checks the answers keeps a copy of each word for each of its letters. */
enum { MOST_LETTERS_IN_A_TREE = 10000000 };

static numbers given_or(const GArray *given, numbers otherwise) {
    return given ? (numbers){(const size_t *)given->data, given->len} : otherwise;
}

static void free_list(void *list) {
    g_clear_pointer(&((test_list *)list)->quotas, g_array_unref);
    g_free(list);
}

GPtrArray *lists_new(void) {
    return g_ptr_array_new_with_free_func(free_list);
}

test_list *add_list(experiment *run, recipe wanted) {
    test_list list = {.family_name = wanted.kind ? wanted.kind->name : OWN_FAMILY,
                      .kind = wanted.kind,
                      .size = wanted.size,
                      .length = wanted.length,
                      .branching = wanted.branching,
                      .steps = wanted.steps,
                      /* Drawing takes longest when it asks for more pairs than there are. */
                      .pairs =
                          run->pairs ? run->pairs : MIN(MOST_PAIRS, wanted.size * wanted.size)};
    g_ptr_array_add(run->lists, g_memdup2(&list, sizeof list));
    return run->lists->pdata[run->lists->len - 1];
}

/* Returns why it could not, for the caller to free. */
static char *add_if_possible(experiment *run, recipe wanted) {
    char *problem = complete_recipe(&wanted);
    const test_list *last = run->lists->len ? run->lists->pdata[run->lists->len - 1] : NULL;
    if (problem || wanted.size < MIN_FAMILY_SIZE ||
        (last && last->kind == wanted.kind && last->size == wanted.size &&
         last->branching == wanted.branching && last->steps == wanted.steps))
        return problem;
    if (wanted.kind == &tree_family && wanted.size * wanted.length > MOST_LETTERS_IN_A_TREE)
        return g_strdup_printf("a tree with --branching %zu and --steps %zu has over 10,000,000 "
                               "letters, which is the limit for bench",
                               wanted.branching, wanted.steps);
    g_autoptr(workload) words = wanted.steps && wanted.kind != &tree_family
                                    ? follow_recipe(&wanted, run->own, 1, run->seed)
                                    : NULL;
    if (words && words->queries->items->len == 0)
        return g_strdup_printf("no two of %zu %s words were found to be %zu steps apart",
                               wanted.size, wanted.kind ? wanted.kind->name : OWN_FAMILY,
                               wanted.steps);
    add_list(run, wanted);
    return NULL;
}

/* Sizes that the user did not name shrink to fit. Their own list is also run whole. */
static GArray *sizes_to_run(const experiment *run, recipe base, list_ranges given) {
    const struct usual *usual = run->quick ? &quick : &full;
    bool tree = base.kind == &tree_family, shaped = given.branchings || given.steps;
    numbers wanted = given_or(given.sizes, tree     ? no_choice
                                           : shaped ? (numbers){&usual->grid_size, 1}
                                                    : usual->sizes);
    size_t capacity = tree        ? SIZE_MAX
                      : base.kind ? base.kind->capacity(base.length)
                                  : wl_dictionary_count(run->own);
    GArray *sizes = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t i = 0; i < wanted.count && (base.kind || given.sizes || !shaped); i++)
        if (wanted.values[i] <= capacity || !given.sizes)
            g_array_append_vals(sizes, &(size_t){MIN(wanted.values[i], capacity)}, 1);
    if (!base.kind && !given.sizes)
        g_array_append_val(sizes, capacity);
    if (given.sizes && sizes->len < given.sizes->len)
        note("%s has at most %zu words of %zu letters, so it skips larger sizes",
             base.kind ? base.kind->name : "your list", capacity, base.length);
    return sizes;
}

static recipe base_recipe(const family *kind, size_t length) {
    return (recipe){.kind = kind, .length = length || kind == &tree_family ? length : kind->length};
}

/* Does a tree of that shape fit in the usual size, or a search of that depth in a random list? */
static bool is_small_enough(const experiment *run, recipe wanted) {
    size_t size = (run->quick ? &quick : &full)->grid_size;
    return words_in_tree(wanted.branching, wanted.steps) <=
           (wanted.kind == &tree_family ? 3 : 150) * size / 2;
}

void plan_family(experiment *run, const family *kind, size_t length, list_ranges given) {
    const struct usual *usual = run->quick ? &quick : &full;
    recipe wanted = base_recipe(kind, length);
    bool tree = kind == &tree_family;
    numbers branchings =
                given_or(given.branchings, tree && !given.sizes ? usual->branchings : no_choice),
            steps = given_or(given.steps, tree && !given.sizes ? usual->steps : no_choice);
    g_autoptr(GArray) sizes = sizes_to_run(run, wanted, given);
    for (size_t i = 0; i < branchings.count * steps.count * sizes->len; i++) {
        wanted.branching = branchings.values[i / sizes->len / steps.count];
        wanted.steps = steps.values[i / sizes->len % steps.count];
        wanted.size = g_array_index(sizes, size_t, i % sizes->len);
        if (tree && !given.sizes && !(given.branchings && given.steps) &&
            !is_small_enough(run, wanted))
            continue;
        g_autofree char *problem = add_if_possible(run, wanted);
        if (problem && (given.sizes || given.branchings || given.steps))
            note("one list is left out: %s", problem);
    }
}

static void plan_random_grid(experiment *run, recipe wanted) {
    const struct usual *usual = run->quick ? &quick : &full;
    wanted.size = usual->grid_size;
    for (size_t i = 0; i < usual->branchings.count * usual->steps.count; i++) {
        wanted.branching = usual->branchings.values[i / usual->steps.count];
        wanted.steps = usual->steps.values[i % usual->steps.count];
        if (is_small_enough(run, wanted))
            g_free(add_if_possible(run, wanted));
    }
}

/* From near to nearly as far as the list allows. */
static void plan_any_ladder(experiment *run, recipe wanted, size_t size, size_t stride) {
    wanted.size = MIN(size, wanted.kind->capacity(wanted.length));
    for (wanted.steps = stride; wanted.steps <= 4 * stride; wanted.steps += stride)
        g_free(add_if_possible(run, wanted));
}

void plan_usual_grid(experiment *run, const family *kind, size_t length) {
    if (kind == &random_family)
        plan_random_grid(run, base_recipe(kind, length));
    else if (kind == &english_family)
        plan_any_ladder(run, base_recipe(kind, length), SIZE_MAX, 4);
    else if (kind == &layers_family)
        plan_any_ladder(run, base_recipe(kind, length), 900, 12);
}

/* Each family has one row of sizes. It is the plain lists, if there are any. Otherwise it is those
 * of the middle branching and depth; a tree's depth is what sets its size. */
static bool is_grid_only(const experiment *run, const test_list *list) {
    const test_list *row = grid_list(run, list->kind, 0, 0);
    if (!row)
        row = grid_list(run, list->kind, middle_value(run, list->kind, BRANCHING),
                        middle_value(run, list->kind, DEPTH));
    for (size_t i = 0; !row; i++) /* a grid can have a hole in its middle */
        if (((test_list *)run->lists->pdata[i])->kind == list->kind)
            row = run->lists->pdata[i];
    return list->branching != row->branching ||
           (list->steps != row->steps && list->kind != &tree_family);
}

static const void *this_or_first(GPtrArray *chosen, const void *wanted) {
    return g_ptr_array_find(chosen, wanted, NULL) ? wanted : chosen->pdata[0];
}

void experiment_prepare(experiment *run) {
    run->base_solver = this_or_first(run->solvers, wl_solver_named("bfs-level"));
    run->base_finder = this_or_first(run->finders, wl_finder_named("graph"));
    size_t largest = 0;
    for (size_t i = 0; i < run->lists->len; i++) {
        test_list *list = run->lists->pdata[i];
        largest = MAX(largest, list->size);
        list->grid_only = is_grid_only(run, list);
        if (list->grid_only)
            continue;
        /* Real words if there are any; for the heat map, at a size that even the scan finishes. */
        bool goes_on = run->featured && list->kind == run->featured->kind;
        if (!goes_on && run->featured && list->kind != &english_family)
            continue;
        run->featured = list;
        if (!goes_on || list->size <= HEAT_SIZE)
            run->heat_list = list;
    }
    /* Budgets in work, not in time, so that the same rows finish on every machine. */
    if (!run->budget.max_work)
        run->budget.max_work = MAX(run->quick ? 30000 : 300000, 3 * largest);
    run->budget.max_compared =
        MAX(10 * MIN(run->budget.max_work, G_MAXINT64 / 1000), run->own ? 200 * largest : 0);
    run->budget.cancelled = watch_work;
    run->rows = g_array_new(FALSE, FALSE, sizeof(bench_row));
    g_array_set_clear_func(run->rows, (GDestroyNotify)row_clear);
    run->gains = g_array_new(FALSE, FALSE, sizeof(distance_gain));
    run->hosts = g_ptr_array_new_with_free_func(g_free);
    run->warnings = g_ptr_array_new_with_free_func(g_free);
    run->machine = describe_machine();
}
