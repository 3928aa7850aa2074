#include "words/rows.h"

/* Cuts out one cell and returns the character that ended it. */
static char next_cell(row_reader *in, char **cell) {
    char *from = in->at + strspn(in->at, " "), *to = from;
    *cell = from;
    if (*from == '"') {
        for (from++; *from != '"' || from[1] == '"'; from++) {
            if (!*from) {
                in->at = NULL;
                return '\0';
            }
            from += *from == '"';
            in->lines_read += *from == '\n';
            *to++ = *from;
        }
        from++;
    }
    while (*from && *from != '\n' && *from != in->delimiter)
        *to++ = *from++;
    char ending = *from;
    in->at = from + (ending != '\0');
    *to = '\0';
    *cell = unquote(*cell);
    return ending;
}

/* "#,word" is a header and "#N/A,cold" a row, but "# cold, cord" is a comment. */
static bool is_no_row(const row_reader *in) {
    const char *line = in->at + strspn(in->at, " ");
    if (!says_nothing(line, in->loose_labels))
        return false;
    char first_break = line[strcspn(line, (char[]){' ', '\n', in->delimiter, '\0'})];
    return *line != '#' || first_break != in->delimiter || in->delimiter == ' ';
}

/* Where spaces divide the cells, a comment or a note would make many. */
static bool starts_a_remark(const char *at) {
    at += strspn(at, " ");
    return (*at && is_blank_or_comment(at)) ||
           ((*at == '(' || *at == '[') && !g_ascii_isdigit(at[1]));
}

bool next_row(row_reader *from, row *out) {
    char delimiter = from->delimiter;
    while (from->at && *from->at) {
        from->line = ++from->lines_read;
        if (is_no_row(from)) {
            next_line(&from->at);
            continue;
        }
        bool filled = false;
        out->count = 0;
        for (char ending = delimiter, *cell; ending == delimiter;) {
            if (delimiter == ' ' && filled && starts_a_remark(from->at)) {
                next_line(&from->at);
                break;
            }
            ending = next_cell(from, &cell);
            if (!from->at)
                return false;
            if (out->count < MAX_COLUMNS && (*cell || delimiter != ' '))
                out->cells[out->count++] = cell;
            filled = filled || *cell;
        }
        if (filled)
            return true;
    }
    return false;
}
