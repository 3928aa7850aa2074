/* The contenders that are whole programs. */
#include "peers/race.h"
#include "support/files.h"
#include "words/text.h"

double ask_through_program(const arena *on) {
    g_autofree char *list = scratch("list"), *queries = scratch("queries"),
                    *path = scratch("output");
    double seconds =
        run_program((const char *[]){on->program, "solve", "-d", list, "--queries", queries, NULL});
    g_autoptr(GString) output = read_bytes(path, MAX_FILE_BYTES, NULL);
    char *cursor = output->str;
    for (size_t i = 0; i < QUERIES; i++)
        agree(strtoul(strchr(next_line(&cursor), '(') + 1, NULL, 10) == on->steps[i], "a query");
    return seconds / FILE_QUERIES;
}

double count_words(const arena *on) {
    return run_program((const char *[]){"wc", "-w", on->big_list, NULL});
}

#define COLD(on) (on)->program, "solve", "-d", (on)->big_list, "chaos", "order"
#define GENERATED(on, list)                                                                        \
    (on)->program, "solve", "-n", "graph", "-d", (list)->path, (list)->query[0], (list)->query[1]

double solve_cold(const arena *on, bool add_drop) {
    return run_program((const char *[]){COLD(on), add_drop ? "--add-drop" : NULL, NULL});
}

/* Reading the list, sorting it, building the graph and one query, for each word and edge. */
double solve_generated(const arena *on, const generated_list *list) {
    return run_program((const char *[]){GENERATED(on, list), NULL}) / list->items;
}

/* Through GNU time, because a child of ours would start with our own peak. */
static double peak_of(const char *const *arguments) {
    g_autofree char *path = scratch("peak");
    const char *timed[16] = {"time", "-f%M", "-o", path};
    for (size_t i = 0; arguments[i]; i++)
        timed[4 + i] = arguments[i];
    run_program(timed);
    g_autoptr(GString) kilobytes = read_bytes(path, MAX_FILE_BYTES, NULL);
    return 1024 * g_ascii_strtod(kilobytes->str, NULL);
}

double peak_of_add_drop(const arena *on) {
    return peak_of((const char *[]){COLD(on), "--add-drop", NULL});
}

double peak_of_generated(const arena *on, const generated_list *list) {
    return peak_of((const char *[]){GENERATED(on, list), NULL});
}
