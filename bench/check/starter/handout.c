#include "check/starter/handout.h"

#include "check/core/cases/answer.h"
#include "check/core/cases/cases.h"
#include "check/problem/dialogue.h"

static const char *range_in_words(range sizes) {
    return sizes.least == sizes.most ? text_format("%zu", sizes.least)
                                     : text_format("%zu to %zu", sizes.least, sizes.most);
}

static void add_oddity(GString *out, oddity_rule rule, const char *oddity, const char *searched) {
    if (rule != NEVER_ASKED)
        g_string_append_printf(out, "- %s %s\n", oddity,
                               rule == MEANS_NO_LADDER ? "Then there is no ladder." : searched);
}

static void add_limits(GString *out, const problem *rules) {
    g_string_append_printf(
        out, "## The inputs\n\n- A list has %s words of %s letters, from `%s`.%s\n",
        range_in_words(rules->list_size), range_in_words(rules->word_length), rules->alphabet,
        rules->mixed_lengths ? " Their lengths may differ." : "");
    if (rules->is_sorted)
        g_string_append(out, "- The list is sorted.\n");
    add_oddity(out, rules->unlisted_begin, "The begin word may be missing from the list.",
               "A ladder may still start there.");
    add_oddity(out, rules->unlisted_target, "The target may be missing from the list.", "");
    add_oddity(out, rules->equal_ends, "The two ends may be the same word.",
               "Then the ladder is that word alone.");
    if (!rules->step.add_drop)
        add_oddity(out, rules->unequal_ends, "The two ends may differ in length.", "");
    if (*rules->folder->word_files)
        g_string_append_printf(out, "- The list is in the file `%s`.\n",
                               *rules->folder->word_files);
    if (rules->folder->forbids_leaks)
        g_string_append(out, "- In C and C++, free all the memory that is not your answer.\n");
    g_string_append_printf(out, "- Each test case may take %g s.\n\n", rules->time_limit);
}

static const char *indented(const char *text) {
    return text_format("    %s\n\n", text_replace(g_strchomp(text_copy(text)), "\n", "\n    "));
}

static void add_dialogue(GString *out, const problem *rules, const dialogue *form,
                         const puzzle *example) {
    const char *const templates[][2] = {{"Its arguments are", form->arguments},
                                        {"It reads this from standard input", form->input}};
    for (size_t i = 0; i < G_N_ELEMENTS(templates); i++)
        if (templates[i][1])
            g_string_append_printf(out, "%s:\n\n%s", templates[i][0],
                                   indented(fill_template(form, templates[i][1], NULL, example,
                                                          *rules->folder->word_files)));
    if (form->pattern)
        g_string_append_printf(out, "It prints each answer in the form `%s`.\n", form->pattern);
    if (form->pair)
        g_string_append(out, "One run may ask about several pairs.\n");
    if (form->nothing_else)
        g_string_append(out, "It must print nothing but the answers.\n");
}

static void add_part(GString *out, const problem *rules, const part *asked, const puzzle *example) {
    static const char *const answers[] = {
        [ANSWER_STEPS] = "the fewest steps",
        [ANSWER_WORDS] = "the number of words in a shortest ladder, with both ends",
        [ANSWER_SHORTEST_LADDER] = "a shortest ladder, with both ends",
        [ANSWER_ANY_LADDER] = "any ladder, with both ends, that repeats no word",
        [ANSWER_ALL_LADDERS] = "all the shortest ladders, in any order",
        [ANSWER_SORTED_LADDERS] = "all the shortest ladders, sorted"};
    g_string_append_printf(out, "## The answer%s%s\n\nYour code %s %s.", asked->name ? ": " : "",
                           asked->name ? asked->name : "",
                           is_program(asked) ? "prints"
                           : asked->function ? "returns"
                                             : "gives",
                           answers[asked->answer]);
    if (*asked->none && !same_text(*asked->none, "anything"))
        g_string_append_printf(out, " If there is no ladder, the answer is: %s",
                               describe_none(asked));
    g_string_append_printf(
        out, "\n\nFor example, from `%s` to `%s` through `%s`, a shortest ladder is `%s`.\n",
        example->begin, example->target, text_join(example->words, " "),
        text_join(puzzle_ladder(rules, example), " -> "));
    if (is_program(asked))
        add_dialogue(out, rules, &asked->program, example);
    g_string_append(out, g_str_has_suffix(out->str, "\n\n") ? "" : "\n");
}

GString *write_handout(const problem *rules, const char *file, const char *check) {
    GString *out = g_string_new(NULL);
    g_string_printf(
        out,
        "# Word ladders\n\nTurn the begin word into the target. Each step %s one letter, "
        "and must lead to a word in the list.\nWrite your code in `%s`.\n\n",
        rules->step.add_drop ? "changes, adds or drops" : "changes", file);
    const vector *cases = cases_for(rules, 0).small;
    size_t shown = 0;
    while (puzzle_steps(rules, cases->items[shown]) < 1)
        shown++;
    for (size_t i = 0; i < rules->parts->count; i++)
        add_part(out, rules, part_at(rules, i), cases->items[shown]);
    add_limits(out, rules);
    g_string_append_printf(out,
                           "## Check\n\n%sFor a wrong answer, this prints a small input on "
                           "which your code fails.\n",
                           indented(check));
    return out;
}
