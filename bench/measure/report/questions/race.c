#include "check/report/formats.h"
#include "measure/report/questions/finding.h"

typedef struct {
    const char *path, *word, *in_full;
    bool passed;
} checked_guest;

/* False past the last. */
static bool guest_verdict(const experiment *run, size_t number, checked_guest *out) {
    if (!run->guests || number >= run->guests->len)
        return false;
    const verdict *result = run->guests->pdata[number];
    g_autofree char *in_full = describe_verdict(result, true);
    *out = (checked_guest){result->path, verdict_name(result->kind), phrase("%s", in_full),
                           result->passed};
    return true;
}

static bool is_ours(const experiment *run, const bench_row *row) {
    (void)run;
    return row->solver;
}

static bool is_anyone(const experiment *run, const bench_row *row) {
    return (row->guest && !row->lab_part) || is_ours(run, row);
}

/* Its row on the largest list that it finished, in the featured family if it can; or a wrong row.
 */
static const bench_row *ranked_row(const experiment *run, const char *path) {
    const bench_row *own = NULL;
    for (size_t i = 0; i < run->rows->len; i++) {
        const bench_row *row = row_at(run, i);
        if (g_strcmp0(row->guest, path) != 0)
            continue;
        if (row->status == ROW_WRONG)
            return row;
        if (row->status == ROW_OK &&
            (!own || row->list->kind == own->list->kind || row->list->kind == run->heat_list->kind))
            own = row;
    }
    return own;
}

/* A guest that need not find a shortest ladder meets our searches of that kind too. */
static GPtrArray *rivals_of(const experiment *run, const bench_row *own) {
    return field_on(run, own->list, finds_shortest(own) ? is_exact_search : is_ours);
}

static const char *against_the_best(const bench_row *own, const bench_row *best) {
    if (!best)
        return "";
    const char *ours = phrase("our fastest there (`%s` with `%s`, %s)", best->solver->name,
                              best->finder->name, duration_label(best->total.value).text);
    estimate ratio = ratio_of(own, best, TOTAL_TIME);
    return is_tie(ratio) ? phrase(", which ties with %s", ours)
           : ratio.value > 1
               ? phrase(", %s as long as %s", ratio_in_words(ratio), ours)
               : phrase(", %s as fast as %s", ratio_in_words(inverse_of(ratio)), ours);
}

static void say_its_place(const char *name, const bench_row *own, const GPtrArray *rivals,
                          GString *out) {
    size_t beaten = 0, tied = 0;
    for (size_t i = 0; i < rivals->len; i++) {
        const bench_row *rival = rivals->pdata[i];
        beaten += beats(own, rival, TOTAL_TIME);
        tied += is_tie(ratio_of(own, rival, TOTAL_TIME));
    }
    const size_t counts[] = {beaten, tied, rivals->len - beaten - tied};
    const char *const verbs[] = {"beats", "ties with", "loses to"};
    g_autoptr(GPtrArray) clauses = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++)
        if (counts[i] > 0)
            add_phrase(clauses, "%s %s", verbs[i],
                       counts[i] == rivals->len ? "all" : phrase("%zu", counts[i]));
    if (rivals->len > 1)
        say(out, "Of our %u pairings of a search and a finder there, %s %s.", rivals->len, name,
            joined(clauses));
}

static void say_how_it_goes_on(const experiment *run, const bench_row *own, GString *out) {
    growth fit;
    const char *name = guest_name(run, own->guest);
    if (!series_growth(run, own, true, &fit))
        say(out,
            "To tell how the time of %s grows, it needs a time on at least %d sizes of one kind of "
            "list.",
            name, MIN_FIT_POINTS);
    else
        say(out, "Up to N = %s, the time of %s %s.", counted((double)own->list->size, "word"), name,
            fit.beyond_polynomial ? "seems to grow faster than any power of N"
            : fit.is_power        ? phrase("grows as N^%.1f (%.1f to %.1f)", fit.exponent.value,
                                           fit.exponent.low, fit.exponent.high)
                           : phrase("follows no clear power of N; at the largest sizes, doubling N "
                                    "makes it %s as long",
                                    ratio_label(fit.doubling).text));
    const bench_row *stop = stop_of(run, *own);
    if (stop)
        say(out, "%s has no time for %s: %s.", name, counted((double)stop->list->size, "word"),
            why_it_stopped(run, stop));
}

static void say_why_it_has_no_time(const experiment *run, const char *path, GString *out) {
    for (size_t i = 0; i < run->rows->len; i++) {
        if (g_strcmp0(row_at(run, i)->guest, path) == 0) {
            say(out, "%s has no time on any list: %s.", path, why_it_stopped(run, row_at(run, i)));
            return;
        }
    }
}

/* Returns the row that it is ranked by, if any. */
static const bench_row *rank(const experiment *run, checked_guest who, finding *out) {
    const bench_row *own = who.passed ? ranked_row(run, who.path) : NULL;
    if (!who.passed)
        say(out->answer, "%s is not ranked, as the checker's verdict on it is \"%s\".", who.path,
            who.word);
    else if (!own)
        say_why_it_has_no_time(run, who.path, out->answer);
    else if (own->status == ROW_WRONG)
        say(out->answer, "%s is not ranked, as it is wrong on %s: %s.", who.path,
            list_in_words(own->list), own->reason);
    if (!own || own->status != ROW_OK)
        return NULL;
    const char *name = guest_name(run, who.path);
    g_autoptr(GPtrArray) rivals = rivals_of(run, own);
    say(out->answer, "On %s, %s takes %s from bare words to an answer%s.", list_in_words(own->list),
        name, figure_in_words(own->total, TOTAL_TIME),
        against_the_best(own, best_of(rivals, TOTAL_TIME)));
    say_its_place(name, own, rivals, out->evidence);
    say_how_it_goes_on(run, own, out->evidence);
    return own;
}

static int by_total_time(const void *a, const void *b) {
    double left = (*(const bench_row *const *)a)->total.value,
           right = (*(const bench_row *const *)b)->total.value;
    return (left > right) - (left < right);
}

static void add_ranking(const experiment *run, const bench_row *own, finding *out) {
    g_autoptr(GPtrArray) everyone = field_on(run, own->list, is_anyone), field = g_ptr_array_new();
    for (size_t i = 0; i < everyone->len; i++)
        if (finds_shortest(everyone->pdata[i]) || !finds_shortest(own))
            g_ptr_array_add(field, everyone->pdata[i]);
    g_ptr_array_sort(everyone, by_total_time);
    table *grid = add_table(out, phrase("The ranking on %s", list_in_words(own->list)),
                            "search|finder|>from bare words to an answer");
    for (size_t i = 0; i < everyone->len; i++) {
        table_add(grid, "%s", table_name(everyone->pdata[i]));
        table_add(grid, "%s", finder_name(everyone->pdata[i]));
        add_figure(grid, field, everyone->pdata[i], TOTAL_TIME);
    }
}

static void answer_race(const experiment *run, finding *out) {
    g_autoptr(GPtrArray) ranked = g_ptr_array_new();
    checked_guest who;
    for (size_t i = 0; guest_verdict(run, i, &who); i++) {
        if (is_for_the_lab(run->guests->pdata[i]))
            continue;
        new_paragraph(out->answer);
        new_paragraph(out->evidence);
        const bench_row *own = rank(run, who, out);
        if (own)
            g_ptr_array_add(ranked, (bench_row *)own);
        add_phrase(out->verdicts, "%s", who.in_full);
    }
    if (ranked->len == 0)
        return;
    const bench_row *first = ranked->pdata[0];
    for (size_t i = 0; i < ranked->len; i++) {
        size_t earlier = 0;
        while (((const bench_row *)ranked->pdata[earlier])->list !=
               ((const bench_row *)ranked->pdata[i])->list)
            earlier++;
        if (earlier == i)
            add_ranking(run, ranked->pdata[i], out);
    }
    g_auto(size_chart) drawn = size_chart_start(
        run, out, "question-8", phrase("%s and ours", out->asked->topic), first->list, TOTAL_TIME);
    g_autoptr(GPtrArray) rivals = rivals_of(run, first);
    if (rivals->len > 0)
        draw_series(&drawn, *best_of(rivals, TOTAL_TIME), BY_BOTH);
    draw_series(&drawn, series_on(NULL, run->base_solver, wl_finder_named("scan")), BY_BOTH);
    draw_series(&drawn, series_on(NULL, run->base_solver, run->base_finder), BY_BOTH);
    for (size_t i = 0; i < ranked->len; i++)
        draw_series(&drawn, *(const bench_row *)ranked->pdata[i], BY_BOTH);
}

static const char why[] =
    "Your function gets bare words on every call, so ours are charged for building their "
    "index too. The two are timed in turn. A slower language lifts a line without tilting "
    "it; a steeper line means a costlier method.";

const question race_question = {.id = "yours",
                                .topic = "Your solution",
                                .text = "How does your own solution compare?",
                                .why = why,
                                .lesson = "5-neighbors.md",
                                .answer = answer_race};

const question races_question = {.id = "yours",
                                 .topic = "Your solutions",
                                 .text = "How do your own solutions compare?",
                                 .why = why,
                                 .lesson = "5-neighbors.md",
                                 .answer = answer_race};
