#include "check/core/cases/answer.h"

#include "support/text.h"
#include "support/translation.h"

answer answer_of(const char *shown) {
    enum { LONGEST_SHOWN = 400 };
    answer given = {.shown = strlen(shown) > LONGEST_SHOWN
                                 ? g_strdup_printf("%.*s ...", LONGEST_SHOWN, shown)
                                 : g_strdup(shown)};
    gint64 number = 0;
    given.is_number = g_ascii_string_to_signed(shown, 10, G_MININT64, G_MAXINT64, &number, NULL);
    given.number = number;
    return given;
}

void answer_clear(answer *given) {
    g_free(given->shown);
    g_clear_pointer(&given->ladders, g_ptr_array_unref);
}

static bool add_ladder(GPtrArray *ladders, const json_t *words) {
    char **ladder = g_new0(char *, json_array_size(words) + 1);
    g_ptr_array_add(ladders, ladder);
    for (size_t i = 0; i < json_array_size(words); i++)
        if (!(ladder[i] = g_strdup(json_string_value(json_array_get(words, i)))))
            return false;
    return json_is_array(words);
}

static GPtrArray *ladders_in(const part *asked, const char *value) {
    json_t *list = json_loads(value, 0, NULL);
    g_autoptr(GPtrArray) ladders = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    bool in_form = json_is_array(list);
    for (size_t i = 0; wants_all_ladders(asked) && i < json_array_size(list); i++)
        in_form = in_form && add_ladder(ladders, json_array_get(list, i));
    if (!wants_all_ladders(asked) && json_array_size(list) > 0)
        in_form = add_ladder(ladders, list);
    json_decref(list);
    return in_form ? g_steal_pointer(&ladders) : NULL;
}

static bool is_just_the_ends(const GPtrArray *ladders, const puzzle *input) {
    char **only = ladders && ladders->len == 1 ? ladders->pdata[0] : NULL;
    return only && g_strv_length(only) == 2 && !g_ascii_strcasecmp(only[0], input->begin) &&
           !g_ascii_strcasecmp(only[1], input->target);
}

answer read_value(const part *asked, const puzzle *input, const char *value) {
    answer given = answer_of(value);
    if (!wants_number(asked))
        given.ladders = ladders_in(asked, value);
    given.says_none =
        (given.is_number && g_strv_contains(asked->none, value)) ||
        (g_strv_contains(asked->none, "null") &&
         (g_str_equal(value, "None") || g_str_equal(value, "null"))) ||
        (g_strv_contains(asked->none, "empty") && given.ladders && given.ladders->len == 0) ||
        (g_strv_contains(asked->none, "ends") && is_just_the_ends(given.ladders, input));
    return given;
}

const char *describe_none(const part *asked) {
    static const char *const phrases[][2] = {{"empty", N_("an empty list")},
                                             {"null", N_("None or null")},
                                             {"ends", N_("just the two ends")},
                                             {"anything", N_("no ladder")}};
    for (size_t i = 0; asked->none[0] && i < G_N_ELEMENTS(phrases); i++)
        if (g_str_equal(asked->none[0], phrases[i][0]))
            return phrases[i][1];
    return asked->none[0] ? asked->none[0] : N_("nothing");
}

char *describe_expected(const problem *rules, const part *asked, const puzzle *input, int steps) {
    if (steps == NO_LADDER)
        return g_strdup(describe_none(asked));
    if (wants_number(asked))
        return g_strdup_printf("%d", number_for(asked, steps));
    if (asked->answer == ANSWER_ANY_LADDER)
        return g_strdup(N_("any ladder"));
    g_autoptr(GPtrArray) all = wants_all_ladders(asked) ? puzzle_ladders(rules, input) : NULL;
    size_t count = all ? all->len : 1;
    return g_strdup_printf("%zu ladder%s of %d word%s", count, plural(count), steps + 1,
                           plural((size_t)steps + 1));
}

/* ---- Ladders ---- */

typedef struct {
    const problem *rules;
    const puzzle *input;
    GHashTable *listed;
} validating;

static GHashTable *set_of(const GPtrArray *words) {
    GHashTable *set = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < words->len; i++)
        g_hash_table_add(set, words->pdata[i]);
    return set;
}

/* In the letter case of the input. */
static char **folded(const problem *rules, char **ladder) {
    char **copy = g_strdupv(ladder);
    for (char **word = copy; *word; word++)
        for (char *letter = *word; *letter; letter++)
            *letter =
                (g_ascii_isupper(*rules->alphabet) ? g_ascii_toupper : g_ascii_tolower)(*letter);
    return copy;
}

/* The rest of a sentence that begins "Its ladder", or NULL. */
static char *flaw_in(const validating *job, char **ladder) {
    const char *begin = job->input->begin, *target = job->input->target;
    size_t count = g_strv_length(ladder);
    if (count == 0)
        return g_strdup(_("is empty"));
    for (size_t i = 0; i < count; i++) {
        g_autofree char *escaped = g_strescape(ladder[i], NULL);
        if (!*escaped || escaped[strspn(escaped, G_CSET_a_2_z G_CSET_A_2_Z)])
            return g_strdup_printf(_("has \"%.60s\" as word %zu, which is not just letters"),
                                   escaped, i + 1);
    }
    if (!g_str_equal(begin, target) && g_str_equal(ladder[0], target) &&
        g_str_equal(ladder[count - 1], begin))
        return g_strdup(_("runs the wrong way"));
    if (!g_str_equal(ladder[0], begin))
        return g_strdup_printf(_("starts with \"%.60s\", not with \"%s\""), ladder[0], begin);
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_add(used, ladder[0]);
    for (size_t i = 1; i < count; i++) {
        if (!g_hash_table_add(used, ladder[i]))
            return g_strdup_printf(_("has \"%s\" a second time, as word %zu"), ladder[i], i + 1);
        if (!one_step_apart(&job->rules->step, ladder[i - 1], ladder[i]))
            return g_strdup_printf(
                _("goes from \"%s\" to \"%.60s\" (word %zu), which is not one step"), ladder[i - 1],
                ladder[i], i + 1);
        if (!g_hash_table_contains(job->listed, ladder[i]))
            return g_strdup_printf(_("has \"%s\" as word %zu, which is not in the list"), ladder[i],
                                   i + 1);
    }
    if (!g_str_equal(ladder[count - 1], target))
        return g_strdup_printf(_("ends with \"%s\", not with \"%s\""), ladder[count - 1], target);
    return NULL;
}

int steps_of_valid_ladder(const problem *rules, const puzzle *input, const answer *given) {
    if (!given->ladders || given->ladders->len != 1)
        return NO_LADDER;
    g_autoptr(GHashTable) listed = set_of(input->words);
    g_auto(GStrv) ladder = folded(rules, given->ladders->pdata[0]);
    g_autofree char *flaw = flaw_in(&(validating){rules, input, listed}, ladder);
    return flaw ? NO_LADDER : (int)g_strv_length(ladder) - 1;
}

static char *flaw_in_case(const part *asked, char **ladder) {
    const char *wrong = asked->answer_case == LOWER_CASE ? G_CSET_A_2_Z : G_CSET_a_2_z;
    for (; asked->answer_case != ANY_CASE && *ladder; ladder++)
        if (strpbrk(*ladder, wrong))
            return g_strdup_printf(asked->answer_case == LOWER_CASE
                                       ? _("has \"%s\", which is not in lower case")
                                       : _("has \"%s\", which is not in upper case"),
                                   *ladder);
    return NULL;
}

/* Adds the ladder's text to `texts`. */
static char *objection_to_one(const validating *job, const part *asked, int steps, char **given,
                              GPtrArray *texts) {
    g_auto(GStrv) ladder = folded(job->rules, given);
    g_ptr_array_add(texts, g_strjoinv(" -> ", ladder));
    g_autofree char *flaw = flaw_in(job, ladder);
    int words = (int)g_strv_length(ladder);
    if (!flaw && steps == NO_LADDER)
        return g_strdup_printf(_("It gives a ladder, but for these ends the problem asks for %s."),
                               _(describe_none(asked)));
    if (!flaw && asked->answer != ANSWER_ANY_LADDER && words != steps + 1)
        flaw = g_strdup_printf(_("has %d words, but a shortest one has %d"), words, steps + 1);
    if (!flaw)
        flaw = flaw_in_case(asked, given);
    if (!flaw)
        return NULL;
    return wants_all_ladders(asked)
               ? g_strdup_printf(_("Its ladder number %u %s."), texts->len, flaw)
               : g_strdup_printf(_("Its ladder %s."), flaw);
}

static char *objection_to_set(const validating *job, const part *asked, const GPtrArray *texts) {
    g_autoptr(GHashTable) given = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < texts->len; i++)
        if (!g_hash_table_add(given, texts->pdata[i]))
            return g_strdup_printf(_("It gives the ladder %s twice."), (char *)texts->pdata[i]);
    g_autoptr(GPtrArray) all = puzzle_ladders(job->rules, job->input);
    for (size_t i = 0; all && i < all->len; i++)
        if (!g_hash_table_contains(given, all->pdata[i]))
            return g_strdup_printf(_("It gives %u of the %u shortest ladders, and leaves out %s."),
                                   texts->len, all->len, (char *)all->pdata[i]);
    for (size_t i = 1; asked->answer == ANSWER_SORTED_LADDERS && i < texts->len; i++)
        if (strcmp(texts->pdata[i - 1], texts->pdata[i]) > 0)
            return g_strdup_printf(_("Its ladders are not sorted: %s must come before %s."),
                                   (char *)texts->pdata[i], (char *)texts->pdata[i - 1]);
    return NULL;
}

static char *objection_to_ladders(const problem *rules, const part *asked, const puzzle *input,
                                  int steps, const answer *given) {
    if (!given->ladders && !given->says_none && steps != NO_LADDER && !is_program(asked))
        return g_strdup(wants_all_ladders(asked)
                            ? _("It returns something that is not a list of lists of words.")
                            : _("It returns something that is not a list of words."));
    bool no_ladder = !given->ladders || given->ladders->len == 0;
    if (no_ladder && steps == NO_LADDER)
        return g_strdup_printf(is_program(asked)
                                   ? _("It does not print \"%s\" although no ladder exists.")
                                   : _("It does not return %s although no ladder exists."),
                               _(describe_none(asked)));
    /* The two ends alone may stand for no ladder, and also be a ladder of one step. */
    if (no_ladder || (given->says_none && steps != 1 && !is_program(asked)))
        return g_strdup(is_program(asked) ? _("It prints no ladder although one exists.")
                                          : _("It returns no ladder although one exists."));
    g_autoptr(GHashTable) listed = set_of(input->words);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    const validating job = {rules, input, listed};
    for (size_t i = 0; i < given->ladders->len; i++) {
        char *objection = objection_to_one(&job, asked, steps, given->ladders->pdata[i], texts);
        if (objection)
            return objection;
    }
    return wants_all_ladders(asked) ? objection_to_set(&job, asked, texts) : NULL;
}

char *objection_to(const problem *rules, const part *asked, const puzzle *input, int steps,
                   const answer *given) {
    if (steps == NO_LADDER && given->says_none)
        return NULL;
    if (!wants_number(asked))
        return objection_to_ladders(rules, asked, input, steps, given);
    bool prints = is_program(asked);
    if (steps != NO_LADDER && given->is_number && given->number == number_for(asked, steps))
        return NULL;
    if (given->says_none)
        return g_strdup_printf(prints ? _("It prints %s although a ladder exists.")
                                      : _("It returns %s although a ladder exists."),
                               _(describe_none(asked)));
    if (!given->is_number && asked->program.pattern)
        return g_strdup_printf(_("It prints nothing of the form \"%s\"."), asked->program.pattern);
    if (!given->is_number)
        return g_strdup(prints ? _("It prints something that is not a whole number.")
                               : _("It returns something that is not a whole number."));
    if (steps == NO_LADDER)
        return g_strdup_printf(prints ? _("It does not print %s although no ladder exists.")
                                      : _("It does not return %s although no ladder exists."),
                               _(describe_none(asked)));
    return g_strdup(given->number > number_for(asked, steps)
                        ? _("Its answer is longer than the shortest ladder.")
                        : _("Its answer is shorter than any ladder."));
}
