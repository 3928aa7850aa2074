#include "check/problem/catalog.h"
#include "commands/inputs.h"
#include "support/text.h"

typedef struct {
    bool json;
} listing_options;

static const option rows[] = {
    JSON_OPTION(listing_options),
    {0},
};

static void print_json(void) {
    for (size_t i = 0; wl_solver_at(i); i++) {
        const wl_solver_info *solver = wl_solver_at(i);
        print_json_line(json_pack("{ss ss ss ss ss sb}", "kind", "solver", "name", solver->name,
                                  "summary", solver->summary, "time", solver->time_cost, "memory",
                                  solver->memory_cost, "shortest", solver->shortest));
    }
    for (size_t i = 0; wl_finder_at(i); i++) {
        const wl_finder_info *finder = wl_finder_at(i);
        print_json_line(json_pack("{ss ss ss ss ss}", "kind", "neighbors", "name", finder->name,
                                  "summary", finder->summary, "build", finder->build_cost, "find",
                                  finder->find_cost));
    }
    for (size_t i = 0; i < FAMILY_COUNT; i++)
        print_json_line(json_pack("{ss ss ss}", "kind", "family", "name", families[i]->name,
                                  "summary", families[i]->summary));
    for (size_t i = 0; built_in_problem_at(i); i++)
        print_json_line(json_pack("{ss ss ss}", "kind", "problem", "name",
                                  built_in_problem_at(i)->name, "summary",
                                  built_in_problem_at(i)->folder->summary));
}

static int list(const void *typed, char **operands) {
    (void)operands;
    const listing_options *given = typed;
    if (given->json) {
        print_json();
        return EXIT_DONE;
    }
    puts("Solvers (--solver)");
    for (size_t i = 0; wl_solver_at(i); i++)
        printf("  %-18s %s%s\n", wl_solver_at(i)->name, wl_solver_at(i)->summary,
               wl_solver_at(i)->shortest ? "" : " (not shortest)");
    puts("\nNeighbor finders (--neighbors)");
    for (size_t i = 0; wl_finder_at(i); i++)
        printf("  %-18s %s\n", wl_finder_at(i)->name, wl_finder_at(i)->summary);
    puts("\nFamilies (generate, bench --family)");
    for (size_t i = 0; i < FAMILY_COUNT; i++)
        printf("  %-18s %s\n", families[i]->name, families[i]->summary);
    puts("\nProblems (check --problem; `ladder problem` copies one)");
    for (size_t i = 0; built_in_problem_at(i); i++)
        printf("  %-23s %s\n", built_in_problem_at(i)->name,
               built_in_problem_at(i)->folder->summary);
    return EXIT_DONE;
}

const command list_command = {
    .name = "list",
    .operands = "",
    .summary = "List the solvers, neighbor finders, families and problems.",
    .example = "ladder list",
    .options = rows,
    .options_size = sizeof(listing_options),
    .run = list,
};
