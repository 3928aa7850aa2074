/* The report's questions. Each answer is computed from the run; none is written in advance. */
#ifndef QUESTIONS_FINDING_H
#define QUESTIONS_FINDING_H

#include "measure/prose.h"
#include "measure/report/charts/chart.h"
#include "measure/report/questions/standings.h"
#include "support/table.h"
#include "support/text.h"

typedef struct finding finding;

typedef struct {
    const char *id, *text;
    const char *topic; /* a word or two, if its answer belongs on the first screen */
    const char *why;   /* what holds whatever the run shows */
    const char *lesson;
    void (*answer)(const experiment *run, finding *out);
} question;

/* It leaves out whatever the run has no data for. */
struct finding {
    const question *asked;
    GString *answer;   /* one or two sentences */
    GString *evidence; /* any more */
    GPtrArray *charts, *tables;
    GPtrArray *cited;    /* the names of the solvers and finders whose source it offers */
    GPtrArray *verdicts; /* the checker's words on the guests */
};

typedef struct {
    const char *caption;
    table *grid;
} captioned_table;

extern const question classics_question, fastest_question, hopeless_question, two_queues_question,
    finder_question, lab_question, race_question, races_question, dfs_wins_question, depth_question,
    branching_question, map_question, both_ends_question, payback_question, memory_question,
    growth_question;

finding *finding_new(const question *asked);
void finding_free(finding *found);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(finding, finding_free)

finding *ask(const experiment *run, const question *asked);

/* All the charts and tables of the family whose largest list that is. */
finding *describe_family(const experiment *run, const test_list *list);

/* What a family's charts may be called, after "FAMILY-". NULL past the last. */
const char *family_chart_name(size_t number);

/* ---- For the questions ---- */

/* Appends a sentence. */
void say(GString *paragraph, const char *format, ...) G_GNUC_PRINTF(2, 3);
void new_paragraph(GString *text);
void cite(finding *out, const char *name);
chart *add_chart(finding *out, chart *plot);
table *add_table(finding *out, const char *caption, const char *headings);

/* A cell with the row's figure, marked if it leads the field; or why it has none; a dash for NULL.
 */
void add_figure(table *grid, const GPtrArray *field, const bench_row *row, measure what);

/* Something measured, against the size of the list, in the family of `list`. */
typedef struct {
    const experiment *run;
    finding *owner;
    chart *plot;
    const test_list *list;
    measure what;
    GPtrArray *stops; /* the points that are missing, grouped by why */
} size_chart;

size_chart size_chart_start(const experiment *run, finding *out, const char *name,
                            const char *title, const test_list *list, measure what);

/* A line for that contender, named for its solver, its finder or both, unless it has one already.
 */
typedef enum { BY_SOLVER, BY_FINDER, BY_BOTH } line_naming;
void draw_series(size_chart *drawn, bench_row series, line_naming naming);

/* The same for a solver on the base finder, which the run need not have. */
void draw_solver(size_chart *drawn, const wl_solver_info *solver);
void size_chart_finish(size_chart *drawn);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(size_chart, size_chart_finish)

/* "English words", "tree lists with b = 4": what the lists of a chart have in common. */
const char *lists_in_words(const test_list *list, bool branching, bool depth);

/* One style for a solver, a finder or a family, in every chart. */
size_t style_of_solver(const wl_solver_info *solver);
size_t style_of_finder(const wl_finder_info *finder);
size_t style_of_family(const family *kind);

/* Each guest, and each search of a student's, has a style of its own too. */
chart_line line_of_guest(const experiment *run, const bench_row *row);

/* How each series in the family of `list` grows. */
void add_growth_table(const experiment *run, finding *out, const test_list *list);

#endif
