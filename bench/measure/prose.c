#include "measure/prose.h"

#include "support/text.h"

#include <math.h>

static const char *phrase_of(const char *format, va_list arguments) {
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    return g_intern_string(text);
}

const char *phrase(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = phrase_of(format, arguments);
    va_end(arguments);
    return text;
}

void add_phrase(GPtrArray *phrases, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(phrases, (char *)phrase_of(format, arguments));
    va_end(arguments);
}

const char *counted(double count, const char *noun) {
    return phrase("%s %s%s", count_label(count).text, noun, plural((size_t)round(count)));
}

const char *mean_in_words(double mean) {
    return mean < 100 ? phrase("%.1f", mean) : phrase("%s", count_label(mean).text);
}

static const char *value_in_words(double value, measure what) {
    if (what >= SEARCH_TIME)
        return phrase("%s", (what == PEAK_BYTES ? bytes_label : duration_label)(value).text);
    return value < 10 && value != round(value) ? phrase("%.1f", value)
                                               : phrase("%s", count_label(value).text);
}

const char *figure_in_words(estimate figure, measure what) {
    const char *value = value_in_words(figure.value, what);
    double margin = margin_of(figure);
    if (margin > 0.25)
        return phrase("%s (%s to %s)", value, value_in_words(figure.low, what),
                      value_in_words(figure.high, what));
    return margin > 0 ? phrase("%s ±%.0f%%", value, ceil(100 * margin - 1e-9)) : value;
}

/* Rounded outwards, so that an interval which holds 1 is seen to. */
static const char *end_of_ratio(double end, double (*outwards)(double)) {
    double unit = end < 2 ? 0.01 : end < 10 ? 0.1 : 1;
    const char *text =
        phrase("%s", ratio_label(outwards(round(1e6 * end / unit) / 1e6) * unit).text);
    return phrase("%.*s", (int)(strlen(text) - strlen("×")), text);
}

const char *ratio_in_words(estimate ratio) {
    const char *value = phrase("%s", ratio_label(ratio.value).text);
    return ratio.low < ratio.high ? phrase("%s (%s to %s)", value, end_of_ratio(ratio.low, floor),
                                           end_of_ratio(ratio.high, ceil))
                                  : value;
}

const char *share_finished(const bench_row *row) {
    estimate share = proportion_of(row->finished, row->queries, row->list->population);
    const char *counts =
        phrase("%s of %s %s", count_label((double)row->finished).text,
               count_label((double)row->queries).text, row->queries == 1 ? "query" : "queries");
    return share.low < share.high ? phrase("%s (%.0f%% to %.0f%%)", counts, floor(100 * share.low),
                                           ceil(100 * share.high))
                                  : counts;
}

const char *percent_finished(const bench_row *row) {
    return phrase("%.0f%%", CLAMP(round(100 * per_query(row, row->finished)), 1, 99));
}

const char *shape_in_words(const test_list *list) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    if (list->branching)
        add_phrase(parts, "b = %zu", list->branching);
    if (list->steps)
        add_phrase(parts, "d = %zu", list->steps);
    return joined(parts);
}

const char *list_in_words(const test_list *list) {
    label size = count_label((double)list->size);
    const char *shape = *shape_in_words(list) ? phrase(" with %s", shape_in_words(list)) : "";
    return list->kind == &english_family ? phrase("%s English words%s", size.text, shape)
           : list->kind ? phrase("the `%s` list of %s words%s", list->family_name, size.text, shape)
                        : phrase("%s words of your list%s", size.text, shape);
}

const char *share_of_lists(size_t part, size_t whole) {
    if (whole == 1)
        return part ? "the one list" : "no list";
    if (part == whole)
        return whole == 2 ? "both lists" : phrase("all %zu lists", whole);
    return part ? phrase("%zu of the %zu lists", part, whole)
                : phrase("none of the %zu lists", whole);
}

static const char *join(const GPtrArray *phrases, const char *between, const char *before_last) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < phrases->len; i++) {
        if (i > 0)
            g_string_append(text, i + 1 < phrases->len ? between : before_last);
        g_string_append(text, phrases->pdata[i]);
    }
    return g_intern_string(text->str);
}

const char *joined(const GPtrArray *phrases) {
    return join(phrases, ", ", " and ");
}

const char *clauses_joined(const GPtrArray *clauses) {
    return join(clauses, "; ", clauses->len > 2 ? "; and " : ", and ");
}

static void free_group(void *group) {
    g_ptr_array_unref(((phrase_group *)group)->members);
    g_free(group);
}

GPtrArray *groups_new(void) {
    return g_ptr_array_new_with_free_func(free_group);
}

void add_to_group(GPtrArray *groups, const char *key, const char *member) {
    size_t at = 0;
    while (at < groups->len && !g_str_equal(((phrase_group *)groups->pdata[at])->key, key))
        at++;
    if (at == groups->len)
        g_ptr_array_add(groups,
                        g_memdup2(&(phrase_group){key, g_ptr_array_new()}, sizeof(phrase_group)));
    g_ptr_array_add(((phrase_group *)groups->pdata[at])->members, (char *)member);
}

/* Backquotes around anything else belong to the name of a user's file. */
static bool is_our_name(const char *name) {
    for (size_t i = 0; i < FAMILY_COUNT; i++)
        if (g_str_equal(name, families[i]->name))
            return true;
    return wl_solver_named(name) || wl_finder_named(name) || g_str_equal(name, OWN_FAMILY) ||
           g_str_has_prefix(name, "--");
}

const char *with_names_set(const char *text, const char *before, const char *after) {
    g_autoptr(GString) out = g_string_new(NULL);
    for (const char *at = text; *at; at++) {
        size_t length = *at == '`' ? strspn(at + 1, "abcdefghijklmnopqrstuvwxyz0123456789-") : 0;
        g_autofree char *name = length && at[length + 1] == '`' ? g_strndup(at + 1, length) : NULL;
        if (name && is_our_name(name)) {
            g_string_append_printf(out, "%s%s%s", before, name, after);
            at += length + 1;
        } else {
            g_string_append_c(out, *at);
        }
    }
    return g_intern_string(out->str);
}

GPtrArray *wrapped(const char *text, size_t columns) {
    GPtrArray *lines = g_ptr_array_new();
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    g_autoptr(GString) line = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        if (line->len &&
            g_utf8_strlen(line->str, -1) + g_utf8_strlen(*word, -1) >= (glong)columns) {
            add_phrase(lines, "%s", line->str);
            g_string_truncate(line, 0);
        }
        g_string_append_printf(line, "%s%s", line->len ? " " : "", *word);
    }
    add_phrase(lines, "%s", line->str);
    return lines;
}
