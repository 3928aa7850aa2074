/* How a slow solution's time grows with its input. */
#include "check/core/cases/maker.h"
#include "check/core/explain/experiments.h"
#include "support/translation.h"

#include <math.h>

/* A shorter time may be mostly noise. */
#define LONG_SECONDS 0.06

typedef struct {
    size_t words; /* 0 if it could not be measured */
    double seconds;
    bool finished;
} timing;

typedef puzzle *sized_input(const laboratory *lab, size_t size);

/* The least of three, as other work on the machine only ever adds time. */
static timing time_of(laboratory *lab, sized_input *make, size_t size) {
    timing best = {0, INFINITY, false};
    for (int round = 0; round < 3; round++) {
        puzzle *input = make(lab, size);
        if (input && lab->job->rules->unlisted_begin != IS_SEARCHED)
            puzzle_add(input, input->begin);
        lab->modes |= COUNTS_WORK;
        const observation *one =
            input ? probe(lab, input, puzzle_steps(lab->job->rules, input)) : NULL;
        lab->modes &= ~(unsigned)COUNTS_WORK;
        if (!one || one->run.kind == CRASHED)
            return (timing){0};
        /* Processor time is coarse, but it shows when the call mostly waited for a core. */
        double seconds =
            MIN(one->run.nanoseconds / 1e9, one->run.worked > 0 ? one->run.worked : INFINITY);
        best = (timing){one->input->words->count, MIN(best.seconds, seconds),
                        best.finished || one->run.kind == ANSWERED};
        if (never_ends(one))
            break;
    }
    return best;
}

/* What a whole program takes to start. */
static double overhead_of(laboratory *lab, sized_input *make, size_t size) {
    return lab->job->solution->language.whole_program ? time_of(lab, make, size).seconds : 0;
}

static char *describe_growth(timing small, timing large) {
    return text_format(_("Measured: %.2f ms for %zu words, and %.2f ms for %zu."),
                       small.seconds * 1e3, small.words, large.seconds * 1e3, large.words);
}

/* ---- Exponential. Some search from the target, so a clique is put at either end. ---- */

static puzzle *beside_clique(const laboratory *lab, const char *others, size_t size) {
    for (size_t i = 0; i < size; i++)
        others = text_format("%s aa%c", others, (char)('b' + i));
    return size <= 25 ? spelled(lab, others) : NULL;
}

static puzzle *near_target(const laboratory *lab, size_t size) {
    return beside_clique(lab, "aaa bba baa bba", size);
}

static puzzle *near_the_beginning(const laboratory *lab, size_t size) {
    return beside_clique(lab, "bba aaa baa aaa", size);
}

static puzzle *cut_off(const laboratory *lab, size_t size) {
    return beside_clique(lab, "aaa zzz zzz", size);
}

static puzzle *cut_off_around_the_target(const laboratory *lab, size_t size) {
    return beside_clique(lab, "zzz aaa aaa", size);
}

/* Squares, corner to corner. Each adds three words, and doubles the shortest ladders. */
static puzzle *squares(const laboratory *lab, size_t size) {
    const char *list = "";
    char word[] = "aaaa";
    for (size_t i = 0; i < size; i++) {
        char *pair = word + 2 * (i % 2);
        const int moves[][2] = {{1, 0}, {-1, 1}, {1, 0}};
        for (size_t k = 0; k < COUNT_OF(moves); k++) {
            pair[0] = (char)(pair[0] + moves[k][0]);
            pair[1] = (char)(pair[1] + moves[k][1]);
            list = text_format("%s %s", list, word);
        }
    }
    return size <= 30 ? spelled(lab, text_format("aaaa %s%s", word, list)) : NULL;
}

/* No power of the size grows sixfold in four small steps. The times must get long, or a busy
 * machine could make them up. A compiler that sets in as it runs hides the growth for a while. */
static bool explodes(laboratory *lab, sized_input *make, demonstration *shown) {
    enum { FIRST = 2, STEPS = 4, CHANCES = 3 };
    double overhead = overhead_of(lab, make, FIRST);
    timing before[STEPS] = {0};
    for (size_t size = FIRST, long_times = 0; long_times < CHANCES; size++) {
        timing now = time_of(lab, make, size),
               earlier = before[(size < FIRST + STEPS ? FIRST : size) % STEPS];
        if (!now.words && size > FIRST)
            return false;
        if (now.words && (!now.finished || now.seconds > LONG_SECONDS + 3 * overhead)) {
            if (earlier.words && now.seconds - overhead >= 6 * (earlier.seconds - overhead)) {
                timing last = now.finished ? now : before[(size - 1) % STEPS];
                shown->measured = describe_growth(earlier, last);
                return true;
            }
            long_times += now.finished ? 1 : CHANCES;
        }
        before[size % STEPS] = now;
    }
    return false;
}

bool explodes_near_the_target(const evidence *known, demonstration *shown) {
    return known->job->asked->answer != ANSWER_ANY_LADDER &&
           (explodes(known->lab, near_target, shown) ||
            explodes(known->lab, near_the_beginning, shown));
}

bool explodes_when_cut_off(const evidence *known, demonstration *shown) {
    return explodes(known->lab, cut_off, shown) ||
           explodes(known->lab, cut_off_around_the_target, shown);
}

bool explodes_with_equal_ways(const evidence *known, demonstration *shown) {
    return !wants_all_ladders(known->job->asked) && explodes(known->lab, squares, shown);
}

static puzzle *dead_ends(const laboratory *lab, size_t size, bool at_the_target) {
    maker make = {lab->job->rules, {1}, vector_new(), 0};
    puzzle *input = beside_dead_ends(&make, size, at_the_target);
    if (input)
        keep_shuffled(&make, input);
    return make.into->count && size <= 36 ? make.into->items[0] : NULL;
}

static puzzle *dead_ends_at_the_beginning(const laboratory *lab, size_t size) {
    return dead_ends(lab, size, false);
}

static puzzle *dead_ends_at_the_target(const laboratory *lab, size_t size) {
    return dead_ends(lab, size, true);
}

bool explodes_on_dead_ends(const evidence *known, demonstration *shown) {
    return wants_all_ladders(known->job->asked) &&
           (explodes(known->lab, dead_ends_at_the_beginning, shown) ||
            explodes(known->lab, dead_ends_at_the_target, shown));
}

/* ---- Polynomial ---- */

static puzzle *of_family(const laboratory *lab, const family *kind, size_t size, size_t length) {
    if (size > kind->capacity(length))
        return NULL;
    vector *kept = vector_new();
    keep_shuffled(&(maker){lab->job->rules, {1}, kept, 0}, puzzle_of_family(kind, size, length, 1));
    return kept->count ? kept->items[0] : NULL;
}

static puzzle *one_long_chain(const laboratory *lab, size_t size) {
    return of_family(lab, &chain_family, size, legal_length(lab, 10));
}

static puzzle *all_searched_in_vain(const laboratory *lab, size_t size) {
    return of_family(lab, &unreachable_family, size, legal_length(lab, 5));
}

/* Four times the words take sixteen times as long. Nine is far from both that and four. */
static bool is_quadratic(laboratory *lab, sized_input *make, demonstration *shown) {
    enum { FIRST = 38 };
    double overhead = overhead_of(lab, make, FIRST);
    timing before[2] = {0};
    for (size_t doublings = 0;; doublings++) {
        timing now = time_of(lab, make, (size_t)FIRST << doublings),
               quarter = before[doublings % 2];
        if (!now.finished)
            return false;
        if (quarter.words && now.seconds > LONG_SECONDS + 2 * overhead &&
            now.seconds - overhead > 9 * (quarter.seconds - overhead)) {
            shown->measured = describe_growth(quarter, now);
            return true;
        }
        before[doublings % 2] = now;
    }
}

bool grows_with_the_square(const evidence *known, demonstration *shown) {
    const observation *slow = known->wrong->items[0];
    shown->number = (int)slow->input->words->count;
    return shown->number >= 400 && (is_quadratic(known->lab, one_long_chain, shown) ||
                                    is_quadratic(known->lab, all_searched_in_vain, shown));
}

/* Four times the words take about four times as long, and that rate alone leads to the time limit.
 */
bool is_slow_for_each_word(const evidence *known, demonstration *shown) {
    enum { PARTS = 16 };
    laboratory *lab = known->lab;
    const observation *slow = known->wrong->items[0];
    size_t words = slow->input->words->count;
    if (words < 1000 || slow->steps < (int)words / 2 || lab->job->solution->language.whole_program)
        return false;
    timing few = time_of(lab, one_long_chain, words / PARTS / 4),
           more = time_of(lab, one_long_chain, words / PARTS);
    shown->measured = describe_growth(few, more);
    return few.finished && more.finished && more.seconds < 6 * few.seconds &&
           more.seconds * PARTS > lab->job->seconds / 2;
}
