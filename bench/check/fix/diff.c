#include "check/fix/diff.h"

#include "support/encoding.h"
#include "words/source.h"

enum { CONTEXT_LINES = 3 };

/* A line of a diff. Its text, with its ending, points into a file. */
typedef struct {
    const char *text;
    size_t size;
    char sign; /* ' ', '-' or '+' */
} line;

static line *line_at(const GArray *lines, size_t number) {
    return &g_array_index(lines, line, number);
}

/* To patch, only a line feed ends a line; to an editor, so does a lone carriage return. */
static GArray *lines_of(const char *text, size_t size, bool as_editor) {
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(line));
    for (size_t start = 0, at = 0; at < size; at++) {
        if (at + 1 == size || text[at] == '\n' ||
            (as_editor && text[at] == '\r' && text[at + 1] != '\n')) {
            line one = {text + start, at + 1 - start, ' '};
            g_array_append_val(lines, one);
            start = at + 1;
        }
    }
    return lines;
}

static bool same_line(const line *a, const line *b) {
    return a->size == b->size && memcmp(a->text, b->text, a->size) == 0;
}

/* All the lines of both, signed so that as many as possible are common. */
static GArray *compare(const char *before, size_t before_size, const char *after, size_t size) {
    g_autoptr(GArray) old = lines_of(before, before_size, false),
                      new = lines_of(after, size, false);
    size_t width = new->len + 1;
    g_autofree guint *common = g_new0(guint, (old->len + 1) * width); /* from there to the ends */
    for (size_t i = old->len; i-- > 0;)
        for (size_t k = new->len; k-- > 0;)
            common[i * width + k] =
                same_line(line_at(old, i), line_at(new, k))
                    ? common[(i + 1) * width + k + 1] + 1
                    : MAX(common[(i + 1) * width + k], common[i * width + k + 1]);
    GArray *all = g_array_new(FALSE, FALSE, sizeof(line));
    for (size_t i = 0, k = 0; i < old->len || k < new->len;) {
        bool both = i < old->len && k < new->len;
        bool kept = both && same_line(line_at(old, i), line_at(new, k));
        bool dropped =
            both ? common[(i + 1) * width + k] >= common[i * width + k + 1] : i < old->len;
        line one = kept || dropped ? *line_at(old, i++) : *line_at(new, k++);
        if (!kept)
            one.sign = dropped ? '-' : '+';
        k += kept;
        g_array_append_val(all, one);
    }
    return all;
}

GString *save_like(const GString *saved, const char *edited) {
    const char *encoding = source_encoding(saved);
    g_autofree char *text = g_string_free(to_utf8(saved, encoding), FALSE);
    g_autoptr(GString) decoded = decode_source(saved, NULL), out = g_string_new(NULL);
    size_t mark = g_str_has_prefix(text, "\uFEFF") ? strlen("\uFEFF") : 0;
    const char *ending = strstr(text, "\r\n") ? "\r\n" : strchr(text, '\r') ? "\r" : "\n";
    g_autoptr(GArray) own = lines_of(text + mark, strlen(text + mark), true),
                      changes = compare(decoded->str, decoded->len, edited, strlen(edited));
    g_string_append_len(out, text, (gssize)mark);
    for (size_t i = 0, next = 0; i < changes->len; i++) {
        const line *one = line_at(changes, i);
        bool ended = one->text[one->size - 1] == '\n';
        if (one->sign == ' ')
            g_string_append_len(out, line_at(own, next)->text, (gssize)line_at(own, next)->size);
        else if (one->sign == '+')
            g_string_append(g_string_append_len(out, one->text, (gssize)one->size - ended),
                            ended ? ending : "");
        next += one->sign != '+';
    }
    return from_utf8(out->str, encoding);
}

static void append_heading(GString *out, const char *start, const char *name) {
    bool plain = true;
    for (const char *at = name; *at; at++)
        plain = plain && !g_ascii_iscntrl(*at) && !strchr("\"\\", *at);
    g_autofree char *escaped = g_strescape(name, NULL);
    if (plain && g_utf8_validate(name, -1, NULL))
        g_string_append_printf(out, "%s/%s%s\n", start, name, strchr(name, ' ') ? "\t" : "");
    else
        g_string_append_printf(out, "%.4s\"%s/%s\"\n", start, start + 4, escaped);
}

/* Where the lines from `first` to `end` lie in the file that has none signed `absent`. */
static void append_range(GString *out, const GArray *all, size_t first, size_t end, char absent) {
    size_t before = 0, count = 0;
    for (size_t i = 0; i < end; i++)
        *(i < first ? &before : &count) += line_at(all, i)->sign != absent;
    g_string_append_printf(out, " %c%zu,%zu", absent == '+' ? '-' : '+', before + (count > 0),
                           count);
}

static void append_hunk(GString *out, const GArray *all, size_t first, size_t end) {
    g_string_append(out, "@@");
    append_range(out, all, first, end, '+');
    append_range(out, all, first, end, '-');
    g_string_append(out, " @@\n");
    for (size_t i = first; i < end; i++) {
        const line *one = line_at(all, i);
        g_string_append_len(g_string_append_c(out, one->sign), one->text, (gssize)one->size);
        if (one->text[one->size - 1] != '\n')
            g_string_append(out, "\n\\ No newline at end of file\n");
    }
}

static GString *with_context(const char *name, const GArray *all, size_t context) {
    GString *out = g_string_new(NULL);
    append_heading(out, "--- a", name);
    append_heading(out, "+++ b", name);
    for (size_t first = 0; first < all->len; first++) {
        if (line_at(all, first)->sign == ' ')
            continue;
        size_t last = first;
        for (size_t i = first; i < all->len && i <= last + 2 * context + 1; i++)
            if (line_at(all, i)->sign != ' ')
                last = i;
        append_hunk(out, all, first - MIN(first, context), MIN(all->len, last + 1 + context));
        first = last;
    }
    return out;
}

GString *unified_diff(const char *name, const GString *before, const GString *after) {
    g_autoptr(GArray) all = compare(before->str, before->len, after->str, after->len);
    for (size_t less = 0; less <= CONTEXT_LINES; less++) {
        g_autoptr(GString) diff = with_context(name, all, CONTEXT_LINES - less);
        if (g_utf8_validate_len(diff->str, diff->len, NULL))
            return g_steal_pointer(&diff);
    }
    return with_context(name, all, CONTEXT_LINES);
}
