#include "check/fix/edits.h"

#include "check/fix/scope.h"
#include "support/console.h"
#include "support/text.h"

/* So that a rule with a wide context does not crowd out the others. */
enum { MAX_EDITS_OF_A_RULE = 120 };

typedef struct {
    const rule_book *book;
    const edit_rule *rule;
    const char *source;
    char *code;         /* the source with its comments and prose blanked, which patterns see */
    GPtrArray *matches; /* those that led here; later steps may use their named groups */
    GPtrArray *made;
} editor;

typedef struct {
    int start, end;
    char *text;
} splice;

static char *group_text(const editor *job, const GMatchInfo *match, const char *name) {
    int start = -1, end = -1;
    if (g_str_equal(name, "more") || g_str_equal(name, "less")) {
        g_autofree char *number = g_match_info_fetch(match, 0);
        return g_strdup_printf("%.0f", g_ascii_strtod(number, NULL) + (*name == 'm' ? 1 : -1));
    }
    if (g_ascii_isdigit(*name))
        g_match_info_fetch_pos(match, *name - '0', &start, &end);
    else if (!g_match_info_fetch_named_pos(match, name, &start, &end) || start < 0)
        return NULL;
    return start < 0 ? g_strdup("") : g_strndup(job->source + start, (size_t)(end - start));
}

static char *captured(const editor *job, const char *name) {
    char *text = NULL;
    for (size_t i = job->matches->len; i > 0 && !text; i--)
        text = group_text(job, job->matches->pdata[i - 1], name);
    return text;
}

/* The name after a $: one digit, or letters. */
static char *name_at(const char *text) {
    return g_strndup(text, g_ascii_isdigit(*text) ? 1 : strspn(text, G_CSET_a_2_z));
}

static void expand_pattern(const editor *job, const char *pattern, GString *out) {
    for (const char *at = pattern; *at; at++) {
        g_autofree char *name = name_at(*at == '$' ? at + 1 : ""),
                        *text = *name ? captured(job, name) : NULL,
                        *literal = text ? g_regex_escape_string(text, -1) : NULL;
        const map_entry *meaning = map_find(job->book->names, name);
        if (literal)
            g_string_append(out, literal);
        else if (meaning)
            expand_pattern(job, meaning->value, out);
        else if (*name)
            fail("the edit %s uses $%s, which has no meaning", pattern, name);
        else
            g_string_append_c(out, *at);
        at += strlen(name);
    }
}

static GRegex *compile(const editor *job, const char *pattern) {
    g_autoptr(GString) whole = g_string_new(NULL);
    expand_pattern(job, pattern, whole);
    g_autoptr(GError) error = NULL;
    GRegex *regex =
        g_regex_new(whole->str, ON_BYTES | G_REGEX_MULTILINE | G_REGEX_DUPNAMES, 0, &error);
    if (!regex)
        fail("%s", error->message);
    return regex;
}

/* The white space at the start of the line that holds `offset`. */
static char *indentation_at(const char *source, size_t offset) {
    while (offset > 0 && source[offset - 1] != '\n')
        offset--;
    return g_strndup(source + offset, strspn(source + offset, " \t"));
}

/* One level, as the file writes it. */
static char *indentation_step(const char *code) {
    for (const char *line = code; (line = strchr(line, '\n'));) {
        size_t width = strspn(++line, " \t");
        if (width > 0 && line[width] && line[width] != '\n')
            return g_strndup(line, width);
    }
    return g_strdup("    ");
}

static void expand_replacement(const editor *job, const char *form, int start, GString *out) {
    for (const char *at = form; *at; at++) {
        g_autofree char *name = name_at(*at == '$' ? at + 1 : ""),
                        *text = *name ? captured(job, name) : NULL;
        const map_entry *meaning = map_find(job->book->names, name);
        if (text) {
            g_string_append(out, text);
        } else if (meaning) {
            expand_replacement(job, meaning->value, start, out);
        } else if (*at == '\\' && at[1]) {
            at++;
            text = *at == 'n'   ? indentation_at(job->source, (size_t)start)
                   : *at == 't' ? indentation_step(job->code)
                                : g_strndup(*at == 'l' ? "\n" : at, 1);
            g_string_append_printf(out, "%s%s", *at == 'n' ? "\n" : "", text);
        } else if (*name) {
            fail("the edit %s uses $%s, which has no meaning", form, name);
        } else {
            g_string_append_c(out, *at);
        }
        at += strlen(name);
    }
}

static splice splice_for(editor *job, GMatchInfo *match, const char *form) {
    splice made = {0};
    g_match_info_fetch_pos(match, 0, &made.start, &made.end);
    GString *text = g_string_new(NULL);
    g_ptr_array_add(job->matches, match);
    expand_replacement(job, form, made.start, text);
    g_ptr_array_set_size(job->matches, (int)job->matches->len - 1);
    made.text = g_string_free(text, FALSE);
    return made;
}

static int by_start(const void *a, const void *b) {
    return ((const splice *)a)->start - ((const splice *)b)->start;
}

/* Where two splices overlap, the first one holds. */
static void finish_edit(editor *job, const GArray *splices) {
    g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(splice));
    g_array_sort(g_array_append_vals(sorted, splices->data, splices->len), by_start);
    GString *text = g_string_new(NULL);
    int done = 0;
    for (size_t i = 0; i < sorted->len; i++) {
        const splice *one = &g_array_index(sorted, splice, i);
        if (one->start >= done) {
            g_string_append(g_string_append_len(text, job->source + done, one->start - done),
                            one->text);
            done = one->end;
        }
    }
    g_ptr_array_add(job->made, g_string_free(g_string_append(text, job->source + done), FALSE));
}

static void follow(editor *job, size_t number, GArray *splices);

static void change_everywhere(editor *job, size_t number, const GRegex *regex,
                              const rule_step *step, GArray *splices) {
    for (size_t i = 0; i < step->replacements->count; i++) {
        guint before = splices->len;
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(regex, job->code, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            splice one = splice_for(job, match, step->replacements->items[i]);
            g_array_append_val(splices, one);
        }
        bool matched = splices->len > before;
        follow(job, number + 1, splices);
        g_array_set_size(splices, before);
        if (!matched)
            return;
    }
}

/* Goes on from one of the rule's patterns, those of its context first, once for each match. */
static void follow(editor *job, size_t number, GArray *splices) {
    const vector *context = job->rule->context, *steps = job->rule->steps;
    if (number == context->count + steps->count) {
        finish_edit(job, splices);
        return;
    }
    const rule_step *step = number < context->count ? NULL : steps->items[number - context->count];
    g_autoptr(GRegex) regex = compile(job, step ? step->pattern : context->items[number]);
    if (step && step->everywhere) {
        change_everywhere(job, number, regex, step, splices);
        return;
    }
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, job->code, 0, &match);
         g_match_info_matches(match) && job->made->len < MAX_EDITS_OF_A_RULE;
         g_match_info_next(match, NULL)) {
        guint before = splices->len;
        for (size_t i = 0; i < (step ? step->replacements->count : 1); i++) {
            if (step) {
                splice one = splice_for(job, match, step->replacements->items[i]);
                g_array_append_val(splices, one);
            }
            g_ptr_array_add(job->matches, match);
            follow(job, number + 1, splices);
            g_ptr_array_set_size(job->matches, (int)job->matches->len - 1);
            g_array_set_size(splices, before);
        }
    }
}

/* Keeps every offset. A string keeps its quotes, and its text if that is only letters. */
static char *without_prose(const editor *job) {
    char *code = g_strdup(job->source);
    g_autoptr(GRegex) regex = compile(job, "($string)|$comment");
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, job->source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int start = 0, end = 0;
        g_match_info_fetch_pos(match, 0, &start, &end);
        int quotes = g_match_info_get_match_count(match) > 1;
        if (quotes && (int)strspn(code + start + 1, G_CSET_a_2_z) == end - start - 2)
            continue;
        for (int at = start + quotes; at < end - quotes; at++)
            code[at] = code[at] == '\n' ? '\n' : ' ';
    }
    return code;
}

static void clear_splice(void *one) {
    g_free(((splice *)one)->text);
}

GPtrArray *apply_rule(const rule_book *book, const edit_rule *rule, const char *source) {
    g_autoptr(GPtrArray) matches = g_ptr_array_new();
    editor job = {book, rule, source, NULL, matches, g_ptr_array_new_with_free_func(g_free)};
    job.code = without_prose(&job);
    if (book->function) {
        g_autoptr(GRegex) definition = compile(&job, "$definition");
        blank_other_functions(job.code, definition, book->function);
    }
    g_autoptr(GArray) splices = g_array_new(FALSE, FALSE, sizeof(splice));
    g_array_set_clear_func(splices, clear_splice);
    follow(&job, 0, splices);
    g_free(job.code);
    return job.made;
}

bool has_pattern(const rule_book *book, const char *pattern, const char *source) {
    edit_rule rule = {.context = &(vector){(void **)&pattern, 1, 0}, .steps = vector_new()};
    g_autoptr(GPtrArray) texts = apply_rule(book, &rule, source);
    return texts->len > 0;
}

int first_changed_line(const char *before, const char *after) {
    int line = 1;
    for (; *before && *before == *after; before++, after++)
        line += *before == '\n';
    return line;
}
