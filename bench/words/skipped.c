#include "words/skipped.h"

static bool is_letter(const char *at) {
    gunichar point = g_utf8_get_char(at);
    return g_unichar_isalpha(point) || g_unichar_ismark(point);
}

static void offer(GHashTable *sought, const char *letters, const skipped_entry *entry) {
    char word[WL_MAX_TEXT];
    void *key, *earlier;
    if (wl_normalize(letters, word, NULL) == WL_OK &&
        g_hash_table_lookup_extended(sought, word, &key, &earlier) && !earlier)
        g_hash_table_insert(sought, key, (void *)entry);
}

/* "co-op" may be what was meant by "coop", and "ice cream" by "cream". */
static void offer_words(GHashTable *sought, const skipped_entry *entry, GString *letters) {
    g_string_truncate(letters, 0);
    for (const char *at = entry->text; *at;) {
        size_t start = letters->len;
        for (; is_letter(at); at = g_utf8_next_char(at))
            g_string_append_unichar(letters, g_utf8_get_char(at));
        if (letters->len > start)
            offer(sought, letters->str + start, entry);
        else
            at = g_utf8_next_char(at);
    }
    offer(sought, letters->str, entry);
}

static char *describe(const skipped_entry *entry) {
    static const char *const causes[] = {
        [NOT_A_WORD] = "was skipped because it is not letters alone",
        [CAPITALIZED] = "was dropped by --skip-capitalized",
        [HEADING] = "was taken for a title or header; --no-header keeps it"};
    g_autofree char *place =
        entry->line ? g_strdup_printf("line %u of the list", entry->line) : g_strdup("an entry");
    g_autofree char *shown = excerpt(entry->text);
    return g_strdup_printf("the target is not listed: %s, \"%s\", %s", place, shown,
                           causes[entry->cause]);
}

void point_to_skipped(query_list *queries, const word_list *list, const wl_dictionary *dictionary,
                      size_t length) {
    g_autoptr(GHashTable) sought = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; list->skipped->len > 0 && i < queries->items->len; i++) {
        const query *pair = query_at(queries, i);
        if ((!length || pair->target_length == length) &&
            wl_dictionary_find(dictionary, pair->target) == WL_NO_WORD)
            g_hash_table_insert(sought, (void *)pair->target, NULL);
    }
    if (g_hash_table_size(sought) == 0)
        return;
    g_autoptr(GString) letters = g_string_new(NULL);
    for (size_t i = 0; i < list->skipped->len; i++)
        offer_words(sought, &g_array_index(list->skipped, skipped_entry, i), letters);
    for (size_t i = 0; i < queries->items->len; i++) {
        query *pair = &g_array_index(queries->items, query, i);
        const skipped_entry *entry = g_hash_table_lookup(sought, pair->target);
        g_autofree char *reason = entry ? describe(entry) : NULL;
        if (reason)
            pair->unlisted = g_string_chunk_insert_const(queries->texts, reason);
    }
}
