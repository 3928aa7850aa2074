#include "check/problem/output.h"

#include "support/text.h"
#include "support/translation.h"

const char *output_after(const char *first_alone, const char *both) {
    size_t shared = 0;
    while (both[shared] && both[shared] == first_alone[shared])
        shared++;
    while (first_alone[shared] && shared > 0 && !g_ascii_isspace(both[shared - 1]))
        shared--;
    return both + shared;
}

/* Its words and numbers, each between spaces, so that punctuation and spacing do not count. */
static char *plain(const problem *rules, const char *text) {
    const vector *tokens = text_runs(in_problem_case(rules, text),
                                     text_format("%s" G_CSET_DIGITS "-", any_letter(rules)));
    return text_format(" %s%s", text_join(tokens, " "), tokens->count ? " " : "");
}

static bool has_phrase_for_none(const problem *rules, const part *asked, const char *output) {
    const char *printed = plain(rules, output);
    for (const char *const *each = asked->none; *each; each++) {
        if (same_text(*each, "anything")) /* which is a keyword, and no phrase */
            continue;
        const char *phrase = plain(rules, *each);
        bool has_words = phrase[1];
        if (!has_words                    ? strstr(output, *each) != NULL
            : asked->program.nothing_else ? same_text(printed, phrase)
                                          : strstr(printed, phrase) != NULL)
            return true;
    }
    return false;
}

/* ---- The problem's pattern. Where it fits several times, the last one counts. ---- */

#define NUMBER "(-?\\d+)"

static GRegex *pattern_for(const part *asked, const puzzle *input) {
    const char *pattern = asked->program.pattern ? asked->program.pattern : "{answer}";
    g_autofree char *literal = g_regex_escape_string(pattern, -1);
    const char *regex = literal, *const swaps[][2] = {
                                     {"\\\\n", " "},
                                     {"\\\\t", " "},
                                     {"\\\\s", " "},
                                     {"\\{begin\\}", input->begin},
                                     {"\\{target\\}", input->target},
                                     {"\\{length\\}",
                                      text_format("%zu", letter_count(input->begin))},
                                     {"\\{answer\\}",
                                      wants_number(asked) ? NUMBER : "(?<ladder>(?s:.*))"},
                                     {"\\{steps\\}", "(?<steps>" NUMBER ")"},
                                     {"\\{ladder words\\}", "(?<words>" NUMBER ")"},
                                     {"\\{rungs\\}", "(?<rungs>" NUMBER ")"},
                                     {" ", "\\s+"}};
    for (size_t i = 0; i < G_N_ELEMENTS(swaps); i++)
        regex = text_replace(regex, swaps[i][0], swaps[i][1]);
    /* Without {answer}, the ladder stands before the pattern or after it. */
    bool is_whole = strstr(pattern, "{answer}") && asked->program.nothing_else;
    const char *form = is_whole                                ? "^\\s*%s\\s*$"
                       : g_str_has_prefix(regex, "(?<ladder>") ? "^%s"
                                                               : "(?<!\\d)%s";
    regex = text_replace(regex, "(?s:.*))", "(?s:.*)(?<![\\d-]))");
    return g_regex_new(text_format(form, regex), ON_BYTES | G_REGEX_CASELESS | G_REGEX_DUPNAMES, 0,
                       NULL);
}

/* ---- A number ---- */

static void read_number(const problem *rules, const part *asked, const puzzle *input,
                        const char *output, answer *given) {
    g_autoptr(GRegex) regex = pattern_for(asked, input);
    g_autoptr(GMatchInfo) match = NULL;
    given->is_number = false;
    for (g_regex_match(regex, output, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *digits = g_match_info_fetch(match, 1);
        given->is_number = true;
        given->number = g_ascii_strtoll(digits, NULL, 10);
        given->says_none = g_strv_contains(asked->none, digits);
    }
    if (!given->is_number)
        given->says_none =
            has_phrase_for_none(rules, asked, output) || g_strv_contains(asked->none, "anything");
}

/* ---- A ladder ---- */

typedef struct {
    const problem *rules;
    const part *asked;
    const puzzle *input;
    text_map *known; /* the listed words and the ends */
} reading;

typedef struct {
    size_t first, count;
} stretch;

static bool is_an_end(const reading *job, const char *word) {
    return g_str_equal(word, job->input->begin) || g_str_equal(word, job->input->target);
}

static bool is_mostly_steps(const reading *job, char **words, size_t count) {
    size_t steps = 0;
    for (size_t i = 1; i < count; i++)
        steps += one_step_apart(&job->rules->step, words[i - 1], words[i]);
    return 2 * steps >= count - 1;
}

/* The longest run of known words from one end to the other. A prompt that names both ends may be
 * all of listed words too, but they are not steps. */
static stretch between_the_ends(const reading *job, char **words, size_t count) {
    stretch best = {0};
    size_t start = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        if (!map_find(job->known, words[i]))
            start = SIZE_MAX;
        if (!is_an_end(job, words[i]))
            continue;
        if (start != SIZE_MAX && !g_str_equal(words[start], words[i]) &&
            i - start + 1 >= best.count && is_mostly_steps(job, words + start, i - start + 1))
            best = (stretch){start, i - start + 1};
        start = i;
    }
    return best;
}

/* The longest run of steps that touches an end: a ladder that is cut short, or strays. */
static stretch chain_from_an_end(const reading *job, char **words, size_t count) {
    stretch best = {0}, current = {0};
    bool touches = false;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || !one_step_apart(&job->rules->step, words[i - 1], words[i])) {
            current = (stretch){i, 0};
            touches = false;
        }
        current.count++;
        touches = touches || is_an_end(job, words[i]);
        bool enough = current.count > 1 || g_str_equal(job->input->begin, job->input->target);
        if (touches && enough && current.count >= best.count)
            best = current;
    }
    return best;
}

static void add_ladder_in(const reading *job, const char *text, bool may_be_cut, vector *ladders) {
    const vector *written = text_runs(text, any_letter(job->rules)),
                 *words = text_runs(in_problem_case(job->rules, text), any_letter(job->rules));
    const dialogue *form = &job->asked->program;
    stretch found = form->nothing_else ? (stretch){0, words->count}
                                       : between_the_ends(job, (char **)words->items, words->count);
    if (!found.count && may_be_cut)
        found = chain_from_an_end(job, (char **)words->items, words->count);
    if (!found.count)
        return;
    size_t last = found.first + found.count - 1;
    bool looks_backwards = g_str_equal(words->items[found.first], job->input->target) ||
                           g_str_equal(words->items[last], job->input->begin);
    bool turn =
        form->ladder_runs == BACKWARDS || (form->ladder_runs == EITHER_WAY && looks_backwards);
    vector *ladder = vector_new();
    for (size_t i = 0; i < found.count; i++)
        vector_add(ladder, written->items[turn ? last - i : found.first + i]);
    vector_add(ladders, ladder);
}

static vector *ladders_in(const reading *job, const char *output, bool may_be_cut) {
    vector *ladders = vector_new();
    g_auto(GStrv) lines = g_strsplit(output, "\n", wants_all_ladders(job->asked) ? -1 : 1);
    for (char **line = lines; *line; line++)
        add_ladder_in(job, *line, may_be_cut, ladders);
    return ladders;
}

static void read_ladders(const problem *rules, const part *asked, const puzzle *input,
                         const char *output, answer *given) {
    given->says_none = has_phrase_for_none(rules, asked, output);
    if (given->says_none)
        return;
    text_map *known = map_new();
    for (size_t i = 0; i < puzzle_word_count(input); i++)
        map_add(known, puzzle_word(input, i), NULL);
    const reading job = {rules, asked, input, known};
    given->ladders = ladders_in(&job, output, false);
    if (given->ladders->count > 0)
        return;
    /* Where no ladder exists this settles it; where one does, the pieces say more. */
    given->says_none = g_strv_contains(asked->none, "anything");
    given->ladders = ladders_in(&job, output, true);
}

static const char *miscount_in(const GMatchInfo *match, const vector *ladder) {
    static const struct {
        const char *group, *objection;
        int fewer; /* than its words */
    } counts[] = {
        {"words", N_("The program prints %s as the number of words, but its ladder has %d."), 0},
        {"steps", N_("The program prints %s as the number of steps, but its ladder has %d."), 1},
        {"rungs",
         N_("The program prints %s as the number of words between the two ends, but its ladder "
            "has %d."),
         2}};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autofree char *digits = g_match_info_fetch_named(match, counts[i].group);
        int right = MAX((int)ladder->count - counts[i].fewer, 0);
        if (digits && *digits && g_ascii_strtoll(digits, NULL, 10) != right)
            return text_format(_(counts[i].objection), text_format("%.20s", digits), right);
    }
    return NULL;
}

static void read_counted_ladders(const problem *rules, const part *asked, const puzzle *input,
                                 const char *output, answer *given) {
    g_autoptr(GRegex) regex = pattern_for(asked, input);
    g_autoptr(GMatchInfo) match = NULL;
    int last = -1, end = 0;
    for (g_regex_match(regex, output, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_match_info_fetch_pos(match, 0, &last, &end);
    g_clear_pointer(&match, g_match_info_free);
    if (last < 0 || has_phrase_for_none(rules, asked, output)) {
        read_ladders(rules, asked, input, output, given);
        given->miscount = text_format(_("The program prints nothing of the form \"%s\"."),
                                      asked->program.pattern);
        return;
    }
    g_regex_match_full(regex, output, -1, last, 0, &match, NULL);
    g_autofree char *marked = g_match_info_fetch_named(match, "ladder");
    read_ladders(rules, asked, input,
                 marked ? marked : text_format("%.*s %s", last, output, output + end), given);
    if (given->ladders && given->ladders->count > 0)
        given->miscount = miscount_in(match, given->ladders->items[0]);
}

answer read_output(const problem *rules, const part *asked, const puzzle *input,
                   const char *output) {
    const char *trimmed = g_strstrip(text_copy(output));
    answer given = answer_of(*trimmed ? text_replace(trimmed, "\n", "\\n") : "nothing");
    if (wants_number(asked))
        read_number(rules, asked, input, output, &given);
    else if (asked->program.pattern)
        read_counted_ladders(rules, asked, input, output, &given);
    else
        read_ladders(rules, asked, input, output, &given);
    return given;
}

/* ---- What a function returns ---- */

static bool add_ladder(vector *ladders, const json_t *words) {
    vector *ladder = vector_new();
    vector_add(ladders, ladder);
    for (size_t i = 0; json_is_string(json_array_get(words, i)); i++)
        vector_add(ladder, text_copy(json_string_value(json_array_get(words, i))));
    return json_is_array(words) && ladder->count == json_array_size(words);
}

answer read_value(const part *asked, const puzzle *input, const char *value) {
    json_t *list = wants_number(asked) && !asked->search ? NULL : json_loads(value, 0, NULL);
    vector *ladders = vector_new();
    bool in_form = json_is_array(list);
    for (size_t i = 0; wants_all_ladders(asked) && i < json_array_size(list); i++)
        in_form = in_form && add_ladder(ladders, json_array_get(list, i));
    if (!wants_all_ladders(asked) && json_array_size(list) > 0)
        in_form = add_ladder(ladders, list);
    json_decref(list);
    return returned_value(asked, input, value, in_form ? ladders : NULL);
}

answer read_command_output(const problem *rules, const part *asked, const puzzle *input,
                           const char *output) {
    part printed = *asked;
    printed.none = (const char *[]){"anything", NULL};
    if (!wants_number(asked))
        return read_output(rules, &printed, input, output);
    char *text = g_strchomp(text_copy(output));
    char *line = g_strchug(strrchr(text, '\n') ? strrchr(text, '\n') + 1 : text);
    return read_value(asked, input, *line ? line : "nothing");
}
