#include "check/core/explain/diagnosis.h"

#include "check/core/explain/experiments.h"
#include "support/translation.h"

enum {
    MIN_EVIDENCE = 3, /* fewer wrong answers than this could fit a model by chance */
    ENOUGH_TO_CALL_IT_CONSTANT = 100,
    FEW_WORDS = 7 /* that each pair of them can be asked about */
};

/* Where the model loses the ladder, a solution that mishandles "no ladder" may answer anything. */
static bool matches(const evidence *known, const observation *one, int steps) {
    return counts(known->lab, one, steps) ||
           (steps == NO_LADDER && known->mishandles_none && !passes(known->lab, one));
}

/* Does some variant give the very same answers, on every case that is small enough to model? */
static bool behaves_like(const evidence *known, model *wrong_algorithm) {
    for (unsigned variant = 0; variant < MODEL_VARIANTS; variant++) {
        size_t explained = 0, lucky = 0, i = 0;
        for (; i < known->all->len; i++) {
            const observation *one = known->all->pdata[i];
            if (one->input->words->len > MODEL_MAX_WORDS || one->steps == 0)
                continue;
            int steps = wrong_algorithm(one->input, variant);
            if (matches(known, one, steps))
                explained += steps != one->steps;
            else if (steps == NO_LADDER && known->mishandles_none)
                lucky++; /* a count that is left over can be the right one */
            else
                break;
        }
        if (i == known->all->len && explained >= MIN_EVIDENCE && explained > lucky)
            return true;
    }
    return false;
}

static bool can_be_modeled(const evidence *known) {
    const trial *job = known->job;
    return !job->rules->step.add_drop && !wants_all_ladders(job->asked) &&
           job->asked->answer != ANSWER_ANY_LADDER && known->wrong->len >= MIN_EVIDENCE;
}

static bool has_enough_for_a_pattern(const cause *named, const evidence *known) {
    if (named->shown == WRONG_EVERYWHERE)
        return known->all->len > ENOUGH_TO_CALL_IT_CONSTANT;
    return known->wrong->len >= (named->shown >= CRASHES || named->one_is_enough ? 1 : 2);
}

static const observation *smallest_failure(const evidence *known) {
    const observation *least = known->wrong->pdata[0];
    for (size_t i = 1; i < known->wrong->len; i++) {
        const observation *one = known->wrong->pdata[i];
        if (one->input->words->len < least->input->words->len)
            least = one;
    }
    return least;
}

static bool pattern_holds(const cause *named, const evidence *known) {
    if (!has_enough_for_a_pattern(named, known))
        return false;
    if (named->shown >= CRASHES) /* other failures may have other causes */
        return named->holds(known, smallest_failure(known));
    const GPtrArray *tested = named->on_right_answers_too ? known->all : known->wrong;
    for (size_t i = 0; i < tested->len; i++)
        if (!named->holds(known, tested->pdata[i]))
            return false;
    return true;
}

static bool fits(const cause *named, const evidence *known, proof *shown) {
    return (!named->numbers_only || wants_number(known->job->asked)) &&
           (!named->holds || pattern_holds(named, known)) &&
           (!named->wrong_algorithm ||
            (can_be_modeled(known) && behaves_like(known, named->wrong_algorithm))) &&
           (!named->shown_by || named->shown_by(known, shown));
}

static char *advice_for(const cause *named, const trial *job, const observation *witness,
                        int number) {
    GString *advice = g_string_new(_(named->sentence));
    g_autofree char *digits = g_strdup_printf("%d", number);
    const language *spoken = job->run.written_in;
    const char *const blanks[][2] = {{"{none}", _(describe_none(job->asked))},
                                     {"{begin}", witness->input->begin},
                                     {"{target}", witness->input->target},
                                     {"{number}", digits},
                                     {"{raise}", spoken ? spoken->deeper_recursion : NULL},
                                     {"{got}", witness->got}};
    for (size_t i = 0; i < G_N_ELEMENTS(blanks); i++)
        if (blanks[i][1])
            g_string_replace(advice, blanks[i][0], blanks[i][1], 0);
    return g_string_free(advice, FALSE);
}

static bool bears_on(symptom shown, const observation *one) {
    if (shown == FAILS_WHEN_REPEATED || one->after != ALONE)
        return shown == FAILS_WHEN_REPEATED && one->after != ALONE;
    switch (shown) {
    case IN_THE_SEARCH:
    case IN_THE_REACH:
    case IN_THE_COUNT: return one->kind == ANSWERED && one->steps != NO_LADDER;
    case WRONG_WITHOUT_A_LADDER: return one->kind == ANSWERED && one->steps == NO_LADDER;
    case CRASHES: return one->kind == ANSWERED || one->kind == CRASHED;
    case HANGS:
    case IS_SLOW: return never_ends(one);
    default: return one->kind == ANSWERED;
    }
}

static bool fails_in(symptom shown, const laboratory *lab, const observation *one) {
    if (shown == CRASHES)
        return one->kind == CRASHED;
    return shown == IN_THE_SEARCH || shown == IN_THE_REACH ? !passes(lab, one) : !is_right(one);
}

typedef struct {
    diagnosis *found;
    GPtrArray *seen;
    bool probes_mislead; /* its neighbors are wrong, and a plain chain may not be one to it */
} inquiry;

/* Returns whether a cause was named. */
static bool examine(inquiry *asking, symptom shown) {
    laboratory *lab = &asking->found->lab;
    g_autoptr(GPtrArray) all = g_ptr_array_new(), wrong = g_ptr_array_new();
    evidence known = {lab, lab->job, all, wrong, false, false};
    for (size_t i = 0; i < asking->seen->len; i++) {
        observation *one = asking->seen->pdata[i];
        known.walks_every_path = known.walks_every_path || one->kind == TOO_SLOW;
        known.mishandles_none =
            known.mishandles_none || (one->steps == NO_LADDER && !is_right(one));
        /* A faulty test of neighbors may show only as a crash. */
        if (!bears_on(shown, one) && !(shown == IN_THE_NEIGHBORS && one->kind == CRASHED))
            continue;
        g_ptr_array_add(all, one);
        if (fails_in(shown, lab, one))
            g_ptr_array_add(wrong, one);
    }
    if (wrong->len == 0)
        return false;
    finding made = {.shown = shown, .witness = smallest_failure(&known)};
    for (const cause *named = causes; named->id && !made.id; named++) {
        proof proven = {0};
        if (named->shown != shown || (named->shown_by && asking->probes_mislead) ||
            !fits(named, &known, &proven))
            continue;
        made.id = named->id;
        made.is_quoted = (proven.witness && shown < IN_THE_COUNT) ||
                         strstr(named->sentence, "{got}") || proven.number;
        made.witness = proven.witness ? proven.witness : made.witness;
        made.advice = advice_for(named, lab->job, made.witness, proven.number);
        made.measured = proven.measured;
    }
    if (made.id || shown == IN_THE_SEARCH || shown == WRONG_WITHOUT_A_LADDER)
        g_array_append_val(asking->found->findings, made);
    return made.id;
}

/* Hangs and crashes cut the case set short. They mostly come with no ladder, so the cases with one
 * can still show a second mistake. */
static void run_cases_left_out(inquiry *asking, const GPtrArray *small) {
    laboratory *lab = &asking->found->lab;
    size_t crashes = 0;
    for (size_t i = asking->seen->len; i < small->len && crashes < MIN_EVIDENCE; i++) {
        if (puzzle_steps(lab->job->rules, small->pdata[i]) == NO_LADDER)
            continue;
        const observation *one = probe_case(lab, small->pdata[i]);
        if (!one || never_ends(one))
            return;
        crashes += one->kind == CRASHED;
        if (one->kind == ANSWERED)
            g_ptr_array_add(asking->seen, (void *)one);
    }
}

static void keep_where_neighbors_are_right(inquiry *asking) {
    GPtrArray *kept = g_ptr_array_new();
    for (size_t i = 0; i < asking->seen->len; i++) {
        observation *one = asking->seen->pdata[i];
        if (one->input->words->len <= FEW_WORDS &&
            knows_the_neighbors(&asking->found->lab, one->input))
            g_ptr_array_add(kept, one);
    }
    g_ptr_array_unref(asking->seen);
    asking->seen = kept;
    asking->probes_mislead = true;
}

static bool hangs_on_a_small_case(const GArray *seen, const GPtrArray *small) {
    for (size_t i = 0; i < seen->len; i++) {
        const observation *one = &g_array_index(seen, observation, i);
        if (never_ends(one) && g_ptr_array_find((GPtrArray *)small, one->input, NULL))
            return true;
    }
    return false;
}

static void examine_answers(inquiry *asking) {
    if (examine(asking, IN_THE_NEIGHBORS))
        keep_where_neighbors_are_right(asking);
    else if (examine(asking, WRONG_EVERYWHERE))
        return;
    GArray *findings = asking->found->findings;
    guint search = findings->len;
    bool unexplained = !examine(asking, IN_THE_SEARCH) && findings->len > search;
    bool falls_short = examine(asking, IN_THE_REACH);
    if (unexplained && falls_short)
        g_array_remove_index(findings, search);
    examine(asking, IN_THE_COUNT);
    examine(asking, WRONG_WITHOUT_A_LADDER);
}

diagnosis diagnose(trial *job, const GArray *seen, const GPtrArray *small) {
    diagnosis found = {laboratory_open(job, small != NULL),
                       g_array_new(FALSE, FALSE, sizeof(finding))};
    inquiry asking = {&found, g_ptr_array_new(), false};
    for (size_t i = 0; i < seen->len; i++)
        g_ptr_array_add(asking.seen, &g_array_index(seen, observation, i));
    if (small) {
        runner_set_hurried(&job->run, true);
        run_cases_left_out(&asking, small);
    }
    found.lab.offset = measure_offset(&found.lab);
    examine_answers(&asking);
    if (small) /* however many probes of the search did not end */
        found.lab.credit = PROBE_CREDIT;
    examine(&asking, CRASHES);
    if (!small || !hangs_on_a_small_case(seen, small) || !examine(&asking, HANGS))
        examine(&asking, IS_SLOW);
    examine(&asking, FAILS_WHEN_REPEATED);
    if (small)
        runner_set_hurried(&job->run, false);
    g_ptr_array_unref(asking.seen);
    return found;
}

void diagnosis_clear(diagnosis *found) {
    for (size_t i = 0; i < found->findings->len; i++) {
        g_free(g_array_index(found->findings, finding, i).advice);
        g_free(g_array_index(found->findings, finding, i).measured);
    }
    g_array_unref(found->findings);
    laboratory_clear(&found->lab);
}

const finding *first_to_mend(const diagnosis *found, const observation *failure) {
    for (size_t i = 0; i < found->findings->len; i++) {
        const finding *each = &g_array_index(found->findings, finding, i);
        if (each->id && (each->witness->kind == failure->kind ||
                         (never_ends(each->witness) && never_ends(failure))))
            return each;
    }
    return NULL;
}
