#include "words/rows.h"

/* Cuts out one cell and returns the character that ended it. */
static char next_cell(char **cursor, char delimiter, char **cell) {
    char *from = *cursor + strspn(*cursor, " "), *to = from;
    *cell = from;
    if (*from == '"') {
        for (from++; *from != '"' || from[1] == '"'; from++) {
            if (!*from) {
                *cursor = NULL;
                return '\0';
            }
            from += *from == '"';
            *to++ = *from;
        }
        from++;
    }
    while (*from && *from != '\n' && *from != delimiter)
        *to++ = *from++;
    char ending = *from;
    *cursor = from + (ending != '\0');
    *to = '\0';
    *cell = unquote(*cell);
    return ending;
}

/* "#,word" is a header and "#N/A,cold" a row, but "# cold, cord" is a comment. */
static bool is_comment(const char *line, char delimiter) {
    char first_break = line[strcspn(line, (char[]){' ', '\n', delimiter, '\0'})];
    return *line && is_blank_or_comment(line) && (first_break != delimiter || delimiter == ' ');
}

bool next_row(char **cursor, char delimiter, row *out) {
    while (*cursor && **cursor) {
        if (is_comment(*cursor + strspn(*cursor, " "), delimiter)) {
            next_line(cursor);
            continue;
        }
        bool filled = false;
        out->count = 0;
        for (char ending = delimiter, *cell; ending == delimiter;) {
            ending = next_cell(cursor, delimiter, &cell);
            if (!*cursor)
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
