#include "check/grade/matching.h"

#include "check/grade/intake/names.h"

/* A student of the gradebook. Texts are "" where the sheet does not say. */
typedef struct {
    size_t row;
    const char *id, *name, *sid, *login, *email;
} person;

/* Canvas heads its columns in English. Moodle translates them, so there the cell tells its kind. */
static void read_identity(person *one, const gradebook *book, size_t column) {
    const char *cell = sheet_cell(&book->grid, one->row, column),
               *heading = heading_of(book, column);
    bool is_moodle = book->system == &moodle_layout;
    bool is_login = g_regex_match_simple("^(SIS Login ID|Username)$", heading, G_REGEX_CASELESS, 0);
    bool is_sid = g_regex_match_simple("^(SIS User ID|ID number)$", heading, G_REGEX_CASELESS, 0) ||
                  (is_moodle && !is_login &&
                   g_regex_match_simple("^[a-z]{0,2}\\d{3,}$", cell, G_REGEX_CASELESS, 0));
    bool is_email = (is_moodle || is_login) && strchr(cell, '@');
    const char **kind = is_sid ? &one->sid : is_email ? &one->email : is_login ? &one->login : NULL;
    if (kind && !**kind)
        *kind = cell;
}

static GArray *people_in(const gradebook *book) {
    GArray *people = g_array_new(FALSE, FALSE, sizeof(person));
    for (size_t row = 1; row < book->grid.rows->len; row++) {
        person one = {row, id_in_row(book, row), name_in_row(book, row), "", "", ""};
        for (size_t column = 2; *one.id && column < book->grade_column; column++)
            read_identity(&one, book, column);
        if (*one.id)
            g_array_append_val(people, one);
    }
    return people;
}

typedef enum { DIFFERENT = -1, UNKNOWN, SAME } likeness;

static likeness compare(const char *id, const char *other) {
    if (!id || !*id || !*other)
        return UNKNOWN;
    g_autofree char *saved_as_number = g_strconcat(id, ".0", NULL);
    return !g_ascii_strcasecmp(id, other) || g_str_equal(saved_as_number, other) ? SAME : DIFFERENT;
}

/* A group's download has the group's number in the same place as a participant's, so the name has
 * to agree too. It may lack a middle name, but one word of it could be a group's name. Blind
 * marking shows the word from the row's identifier in place of the name. */
static bool is_participant(const gradebook *book, const person *one, const hand_in *work) {
    const char *identifier = sheet_cell(&book->grid, one->row, 0);
    g_autofree char *word = g_strndup(identifier, strcspn(identifier, G_CSET_DIGITS)),
                    *spaced = g_strdelimit(g_strdup(work->student), "-", ' '),
                    *name = g_strdelimit(g_strdup(one->name), "-", ' ');
    return compare(work->id, one->id) == SAME &&
           (is_same_name(work->student, word) || is_same_name(work->student, one->name) ||
            holds_name(spaced, name) || (strchr(spaced, ' ') && holds_name(name, spaced)));
}

/* A plain file is called by whichever of these its student chose. "ann (1)" is a namesake or a
 * second version, so it has as good a claim as "ann". */
static bool is_named_after(const hand_in *work, const person *one) {
    g_auto(GStrv) parts = g_regex_split_simple(" ?\\(\\d\\d?\\)$", work->student, 0, 0);
    const char *name = *parts ? *parts : "";
    return compare(name, one->sid) == SAME || compare(name, one->login) == SAME ||
           compare(name, one->email) == SAME || is_same_name(name, one->name);
}

typedef enum { NO_MATCH, BY_NAME, BY_ID } match;

static match match_of(const gradebook *book, const person *one, const hand_in *work) {
    if (work->source == book->system && book->system == &moodle_layout)
        return is_participant(book, one, work) ? BY_ID : NO_MATCH;
    if (work->source == book->system)
        return compare(work->id, one->id) == SAME ? BY_ID : NO_MATCH;
    if (work->source == &plain_layout || work->source == &github_layout ||
        work->source == &single_layout)
        return is_named_after(work, one) ? BY_NAME : NO_MATCH;
    likeness sid = work->source == &gradescope_layout ? compare(work->id, one->sid) : UNKNOWN;
    likeness login =
        compare(work->login, work->login && strchr(work->login, '@') ? one->email : one->login);
    if (sid == SAME || (login == SAME && sid != DIFFERENT))
        return BY_ID;
    /* Some schools use the student's number as the user name in one system only. */
    if (sid == DIFFERENT || (login == DIFFERENT && compare(work->login, one->sid) != SAME))
        return NO_MATCH;
    /* Blackboard shows "Ann Lee (alee)". */
    bool has_login = work->source == &blackboard_layout && strchr(work->student, '(');
    g_autofree char *name =
        g_strndup(work->student, has_login ? (size_t)(strrchr(work->student, '(') - work->student)
                                           : strlen(work->student));
    return is_same_name(name, one->name) ? BY_NAME : NO_MATCH;
}

/* A group's name is nobody's, but a name that is another student's contradicts the id. */
static bool bears_anothers_name(const gradebook *book, const GArray *people, const hand_in *work) {
    if (work->source != &canvas_layout ||
        is_made_of_name(work->student, name_in_row(book, work->row)))
        return false;
    for (size_t i = 0; i < people->len; i++)
        if (is_made_of_name(work->student, g_array_index(people, person, i).name))
            return true;
    return false;
}

/* Sets the row if just one matches best, and returns how well. */
static match find_row(const gradebook *book, const GArray *people, hand_in *work) {
    match best = NO_MATCH;
    for (size_t i = 0; i < people->len; i++) {
        const person *one = &g_array_index(people, person, i);
        match found = match_of(book, one, work);
        if (found > NO_MATCH && found >= best)
            work->row = found > best ? one->row : 0;
        best = MAX(best, found);
    }
    if (work->row && bears_anothers_name(book, people, work))
        work->row = 0;
    return best;
}

/* Moodle makes a file's name of a group's by dropping some signs, and turning "_" into " ". */
static const char *group_called(const gradebook *book, size_t column, const char *name) {
    g_autoptr(GRegex) dropped = g_regex_new("[&<>\"`|':\\\\/]", 0, 0, NULL);
    const char *found = NULL;
    for (size_t row = 1; row < book->grid.rows->len; row++) {
        const char *group = sheet_cell(&book->grid, row, column);
        g_autofree char *cleaned = g_regex_replace_literal(dropped, group, -1, 0, "", 0, NULL),
                        *composed =
                            g_utf8_normalize(g_strdelimit(cleaned, "_", ' '), -1, G_NORMALIZE_NFC);
        if (!*group || (!g_str_equal(group, name) && !g_str_equal(composed, name)))
            continue;
        if (found && found != group)
            return NULL;
        found = group;
    }
    return found;
}

/* Its heading is translated. It is the one that names as many hand-ins as the participants do. */
static size_t group_column(const gradebook *book, const GArray *people, const GPtrArray *hand_ins) {
    size_t most = 0, found = 0;
    for (size_t i = 0; i < hand_ins->len; i++)
        for (size_t k = 0; k < people->len; k++)
            most += is_participant(book, &g_array_index(people, person, k), hand_ins->pdata[i]);
    for (size_t column = 2; column < book->grade_column; column++) {
        size_t named = 0;
        for (size_t i = 0; i < hand_ins->len; i++)
            named +=
                group_called(book, column, ((const hand_in *)hand_ins->pdata[i])->student) != NULL;
        if (named > 0 && (named >= most || g_str_equal(heading_of(book, column), "Group"))) {
            most = named;
            found = column;
        }
    }
    return found;
}

/* Returns how many members the group has. */
static size_t share_out(const gradebook *book, const GArray *people, size_t column,
                        const hand_in *work, GPtrArray *hand_ins) {
    const char *group = group_called(book, column, work->student);
    size_t members = 0;
    for (size_t i = 0; group && i < people->len; i++) {
        const person *one = &g_array_index(people, person, i);
        if (sheet_cell(&book->grid, one->row, column) != group)
            continue;
        hand_in *share = hand_in_share(work, book->grade_column > 3 ? one->name : group, one->id);
        share->row = one->row;
        g_ptr_array_add(hand_ins, share);
        members++;
    }
    return members;
}

void match_rows(const gradebook *book, GPtrArray *hand_ins) {
    g_autoptr(GArray) people = people_in(book);
    size_t groups = book->system == &moodle_layout ? group_column(book, people, hand_ins) : 0;
    for (guint i = hand_ins->len; groups && i-- > 0;) {
        const hand_in *work = hand_ins->pdata[i];
        if (work->source == &moodle_layout && share_out(book, people, groups, work, hand_ins) > 0)
            g_ptr_array_remove_index(hand_ins, i);
    }
    sort_hand_ins(hand_ins);
    /* A row goes to the one hand-in with the best claim to it. */
    g_autofree match *claims = g_new0(match, hand_ins->len);
    g_autofree size_t(*claimants)[BY_ID + 1] = g_malloc0_n(book->grid.rows->len, sizeof *claimants);
    for (size_t i = 0; i < hand_ins->len; i++) {
        hand_in *work = hand_ins->pdata[i];
        bool is_group = groups && work->source == &moodle_layout;
        claims[i] = is_group ? BY_ID : find_row(book, people, work);
        claimants[work->row][claims[i]]++;
    }
    for (size_t i = 0; i < hand_ins->len; i++) {
        hand_in *work = hand_ins->pdata[i];
        const size_t *rivals = claimants[work->row];
        if (rivals[claims[i]] > 1 || (claims[i] == BY_NAME && rivals[BY_ID] > 0))
            work->row = 0;
    }
}
