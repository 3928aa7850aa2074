#include "check/grade/intake/canvas.h"

#include "check/grade/intake/names.h"

static void set_text(char **member, char *text) {
    g_free(*member);
    *member = text;
}

/* A quiz puts the id right after the name, so there the name may own the first digits. */
static bool has_next_reading(const placement *place) {
    if (*place->word)
        return strlen(place->id) > 1;
    return *place->id && !place->order.late && place->order.number &&
           g_regex_match_simple("^(\\d+_.|(text|link)\\.html$)", place->file, 0, 0);
}

bool has_one_reading(const placement *place) {
    return !has_next_reading(place);
}

/* Gives the first number to the name. */
static void read_further(placement *place) {
    if (*place->word) {
        set_text(&place->student, g_strdup_printf("%s%c", place->student, *place->id));
        set_text(&place->id, g_strdup(place->id + 1));
        return;
    }
    char *rest = NULL;
    set_text(&place->student, g_strjoin("_", place->student, place->id, NULL));
    set_text(&place->id, g_strdup_printf("%" G_GUINT64_FORMAT, place->order.number));
    place->order.number = g_ascii_strtoull(place->file, &rest, 10);
    set_text(&place->file, g_strdup(rest + (*rest == '_')));
}

bool is_known_user(const placement *place, GHashTable *users) {
    const char *name = g_hash_table_lookup(users, place->id);
    return name && is_made_of_name(place->student, name);
}

/* An upload's id is hardly ever shorter than a user's, so a short number is no upload's. */
static bool may_read_further(const placement *place) {
    g_autofree char *next_id = g_strdup_printf("%" G_GUINT64_FORMAT, place->order.number);
    size_t digits = strspn(place->file, G_CSET_DIGITS);
    return !*place->word && has_next_reading(place) && (digits == 0 || digits >= strlen(next_id));
}

/* How many times to read further to come to a known user, or -1. */
static int steps_to_known_user(const placement *place, GHashTable *users) {
    g_auto(placement) trial = {.student = g_strdup(place->student),
                               .id = g_strdup(place->id),
                               .word = g_strdup(place->word),
                               .file = g_strdup(place->file),
                               .order = place->order};
    for (int steps = 0;; steps++) {
        if (is_known_user(&trial, users))
            return steps;
        if (!has_next_reading(&trial))
            return -1;
        read_further(&trial);
    }
}

void settle_canvas_reading(placement *place, GHashTable *users) {
    enum { LONGEST_GROUP_NUMBER = 2 };
    int steps = steps_to_known_user(place, users);
    for (int i = 0; i < steps; i++)
        read_further(place);
    /* A group's name is in no gradebook, so then only the ids are evidence. */
    while (steps < 0 && may_read_further(place)) {
        g_autofree char *next_id = g_strdup_printf("%" G_GUINT64_FORMAT, place->order.number);
        bool numbers_a_group = strlen(place->id) <= LONGEST_GROUP_NUMBER &&
                               (strlen(place->id) < strlen(next_id) || strlen(next_id) == 1);
        bool next_is_user = g_hash_table_contains(users, next_id);
        if (!numbers_a_group && !next_is_user)
            return;
        bool two_users = !numbers_a_group && g_hash_table_contains(users, place->id);
        read_further(place);
        if (two_users) {
            set_text(&place->student, g_strjoin("_", place->student, place->id, NULL));
            set_text(&place->id, g_strdup(""));
            return;
        }
    }
}
