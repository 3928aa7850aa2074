#include "check/fix/scope.h"

#include "check/core/base/text.h"

typedef struct {
    const char *name;
    int start, end;
    bool is_used;
} extent;

static vector *functions_in(const char *code, const GRegex *definition) {
    vector *found = vector_new();
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(definition, code, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch_named(match, "self");
        extent one = {.name = text_copy(name)};
        g_match_info_fetch_pos(match, 0, &one.start, &one.end);
        vector_add(found, COPY_OF(one));
    }
    return found;
}

static void mark_used(extent *used, const vector *functions, const char *code) {
    used->is_used = true;
    const vector *names =
        text_runs(text_format("%.*s", used->end - used->start, code + used->start),
                  SMALL_LETTERS CAPITAL_LETTERS G_CSET_DIGITS "_");
    for (size_t i = 0; i < functions->count; i++) {
        extent *other = functions->items[i];
        if (!other->is_used && text_place(names, other->name) < names->count)
            mark_used(other, functions, code);
    }
}

/* bfs_level is bfsLevel in Java and JavaScript. */
static const char *bare(const char *name) {
    return text_in_case(text_replace(name, "_", ""), false);
}

void blank_other_functions(char *code, const GRegex *definition, const char *function) {
    IN_NEW_REGION;
    const vector *functions = functions_in(code, definition);
    bool is_defined = false;
    for (size_t i = 0; i < functions->count; i++) {
        extent *one = functions->items[i];
        if (same_text(bare(one->name), bare(function))) {
            mark_used(one, functions, code);
            is_defined = true;
        }
    }
    for (size_t i = 0; is_defined && i < functions->count; i++) {
        const extent *one = functions->items[i];
        for (int at = one->start; !one->is_used && at < one->end; at++)
            code[at] = code[at] == '\n' ? '\n' : ' ';
    }
}
