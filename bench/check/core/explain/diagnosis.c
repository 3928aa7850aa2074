#include "check/core/explain/diagnosis.h"

#include "check/core/cases/cases.h"
#include "check/core/explain/experiments.h"
#include "check/core/explain/lab_advice.h"
#include "support/translation.h"

enum {
    MIN_EVIDENCE = 3, /* fewer wrong answers than this could fit a model by chance */
    ENOUGH_TO_CALL_IT_CONSTANT = 100,
    FEW_WORDS = 7 /* that each pair of them can be asked about */
};

/* Where the model loses the ladder, a solution that mishandles "no ladder" may answer anything.
 * Where the model's ladder is too long, the solution's may also pass through a word twice. */
static bool matches(const evidence *known, const observation *one, int steps) {
    if (counts(known->lab, one, steps))
        return true;
    if (steps == NO_LADDER)
        return known->mishandles_none && !passes(known->lab, one);
    return steps > one->steps && !wants_number(known->job->asked) && one->objection &&
           one->ladder_steps == NO_LADDER && !one->run.given.says_none;
}

/* Does some variant give the very same answers, on every case that is small enough to model? */
static bool behaves_like(const evidence *known, model *wrong_algorithm) {
    for (unsigned variant = 0; variant < MODEL_VARIANTS; variant++) {
        size_t explained = 0, lucky = 0, i = 0;
        for (; i < known->all->count; i++) {
            const observation *one = known->all->items[i];
            if (one->input->words->count > MODEL_MAX_WORDS || one->steps == 0)
                continue;
            int steps = wrong_algorithm(one->input, variant);
            if (matches(known, one, steps))
                explained += steps != one->steps;
            else if (steps == NO_LADDER && known->mishandles_none)
                lucky++; /* a count that is left over can be the right one */
            else
                break;
        }
        if (i == known->all->count && explained >= MIN_EVIDENCE && explained > lucky)
            return true;
    }
    return false;
}

static bool can_be_modeled(const evidence *known) {
    const trial *job = known->job;
    return !job->rules->step.add_drop && !wants_all_ladders(job->asked) &&
           job->asked->answer != ANSWER_ANY_LADDER && known->wrong->count >= MIN_EVIDENCE;
}

static bool has_enough_for_a_pattern(const cause *named, const evidence *known) {
    if (named->shown == WRONG_EVERYWHERE)
        return known->all->count > ENOUGH_TO_CALL_IT_CONSTANT;
    return known->wrong->count >= (named->shown >= CRASHES || named->one_is_enough ? 1 : 2);
}

static const observation *smallest_failure(const evidence *known) {
    const observation *least = known->wrong->items[0];
    for (size_t i = 1; i < known->wrong->count; i++) {
        const observation *one = known->wrong->items[i];
        if (one->input->words->count < least->input->words->count)
            least = one;
    }
    return least;
}

static bool pattern_holds(const cause *named, const evidence *known) {
    if (!has_enough_for_a_pattern(named, known))
        return false;
    if (named->shown >= CRASHES) /* other failures may have other causes */
        return named->holds(known, smallest_failure(known));
    const vector *tested = named->on_right_answers_too ? known->all : known->wrong;
    for (size_t i = 0; i < tested->count; i++)
        if (!named->holds(known, tested->items[i]))
            return false;
    return true;
}

static bool is_ruled_out(const cause *named, const evidence *known, const demonstration *shown) {
    for (size_t i = 0; named->ruled_out_by && i < known->passed->count; i++)
        if (named->ruled_out_by(known, known->passed->items[i], shown))
            return true;
    return false;
}

static bool fits(const cause *named, const evidence *known, demonstration *shown) {
    const part *asked = known->job->asked;
    return sentence_for(named, asked) && (!named->numbers_only || wants_number(asked)) &&
           (!named->must_return || asked->function) &&
           (!named->holds || pattern_holds(named, known)) &&
           (!named->wrong_algorithm ||
            (can_be_modeled(known) && behaves_like(known, named->wrong_algorithm))) &&
           (!named->shown_by || named->shown_by(known, shown)) &&
           !is_ruled_out(named, known, shown);
}

/* An adapter may make its empty list out of a sentence that the student's function prints. */
static const char *words_for_none(const part *asked) {
    return asked->function || is_program(asked) || wants_number(asked) ? _(describe_none(asked))
                                                                       : _("that no ladder exists");
}

static const char *advice_for(const cause *named, const trial *job, const observation *witness,
                              const demonstration *shown) {
    const char *advice = _(sentence_for(named, job->asked));
    const char *const blanks[][2] = {
        {"{none}", words_for_none(job->asked)},
        {"{unit}", job->asked->answer == ANSWER_WORDS
                       ? _("the number of words, including the first and the last")
                       : _("the number of steps")},
        {"{letters}", shown->letters},
        {"{begin}", witness->input->begin},
        {"{target}", witness->input->target},
        {"{number}", text_format("%d", shown->number)},
        {"{raise}", job->solution->language.deeper_recursion},
        {"{got}", witness->run.given.shown}};
    for (size_t i = 0; i < COUNT_OF(blanks); i++)
        if (blanks[i][1])
            advice = text_replace(advice, blanks[i][0], blanks[i][1]);
    return advice;
}

static bool bears_on(symptom shown, const observation *one) {
    if (shown == FAILS_WHEN_REPEATED || one->after != ALONE)
        return shown == FAILS_WHEN_REPEATED && one->after != ALONE;
    switch (shown) {
    case IN_THE_FORM:
    case IN_THE_SEARCH:
    case IN_THE_SET:
    case IN_THE_REACH:
    case IN_THE_COUNT: return one->run.kind == ANSWERED && one->steps != NO_LADDER;
    case WRONG_WITHOUT_A_LADDER: return one->run.kind == ANSWERED && one->steps == NO_LADDER;
    case CRASHES: return one->run.kind == ANSWERED || one->run.kind == CRASHED;
    case HANGS:
    case IS_SLOW: return never_ends(one);
    default: return one->run.kind == ANSWERED;
    }
}

static bool fails_in(symptom shown, const laboratory *lab, const observation *one) {
    if (shown == CRASHES)
        return one->run.kind == CRASHED;
    return shown == IN_THE_SEARCH || shown == IN_THE_REACH ? !passes(lab, one) : !is_right(one);
}

typedef struct {
    laboratory lab;
    vector *seen, *passed, *mistakes;
    bool probes_mislead; /* its neighbors are wrong, and a plain chain may not be one to it */
} inquiry;

/* Returns whether a cause was named. */
static bool look_at(inquiry *asking, symptom shown) {
    laboratory *lab = &asking->lab;
    vector *all = vector_new(), *wrong = vector_new();
    evidence known = {lab, lab->job, all, wrong, asking->passed, false, false};
    for (size_t i = 0; i < asking->seen->count; i++) {
        observation *one = asking->seen->items[i];
        known.walks_every_path = known.walks_every_path || one->run.kind == TOO_SLOW;
        known.mishandles_none =
            known.mishandles_none || (one->steps == NO_LADDER && !is_right(one));
        /* A faulty test of neighbors may show only as a crash. */
        if (!bears_on(shown, one) && !(shown == IN_THE_NEIGHBORS && one->run.kind == CRASHED))
            continue;
        vector_add(all, one);
        if (fails_in(shown, lab, one))
            vector_add(wrong, one);
    }
    if (wrong->count == 0)
        return false;
    mistake made = {.shown = shown, .witness = smallest_failure(&known)};
    for (size_t i = 0;
         shown == WRONG_EVERYWHERE && made.witness->steps == NO_LADDER && i < wrong->count; i++)
        made.witness = wrong->items[i]; /* those causes speak of an input that has a ladder */
    for (const cause *named = causes; named->id && !made.id; named++) {
        demonstration proven = {0};
        if (named->shown != shown || (named->shown_by && asking->probes_mislead) ||
            !fits(named, &known, &proven))
            continue;
        made.id = named->id;
        made.is_quoted = (proven.witness && shown < IN_THE_COUNT && !named->is_general) ||
                         strstr(named->sentence, "{got}") || proven.number;
        made.witness = proven.witness ? proven.witness : made.witness;
        made.advice = advice_for(named, lab->job, made.witness, &proven);
        made.measured = proven.measured;
    }
    if (made.id || shown == IN_THE_SEARCH || shown == WRONG_WITHOUT_A_LADDER)
        vector_add(asking->mistakes, COPY_OF(made));
    return made.id;
}

/* Hangs and crashes cut the case set short. They mostly come with no ladder, so the cases with one
 * can still show a second mistake. */
static void run_cases_left_out(inquiry *asking, const vector *small) {
    laboratory *lab = &asking->lab;
    size_t crashes = 0;
    text_map *run = map_new();
    for (size_t i = 0; i < asking->seen->count; i++)
        map_add(run, text_format("%p", (void *)observation_at(asking->seen, i)->input), NULL);
    for (size_t i = 0; i < small->count && crashes < MIN_EVIDENCE; i++) {
        if (map_find(run, text_format("%p", small->items[i])) ||
            puzzle_steps(lab->job->rules, small->items[i]) == NO_LADDER)
            continue;
        const observation *one = probe_case(lab, small->items[i]);
        if (!one || never_ends(one))
            return;
        crashes += one->run.kind == CRASHED;
        if (one->run.kind == ANSWERED)
            vector_add(asking->seen, one);
    }
}

static void keep_where_neighbors_are_right(inquiry *asking) {
    vector *kept = vector_new();
    for (size_t i = 0; i < asking->seen->count; i++) {
        observation *one = asking->seen->items[i];
        if (one->input->words->count <= FEW_WORDS && knows_the_neighbors(&asking->lab, one->input))
            vector_add(kept, one);
    }
    asking->seen = kept;
    asking->probes_mislead = true;
}

static bool hangs_on_a_small_case(const vector *seen, const vector *small) {
    for (size_t i = 0; i < seen->count; i++) {
        const observation *one = seen->items[i];
        if (never_ends(one) && same_case_in(small, one->input))
            return true;
    }
    return false;
}

/* Wrong answers that no cause accounts for stay among the mistakes, so that one of them is shown.
 */
static void look_at_the_search(inquiry *asking) {
    size_t search = asking->mistakes->count;
    bool unexplained = !look_at(asking, IN_THE_SEARCH) && asking->mistakes->count > search;
    bool in_the_set = wants_all_ladders(asking->lab.job->asked) && look_at(asking, IN_THE_SET);
    bool falls_short = look_at(asking, IN_THE_REACH);
    if (unexplained && (in_the_set || falls_short))
        vector_remove(asking->mistakes, search, 1);
}

static void look_at_answers(inquiry *asking) {
    if (look_at(asking, IN_THE_NEIGHBORS))
        keep_where_neighbors_are_right(asking);
    else if (look_at(asking, WRONG_EVERYWHERE))
        return;
    const part *asked = asking->lab.job->asked;
    if (wants_number(asked) || !look_at(asking, IN_THE_FORM))
        look_at_the_search(asking);
    look_at(asking, IN_THE_COUNT);
    look_at(asking, WRONG_WITHOUT_A_LADDER);
}

vector *diagnose(trial *job, const vector *seen, const vector *small) {
    inquiry asking = {laboratory_open(job, small != NULL), vector_copy(seen), vector_new(),
                      vector_new(), false};
    if (small)
        run_cases_left_out(&asking, small);
    asking.lab.offset = measure_offset(&asking.lab);
    for (size_t i = 0; i < asking.seen->count; i++)
        if (passes(&asking.lab, asking.seen->items[i]))
            vector_add(asking.passed, asking.seen->items[i]);
    look_at_answers(&asking);
    if (small) /* however many probes of the search did not end */
        asking.lab.credit = PROBE_CREDIT;
    look_at(&asking, CRASHES);
    if (!small || !hangs_on_a_small_case(seen, small) || !look_at(&asking, HANGS))
        look_at(&asking, IS_SLOW);
    look_at(&asking, FAILS_WHEN_REPEATED);
    return asking.mistakes;
}

const mistake *first_to_fix(const vector *mistakes, const observation *failure) {
    for (size_t i = 0; i < mistakes->count; i++) {
        const mistake *each = mistakes->items[i];
        if (each->id && (each->witness->run.kind == failure->run.kind ||
                         (never_ends(each->witness) && never_ends(failure))))
            return each;
    }
    return NULL;
}
