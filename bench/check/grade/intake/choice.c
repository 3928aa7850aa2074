#include "check/grade/intake/choice.h"

#include "check/grade/intake/kinds.h"
#include "check/source/scanning.h"
#include "support/translation.h"

/* What speaks for a file, the weightiest first. Up to IS_ALLOWED they leave no doubt. */
enum {
    HAS_ENTRY,
    IS_PART_OF_THE_WORK, /* neither a test, nor a file that the problem leaves out */
    IS_ALLOWED,
    IS_LATE,
    IS_MAIN_FILE,
    IS_NO_DRAFT,
    FRESHNESS,
    IS_SOURCE_FILE,
    IS_WELL_NAMED,
    UPLOAD_ORDER,
    COMPANY,
    HEIGHT,
    LENGTH,
    MERITS
};
static const char *const reasons[MERITS + 1] = {
    [IS_LATE] = N_("it was submitted later"),
    [FRESHNESS] = N_("it was submitted later"),
    [IS_SOURCE_FILE] = N_("the other is not a source file"),
    [UPLOAD_ORDER] = N_("it was submitted later"),
    [COMPANY] = N_("its folder has more of the other source files"),
    [IS_MAIN_FILE] = N_("it has the name that the problem asks for"),
    [IS_NO_DRAFT] = N_("the other looks like an earlier version"),
    [IS_WELL_NAMED] = N_("its name suggests that it is the solution"),
    [HEIGHT] = N_("it is nested in fewer folders"),
    [LENGTH] = N_("it is longer"),
    [MERITS] = N_("its name comes first")};

typedef struct {
    const named_file *file;
    long merits[MERITS];
} candidate;

static long files_beside(const named_file *file, const file_set *files) {
    long count = 0, folder = base_name(file->name) - file->name;
    for (size_t i = 0; i < files->len; i++) {
        const char *other = file_at(files, i)->name;
        count += strncmp(other, file->name, (size_t)folder) == 0 && !strchr(other + folder, '/');
    }
    return count;
}

static candidate weigh(const named_file *file, const hand_in *work, const problem *rules) {
    const upload_order *order = g_hash_table_lookup(work->order, file->name);
    const language *spoken = language_of(file->name);
    bool has_main_file = rules && rules->folder->main_file;
    candidate made = {
        file,
        {[IS_PART_OF_THE_WORK] =
             !looks_like_a_test(file->name) && !(rules && is_left_out(file->name, rules)),
         [IS_ALLOWED] = spoken && (!rules || !*rules->folder->languages ||
                                   g_strv_contains(rules->folder->languages, spoken->name)),
         [IS_MAIN_FILE] =
             has_main_file && g_str_equal(base_name(file->name), rules->folder->main_file),
         [IS_NO_DRAFT] = !looks_like_a_draft(file->name),
         [IS_WELL_NAMED] = looks_like_the_solution(file->name),
         [IS_LATE] = order->late,
         [IS_SOURCE_FILE] = !is_recovered(file->name),
         [UPLOAD_ORDER] = (long)order->number,
         [COMPANY] = rules && takes_several_files(rules) ? files_beside(file, work->files) : 0,
         [LENGTH] = (long)file->text->len}};
    made.merits[HAS_ENTRY] = !is_header(file->name) && defines_the_entry(file->text->str, rules);
    made.merits[FRESHNESS] = made.merits[HAS_ENTRY] ? -order->age : 0; /* else it may be a helper */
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
    return other->merits[IS_PART_OF_THE_WORK] && other->merits[IS_SOURCE_FILE] &&
           (ends_in_one_of(name, spoken->headers) ||
            (language_of(name) == spoken && !(other->merits[HAS_ENTRY] && *spoken->headers)));
}

/* Only what the main file needs, so that a broken file beside it costs nothing. Files in its own
 * folder are looked at first. */
static void take_helpers(submission *work, const GArray *ranked, const problem *rules) {
    enum { MOST_FILES = 200 };
    if (!rules) { /* only the main file can tell, so the ranking did not know the problem */
        const vector *detected = problems_defined_in(file_at(work->files, 0)->text->str);
        rules = detected->count ? detected->items[0] : NULL;
    }
    const language *spoken = language_of(work->main);
    g_autofree char *folder = g_strndup(work->main, (size_t)(base_name(work->main) - work->main));
    g_autoptr(GString) taken = g_string_new(file_at(work->files, 0)->text->str);
    for (size_t before = 0; spoken && before < work->files->len;) {
        before = work->files->len;
        for (size_t i = 0, count = MIN(ranked->len, MOST_FILES); i < 2 * count; i++) {
            const candidate *other = candidate_at(ranked, i % count);
            const named_file *file = other->file;
            if (g_str_has_prefix(file->name, folder) == (i < count) && could_help(other, spoken) &&
                !(rules && is_left_out(file->name, rules)) &&
                !file_set_find(work->files, file->name) && !namesake(work, ranked, file->name) &&
                depends_on(taken->str, file)) {
                take(work, file);
                g_string_append_printf(taken, "\n%s", file->text->str);
            }
        }
    }
}

/* NULL if there are only headers, or only tests. */
static const candidate *main_among(const GArray *ranked) {
    for (size_t i = 0; i < ranked->len; i++) {
        const candidate *one = candidate_at(ranked, i);
        if (language_of(one->file->name))
            return one->merits[HAS_ENTRY] || one->merits[IS_PART_OF_THE_WORK] ? one : NULL;
    }
    return NULL;
}

static bool is_asked_for(const candidate *one, const problem *rules) {
    const char *name = one->file->name;
    return rules && is_handed_in(name, rules) && one->merits[IS_SOURCE_FILE] &&
           (one->merits[IS_PART_OF_THE_WORK] ||
            g_strv_contains(rules->folder->hand_in, base_name(name)));
}

/* Where the choice rests on a name or a length, it may be the wrong one. */
static void prefer(choice *made, const candidate *chosen, const candidate *other) {
    enum { MOST_NOTES = 3 };
    size_t merit = first_difference(chosen, other);
    bool same = g_string_equal(chosen->file->text, other->file->text);
    const char *reason = same             ? _("the two are the same")
                         : reasons[merit] ? _(reasons[merit])
                                          : _("the other does not define the function");
    const char *graded = name_as_handed_in(chosen->file->name),
               *passed = name_as_handed_in(other->file->name);
    leave_out(made->left_out, passed, !same && merit > IS_NO_DRAFT ? MAY_BE_THE_WORK : HARMLESS,
              _("%s was graded instead"), graded);
    if (made->notes->count < MOST_NOTES)
        add_note(made, _("%s was graded instead of %s, because %s."), graded, passed, reason);
}

static void account_for(choice *made, const candidate *other, const GArray *ranked,
                        const problem *rules) {
    const char *name = other->file->name;
    const candidate *main = made->work.main ? main_among(ranked) : NULL;
    const candidate *better = main ? main : namesake(&made->work, ranked, name);
    const char *shown = name_as_handed_in(name);
    if (better && (main ? first_difference(main, other) > IS_ALLOWED && language_of(name)
                        : is_asked_for(other, rules)))
        prefer(made, better, other);
    else if (looks_like_a_test(name))
        leave_out(made->left_out, shown, HARMLESS, _("it is a test"));
    else
        leave_out(made->left_out, shown, other->merits[IS_SOURCE_FILE] ? HARMLESS : MAY_BE_CODE,
                  "%s",
                  (main || !made->work.files->len) && other->merits[IS_PART_OF_THE_WORK]
                      ? _("the solution does not use it")
                      : _("the problem does not ask for it"));
}

choice choose_files(const hand_in *work, const problem *rules) {
    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(candidate));
    for (size_t i = 0; i < work->files->len; i++) {
        candidate one = weigh(file_at(work->files, i), work, rules);
        g_array_append_val(ranked, one);
    }
    g_array_sort(ranked, best_first);
    choice made = {.work = {.label = ".", .files = file_set_new()},
                   .notes = vector_new(),
                   .left_out = omissions_new()};
    const candidate *main = main_among(ranked);
    bool is_in_one_piece = main && main->merits[HAS_ENTRY] && !main->merits[IS_SOURCE_FILE];
    for (size_t i = 0; !is_in_one_piece && i < ranked->len; i++) {
        const candidate *one = candidate_at(ranked, i);
        if (is_asked_for(one, rules) && !namesake(&made.work, ranked, one->file->name))
            take(&made.work, one->file);
    }
    if (made.work.files->len == 0 && main) {
        take(&made.work, main->file);
        made.work.main = file_at(made.work.files, 0)->name;
        made.work.label = base_name(made.work.main);
        take_helpers(&made.work, ranked, rules);
    }
    for (size_t i = 0; i < ranked->len; i++) {
        const candidate *one = candidate_at(ranked, i);
        if (file_set_find(made.work.files, one->file->name))
            made.has_entry |= one->merits[HAS_ENTRY];
        else
            account_for(&made, one, ranked, rules);
    }
    copy_omissions(made.left_out, work->left_out);
    sort_omissions(made.left_out);
    return made;
}

void choice_clear(choice *made) {
    submission_clear(&made->work);
    g_ptr_array_unref(made->left_out);
}
