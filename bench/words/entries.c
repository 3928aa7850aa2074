/* What becomes of each entry that a reader finds: it is added to the list, or skipped. */
#include "words/form.h"
#include "words/skipped.h"

static void remember(word_list *list, const char *text, skip_cause cause) {
    skipped_entry entry = {text, (uint32_t)list->line, cause};
    g_array_append_val(list->skipped, entry);
}

void word_list_skip_heading(word_list *list, const char *text) {
    remember(list, text, HEADING);
    list->headings++;
}

void word_list_skip_note(word_list *list, const char *line) {
    line = g_string_chunk_insert(list->copies, line);
    remember(list, line, BESIDE_A_WORD);
    if (list->notes++ == 0)
        list->first_note = line;
}

void word_list_assume(word_list *list, const char *first, bool header) {
    g_autofree char *shown = excerpt(first);
    g_free(list->assumed);
    list->assumed =
        header ? g_strdup_printf("took \"%s\" for a header (--no-header keeps it)", shown)
               : g_strdup_printf("took \"%s\" for a word, not a header (--column \"%s\" drops it)",
                                 shown, shown);
}

void word_list_skip(word_list *list, const char *entry) {
    remember(list, entry, NOT_A_WORD);
    list->entries++;
    if (list->not_words++ == 0)
        list->first_not_word = entry;
}

bool word_list_add_if_word(word_list *list, char *entry) {
    size_t length;
    if (wl_normalize(entry, NULL, &length) != WL_OK)
        return false;
    list->entries++;
    if (list->options.skip_capitalized && g_unichar_isupper(g_utf8_get_char(entry))) {
        remember(list, entry, CAPITALIZED);
        list->capitalized++;
    } else if (!list->options.length || list->options.length == length) {
        g_ptr_array_add(list->words, entry);
    }
    return true;
}

void word_list_add(word_list *list, char *entry) {
    if (word_list_add_if_word(list, entry))
        return;
    entry = bare_word(entry);
    if (*entry && !word_list_add_if_word(list, entry))
        word_list_skip(list, entry);
}

void word_list_add_counted(word_list *list, char *entry, double count) {
    size_t place = list->words->len;
    word_list_add(list, entry);
    if (!list->options.counts)
        return;
    if (!list->counts)
        list->counts = g_array_new(FALSE, TRUE, sizeof(double));
    g_array_set_size(list->counts, list->words->len);
    if (place < list->words->len)
        g_array_index(list->counts, double, place) = count;
}
