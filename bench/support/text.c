#include "support/text.h"

#include "support/console.h"

#include <math.h>

label count_label(double count) {
    char digits[24];
    int length = g_snprintf(digits, sizeof digits, "%.0f", round(MIN(count, 1e20)));
    label out = {0};
    for (int from = 0, to = 0; from < length; from++) {
        if (from > 0 && (length - from) % 3 == 0)
            out.text[to++] = ',';
        out.text[to++] = digits[from];
    }
    return out;
}

static label with_unit(double value, const char *const units[4]) {
    size_t unit = 0;
    for (; value >= 999.5 && unit < 3; unit++)
        value /= 1000;
    label out;
    int decimals = unit == 0 || value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2;
    g_snprintf(out.text, sizeof out.text, "%.*f %s", decimals, value, units[unit]);
    return out;
}

label duration_label(double nanoseconds) {
    return with_unit(nanoseconds, (const char *const[]){"ns", "µs", "ms", "s"});
}

label bytes_label(double bytes) {
    return with_unit(bytes, (const char *const[]){"B", "kB", "MB", "GB"});
}

label ratio_label(double ratio) {
    label out;
    if (ratio < 9.95)
        g_snprintf(out.text, sizeof out.text, "%.*f×", ratio < 2 ? 2 : 1, ratio);
    else
        g_snprintf(out.text, sizeof out.text, "%.28s×", count_label(ratio).text);
    return out;
}

label score_label(double score) {
    label out;
    g_ascii_formatd(out.text, sizeof out.text, "%.10g", round(100 * score) / 100);
    return out;
}

json_t *score_to_json(double score) {
    double rounded = round(100 * score) / 100;
    return rounded == floor(rounded) ? json_integer((json_int_t)rounded) : json_real(rounded);
}

char *shell_argument(const char *text) {
    g_autofree char *safe = g_strconcat(*text == '-' ? "./" : "", text, NULL);
    bool plain = *safe && !safe[strspn(safe, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_./+-,")];
    return plain ? g_steal_pointer(&safe) : g_shell_quote(safe);
}

void append_markup(GString *out, const char *text) {
    g_autofree char *safe = printable(text, true);
    g_autofree char *escaped = g_markup_escape_text(safe, -1);
    g_string_append(out, escaped);
}

void append_element(GString *out, const char *start, const char *text, const char *end) {
    g_string_append(out, start);
    append_markup(out, text ? text : "");
    g_string_append(out, end);
}

void append_json_for_script(GString *out, const json_t *value) {
    g_autofree char *text = json_to_text(value, JSON_COMPACT);
    for (const char *at = text; *at; at++) {
        if (*at == '<')
            g_string_append(out, "\\u003c");
        else
            g_string_append_c(out, *at);
    }
}
