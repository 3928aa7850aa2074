#include "words/sample.h"

static const char *line_after(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line != '\0');
}

bool has_loose_labels(const char *text) {
    size_t labelled = 0, plain = 0;
    for (; *text && labelled + plain < SAMPLE_LINES; text = line_after(text)) {
        text += strspn(text, " \t");
        if (!says_nothing(text, true))
            ++*(label_size(text, true) ? &labelled : &plain);
    }
    return labelled > plain;
}

static void copy_lines(sample *seen, const char *text) {
    for (size_t number = 1; *text && seen->count < SAMPLE_LINES; number++) {
        const char *next = line_after(text);
        char copy[SAMPLE_LINE_BYTES + 1];
        size_t size = whole_letters(text, MIN((size_t)(next - text), SAMPLE_LINE_BYTES));
        memcpy(copy, text, size);
        copy[size] = '\0';
        char *line = undecorate(copy, seen->loose_labels);
        if (*line)
            seen->lines[seen->count++] =
                (sampled_line){.text = g_string_chunk_insert(seen->copies, line), .number = number};
        else if (seen->count > 0 && !strpbrk(copy, "#/"))
            seen->lines[seen->count - 1].gap_below = true;
        text = next;
    }
}

/* "cold-chilly" is a definition only among such lines as "cord-thin rope". */
static bool has_hyphens(const sample *seen) {
    size_t joined = 0, spaced = 0;
    for (size_t i = 0; i < seen->count; i++) {
        const char *at = strpbrk(seen->lines[i].text, "- " DELIMITERS);
        joined += at && *at == '-';
        spaced += at && *at == '-' && strchr(at, ' ');
    }
    return 2 * joined > seen->count && spaced > 0;
}

/* "A" and "I" may be words, so each such line must stand above a word that starts with it. */
static bool has_letter_headings(const sample *seen) {
    size_t headings = 0;
    for (size_t i = 0; i + 1 < seen->count; i++) {
        const char *line = seen->lines[i].text, *below = seen->lines[i + 1].text;
        if (!is_letter_heading(line))
            continue;
        if (g_unichar_toupper(g_utf8_get_char(below)) != g_utf8_get_char(line))
            return false;
        headings++;
    }
    return headings > 0 && is_letter_heading(seen->lines[0].text) &&
           (headings > 1 || !seen->usual_case[CAPITALS]);
}

sample *take_sample(const char *text) {
    sample *seen = g_new0(sample, 1);
    seen->copies = g_string_chunk_new(1 << 14);
    seen->loose_labels = has_loose_labels(text);
    copy_lines(seen, text);
    seen->hyphens = has_hyphens(seen);
    size_t cases[CASES] = {0}, counted = 0;
    for (size_t i = 0; i < seen->count; i++) {
        sampled_line *line = &seen->lines[i];
        line->parts = take_apart(line->text, seen->hyphens);
        seen->shapes[line->parts.shape]++;
        counted += is_number(line->parts.rest);
        if (!is_letter_heading(line->text))
            cases[case_of(line->text)]++;
    }
    size_t most = MAX(cases[SMALL], MAX(cases[CAPITALIZED_WORD], cases[CAPITALS]));
    for (size_t i = 0; i < CASES; i++)
        seen->usual_case[i] = cases[i] == most || (cases[i] > 3 && 20 * cases[i] > most);
    seen->lettered = !seen->usual_case[CAPITALIZED_WORD] && has_letter_headings(seen);
    seen->glossed = 2 * (seen->shapes[GLOSS] + seen->shapes[NOTE]) > seen->count;
    seen->counted = 4 * counted > seen->count;
    return seen;
}

void sample_free(sample *seen) {
    g_string_chunk_free(seen->copies);
    g_free(seen);
}
