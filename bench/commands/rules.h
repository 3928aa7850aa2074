/* The options that change the puzzle's rules, and the engines that obey them. */
#ifndef COMMANDS_RULES_H
#define COMMANDS_RULES_H

#include "commands/inputs.h"
#include "watch/engine.h"

typedef struct {
    bool add_drop;
    GPtrArray *avoid;
    const char *cost;
} rule_choices;

/* The first has --add-drop and --avoid, which shape the graph. */
extern const option graph_rule_rows[], cost_rule_rows[];

#define RULE_OPTIONS(type, field)                                                                  \
    OPTION_GROUP(type, field, graph_rule_rows), OPTION_GROUP(type, field, cost_rule_rows)

/* Fails on an unknown name. */
cost_rule chosen_cost(const rule_choices *given);

/* The solver that is named `plain`, or one that finds the lowest cost if steps differ in it. */
const wl_solver_info *default_solver(const rule_choices *given, const char *plain);

/* A list and its rules, from which dictionaries are made. */
typedef struct {
    word_list *list;
    GPtrArray *avoided;
    wl_rules rules;
} ruled_list;

/* `length` is the only one that will be asked for, or 0. */
ruled_list load_ruled_list(const word_source *source, const rule_choices *given, size_t length);
void ruled_list_clear(ruled_list *loaded);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ruled_list, ruled_list_clear)

/* Also tells `queries`, unless that is NULL, of targets that the list's reader skipped. */
wl_dictionary *ruled_dictionary(const ruled_list *loaded, size_t length, query_list *queries);

/* Ready for each of `solvers` to run on one pair. */
engine engine_for_pair(const word_source *source, const rule_choices *given,
                       const search_choices *search, const GPtrArray *solvers, query_list *pair);

#endif
