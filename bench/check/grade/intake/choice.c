#include "check/grade/intake/choice.h"

#include "check/grade/intake/clues.h"
#include "support/translation.h"
#include "words/source.h"

/* What speaks for a file, the weightiest first. Up to IS_ALLOWED they leave no doubt. */
enum {
    HAS_ENTRY,
    IS_NO_TEST,
    IS_ALLOWED,
    IS_MAIN_FILE,
    IS_NO_DRAFT,
    IS_WELL_NAMED,
    HEIGHT,
    LENGTH,
    MERITS
};
static const char *const reasons[MERITS + 1] = {
    [IS_MAIN_FILE] = N_("it has the name that the problem asks for"),
    [IS_NO_DRAFT] = N_("the other looks like an earlier version"),
    [IS_WELL_NAMED] = N_("its name suggests the solution"),
    [HEIGHT] = N_("it lies in fewer folders"),
    [LENGTH] = N_("it is longer"),
    [MERITS] = N_("its name comes first")};

typedef struct {
    const named_file *file;
    long merits[MERITS];
} candidate;

static candidate weigh(const named_file *file, const problem *rules) {
    const language *spoken = language_of(file->name);
    bool has_main_file = rules && rules->main_file;
    candidate made = {
        file,
        {[IS_NO_TEST] = !looks_like_a_test(file->name),
         [IS_ALLOWED] = spoken && (!rules || !*rules->languages ||
                                   g_strv_contains(rules->languages, spoken->name)),
         [IS_MAIN_FILE] = has_main_file && g_str_equal(base_name(file->name), rules->main_file),
         [IS_NO_DRAFT] = !looks_like_a_draft(file->name),
         [IS_WELL_NAMED] = looks_like_the_solution(file->name),
         [LENGTH] = (long)file->text->len}};
    made.merits[HAS_ENTRY] = !is_header(file->name) && defines_the_entry(file->text->str, rules);
    for (const char *at = file->name; *at; at++)
        made.merits[HEIGHT] -= *at == '/';
    return made;
}

/* MERITS if there is none. */
static size_t first_difference(const candidate *a, const candidate *b) {
    size_t merit = 0;
    while (merit < MERITS && a->merits[merit] == b->merits[merit])
        merit++;
    return merit;
}

static int best_first(const void *left, const void *right) {
    const candidate *a = left, *b = right;
    size_t merit = first_difference(a, b);
    return merit == MERITS                       ? strcmp(a->file->name, b->file->name)
           : a->merits[merit] > b->merits[merit] ? -1
                                                 : 1;
}

static const candidate *candidate_at(const GArray *ranked, size_t place) {
    return &g_array_index(ranked, candidate, place);
}

static void explain_choice(const candidate *chosen, const candidate *other, GPtrArray *notes) {
    size_t merit = first_difference(chosen, other);
    const char *reason = g_string_equal(chosen->file->text, other->file->text)
                             ? _("the two are the same")
                         : reasons[merit] ? _(reasons[merit])
                                          : _("the other lacks the function");
    g_ptr_array_add(notes, g_strdup_printf(_("%s was graded, and not %s, as %s."),
                                           chosen->file->name, other->file->name, reason));
}

static void take(submission *work, const named_file *file) {
    file_set_put(work->files, file->name,
                 g_string_new_len(file->text->str, (gssize)file->text->len));
}

/* A file of that name that has been taken. Every Python package has an __init__.py. */
static const candidate *namesake(const submission *work, const GArray *ranked, const char *name) {
    for (size_t i = 0; i < ranked->len && !g_str_has_suffix(name, "__init__.py"); i++) {
        const char *other = candidate_at(ranked, i)->file->name;
        if (g_str_equal(base_name(other), base_name(name)) && file_set_find(work->files, other))
            return candidate_at(ranked, i);
    }
    return NULL;
}

static bool could_help(const candidate *other, const language *spoken) {
    const char *name = other->file->name;
    return other->merits[IS_NO_TEST] &&
           (ends_in_one_of(name, spoken->headers) ||
            (language_of(name) == spoken && !(other->merits[HAS_ENTRY] && *spoken->headers)));
}

/* Only what the main file needs, so that a broken file beside it costs nothing. Files in its own
 * folder are looked at first. */
static void take_helpers(submission *work, const GArray *ranked) {
    enum { MOST_FILES = 200 };
    const language *spoken = language_of(work->main);
    g_autofree char *folder = g_strndup(work->main, (size_t)(base_name(work->main) - work->main));
    g_autoptr(GString) taken = g_string_new(file_at(work->files, 0)->text->str);
    for (size_t before = 0; spoken && before < work->files->len;) {
        before = work->files->len;
        for (size_t i = 0, count = MIN(ranked->len, MOST_FILES); i < 2 * count; i++) {
            const candidate *other = candidate_at(ranked, i % count);
            const named_file *file = other->file;
            if (g_str_has_prefix(file->name, folder) == (i < count) && could_help(other, spoken) &&
                !file_set_find(work->files, file->name) && !namesake(work, ranked, file->name) &&
                depends_on(taken->str, file)) {
                take(work, file);
                g_string_append_printf(taken, "\n%s", file->text->str);
            }
        }
    }
}

static void take_one(submission *work, const GArray *ranked, GPtrArray *notes) {
    const candidate *best = NULL;
    for (size_t i = ranked->len; i-- > 0;)
        if (!is_header(candidate_at(ranked, i)->file->name))
            best = candidate_at(ranked, i);
    if (!best || (!best->merits[HAS_ENTRY] && !best->merits[IS_NO_TEST]))
        return;
    take(work, best->file);
    work->main = file_at(work->files, 0)->name;
    work->label = base_name(work->main);
    take_helpers(work, ranked);
    enum { MOST_NOTES = 3 };
    const candidate *end = candidate_at(ranked, 0) + ranked->len;
    for (const candidate *other = best + 1; other < end && other <= best + MOST_NOTES; other++)
        if (first_difference(best, other) > IS_ALLOWED && !is_header(other->file->name) &&
            !file_set_find(work->files, other->file->name))
            explain_choice(best, other, notes);
}

static void take_those_asked_for(submission *work, const GArray *ranked, const problem *rules,
                                 GPtrArray *notes) {
    for (size_t i = 0; i < ranked->len; i++) {
        const candidate *one = candidate_at(ranked, i);
        const char *name = one->file->name;
        if (!is_handed_in(name, rules) ||
            (!one->merits[IS_NO_TEST] && !g_strv_contains(rules->hand_in, base_name(name))))
            continue;
        const candidate *better = namesake(work, ranked, name);
        if (better)
            explain_choice(better, one, notes);
        else
            take(work, one->file);
    }
}

/* In UTF-8. What is too long, or no text at all, is left out. */
static file_set *decode_sources(const file_set *files, GPtrArray *notes) {
    file_set *sources = file_set_new();
    for (size_t i = 0; i < files->len; i++) {
        const named_file *file = file_at(files, i);
        bool too_long = file->text->len > MAX_SOURCE_BYTES;
        GString *text = too_long ? NULL : decode_source(file->text, NULL);
        if (text)
            file_set_put(sources, file->name, text);
        else if (too_long)
            g_ptr_array_add(notes,
                            g_strdup_printf(_("%s passes the limit of %d MiB on a source file."),
                                            file->name, MAX_SOURCE_BYTES >> 20));
        else
            g_ptr_array_add(notes, g_strdup_printf(_("%s is not a text file."), file->name));
    }
    return sources;
}

submission choose_files(const hand_in *given, const problem *rules, GPtrArray *notes) {
    g_autoptr(file_set) sources = decode_sources(given->files, notes);
    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(candidate));
    for (size_t i = 0; i < sources->len; i++) {
        candidate one = weigh(file_at(sources, i), rules);
        g_array_append_val(ranked, one);
    }
    g_array_sort(ranked, best_first);
    submission work = {.label = ".", .files = file_set_new()};
    if (rules && takes_several_files(rules))
        take_those_asked_for(&work, ranked, rules, notes);
    if (work.files->len == 0)
        take_one(&work, ranked, notes);
    return work;
}
