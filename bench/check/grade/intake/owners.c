#include "check/grade/intake/owners.h"

#include "check/grade/intake/choice.h"
#include "check/grade/intake/kinds.h"
#include "check/source/scanning.h"

/* What one person calls their own versions and folders. */
#define COMMON_WORDS                                                                               \
    "(?i)solution|solver?|word|ladder|search|main|final|answer|bidirectional|bfs|dfs|astar|"       \
    "source|src|build|target|dist|debug|release|version|attempt|update[d]?|fixed|fast(er)?|slow|"  \
    "homework|assignment|project|leetcode|programmers|python|javascript|java|최종|수정|"       \
    "(?<![a-z])(hw|lab|my|new|out|bin|code|try|ver|v|cpp|js|py)(?![a-z])|[^\\p{L}\\p{N}]"

/* The rest of a file's or a folder's name, which could be a student's. */
static char *label_in(const char *path) {
    g_autofree char *name = g_strndup(path, strcspn(path, "/"));
    if (strrchr(name, '.'))
        *strrchr(name, '.') = '\0';
    g_autoptr(GRegex) common = g_regex_new(COMMON_WORDS, 0, 0, NULL);
    g_autofree char *rest = g_regex_replace_literal(common, name, -1, 0, "", 0, NULL);
    return g_utf8_casefold(rest, -1);
}

static bool is_version_of(const char *label, const char *other) {
    return g_str_has_prefix(label, other) && !g_ascii_isdigit(other[strlen(other) - 1]) &&
           !label[strlen(other) + strspn(label + strlen(other), G_CSET_DIGITS)];
}

/* Where two paths part: "kim" and "lee" name people, and "a" and "b" might. */
typedef enum { ONE_OWNER, PERHAPS_TWO, TWO_OWNERS } owners;

static owners owners_of(const char *path, const char *other) {
    const char *first = name_as_handed_in(path), *second = name_as_handed_in(other);
    size_t folder = 0;
    for (size_t i = 0; first[i] && first[i] == second[i]; i++)
        folder = first[i] == '/' ? i + 1 : folder;
    g_autofree char *one = label_in(first + folder), *two = label_in(second + folder);
    if (!*one || !*two || g_str_equal(one, two) || is_version_of(one, two) ||
        is_version_of(two, one))
        return ONE_OWNER;
    return MIN(strlen(one), strlen(two)) > 1 ? TWO_OWNERS : PERHAPS_TWO;
}

/* Where an adapter hides which function is called, any file may be a solution. */
static GPtrArray *possible_solutions(const hand_in *work, const choice *made,
                                     const problem *rules) {
    enum { MOST_FILES = 40 };
    GPtrArray *found = g_ptr_array_new();
    for (size_t i = 0; i < work->files->len && found->len < MOST_FILES; i++) {
        const named_file *file = file_at(work->files, i);
        bool is_helper = made->work.main && !g_str_equal(file->name, made->work.main) &&
                         file_set_find(made->work.files, file->name);
        if (language_of(file->name) && !is_helper && !looks_like_a_test(file->name) &&
            !looks_like_a_draft(file->name) &&
            (!made->has_entry || defines_the_entry(file->text->str, rules)))
            g_ptr_array_add(found, (void *)file);
    }
    return found;
}

/* Sets `pair` to the two solutions that look most like different people's. */
static owners owners_in(const hand_in *work, const choice *made, const problem *rules,
                        const char *pair[2]) {
    g_autoptr(GPtrArray) files = possible_solutions(work, made, rules);
    owners most = ONE_OWNER;
    for (size_t i = 0; i < files->len; i++) {
        for (size_t k = i + 1; k < files->len && most < TWO_OWNERS; k++) {
            const named_file *one = files->pdata[i], *other = files->pdata[k];
            owners found = owners_of(one->name, other->name);
            if (found > most &&
                (made->has_entry || share_a_definition(one->text->str, other->text->str))) {
                most = found;
                pair[0] = one->name;
                pair[1] = other->name;
            }
        }
    }
    return most;
}

static bool has_unused_upload(const hand_in *work, const choice *made) {
    g_autoptr(GHashTable) unused = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (size_t i = 0; i < work->files->len; i++)
        g_hash_table_add(unused, g_hash_table_lookup(work->order, file_at(work->files, i)->name));
    for (size_t i = 0; i < made->work.files->len; i++)
        g_hash_table_remove(unused,
                            g_hash_table_lookup(work->order, file_at(made->work.files, i)->name));
    return work->replaced > 0 || g_hash_table_size(unused) > 0;
}

static bool helps_another(const hand_in *work, const GPtrArray *hand_ins) {
    for (size_t i = 0; i < hand_ins->len; i++) {
        const hand_in *other = hand_ins->pdata[i];
        const named_file *file = other->files->len > 0 ? file_at(other->files, 0) : NULL;
        if (other != work && file && g_str_has_prefix(file->name, other->student) &&
            g_str_has_prefix(file_at(work->files, 0)->name, work->student) &&
            imports(file->text->str, file_at(work->files, 0)->name))
            return true;
    }
    return false;
}

/* Such as src/, a helper that another "student" imports, or ladder.py beside report.pdf. */
static bool may_be_a_part(const hand_in *work, const choice *made, const GPtrArray *hand_ins,
                          size_t with_code) {
    g_autofree char *name = label_in(work->student);
    return hand_ins->len > 1 && (g_str_equal(work->student, "src") || (with_code == 1 && !*name) ||
                                 (!made->has_entry && helps_another(work, hand_ins)));
}

static size_t count_with_code(const GPtrArray *hand_ins) {
    size_t count = 0;
    for (size_t i = 0; i < hand_ins->len; i++)
        count += ((const hand_in *)hand_ins->pdata[i])->files->len > 0;
    return count;
}

/* A few students of a real class hand in two solutions, but not half of them. */
static char *doubt_about_canvas(const GPtrArray *hand_ins, certainty sure, const problem *rules) {
    size_t doubtful = 0, with_code = count_with_code(hand_ins);
    for (size_t i = 0; i < hand_ins->len; i++) {
        const hand_in *work = hand_ins->pdata[i];
        if (work->source != &canvas_layout)
            continue;
        g_auto(choice) made = choose_files(work, rules);
        const char *pair[2] = {0};
        owners seen = owners_in(work, &made, rules, pair);
        if (sure == UNLIKELY ? seen > ONE_OWNER || has_unused_upload(work, &made)
                             : seen == TWO_OWNERS && 2 * ++doubtful >= with_code)
            return g_strdup_printf("the files that start with %s_%s could be one student's files "
                                   "from Canvas, or could each belong to a different student. "
                                   "Choose with --layout canvas or --layout plain",
                                   work->student, work->id);
    }
    return NULL;
}

static char *doubt_about_folders(const GPtrArray *hand_ins, const problem *rules) {
    const char *student = NULL, *pair[2] = {0};
    size_t with_code = count_with_code(hand_ins), perhaps = 0;
    owners most = ONE_OWNER;
    for (size_t i = 0; i < hand_ins->len && most < TWO_OWNERS; i++) {
        const hand_in *work = hand_ins->pdata[i];
        if (work->files->len == 0 || work->source != &plain_layout)
            continue;
        g_auto(choice) made = choose_files(work, rules);
        const char *found[2] = {0};
        owners seen = owners_in(work, &made, rules, found);
        if (seen == ONE_OWNER && may_be_a_part(work, &made, hand_ins, with_code))
            return g_strdup_printf(
                "%s could be a student, or a part of one student's work. Use --layout plain if "
                "each file or folder belongs to a different student, or --layout single if "
                "everything belongs to one student",
                work->student);
        perhaps += seen == PERHAPS_TWO;
        if (seen > most) {
            most = seen;
            student = work->student;
            memcpy(pair, found, sizeof pair);
        }
    }
    if (most == ONE_OWNER || (most == PERHAPS_TWO && 2 * perhaps < with_code))
        return NULL;
    return g_strdup_printf("%s could be one student or several, because it contains both %s and "
                           "%s. If it is one student, use --layout plain. If not, grade a folder "
                           "or a zip that has each student's file or folder directly in it",
                           student, pair[0], pair[1]);
}

char *doubt_about_owners(const GPtrArray *hand_ins, certainty sure, const problem *rules) {
    char *message = sure == CERTAIN ? NULL : doubt_about_canvas(hand_ins, sure, rules);
    return message ? message : doubt_about_folders(hand_ins, rules);
}
