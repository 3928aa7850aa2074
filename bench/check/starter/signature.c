#include "check/starter/signature.h"

/* The lines under "--- name", or NULL. */
static char *form_called(const language *spoken, const char *name) {
    const named_file *file = file_set_find(spoken->files, "starter.txt");
    const vector *forms = text_split(file ? text_format("\n%s", file->text->str) : "", "\n--- ");
    for (size_t i = 0; i < forms->count; i++)
        if (g_str_has_prefix(forms->items[i], text_format("%s\n", name)))
            return g_strchomp(strchr(forms->items[i], '\n') + 1);
    return NULL;
}

static char *stated_signature(const problem *rules, const language *spoken) {
    const named_file *file = file_set_find(rules->folder->files, SIGNATURES_FILE);
    settings *stated = settings_parse(SIGNATURES_FILE, file ? file->text->str : "");
    char *signature = text_copy(settings_text(stated, spoken->name));
    settings_free(stated);
    return signature;
}

const named_file *adapter_for(const problem *rules, const language *spoken) {
    return file_set_find(rules->folder->files, text_format("adapter%s", spoken->extensions[0]));
}

char *signature_for(const problem *rules, const part *asked, const language *spoken) {
    char *stated = stated_signature(rules, spoken), *usual = form_called(spoken, "signature");
    if (stated || !usual || !asked->function || is_lab(rules) || adapter_for(rules, spoken))
        return stated;
    const char *results = form_called(spoken, "results");
    size_t nesting = wants_number(asked) ? 0 : wants_all_ladders(asked) ? 2 : 1;
    if (results)
        usual = text_replace(usual, "{result}", text_split(results, " | ")->items[nesting]);
    return text_replace(text_replace(usual, "{function}", asked->function), "{self}",
                        asked->owner ? "self, " : "");
}

char *blank_file_name(const problem *rules, const language *spoken) {
    char *usual = form_called(spoken, "file");
    const char *const *hand_in = rules->folder->hand_in, *named = rules->folder->main_file;
    for (; !named && *hand_in; hand_in++)
        named = language_of(*hand_in) == spoken && !strpbrk(*hand_in, "*?") ? *hand_in : NULL;
    return usual && named && language_of(named) == spoken ? text_copy(named) : usual;
}

static char *as_comment(const language *spoken, const char *text) {
    const vector *lines = text_split(g_strchomp(text_copy(text)), "\n");
    for (size_t i = 0; i < lines->count; i++)
        lines->items[i] = g_strchomp(
            text_format("%s %s", form_called(spoken, "comment"), (char *)lines->items[i]));
    return text_format("%s\n", text_join(lines, "\n"));
}

/* Every part's function, each once. NULL if a signature is not known. */
static char *blank_functions(const problem *rules, const language *spoken) {
    const char *owner = part_at(rules, 0)->owner;
    char *method = owner ? form_called(spoken, "method") : NULL;
    const vector *lines = text_split(method ? method : form_called(spoken, "function"), "\n");
    vector *out = vector_new(), *bodies = vector_new();
    size_t first = 0, end;
    while (!strstr(lines->items[first], "{signature}"))
        vector_add(out, lines->items[first++]);
    /* The signature's line, the line that fails, and a closing brace if one was opened. */
    end = first + 2 + g_str_has_suffix(lines->items[first], "{");
    const char *body = text_join(&(vector){lines->items + first, end - first, 0}, "\n");
    for (size_t i = 0; i < rules->parts->count; i++) {
        const char *signature = signature_for(rules, part_at(rules, i), spoken);
        if (!signature)
            return NULL;
        const char *filled = text_replace(body, "{signature}", signature);
        if (text_place(bodies, filled) == bodies->count)
            vector_add(bodies, filled);
    }
    vector_add(out, text_join(bodies, "\n\n"));
    while (end < lines->count)
        vector_add(out, lines->items[end++]);
    return text_replace(text_format("%s\n", text_join(out, "\n")), "{class}", owner ? owner : "");
}

char *blank_file(const problem *rules, const language *spoken) {
    if (!form_called(spoken, "file"))
        return NULL;
    if (is_program(part_at(rules, 0)))
        return text_format("%s\n", form_called(spoken, "program"));
    char *functions = blank_functions(rules, spoken);
    const named_file *adapter = adapter_for(rules, spoken);
    return functions || !adapter
               ? functions
               : as_comment(spoken, text_format("Write the code that the checker calls here:\n\n%s",
                                                adapter->text->str));
}
