/* Causes that were once false or missing. Each solution is a C function, and its time is a count of
 * its work, so nothing here starts a process or reads a clock. */
#include "check/core/cases/cases.h"
#include "check/core/examination.h"
#include "check/problem/catalog.h"
#include "check/problem/output.h"
#include "problem_text.h"

#include <criterion/criterion.h>

/* One search over a queue of whole paths, with these departures from a right one. */
typedef struct {
    const char *missed_letter, *if_unlisted;
    size_t most_words, words_per_letter;
    int offset;
    size_t offset_from; /* the words of the shortest ladder that gets it */
    bool skips_after_neighbor, keeps_one_parent, keeps_longer, reverses, drops_begin, gives_nothing,
        needs_order, hangs_without_a_ladder, crawls;

    const problem *rules;
    double work;
} searcher;

static const double SECONDS_A_PATH = 1e-3;

static bool may_step(const searcher *how, const vector *path, const vector *words, size_t place) {
    const char *from = path->items[path->count - 1], *to = words->items[place];
    return one_letter_apart(from, to) &&
           !(how->missed_letter && strstr(to, how->missed_letter) &&
             !strstr(from, how->missed_letter)) &&
           !(how->needs_order && place > 0 && strcmp(words->items[place - 1], to) > 0) &&
           !(how->most_words && path->count >= how->most_words) &&
           !(how->words_per_letter && path->count >= how->words_per_letter * strlen(to));
}

static vector *search(searcher *how, const puzzle *input, double seconds) {
    bool wants_all = wants_all_ladders(part_at(how->rules, 0));
    vector *left = vector_copy(input->words), *found = vector_new(), *level = vector_new();
    vector_add(level, text_split(input->begin, " "));
    if (puzzle_lists(input, input->begin) && !how->needs_order)
        vector_remove(left, text_place(left, input->begin), 1);
    for (size_t extra = how->keeps_longer; level->count && (!found->count || extra-- > 0);) {
        vector *next = vector_new(), *reached = vector_new();
        for (size_t p = 0; p < level->count && (how->work += SECONDS_A_PATH) < seconds; p++) {
            const vector *words = how->needs_order ? input->words : left;
            for (size_t i = 0; i < words->count; i++) {
                const char *word = words->items[i];
                if (!may_step(how, level->items[p], words, i) ||
                    text_place(left, word) == left->count)
                    continue;
                vector *longer = vector_copy(level->items[p]);
                vector_add(longer, word);
                bool ends = same_text(word, input->target);
                vector_add(ends ? found : next, longer);
                if (!wants_all || (how->keeps_one_parent && !ends)) {
                    vector_remove(left, text_place(left, word), 1);
                    i -= !how->skips_after_neighbor && !how->needs_order;
                } else if (!ends) {
                    vector_add(reached, word);
                }
            }
        }
        for (size_t i = 0; i < reached->count; i++)
            if (text_place(left, reached->items[i]) < left->count)
                vector_remove(left, text_place(left, reached->items[i]), 1);
        level = next;
    }
    return found;
}

static const char *written(const searcher *how, const vector *ladder) {
    vector *words = vector_new();
    for (size_t i = how->drops_begin; i < ladder->count; i++)
        vector_insert(words, how->reverses ? 0 : words->count, ladder->items[i]);
    return text_format("[\"%s\"]", text_join(words, "\", \""));
}

static const char *value_of(const searcher *how, const puzzle *input, const vector *found) {
    const part *asked = part_at(how->rules, 0);
    if (how->gives_nothing || (how->if_unlisted && !puzzle_lists(input, input->target)))
        return how->gives_nothing ? "None" : how->if_unlisted;
    if (found->count == 0)
        return wants_number(asked) ? asked->none[0]
               : same_text(asked->none[0], "ends")
                   ? text_format("[\"%s\", \"%s\"]", input->begin, input->target)
                   : "[]";
    const vector *first = found->items[0];
    if (wants_number(asked))
        return text_format("%d", number_for(asked, (int)first->count - 1) +
                                     (first->count >= how->offset_from ? how->offset : 0));
    vector *all = vector_new();
    for (size_t i = 0; i < found->count; i++)
        vector_add(all, written(how, found->items[i]));
    return wants_all_ladders(asked) ? text_format("[%s]", text_join(all, ", ")) : all->items[0];
}

static outcome ask(void *self, const request *asked) {
    searcher *how = self;
    bool is_timed = wants_all_ladders(part_at(how->rules, 0));
    how->work = 0;
    if (how->crawls && same_text(asked->input->name, CASE_NEAR_TARGET))
        return (outcome){TOO_SLOW, .given.shown = "no answer"};
    const vector *found = search(how, asked->input, is_timed ? asked->seconds : 1e9);
    if ((is_timed && how->work >= asked->seconds) || (how->hangs_without_a_ladder && !found->count))
        return (outcome){TOO_SLOW, .given.shown = "no answer"};
    return (outcome){ANSWERED, .nanoseconds = is_timed ? how->work * 1e9 : how->crawls * 1e9,
                     .given = read_value(part_at(how->rules, 0), asked->input,
                                         value_of(how, asked->input, found))};
}

static const verdict *verdict_on(const problem *rules, searcher how) {
    how.rules = rules;
    const subject face = {ask, .self = &how};
    return examine(&(trial){rules, part_at(rules, 0), &face, .seconds = 4},
                   &(exam_options){.scored = true});
}

static void expect_cause(const problem *rules, searcher how, const char *cause, const char *words) {
    IN_NEW_REGION;
    const verdict *result = verdict_on(rules, how);
    cr_expect_str_eq(result->cause ? result->cause : "none", cause, "%s", result->explanation);
    cr_expect(strstr(result->explanation, words), "%s", result->explanation);
}

#define LADDER "function = f\nanswer = shortest ladder\n"

Test(causes, a_missed_letter_is_no_depth_cap) {
    g_autoptr(problem) rules =
        problem_of(LADDER "none = ends\nword length = 5\nlist size = 2 to 60\n", NULL);
    expect_cause(rules, (searcher){.missed_letter = "k"}, "missed-neighbors", "letters: k.");
    expect_cause(rules, (searcher){.missed_letter = "z"}, "alphabet-stops-before-z", "letter z");
}

Test(causes, a_depth_cap_is_measured_however_deep_it_lies) {
    g_autoptr(problem) rules = problem_of(LADDER "none = empty\n", NULL);
    expect_cause(rules, (searcher){.most_words = 100}, "depth-cap", "chain of 99 steps");
    expect_cause(built_in_problem("programmers"), (searcher){.words_per_letter = 2}, "depth-cap",
                 "the length of a word limits");
}

Test(causes, the_order_of_the_list_is_not_taken_for_its_depth) {
    g_autoptr(problem) rules =
        problem_of(LADDER "none = empty\nword length = 5\nlist size = 2 to 50\n", NULL);
    expect_cause(rules, (searcher){.skips_after_neighbor = true}, "removes-while-iterating",
                 "copy");
    expect_cause(rules, (searcher){.needs_order = true}, "needs-a-sorted-list", "alphabetical");
}

Test(causes, a_ladder_in_the_wrong_form) {
    g_autoptr(problem) rules = problem_of(LADDER "none = empty\nlist size = 2 to 50\n", NULL);
    expect_cause(rules, (searcher){.reverses = true}, "ladder-is-reversed", "Reverse");
    expect_cause(rules, (searcher){.drops_begin = true}, "ladder-lacks-an-end", "begin word");
}

Test(causes, advice_fits_the_problem) {
    const problem *steps = built_in_problem("programmers"),
                  *genes = built_in_problem("leetcode-433");
    expect_cause(steps, (searcher){.offset = -1}, "one-too-few", "asks for the number of steps.");
    expect_cause(genes, (searcher){.if_unlisted = "[]"}, "wrong-value-for-no-ladder",
                 "not in the list, the code answers []. It must answer -1");
    g_autoptr(problem) adapted = problem_of(LADDER "none = empty\nlist size = 2 to 50\n", NULL);
    expect_cause(adapted, (searcher){.gives_nothing = true}, "never-returns-the-answer",
                 "not only printed");
    ((part *)adapted->parts->items[0])->function = NULL;
    expect_cause(adapted, (searcher){.gives_nothing = true}, "never-returns-the-answer",
                 "that the assignment asks for");
}

Test(causes, all_shortest_ladders) {
    const problem *rules = built_in_problem("leetcode-126");
    expect_cause(rules, (searcher){.keeps_one_parent = true}, "loses-equal-ladders", "same word");
    expect_cause(rules, (searcher){.keeps_longer = true}, "keeps-longer-ladders", "longer");
    expect_cause(rules, (searcher){0}, "follows-paths-to-nowhere", "exponentially");
}

static void expect_wrong_and_slow(searcher how) {
    IN_NEW_REGION;
    how.rules = built_in_problem("programmers");
    const subject face = {ask, .self = &how, .language.restarts_quickly = true};
    const verdict *result = examine(&(trial){how.rules, part_at(how.rules, 0), &face, .seconds = 4},
                                    &(exam_options){0});
    cr_expect_eq(result->kind, VERDICT_WRONG);
    cr_expect(strstr(text_join(result->notes, " "), "also slow"));
}

Test(causes, a_wrong_answer_is_found_behind_many_time_outs) {
    expect_wrong_and_slow(
        (searcher){.hangs_without_a_ladder = true, .offset = 1, .offset_from = 11});
}

Test(causes, a_time_out_is_found_behind_many_long_wrong_answers) {
    expect_wrong_and_slow((searcher){.crawls = true, .offset = 1});
}
