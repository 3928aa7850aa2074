/* Which of the textbook's searches wins at each branching factor and depth. */
#include "measure/grid.h"
#include "measure/report/questions/finding.h"

/* A cell has room for about nine letters. */
static const char *short_name(const bench_row *row) {
    if (row->solver->frontier == WL_STACK)
        return row->solver->name + strlen("dfs-");
    return row->solver->frontier == WL_TWO_QUEUES ? "both ends" : "BFS";
}

typedef struct {
    const experiment *run;
    const family *kind;
    GArray *branchings, *depths;
    chart *plot;
    table *grid;
} map;

static const char *in_words(const char *letter, size_t value) {
    return value ? phrase("%s = %zu", letter, value) : phrase("any %s", letter);
}

/* Returns "`a` wins on 3 of the 5 lists", and so on for each winner. */
static const char *fill_half(const map *drawn, measure what, size_t first_row) {
    const char *half = what == SEARCH_TIME ? "time" : "memory";
    g_autoptr(GPtrArray) wins = groups_new(), clauses = g_ptr_array_new();
    size_t lists = 0;
    for (size_t i = 0; i < (size_t)drawn->depths->len * drawn->branchings->len; i++) {
        size_t row = i / drawn->branchings->len, column = i % drawn->branchings->len;
        size_t b = g_array_index(drawn->branchings, size_t, column),
               d = g_array_index(drawn->depths, size_t, row);
        chart_cell cell = {.column = column,
                           .row = first_row + row,
                           .column_name = in_words("b", b),
                           .row_name = phrase("%s, %s", half, in_words("d", d)),
                           .lead = ""};
        const test_list *list = grid_list(drawn->run, drawn->kind, b, d);
        g_autoptr(GPtrArray) field = field_on(drawn->run, list, is_textbook_search),
                             leaders = leaders_of(field, what);
        if (column == 0)
            table_add(drawn->grid, "%s", cell.row_name);
        if (leaders->len == 0) {
            table_add(drawn->grid, "-");
            continue;
        }
        const bench_row *best = best_of(field, what),
                        *plain = row_of(drawn->run, list, "bfs-level");
        if (plain && beats(best, plain, what))
            cell.lead = phrase(" %s", ratio_label(ratio_of(plain, best, what).value).text);
        table_add(drawn->grid, "%s%s", with_names_set(solvers_in_words(leaders), "", ""),
                  cell.lead);
        cell.winner = leaders->len == 1 ? short_name(best) : "tie";
        cell.style = leaders->len == 1 ? (int)style_of_solver(best->solver) : -1;
        g_array_append_val(drawn->plot->cells, cell);
        add_to_group(wins,
                     leaders->len == 1 ? phrase("`%s` wins", best->solver->name) : "there is a tie",
                     "");
        lists++;
    }
    for (size_t i = 0; i < wins->len; i++) {
        const phrase_group *alike = wins->pdata[i];
        add_phrase(clauses, "%s on %s", alike->key,
                   i ? phrase("%u", alike->members->len)
                     : share_of_lists(alike->members->len, lists));
    }
    return joined(clauses);
}

static void add_map(const experiment *run, const test_list *list, finding *out) {
    g_autoptr(GArray) branchings = grid_values(run, list->kind, BRANCHING),
                      depths = grid_values(run, list->kind, DEPTH);
    size_t searches = 0;
    for (size_t i = 0; i < run->solvers->len; i++)
        searches += in_the_textbook(run->solvers->pdata[i]);
    if (branchings->len * depths->len < 2 || searches < 2 || only_for_any_ladder(run, list->kind))
        return;
    const char *where = lists_in_words(list, false, false),
               *title = phrase("Which search wins, on %s", where);
    g_autoptr(GString) headings = g_string_new("least");
    for (size_t i = 0; i < branchings->len; i++)
        g_string_append_printf(headings, "|%s",
                               in_words("b", g_array_index(branchings, size_t, i)));
    map drawn = {
        run,
        list->kind,
        branchings,
        depths,
        add_chart(out, chart_new(phrase("%s-map", list->family_name), title, "",
                                 "above, the least time; below, the fewest words remembered",
                                 COUNT_AXIS)),
        add_table(out, title, headings->str)};
    const char *in_time = fill_half(&drawn, SEARCH_TIME, 0),
               *in_memory = fill_half(&drawn, REMEMBERED, depths->len + 1);
    add_phrase(
        drawn.plot->notes,
        "A number is the winner's lead over plain BFS; a narrow screen has it only in the table. A "
        "search that gives up on some of a list's queries cannot win there. The table "
        "names those that tie. A gap is a list that was not run.");
    new_paragraph(out->answer);
    if (*in_time)
        say(out->answer, "On %s: in time, %s. In memory, %s.", where, in_time, in_memory);
}

static void answer_map(const experiment *run, finding *out) {
    g_autoptr(GPtrArray) largest = largest_lists(run);
    for (size_t f = largest->len; f-- > 0;)
        add_map(run, largest->pdata[f], out);
}

const question map_question = {.id = "map",
                               .text = "Which search wins at each branching factor and depth?",
                               .why = "The race is between plain BFS, backtracking, deepening and "
                                      "BFS from both ends. The last takes the "
                                      "square root of the work, so it wins in time once there is "
                                      "enough work to save. Deepening remembers only "
                                      "d words, so it wins in memory wherever it can finish.",
                               .lesson = "9-bfs-or-dfs.md",
                               .answer = answer_map};
