#include "words/word_list.h"

#include "support/console.h"
#include "support/text.h"
#include "words/form.h"
#include "words/skipped.h"

static bool decode(word_list *list, GError **error) {
    list_options *options = &list->options;
    g_autofree char *declared = hunspell_encoding(options->path, list->text->str);
    if (declared && !options->format)
        options->format = "hunspell";
    bool needs_converting = declared && g_ascii_strcasecmp(declared, "UTF-8");
    return decode_words(
        list->text, !options->encoding && needs_converting ? declared : options->encoding, error);
}

static bool read_entries(word_list *list, GError **error) {
    if (!decode(list, error) || !read_in_its_form(list, error))
        return false;
    if (list->counts)
        g_array_set_size(list->counts, list->words->len);
    if (list->entries > WL_MAX_WORDS)
        return refuse(error, "%s", wl_error_message(WL_ERROR_TOO_MANY_WORDS));
    if (list->entries == 0)
        return refuse(error, "it is empty: there are no words in it");
    if (list->entries > list->not_words + list->capitalized)
        return true;
    if (list->capitalized)
        return refuse(error, "every word in it is capitalized, so --skip-capitalized leaves none");
    g_autofree char *shown = excerpt(list->first_not_word);
    return refuse(error,
                  "it has no words: no entry, such as \"%s\", is 1 to 100 letters and nothing "
                  "else; --format or --column may help",
                  shown);
}

word_list *word_list_parse(GString *bytes, const list_options *options, GError **error) {
    g_autoptr(word_list) list = g_new0(word_list, 1);
    list->options = *options;
    list->text = bytes;
    list->words = g_ptr_array_new();
    list->skipped = g_array_new(FALSE, FALSE, sizeof(skipped_entry));
    list->copies = g_string_chunk_new(1 << 16);
    return read_entries(list, error) ? g_steal_pointer(&list) : NULL;
}

void word_list_free(word_list *list) {
    g_ptr_array_unref(list->words);
    if (list->counts)
        g_array_unref(list->counts);
    g_array_unref(list->skipped);
    g_string_free(list->text, TRUE);
    g_string_chunk_free(list->copies);
    g_free(list->read_as);
    g_free(list->assumed);
    g_free(list);
}

char *word_list_remarks(const word_list *list) {
    g_autoptr(GString) line = g_string_new(NULL);
    if (list->read_as)
        g_string_append_printf(line, "; read as %s", list->read_as);
    if (list->assumed)
        g_string_append_printf(line, "; %s", list->assumed);
    if (list->headings)
        g_string_append_printf(line, "; skipped %zu title or header line%s", list->headings,
                               plural(list->headings));
    g_autofree char *not_word = list->not_words ? excerpt(list->first_not_word) : NULL;
    if (not_word)
        g_string_append_printf(line, "; skipped %zu %s\"%s\"", list->not_words,
                               list->not_words == 1 ? "entry that is not a word: "
                                                    : "entries that are not words, such as ",
                               not_word);
    g_autofree char *noted = list->notes ? excerpt(list->first_note) : NULL;
    if (noted)
        g_string_append_printf(line, "; kept only the first word of %zu %s\"%s\"", list->notes,
                               list->notes == 1 ? "line: " : "lines, such as ", noted);
    if (list->capitalized)
        g_string_append_printf(line, "; skipped %zu capitalized word%s", list->capitalized,
                               plural(list->capitalized));
    return line->len ? g_strdup(line->str + 2) : NULL;
}

wl_dictionary *dictionary_of(const GPtrArray *words, size_t length) {
    wl_dictionary *dictionary;
    require(wl_dictionary_new(&dictionary, (const char *const *)words->pdata, words->len, length));
    return dictionary;
}
