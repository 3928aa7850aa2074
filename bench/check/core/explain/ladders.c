/* Experiments on an answer that is a ladder, or a set of ladders. */
#include "check/core/cases/slips.h"
#include "check/core/explain/experiments.h"

static bool shows(const observation *one, unsigned flaw) {
    return one && one->steps > 0 && one->slips >> flaw & 1;
}

static bool slips_on_each_chain(laboratory *lab, slip made, demonstration *shown) {
    for (int steps = 4; steps >= 2; steps--)
        if (!shows(shown->witness = probe_chain(lab, steps), made))
            return false;
    return true;
}

bool miscounts_a_chain(const evidence *known, demonstration *shown) {
    if (!known->job->asked->program.pattern)
        return false;
    shown->witness = probe_chain(known->lab, 3);
    return shows(shown->witness, SLIP_IN_SPELLING) && shown->witness->run.given.miscount;
}

bool gives_it_backwards(const evidence *known, demonstration *shown) {
    return slips_on_each_chain(known->lab, SLIP_BACKWARDS, shown);
}

bool leaves_out_an_end(const evidence *known, demonstration *shown) {
    return slips_on_each_chain(known->lab, SLIP_WITHOUT_BEGIN, shown) ||
           slips_on_each_chain(known->lab, SLIP_WITHOUT_TARGET, shown) ||
           slips_on_each_chain(known->lab, SLIP_WITHOUT_ENDS, shown);
}

/* Python prints an object in this way when it has no better way. */
bool gives_an_iterator(const evidence *known, demonstration *shown) {
    shown->witness = probe_chain(known->lab, 2);
    const char *got = shown->witness ? shown->witness->run.given.shown : "";
    return strstr(got, " at 0x") && (strstr(got, "iterator object") || strstr(got, "<generator") ||
                                     strstr(got, "<reversed object") || strstr(got, "<map object"));
}

/* Runs its small failures again, to see what is wrong with each set. */
static bool some_failure_shows(const evidence *known, unsigned flaw, demonstration *shown) {
    enum { ENOUGH = 40 };
    for (size_t i = 0; i < MIN(known->wrong->count, ENOUGH); i++)
        if (shows(shown->witness = probe_case(known->lab, observation_at(known->wrong, i)->input),
                  flaw))
            return true;
    return false;
}

static bool shows_on(laboratory *lab, const char *words, int steps, unsigned flaw,
                     demonstration *shown) {
    shown->witness = probe_words(lab, words, steps);
    return shows(shown->witness, flaw) && passes_chains(lab, 2);
}

/* Two ladders, which part at the beginning and meet again at the target. */
bool gives_one_ladder_only(const evidence *known, demonstration *shown) {
    return shows_on(known->lab, "aaaa bbaa baaa abaa bbaa", 2, LEAVES_OUT_A_LADDER, shown) &&
           shows_on(known->lab, "aaaa bbba baaa bbaa aaba abba bbba", 3, LEAVES_OUT_A_LADDER,
                    shown);
}

/* Two ladders, which meet again before the target. A search from the target meets them first. */
bool keeps_one_parent(const evidence *known, demonstration *shown) {
    return shows_on(known->lab, "aaaa bbba baaa abaa bbaa bbba", 3, LEAVES_OUT_A_LADDER, shown) ||
           shows_on(known->lab, "aaaa bbba baaa bbaa baba bbba", 3, LEAVES_OUT_A_LADDER, shown);
}

bool leaves_out_ladders(const evidence *known, demonstration *shown) {
    return some_failure_shows(known, LEAVES_OUT_A_LADDER, shown);
}

bool repeats_ladders(const evidence *known, demonstration *shown) {
    return some_failure_shows(known, REPEATS_A_LADDER, shown);
}

bool adds_longer_ladders(const evidence *known, demonstration *shown) {
    return some_failure_shows(known, ADDS_A_LONGER_LADDER, shown);
}
