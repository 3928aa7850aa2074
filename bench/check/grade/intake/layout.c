#include "check/grade/intake/layout.h"

#include "support/console.h"

/* A pattern sees the name from the folder that holds the hand-ins on. */
#define FOLDER "^[^/]*/"

const layout canvas_layout = {
    "canvas", "Canvas",
    FOLDER "(?J)(?:(?<late>LATE_)?(?<student>anon_[a-z0-9]{5})|"
           "(?<student>(?:(?!_\\d+_\\d+_)[^/])*?)(?<id>\\d+)_(?<word>question)_\\d+|"
           "(?<student>[^/]*?)_(?<late>LATE_)?(?<id>\\d+))_"
           "(?:(?<number>\\d+)_(?<file>.+)|(?<file>(?:text|link)\\.html))$"};
/* The members of no group are the "Default group", which has no number. */
const layout moodle_layout = {
    "moodle", "Moodle",
    FOLDER "(?<student>[^/]*?)(?:_(?<id>\\d+))?_assignsubmission_[a-z]+(?:_?/|_)(?<file>.*)$"};
/* The word before the time is "attempt", in the language of the course. */
const layout blackboard_layout = {"blackboard", "Blackboard",
                                  FOLDER
                                  "(?<student>[^/]+?)_(?<word>[^_/]+)_"
                                  "(?<attempt>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|\\.txt)$"};
const layout gradescope_layout = {"gradescope", "Gradescope",
                                  FOLDER "(?<student>submission_\\d+)/(?<file>.*)$"};
const layout github_layout = {"github", "GitHub Classroom",
                              "^([^/]+)-submissions/\\1-(?<student>[^/]+)/(?<file>.*)$"};
const layout plain_layout = {"plain", "a file or a folder a student",
                             FOLDER "(?J)(?:(?<student>[^/]+)/(?<file>.*)|"
                                    "(?<file>(?<student>[^/]+?)(?:(?:\\.tar)?\\.[^./]*)?))$"};
const layout single_layout = {"single", "one student's work", "^(?<student>[^/]*)/(?<file>.*)$"};

const layout *const layouts[] = {
    &moodle_layout, &blackboard_layout, &gradescope_layout, &github_layout,
    &canvas_layout, &plain_layout,      &single_layout,     NULL};

const layout *layout_named(const char *name) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; layouts[i]; i++) {
        if (g_ascii_strcasecmp(name, layouts[i]->name) == 0)
            return layouts[i];
        g_string_append_printf(names, "%s%s", i ? ", " : "", layouts[i]->name);
    }
    fail("unknown layout \"%s\"; choose from %s", name, names->str);
}

static char *group_of(const GMatchInfo *match, const char *name) {
    char *text = g_match_info_fetch_named(match, name);
    return text ? text : g_strdup("");
}

bool fit_layout(const layout *kind, const char *name, size_t folder_length, placement *out) {
    static GRegex *compiled[G_N_ELEMENTS(layouts)];
    size_t i = 0, start = folder_length - 1;
    while (layouts[i] != kind)
        i++;
    if (!compiled[i])
        compiled[i] = g_regex_new(kind->pattern, G_REGEX_CASELESS | G_REGEX_DOTALL, 0, NULL);
    while (start > 0 && name[start - 1] != '/')
        start--;
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(compiled[i], name + start, 0, &match))
        return false;
    g_autofree char *late = group_of(match, "late"), *number = group_of(match, "number");
    *out = (placement){.kind = kind,
                       .folder = g_strndup(name, folder_length),
                       .student = group_of(match, "student"),
                       .id = group_of(match, "id"),
                       .word = group_of(match, "word"),
                       .attempt = group_of(match, "attempt"),
                       .file = group_of(match, "file"),
                       .order = {.number = g_ascii_strtoull(number, NULL, 10), .late = *late}};
    return true;
}

void placement_clear(placement *place) {
    char *const texts[] = {place->folder, place->student, place->id,
                           place->word,   place->attempt, place->file};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    *place = (placement){0};
}

char *key_of(const placement *place) {
    return g_strconcat(place->kind->name, "/", place->folder, place->student, "/", place->id, NULL);
}
