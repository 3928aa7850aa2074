#include "check/grade/intake/layout.h"

#include "support/console.h"
#include "support/file_set.h"

/* A pattern sees the name from the folder that holds the hand-ins on. */
#define FOLDER "^[^/]*/"

const layout canvas_layout = {"canvas", "Canvas",
                              FOLDER "(?J)(?:(?<late>LATE_)?(?<student>anon_[a-z0-9]{5})|"
                                     "(?<student>[^/]*?)_(?<late>LATE_)?(?<id>\\d+))_"
                                     "(?:\\d+_(?<file>.+)|(?<file>(?:text|link)\\.html))$"};
const layout moodle_layout = {
    "moodle", "Moodle",
    FOLDER "(?<student>[^/]*)_(?<id>\\d+)_assignsubmission_[a-z]+(?:_?/|_)(?<file>.*)$"};
const layout blackboard_layout = {"blackboard", "Blackboard",
                                  FOLDER
                                  "(?<student>[^/]+?)_attempt_"
                                  "(?<attempt>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|\\.txt)$"};
const layout gradescope_layout = {"gradescope", "Gradescope",
                                  FOLDER "(?<student>submission_\\d+)/(?<file>.*)$"};
static const layout github_layout = {"github", "GitHub Classroom",
                                     "^([^/]+)-submissions/\\1-(?<student>[^/]+)/(?<file>.*)$"};
const layout plain_layout = {"plain", "a file or a folder a student",
                             FOLDER "(?J)(?:(?<student>[^/]+)/(?<file>.*)|"
                                    "(?<file>(?<student>[^/]+?)(?:(?:\\.tar)?\\.[^./]*)?))$"};
const layout single_layout = {"single", "one student's work", "^(?<student>[^/]*)/(?<file>.*)$"};

/* The stricter patterns first. The last two fit anything, and so are never recognized. */
static const layout *const layouts[] = {&moodle_layout, &blackboard_layout, &gradescope_layout,
                                        &github_layout, &canvas_layout,     &plain_layout,
                                        &single_layout};
enum { LAYOUTS = G_N_ELEMENTS(layouts) };

const layout *layout_named(const char *name) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < LAYOUTS; i++) {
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

static bool fit(const layout *kind, const char *name, placement *out) {
    static GRegex *compiled[LAYOUTS];
    size_t i = 0;
    while (layouts[i] != kind)
        i++;
    if (!compiled[i])
        compiled[i] = g_regex_new(kind->pattern, G_REGEX_CASELESS | G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(compiled[i], name, 0, &match))
        return false;
    g_autofree char *late = group_of(match, "late");
    *out = (placement){.student = group_of(match, "student"),
                       .id = group_of(match, "id"),
                       .attempt = group_of(match, "attempt"),
                       .file = group_of(match, "file"),
                       .late = *late};
    out->key = g_strconcat(out->student, "/", out->id, NULL);
    return true;
}

void placement_clear(placement *place) {
    g_free(place->key);
    g_free(place->student);
    g_free(place->id);
    g_free(place->attempt);
    g_free(place->file);
}

/* What lies beside the hand-ins without being one. */
static bool is_nobodys(const char *below_root) {
    g_autofree char *top = g_strndup(below_root, strcspn(below_root, "/"));
    return !*top || is_clutter(top) ||
           g_regex_match_simple("^(readme(\\.\\w+)?|desktop\\.ini|thumbs\\.db|index\\.html|"
                                "submission_metadata\\.yml|[^/_]*\\.(csv|xlsx))$",
                                below_root, G_REGEX_CASELESS, 0);
}

static const char *from_holding_folder(const char *name, const char *root) {
    size_t start = strlen(root) - 1;
    while (start > 0 && root[start - 1] != '/')
        start--;
    return name + start;
}

bool place_file(const arrangement *found, const char *name, placement *out) {
    if (!g_str_has_prefix(name, found->root))
        return false;
    const char *seen = from_holding_folder(name, found->root);
    if (found->kind != &plain_layout && fit(found->kind, seen, out))
        return true;
    return !is_nobodys(name + strlen(found->root)) && fit(&plain_layout, seen, out);
}

/* The first name of each entry of that folder. */
static GPtrArray *entries_of(const GPtrArray *names, const char *root) {
    GPtrArray *entries = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        const char *below = g_str_has_prefix(name, root) ? name + strlen(root) : "";
        if (!is_nobodys(below) && g_hash_table_add(seen, g_strndup(below, strcspn(below, "/"))))
            g_ptr_array_add(entries, names->pdata[i]);
    }
    return entries;
}

static bool fits_most(const layout *kind, const GPtrArray *entries, const char *root) {
    size_t fitting = 0;
    for (size_t i = 0; i < entries->len; i++) {
        g_auto(placement) place = {0};
        fitting += fit(kind, from_holding_folder(entries->pdata[i], root), &place);
    }
    return fitting > 0 && 2 * fitting >= entries->len;
}

arrangement arrange(const GPtrArray *names, const layout *kind, bool is_archive) {
    const char *first = names->len ? names->pdata[0] : "/";
    g_autofree char *top = g_strndup(first, strcspn(first, "/") + 1), *root = g_strdup(top);
    while (kind != &single_layout) {
        g_autoptr(GPtrArray) entries = entries_of(names, root);
        for (size_t i = 0; layouts[i] != &plain_layout; i++)
            if ((!kind || kind == layouts[i]) && fits_most(layouts[i], entries, root))
                return (arrangement){layouts[i], g_steal_pointer(&root)};
        const char *only = entries->len == 1 ? entries->pdata[0] : NULL;
        const char *slash = only ? strchr(only + strlen(root), '/') : NULL;
        /* Zipping a folder wraps the class in it, but a folder on disk was pointed at. */
        if (!slash && is_archive && entries->len > 1)
            return (arrangement){kind ? kind : &plain_layout, g_steal_pointer(&root)};
        if (!slash)
            break;
        g_free(root);
        root = g_strndup(only, (size_t)(slash + 1 - only));
    }
    return (arrangement){kind ? kind : &plain_layout, g_steal_pointer(&top)};
}
