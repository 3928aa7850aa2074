/* What `make bench-peers` races on, and the work that it times. */
#ifndef PEERS_RACE_H
#define PEERS_RACE_H

#include "peers/peers.h"
#include "wordladder.h"

enum { QUERIES = 1000, FILE_QUERIES = 100000 };

typedef struct {
    char *path, **query;
    double items; /* words plus edges */
} generated_list;

typedef struct {
    const char *program, *big_list;
    wl_dictionary *dictionary; /* the big list's five-letter words */
    wl_dictionary *priced;     /* the same, under --cost alphabet */
    wl_index *index;
    plain_graph graph;
    wl_survey *survey;
    wl_id pairs[FILE_QUERIES][2];
    generated_list small, large;

    /* Each is what the first contender said; the others must agree. */
    size_t steps[QUERIES], costs[QUERIES];
    uint64_t *pairs_by_steps;
    size_t diameter;

    uint64_t table_bytes;
} arena;

/* ---- arena.c ---- */

void arena_prepare(arena *on, const char *program, const char *big_list);

/* Ends the race unless `equal`. */
void agree(bool equal, const char *what);

/* A path in the race's own folder. The caller frees it. */
char *scratch(const char *name);

/* Returns the seconds that it took. Its output goes to the scratch file "output". */
double run_program(const char *const *arguments);

/* ---- Each of these does some work once, and returns the seconds for one unit of it. ---- */

/* calls.c. `answers` is on->steps or on->costs. */
double ask_peer(arena *on, const peer *who, size_t *answers);
double ask_us(arena *on, const char *solver, const char *finder, size_t queries);
double ask_us_for_cost(arena *on, const char *solver);
double build_table(arena *on);
double their_distances(arena *on);
double our_distances(arena *on);
double build_graph(arena *on, bool ours);

/* programs.c */
double ask_through_program(const arena *on);
double count_words(const arena *on);
double solve_cold(const arena *on, bool add_drop);
double solve_generated(const arena *on, const generated_list *list);

/* Of the last two, in bytes. */
double peak_of_add_drop(const arena *on);
double peak_of_generated(const arena *on, const generated_list *list);

#endif
