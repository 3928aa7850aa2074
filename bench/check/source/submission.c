#include "check/source/submission.h"

#include "check/source/scanning.h"
#include "support/archive.h"
#include "words/source.h"

#include <unistd.h>

static bool matches_any(const char *name, const char *const *patterns) {
    g_autofree char *small = g_ascii_strdown(name, -1);
    for (; *patterns; patterns++) {
        g_autofree char *pattern = g_ascii_strdown(*patterns, -1),
                        *anywhere = g_strconcat("*/", pattern, NULL);
        if (strchr(pattern, '/')
                ? g_pattern_match_simple(pattern, small) || g_pattern_match_simple(anywhere, small)
                : g_pattern_match_simple(pattern, base_name(small)))
            return true;
    }
    return false;
}

bool is_left_out(const char *name, const problem *rules) {
    static const char *const ours[] = {STUDENTS_PROBLEM "/adapter.*",
                                       STUDENTS_PROBLEM "/supplied/*",
                                       STUDENTS_PROBLEM "/defaults/*", NULL};
    return matches_any(name, rules->folder->leave_out) || matches_any(name, ours);
}

bool is_handed_in(const char *name, const problem *rules) {
    return matches_any(name, rules->folder->hand_in) && !is_left_out(name, rules);
}

bool may_be_source(const char *name, const void *rules) {
    static const char *const foreign[] = {".rs", ".swift", ".rb", ".scala", ".php", ".dart",
                                          ".hs", ".ml",    ".r",  ".m",     ".lua", ".pl",
                                          ".jl", ".ex",    ".vb", ".pas",   ".rkt", NULL};
    return (rules && is_handed_in(name, rules)) || language_of(name) || is_header(name) ||
           ends_in_one_of(name, foreign);
}

/* Adds the headers that `name` includes from its own folder or below, and theirs. A link could lead
 * to someone else's work. */
static void add_headers(file_set *files, const char *folder, const char *name) {
    g_autoptr(GString) source = decode_source(file_set_find(files, name)->text, NULL);
    const vector *included = included_files(source ? source->str : "");
    for (size_t i = 0; i < 2 * included->count; i++) {
        int within = i % 2 ? 0 : (int)(base_name(name) - name);
        g_autofree char *whole = g_canonicalize_filename(
            text_format("%.*s%s", within, name, (char *)included->items[i / 2]), "/inside");
        const char *header = g_str_has_prefix(whole, "/inside/") ? whole + strlen("/inside/") : "";
        g_autofree char *path = g_build_filename(folder, header, NULL);
        if (!is_header(header) || file_set_find(files, header) ||
            g_file_test(path, G_FILE_TEST_IS_SYMLINK) || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
            continue;
        GString *bytes = read_bytes(path, MAX_SOURCE_BYTES, NULL);
        if (bytes) {
            file_set_put(files, header, bytes);
            add_headers(files, folder, header);
        }
    }
}

submission submission_open(const char *path, const problem *rules) {
    submission work = {.label = path};
    g_autoptr(GError) error = NULL;
    bool several = rules && takes_several_files(rules);
    if (several && g_file_test(path, G_FILE_TEST_IS_DIR)) {
        work.files = read_folder(path, may_be_source, rules, &error);
    } else if (several && is_archive_name(path)) {
        work.files = read_archive(path, may_be_source, rules, &error);
    } else {
        GString *bytes =
            language_of(path) ? read_bytes(path, MAX_SOURCE_BYTES, &error) : g_string_new(NULL);
        work.files = file_set_new();
        work.main = base_name(path);
        if (bytes)
            file_set_put(work.files, work.main, bytes);
        g_autofree char *folder = g_path_get_dirname(path);
        if (bytes && language_of(path) && *language_of(path)->headers)
            add_headers(work.files, folder, work.main);
    }
    if (error) {
        work.unreadable = text_format("cannot read it: %s", error->message);
        work.files = work.files ? work.files : file_set_new();
    }
    return work;
}

static bool sort_entry(const folder_entry *entry, void *lists) {
    bool is_found = entry->is_folder ? access(entry->path, R_OK | X_OK) != 0
                                     : entry->is_regular && language_of(entry->name);
    if (!entry->is_clutter && (is_found || !entry->is_folder))
        g_ptr_array_add(((GPtrArray **)lists)[!is_found], g_strdup(entry->path));
    return true;
}

void find_submissions(const char *folder, GPtrArray *found, GPtrArray *passed_over) {
    if (!walk_folder(folder, sort_entry, (GPtrArray *[]){found, passed_over}, NULL))
        g_ptr_array_add(found, g_strdup(folder));
}

submission sample_solution(const char *name, const problem *rules) {
    submission work = {.label = name, .files = file_set_new()};
    /* Its place on disk, where a replay command can find it. */
    if (!rules->folder->built_in)
        work.label = text_format("%s%ssolutions/%s", rules->name,
                                 g_str_has_suffix(rules->name, "/") ? "" : "/", name);
    g_autofree char *path = g_strconcat("solutions/", name, NULL),
                    *folder = g_strconcat(path, "/", NULL);
    const named_file *file = file_set_find(rules->folder->files, path);
    if (file)
        file_set_put(work.files, work.main = name,
                     g_string_new_len(file->text->str, (gssize)file->text->len));
    file_set_add_folder(work.files, rules->folder->files, folder);
    return work;
}

vector *sample_solutions(const problem *rules, const char *prefix) {
    vector *names = vector_new();
    for (size_t i = 0; i < rules->folder->files->len; i++) {
        const char *name = file_at(rules->folder->files, i)->name;
        const char *top = g_str_has_prefix(name, text_format("solutions/%s", prefix))
                              ? text_split(name, "/")->items[1]
                              : NULL;
        if (top && text_place(names, top) == names->count)
            vector_add(names, top);
    }
    return names;
}

void submission_clear(submission *work) {
    g_clear_pointer(&work->files, g_ptr_array_unref);
}

const char *not_our_language(void) {
    return text_format("it is not a %s file; use --command for other languages",
                       known_extensions());
}

GString *main_source(const submission *work, GError **error) {
    const named_file *file = work->main ? file_set_find(work->files, work->main) : NULL;
    if (!file)
        refuse(error, "it has no main file");
    return file ? decode_source(file->text, error) : NULL;
}

const language *language_of_submission(const submission *work, const problem *rules) {
    if (!work->files || work->main)
        return work->main ? language_of(work->main) : NULL;
    const language *best = NULL, *each;
    size_t most = 0;
    for (size_t number = 0; (each = language_at(number)); number++) {
        size_t count = 0;
        for (size_t i = 0; i < work->files->len; i++)
            count += language_of(file_at(work->files, i)->name) == each &&
                     (!rules || !takes_several_files(rules) ||
                      is_handed_in(file_at(work->files, i)->name, rules));
        bool allowed = !rules || !*rules->folder->languages ||
                       g_strv_contains(rules->folder->languages, each->name);
        count += count > 0 && allowed ? work->files->len : 0;
        if (count > most) {
            best = each;
            most = count;
        }
    }
    return best;
}
