/* Single edits, the likeliest first; then second edits on top of those that came closest. */
#include "check/fix/search.h"

#include "check/core/lab/cases.h"
#include "check/fix/edits.h"
#include "support/clock.h"
#include "support/console.h"

enum {
    SAMPLE = 32,      /* small cases that an edit must pass before it is worth a proof */
    FIRST_BATCH = 64, /* few, as the likeliest edits often suffice */
    LATER_BATCH = 192,
    PAIRED_EDITS = 6, /* how many of the best single edits get a second */
    PAIRED_EARLY = 3, /* how many do so before the unlikely edits, where there are several causes */
    GIVEN_UP_AFTER = 4 /* crashes and hangs, which cost far more than answers */
};

/* CPU time for a small case: this much, and ten times what the unedited file took. */
static const double LEAST_SECONDS = 0.03;

typedef struct {
    const char *text;
    int rank; /* the lowest is tried first */
} candidate;

typedef struct {
    test_input asked;
    bool stopped; /* by a crash or a hang */
} failure;

/* Edits of one text, the likeliest first. */
typedef struct {
    const char *source;
    GArray *edits; /* of candidate */
    size_t done;
} backlog;

typedef struct {
    const patient *sick;
    const findings *known;
    rule_book book;
    bool is_two_ended;
    case_set cases[PROOF_SEEDS];
    GArray *questions;    /* the sample; one that an edit fails moves to the front */
    GArray *telling;      /* of failure: one of each kind that the unedited file has */
    test_input too_heavy; /* once an edit need not be slow: the input that it must finish */
    GHashTable *tried;
    GArray *promising;    /* of candidate, ranked by how many of the sample they fail */
    double seconds;       /* of CPU, for a small case */
    double build_seconds; /* the longest that a batch took */
    double deadline;
    remedy found;
} search;

static int by_rank(const void *a, const void *b) {
    return ((const candidate *)a)->rank - ((const candidate *)b)->rank;
}

static bool is_over(const search *hunt) {
    return (hunt->found.text && !hunt->found.still_slow) || seconds_now() > hunt->deadline ||
           interrupted();
}

static int clues_fitted(const edit_rule *rule, const char *const *clues) {
    int count = 0;
    for (; *clues; clues++)
        count += text_place(rule->clues, *clues) < rule->clues->count;
    return count;
}

/* Only a search that is exponential fails to finish a list this short. */
static bool is_exponential(const findings *known) {
    enum { FEW_WORDS = 50 };
    return known->slow_from > 0 && known->slow_from <= FEW_WORDS;
}

/* An edit must keep the student's algorithm. In a search from both ends, nearly any slip in one
 * side stops that side, and the other then gives right answers alone. So few rules are safe. */
static bool may_use(const search *hunt, const edit_rule *rule) {
    return (!rule->is_exponential || is_exponential(hunt->known) ||
            hunt->sick->plan.asked->search == BACKTRACKING) &&
           (!hunt->is_two_ended || clues_fitted(rule, (const char *[]){"two-ended", NULL}));
}

/* An edit that is slow on `input` must not be the reason for that. */
static bool was_as_slow(const findings *known, const puzzle *input) {
    return known->never_right || is_exponential(known) ||
           (known->slow_from > 0 && known->slow_from <= 2 * input->words->count);
}

static char *key_of(const char *text) {
    return g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
}

static GArray *edits_of(search *hunt, const char *source) {
    GArray *list = g_array_new(FALSE, FALSE, sizeof(candidate));
    for (size_t i = 0; i < hunt->book.rules->count && !is_over(hunt); i++) {
        const edit_rule *rule = hunt->book.rules->items[i];
        int fits = clues_fitted(rule, hunt->known->clues);
        g_autoptr(GPtrArray) texts = (fits || !hunt->known->only_slow) && may_use(hunt, rule)
                                         ? apply_rule(&hunt->book, rule, source)
                                         : NULL;
        for (size_t k = 0; texts && k < texts->len; k++) {
            if (!g_hash_table_add(hunt->tried, key_of(texts->pdata[k])))
                continue;
            bool at_place = first_changed_line(source, texts->pdata[k]) == hunt->known->line;
            candidate one = {text_copy(texts->pdata[k]), -fits - at_place};
            g_array_append_val(list, one);
        }
    }
    g_array_sort(list, by_rank); /* which is stable */
    return list;
}

static const observation *ask(const search *hunt, sieve *mesh, size_t number, test_input one) {
    return sieve_run(mesh, number, one.input, one.after, hunt->seconds);
}

/* Sees what the unedited file, which is first in the sieve, fails and how long it takes. */
static void calibrate(search *hunt, sieve *mesh) {
    bool failed[2][2] = {0}; /* by whether there is a ladder, and whether it answered */
    double longest = 0;
    hunt->seconds = 10 * LEAST_SECONDS;
    for (size_t i = 0, stops = 0; i < hunt->questions->len && stops < GIVEN_UP_AFTER; i++) {
        test_input one = g_array_index(hunt->questions, test_input, i);
        const observation *seen = ask(hunt, mesh, 0, one);
        failure made = {one, seen->run.kind != ANSWERED};
        stops += made.stopped;
        longest = MAX(longest, MIN(seen->run.nanoseconds / 1e9, LEAST_SECONDS));
        if (!is_right(seen) && !failed[seen->steps == NO_LADDER][made.stopped]) {
            failed[seen->steps == NO_LADDER][made.stopped] = true;
            g_array_append_val(hunt->telling, made);
        }
    }
    hunt->seconds =
        LEAST_SECONDS + (is_program(hunt->sick->plan.asked) ? LEAST_SECONDS : longest) * 10;
}

/* Stops counting at `enough`. */
static int count_failures(search *hunt, sieve *mesh, size_t number, int enough) {
    int failures = 0, stops = 0;
    for (guint i = 0; i < hunt->questions->len && failures < enough; i++) {
        test_input one = g_array_index(hunt->questions, test_input, i);
        const observation *seen = ask(hunt, mesh, number, one);
        if (is_right(seen) && !seen->order.fault)
            continue;
        stops += seen->run.kind != ANSWERED;
        failures = stops < GIVEN_UP_AFTER ? failures + 1 : enough;
        g_array_prepend_val(g_array_remove_index(hunt->questions, i), one);
    }
    return failures;
}

/* Even a wrong answer is a gain, where there was none. */
static bool mends_something(const search *hunt, sieve *mesh, size_t number) {
    for (size_t i = 0; i < hunt->telling->len; i++) {
        failure before = g_array_index(hunt->telling, failure, i);
        const observation *seen = ask(hunt, mesh, number, before.asked);
        if (is_right(seen) || (before.stopped && seen->run.kind == ANSWERED))
            return true;
    }
    return hunt->telling->len == 0;
}

static bool is_quick_enough(const search *hunt, sieve *mesh, size_t number) {
    if (!hunt->too_heavy.input)
        return true;
    double limit = hunt->sick->plan.time_limit;
    const observation *seen = sieve_run(mesh, number, hunt->too_heavy.input, ALONE, limit / 2);
    return is_right(seen);
}

/* Returns whether it is right. A case that refutes it is asked of all later edits. */
static bool try_to_prove(search *hunt, const char *text) {
    proof result = prove(hunt->sick, text, hunt->cases, hunt->deadline);
    if (result.on_heavy_case)
        hunt->too_heavy = result.failed;
    else if (result.failed.input)
        g_array_prepend_val(hunt->questions, result.failed);
    bool is_first = !hunt->found.text && !hunt->known->only_slow;
    if (result.kind == PROVEN || (result.kind == RIGHT_BUT_SLOW && is_first &&
                                  was_as_slow(hunt->known, result.failed.input))) {
        g_free(hunt->found.text);
        hunt->found = (remedy){g_strdup(text), result.kind == RIGHT_BUT_SLOW};
    }
    return result.kind != REFUTED;
}

/* How many failures are too many for an edit to get a second. */
static int worst_worth_pairing(const search *hunt) {
    return hunt->promising->len < PAIRED_EDITS
               ? SAMPLE / 2
               : g_array_index(hunt->promising, candidate, PAIRED_EDITS - 1).rank;
}

static void sift_one(search *hunt, sieve *mesh, size_t number, bool may_pair) {
    const char *text = mesh->texts[number];
    if (may_pair && !mends_something(hunt, mesh, number))
        return;
    int enough = may_pair ? MAX(worst_worth_pairing(hunt), 1) : 1;
    int failures = count_failures(hunt, mesh, number, enough);
    if (failures == 0 && is_quick_enough(hunt, mesh, number) && try_to_prove(hunt, text))
        return;
    if (may_pair && failures < enough) {
        candidate one = {text, failures};
        g_array_sort(g_array_append_val(hunt->promising, one), by_rank);
    }
}

static bool is_open(const search *hunt, const backlog *list) {
    /* A quicker edit is looked for only among those that are built already. */
    return list->done < list->edits->len && !hunt->found.text && !is_over(hunt) &&
           seconds_now() + hunt->build_seconds < hunt->deadline;
}

static void sift_batch(search *hunt, backlog *list, size_t most, bool may_pair) {
    if (!is_open(hunt, list))
        return;
    const char *texts[1 + LATER_BATCH] = {list->source};
    /* A build cannot be cut short, and this batch may be three times the last. */
    double started = seconds_now();
    if (started + 3 * hunt->build_seconds > hunt->deadline)
        most = FIRST_BATCH;
    size_t count = 1;
    while (count <= most && list->done < list->edits->len)
        texts[count++] = g_array_index(list->edits, candidate, list->done++).text;
    IN_NEW_REGION;
    g_auto(sieve) mesh = sieve_start(hunt->sick, texts, count);
    hunt->build_seconds = MAX(hunt->build_seconds, seconds_now() - started);
    if (!(hunt->seconds > 0))
        calibrate(hunt, &mesh);
    for (size_t i = 1; i < count && !is_over(hunt); i++)
        sift_one(hunt, &mesh, i, may_pair && !hunt->found.text);
}

/* Gives a second edit to each of the best single ones: any, or only the likeliest. */
static void sift_pairs(search *hunt, size_t firsts, bool likeliest) {
    for (size_t i = 0; i < MIN(firsts, hunt->promising->len) && !hunt->found.text; i++) {
        const char *first = g_array_index(hunt->promising, candidate, i).text;
        IN_NEW_REGION;
        g_autoptr(GArray) edits = edits_of(hunt, first);
        backlog list = {first, edits, 0};
        do
            sift_batch(hunt, &list, likeliest ? FIRST_BATCH : LATER_BATCH, false);
        while (!likeliest && is_open(hunt, &list));
        for (size_t k = list.done; k < edits->len; k++) { /* these may come up again */
            g_autofree char *key = key_of(g_array_index(edits, candidate, k).text);
            g_hash_table_remove(hunt->tried, key);
        }
    }
}

static void sift_edits_of(search *hunt, const char *source) {
    bool may_pair = !hunt->known->only_slow;
    g_autoptr(GArray) edits = edits_of(hunt, source);
    backlog singles = {source, edits, 0};
    sift_batch(hunt, &singles, FIRST_BATCH, may_pair);
    if (hunt->known->has_several_causes)
        sift_pairs(hunt, PAIRED_EARLY, true);
    while (is_open(hunt, &singles))
        sift_batch(hunt, &singles, LATER_BATCH, may_pair);
    sift_pairs(hunt, PAIRED_EDITS, false);
}

static GArray *sample_of(const vector *small, const findings *known, const part *asked) {
    GArray *questions = g_array_new(FALSE, FALSE, sizeof(test_input));
    for (repetition after = ALONE; after <= AFTER_A_LIST && !known->only_slow; after++)
        if (can_repeat(asked, after))
            g_array_append_vals(questions, &(test_input){known->example, after}, 1);
    for (size_t i = 0; i < MIN(SAMPLE, small->count); i++) {
        test_input one = {small->items[i * small->count / MIN(SAMPLE, small->count)], ALONE};
        g_array_append_val(questions, one);
    }
    return questions;
}

remedy search_for_edit(const patient *sick, const char *source, const findings *known,
                       uint64_t seed, double deadline) {
    const problem *rules = sick->plan.rules;
    const part *asked = sick->plan.asked;
    search hunt = {
        .sick = sick,
        .known = known,
        .book = rule_book_for(language_of(sick->name), asked),
        .cases = {cases_for_part(rules, asked, seed), cases_for_part(rules, asked, seed + 1)},
        .telling = g_array_new(FALSE, FALSE, sizeof(failure)),
        .too_heavy.input = known->only_slow ? known->example : NULL,
        .tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .promising = g_array_new(FALSE, FALSE, sizeof(candidate)),
        .deadline = deadline};
    /* In the lab, the order of the calls shows whether an edit stops one side. */
    hunt.is_two_ended = !asked->search && (is_among("alternates-words-not-levels", known->clues) ||
                                           has_pattern(&hunt.book, "$twoended", source));
    hunt.questions = sample_of(hunt.cases[0].small, known, asked);
    g_hash_table_add(hunt.tried, key_of(source));
    sift_edits_of(&hunt, source);
    g_array_unref(hunt.questions);
    g_array_unref(hunt.telling);
    g_array_unref(hunt.promising);
    g_hash_table_unref(hunt.tried);
    return hunt.found;
}
