#include "check/core/explain/lab_advice.h"

#include "support/translation.h"

/* A search in the lab never sees the list. */
static const char *const about_the_list[] = {
    "needs-a-sorted-list",   "needs-the-list-in-order", "skips-a-listed-word",
    "misled-by-other-words", "removes-while-iterating", "trips-on-listed-beginning",
    "compares-every-pair",   "too-much-work-per-word",  NULL};

static const char *const about_a_queue[] = {"counts-words-not-levels",
                                            "stack-counts-words",
                                            "rereads-queue-size",
                                            "alternates-words-not-levels",
                                            "overwrites-depth",
                                            "overwrites-the-next-level",
                                            NULL};

/* These would repair a depth-first search, which is no use where a BFS is asked for. */
static const char *const about_backtracking[] = {
    "keeps-last-ladder",     "marks-never-released", "keeps-last-and-marks-never-released",
    "dead-end-wins-minimum", "keeps-last-branch",    NULL};

static const char *const for_backtracking[][2] = {
    {"keeps-first-ladder",
     N_("A long path can reach the target before a short one. The short path is then never "
        "counted: either the search stops, or words that stay marked as visited block it. Try "
        "every path, unmark each word when you backtrack, and keep the shortest ladder.")},
    {"marks-never-released",
     N_("The search never unmarks a visited word, so a long path blocks a shorter one. Unmark each "
        "word when you backtrack.")},
    {"keeps-last-and-marks-never-released",
     N_("Each ladder that the code finds overwrites the previous one. Also, the search never "
        "unmarks a visited word. Keep the shortest ladder, and unmark each word when you "
        "backtrack.")},
    {"keeps-last-branch",
     N_("The result of each branch overwrites the previous result, even if the branch is longer or "
        "leads nowhere. Keep the smallest result, and ignore the branches that fail. Also check "
        "that each word is unmarked when you backtrack.")},
    {"dead-end-wins-minimum",
     N_("A dead end returns its value for no ladder, and that value is then chosen as the minimum. "
        "Ignore the branches that fail when you take the minimum.")},
    {"greedy-choice",
     N_("The code tries only the neighbors that look closer to the target. Try every neighbor "
        "that is not on the current path.")},
    {"lost-at-a-dead-end",
     N_("The code can go wrong when a word has a neighbor that leads nowhere. Try every neighbor "
        "that is not on the current path, ignore the branches that fail, and keep the shortest "
        "ladder.")},
    {"takes-a-longer-ladder",
     N_("The code is right when there is only one path. When there are several, it may count a "
        "longer one. Check that it tries every path, unmarks each word when it backtracks, and "
        "keeps the shortest ladder.")},
    {"never-marks",
     N_("When the target cannot be reached, the code can search the same words forever. Mark each "
        "word on the current path, and never step to a marked word.")},
};

const char *sentence_for(const cause *named, const part *asked) {
    if (!asked->search)
        return named->sentence;
    if (named->shown == IN_THE_NEIGHBORS || named->shown == IN_THE_SET ||
        named->shown == FAILS_WHEN_REPEATED || is_among(named->id, about_the_list))
        return NULL;
    if (asked->search != BACKTRACKING)
        return is_among(named->id, about_backtracking) ? NULL : named->sentence;
    if (named->shown == IS_SLOW || is_among(named->id, about_a_queue))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(for_backtracking); i++)
        if (same_text(named->id, for_backtracking[i][0]))
            return for_backtracking[i][1];
    return named->sentence;
}
