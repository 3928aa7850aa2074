#include "check/grade/intake/arrangement.h"

#include "check/grade/intake/canvas.h"
#include "check/grade/intake/kinds.h"

static GHashTable *texts_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void add_text(GHashTable *texts, char *text) {
    g_hash_table_insert(texts, text, NULL);
}

/* What lies beside the hand-ins without being one. */
static bool is_nobodys(const char *below_folder) {
    static GRegex *usual;
    if (!usual)
        usual = g_regex_new("^(readme(\\.\\w+)?|desktop\\.ini|thumbs\\.db|index\\.html|"
                            "submission_metadata\\.yml|[^/_]*\\.(csv|xlsx))$",
                            G_REGEX_CASELESS, 0, NULL);
    g_autofree char *top = g_strndup(below_folder, strcspn(below_folder, "/"));
    return !*top || is_clutter(top) || g_regex_match(usual, below_folder, 0, NULL);
}

/* In the outermost folder where it fits. */
static bool fit_at_any_depth(const arrangement *found, const char *name, placement *out) {
    for (const char *slash = strchr(name, '/'); slash && !is_nobodys(slash + 1);
         slash = strchr(slash + 1, '/')) {
        if (fit_layout(found->kind, name, (size_t)(slash + 1 - name), out)) {
            if (found->kind == &canvas_layout)
                settle_canvas_reading(out, found->users);
            return true;
        }
    }
    return false;
}

/* The length of the innermost of the `folders` that the name lies in, or 0. */
static size_t folder_length(const arrangement *found, const char *name) {
    size_t length = 0;
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        g_autofree char *folder = g_strndup(name, (size_t)(slash + 1 - name));
        if (g_hash_table_contains(found->folders, folder))
            length = strlen(folder);
    }
    return length;
}

bool place_file(const arrangement *found, const char *name, placement *out) {
    bool is_single = found->kind == &single_layout;
    if (!is_single && found->kind != &plain_layout && fit_at_any_depth(found, name, out))
        return true;
    size_t length = folder_length(found, name);
    return length > 0 && (is_single || !is_nobodys(name + length)) &&
           fit_layout(is_single ? &single_layout : &plain_layout, name, length, out);
}

/* The file or folder that comes after the first `length` bytes of the name, with them. */
static char *entry_of(const char *name, size_t length) {
    return g_strndup(name, length + strcspn(name + length, "/"));
}

/* What the names that fit a layout have to show for it. */
typedef struct {
    GHashTable *entries, *holders, *keys, *students, *words, *names_by_id, *files;
    size_t repeated_files;
    bool has_receipt, has_canvas_mark, has_numbered_copy, has_odd_name;
    char *contradiction;
} evidence;

static void evidence_clear(evidence *seen) {
    GHashTable *const tables[] = {seen->entries, seen->holders,     seen->keys, seen->students,
                                  seen->words,   seen->names_by_id, seen->files};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_free(seen->contradiction);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(evidence, evidence_clear)

static void witness(evidence *seen, arrangement *found, const char *name, const placement *place) {
    for (const char *slash = strchr(place->folder, '/'); slash; slash = strchr(slash + 1, '/'))
        add_text(found->folders, g_strndup(place->folder, (size_t)(slash + 1 - place->folder)));
    add_text(seen->entries, entry_of(name, strlen(place->folder)));
    add_text(seen->holders, g_strdup(place->folder));
    add_text(seen->keys, key_of(place));
    add_text(seen->students, g_strdup(place->student));
    add_text(seen->words, g_strdup(place->word));
    seen->has_receipt |= !*place->file;
    seen->has_canvas_mark |= place->order.late || *place->word || !*place->id;
    seen->has_numbered_copy |= g_regex_match_simple("-\\d\\.\\w+$", place->file, 0, 0);
    seen->has_odd_name |= strpbrk(place->student, G_CSET_A_2_Z "_") != NULL;
    seen->repeated_files += !g_hash_table_insert(
        seen->files, g_strjoin("/", place->student, place->id, place->file, NULL), NULL);
    const char *other = g_hash_table_lookup(seen->names_by_id, place->id);
    if (*place->id && other && !g_str_equal(other, place->student) && !seen->contradiction)
        seen->contradiction =
            g_strdup_printf("%s and %s have the same id, %s", other, place->student, place->id);
    g_hash_table_insert(seen->names_by_id, g_strdup(place->id), g_strdup(place->student));
}

/* The files and folders that might hold code, and do not fit. */
static size_t count_strays(const arrangement *found, const GPtrArray *names) {
    g_autoptr(GHashTable) strays = texts_new();
    for (size_t i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_auto(placement) place = {0};
        if (!g_str_has_suffix(name, "/") && !is_document(name) && place_file(found, name, &place) &&
            place.kind == &plain_layout)
            add_text(strays, entry_of(name, strlen(place.folder)));
    }
    return g_hash_table_size(strays);
}

/* A file that reads in one way only tells how the others of its student read. */
static bool learn_canvas_users(arrangement *found, const GPtrArray *names) {
    g_autoptr(GHashTable) learned = texts_new();
    bool confirmed = false;
    for (size_t i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_auto(placement) place = {0};
        if (!fit_layout(&canvas_layout, name, (size_t)(base_name(name) - name), &place))
            continue;
        confirmed |= is_known_user(&place, found->users);
        if (*place.id && has_one_reading(&place))
            g_hash_table_insert(learned, g_strdup(place.id), g_strdup(place.student));
    }
    GHashTableIter each;
    g_hash_table_iter_init(&each, learned);
    for (void *id, *name; g_hash_table_iter_next(&each, &id, &name);)
        g_hash_table_insert(found->users, g_strdup(id), g_strdup(name));
    return confirmed;
}

static bool each_has_a_record(GHashTable *holders, const GPtrArray *names) {
    size_t records = 0;
    for (size_t i = 0; i < names->len; i++)
        records += g_str_has_suffix(names->pdata[i], "/" GRADESCOPE_RECORD);
    return records >= g_hash_table_size(holders);
}

/* Canvas writes a person's name in small letters alone, and numbers a file whose name is taken. */
static certainty certainty_of_canvas(const evidence *seen) {
    bool is_odd = seen->has_odd_name || g_hash_table_size(seen->students) == 1 ||
                  2 * seen->repeated_files > g_hash_table_size(seen->keys);
    return seen->has_canvas_mark ? CERTAIN : is_odd && !seen->has_numbered_copy ? UNLIKELY : LIKELY;
}

/* Students may name their own files as Canvas or Gradescope would, each in their own folder. */
static bool is_firm(arrangement *found, const evidence *seen, const GPtrArray *names,
                    bool confirmed) {
    size_t fitting = g_hash_table_size(seen->entries), strays = count_strays(found, names),
           holders = g_hash_table_size(seen->holders);
    bool at_the_top = g_hash_table_contains(seen->holders, names->pdata[0]);
    if (fitting < strays + !at_the_top)
        return false;
    if (found->kind == &blackboard_layout)
        return g_hash_table_size(seen->words) == 1 &&
               (g_hash_table_contains(seen->words, "attempt") || seen->has_receipt ||
                g_hash_table_size(seen->students) > 1);
    if (found->kind == &gradescope_layout)
        return holders == 1 || each_has_a_record(seen->holders, names);
    if (found->kind != &canvas_layout)
        return true;
    found->sure = confirmed ? CERTAIN : certainty_of_canvas(seen);
    if (at_the_top)
        found->contradiction = g_strdup(seen->contradiction);
    return at_the_top || (!seen->contradiction &&
                          (confirmed || holders == 1 || g_hash_table_size(seen->keys) > holders));
}

static bool fits(arrangement *found, const GPtrArray *names, bool was_named) {
    bool confirmed = found->kind == &canvas_layout && learn_canvas_users(found, names);
    g_auto(evidence) seen = {.entries = texts_new(),
                             .holders = texts_new(),
                             .keys = texts_new(),
                             .students = texts_new(),
                             .words = texts_new(),
                             .names_by_id = texts_new(),
                             .files = texts_new()};
    g_hash_table_remove_all(found->folders);
    for (size_t i = 0; i < names->len; i++) {
        g_auto(placement) place = {0};
        if (fit_at_any_depth(found, names->pdata[i], &place))
            witness(&seen, found, names->pdata[i], &place);
    }
    return g_hash_table_size(seen.entries) > 0 &&
           (was_named || is_firm(found, &seen, names, confirmed));
}

/* Zipping a folder wraps the class in it, but a folder on disk was pointed at. */
static char *unwrapped(const GPtrArray *names, const char *folder) {
    g_autoptr(GHashTable) entries = texts_new();
    g_autofree char *inner = NULL;
    for (size_t i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (!g_str_has_prefix(name, folder) || is_nobodys(name + strlen(folder)))
            continue;
        char *entry = entry_of(name, strlen(folder));
        if (!inner && name[strlen(entry)] == '/')
            inner = g_strconcat(entry, "/", NULL);
        add_text(entries, entry);
    }
    return g_hash_table_size(entries) > 1 ? g_strdup(folder)
           : inner                        ? unwrapped(names, inner)
                                          : NULL;
}

arrangement arrange(const GPtrArray *names, const layout *kind, bool is_archive,
                    GHashTable *canvas_users) {
    arrangement found = {.folders = texts_new(), .users = texts_new()};
    GHashTableIter each;
    if (canvas_users)
        g_hash_table_iter_init(&each, canvas_users);
    for (void *id, *name; canvas_users && g_hash_table_iter_next(&each, &id, &name);)
        g_hash_table_insert(found.users, g_strdup(id), g_strdup(name));
    for (size_t i = 0; layouts[i] != &plain_layout; i++) {
        found.kind = layouts[i];
        if ((!kind || kind == layouts[i]) && fits(&found, names, kind != NULL))
            return found;
    }
    found.kind = kind == &single_layout ? kind : &plain_layout;
    found.sure = CERTAIN;
    char *inner = is_archive && kind != &single_layout ? unwrapped(names, names->pdata[0]) : NULL;
    g_hash_table_remove_all(found.folders);
    add_text(found.folders, inner ? inner : g_strdup(names->pdata[0]));
    return found;
}

void arrangement_clear(arrangement *found) {
    g_clear_pointer(&found->folders, g_hash_table_unref);
    g_clear_pointer(&found->users, g_hash_table_unref);
    g_clear_pointer(&found->contradiction, g_free);
}
