#include "words/skipped.h"

typedef struct {
    GHashTable *words;  /* to the first entry that has each, or to NULL */
    bool initials[128]; /* of those that start in ASCII: most entries need no closer look */
} sought_words;

static bool is_letter(const char *at) {
    if ((unsigned char)*at < 0x80)
        return g_ascii_isalpha(*at);
    return g_unichar_isalpha(g_utf8_get_char(at)) || g_unichar_ismark(g_utf8_get_char(at));
}

static void offer(sought_words *sought, const char *letters, const skipped_entry *entry) {
    unsigned char initial = (unsigned char)(*letters | 0x20);
    char word[WL_MAX_TEXT];
    void *key, *earlier;
    if ((initial >= 0x80 || sought->initials[initial]) &&
        wl_normalize(letters, word, NULL) == WL_OK &&
        g_hash_table_lookup_extended(sought->words, word, &key, &earlier) && !earlier)
        g_hash_table_insert(sought->words, key, (void *)entry);
}

/* "co-op" may be what was meant by "coop", and "ice cream" by "cream". */
static void offer_words(sought_words *sought, const skipped_entry *entry) {
    char letters[WL_MAX_TEXT];
    size_t size = 0, run = 0;
    for (const char *at = entry->text; size + 4 < sizeof letters;) {
        const char *next = g_utf8_next_char(at);
        if (is_letter(at)) {
            while (at < next)
                letters[size++] = *at++;
            continue;
        }
        letters[size] = '\0';
        if (size > run)
            offer(sought, letters + run, entry);
        if (!*at)
            break;
        run = size;
        at = next;
    }
    letters[size] = '\0';
    offer(sought, letters, entry);
}

static char *describe(const skipped_entry *entry) {
    static const char *const causes[] = {
        [NOT_A_WORD] = "was skipped because it is not letters alone",
        [CAPITALIZED] = "was dropped by --skip-capitalized",
        [BESIDE_A_WORD] = "gave only its first word; --format words takes them all",
        [HEADING] = "was taken for a title or header; --no-header keeps it"};
    g_autofree char *place =
        entry->line ? g_strdup_printf("line %u of the list", entry->line) : g_strdup("an entry");
    g_autofree char *shown = excerpt(entry->text);
    return g_strdup_printf("the target is not listed: %s, \"%s\", %s", place, shown,
                           causes[entry->cause]);
}

void point_to_skipped(query_list *queries, const word_list *list, const wl_dictionary *dictionary,
                      size_t length) {
    g_autoptr(GHashTable) words = g_hash_table_new(g_str_hash, g_str_equal);
    sought_words sought = {.words = words};
    for (size_t i = 0; list->skipped->len > 0 && i < queries->items->len; i++) {
        const query *pair = query_at(queries, i);
        if ((!length || pair->target_length == length) &&
            wl_dictionary_find(dictionary, pair->target) == WL_NO_WORD) {
            g_hash_table_insert(words, (void *)pair->target, NULL);
            sought.initials[*pair->target & 0x7F] = true;
        }
    }
    if (g_hash_table_size(words) == 0)
        return;
    for (size_t i = 0; i < list->skipped->len; i++)
        offer_words(&sought, &g_array_index(list->skipped, skipped_entry, i));
    for (size_t i = 0; i < queries->items->len; i++) {
        query *pair = &g_array_index(queries->items, query, i);
        const skipped_entry *entry = g_hash_table_lookup(words, pair->target);
        g_autofree char *reason = entry ? describe(entry) : NULL;
        if (reason)
            pair->unlisted = g_string_chunk_insert_const(queries->texts, reason);
    }
}
