#include "words/queries.h"

#include "support/text.h"

query_list *query_list_new(void) {
    query_list *queries = g_new0(query_list, 1);
    queries->items = g_array_new(FALSE, FALSE, sizeof(query));
    queries->texts = g_string_chunk_new(1 << 12);
    return queries;
}

void query_list_free(query_list *queries) {
    g_array_unref(queries->items);
    g_string_chunk_free(queries->texts);
    g_free(queries);
}

static const char *spell(query_list *queries, const char *typed, size_t *length,
                         const char **not_a_word) {
    char text[WL_MAX_TEXT];
    wl_error problem = wl_normalize(typed, text, length);
    if (!problem)
        return g_string_chunk_insert(queries->texts, text);
    g_autofree char *valid = g_utf8_make_valid(typed, -1), *bare = g_strdup(valid);
    problem = wl_normalize(unquote(g_strdelimit(bare, ",", ' ')), text, length);
    if (problem && !*not_a_word) {
        g_autofree char *shown = excerpt(valid);
        g_autofree char *reason =
            g_strdup_printf("\"%s\" is not a word: %s", shown, wl_error_message(problem));
        *not_a_word = g_string_chunk_insert(queries->texts, reason);
    }
    return g_string_chunk_insert(queries->texts, problem ? valid : text);
}

bool query_list_add(query_list *queries, const char *begin, const char *target, GError **error) {
    if (queries->items->len == WL_MAX_WORDS)
        return refuse(error, "a file may have at most 5,000,000 queries");
    query pair = {0};
    pair.begin = spell(queries, begin, &pair.length, &pair.not_a_word);
    pair.target = spell(queries, target, &pair.target_length, &pair.not_a_word);
    g_array_append_val(queries->items, pair);
    return true;
}

char *why_not_asked(const query *pair) {
    if (pair->not_a_word)
        return g_strdup(pair->not_a_word);
    return g_strdup_printf(
        "\"%s\" has %zu letter%s and \"%s\" has %zu; a step changes a letter, so "
        "choose two words of the same length, or use --add-drop",
        pair->begin, pair->length, plural(pair->length), pair->target, pair->target_length);
}
