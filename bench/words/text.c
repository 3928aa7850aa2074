#include "words/text.h"

#include "support/encoding.h"
#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

bool refuse(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(G_FILE_ERROR, 0, format, arguments));
    va_end(arguments);
    return false;
}

static bool read_all(int file, GString *bytes, size_t limit, GError **error) {
    enum { CHUNK = 1 << 20 };
    struct stat status;
    size_t promised = fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
    while (promised <= limit && bytes->len <= limit) {
        size_t used = bytes->len;
        g_string_set_size(bytes, MAX(promised + 1, used + MIN(CHUNK, limit + 1 - used)));
        ssize_t count = read(file, bytes->str + used, bytes->len - used);
        if (count < 0)
            return refuse(error, "%s", g_strerror(errno));
        g_string_truncate(bytes, used + (size_t)count);
        if (count == 0)
            return true;
    }
    return refuse(error, "it is larger than the limit of %zu MiB", limit >> 20);
}

GString *read_bytes(const char *path, size_t limit, GError **error) {
    int file = g_str_equal(path, "-") ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (file < 0) {
        refuse(error, "%s", g_strerror(errno));
        return NULL;
    }
    g_autoptr(GString) bytes = g_string_new(NULL);
    bool complete = read_all(file, bytes, limit, error);
    close(file);
    return complete ? g_steal_pointer(&bytes) : NULL;
}

bool has_extension(const char *path, const char *extension) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot && !g_ascii_strcasecmp(dot, extension);
}

/* The ASCII sign that a wide or a no-break one stands for, or 0. */
static char plain_sign(gunichar point) {
    switch (point) {
    case 0x3001: /* the ideographic comma */
    case 0xFF0C: /* wide */
    case 0xFF64: /* narrow */
    case 0x060C: /* Arabic */ return ',';
    case 0x3002: return '.';
    case 0xFF1B: return ';';
    case 0xFF1A: return ':';
    default: return g_unichar_type(point) == G_UNICODE_SPACE_SEPARATOR ? ' ' : 0;
    }
}

/* Returns the first byte that is not UTF-8, or NULL. Skips ASCII eight bytes at a time. */
static const char *simplify_signs(char *at, const char *end, bool wide) {
    while (at < end) {
        uint64_t eight = UINT64_MAX;
        if (end - at >= 8)
            memcpy(&eight, at, 8);
        if (!(eight & 0x8080808080808080U)) {
            at += 8;
            continue;
        }
        while (at < end && (unsigned char)*at < 0x80)
            at++;
        gunichar point = at < end ? g_utf8_get_char_validated(at, end - at) : 0;
        if (point > 0x10FFFF)
            return at;
        char *next = g_utf8_next_char(at), sign = plain_sign(point);
        if (sign && (wide || point == 0xA0)) {
            memset(at, ' ', (size_t)(next - at));
            *at = sign;
        }
        at = next;
    }
    return NULL;
}

static void unify_line_ends(GString *text) {
    char *to = strchr(text->str, '\r');
    if (!to)
        return;
    for (const char *from = to; *from; from++)
        if (from[0] != '\r' || from[1] != '\n')
            *to++ = (char)(*from == '\r' ? '\n' : *from);
    g_string_truncate(text, (size_t)(to - text->str));
}

bool tidy_text(GString *text, GError **error) {
    if (memchr(text->str, '\0', text->len))
        return refuse(error, "it has zero bytes, so it is not UTF-8 text: unpack it, save it as "
                             "text, or try --encoding utf-16le");
    if (g_str_has_prefix(text->str, UTF8_MARK))
        g_string_erase(text, 0, strlen(UTF8_MARK));
    unify_line_ends(text);
    return true;
}

static bool decode(GString *text, const char *encoding, bool wide, GError **error) {
    if (!encoding || !*encoding)
        encoding = wide_encoding_of(text);
    if (encoding) {
        bool whole = false;
        g_autoptr(GString) decoded =
            is_known_encoding(encoding) ? to_utf8_checked(text, encoding, &whole) : NULL;
        if (!whole)
            return refuse(error, "it cannot be read as %s (%s); try another --encoding", encoding,
                          decoded ? "invalid byte sequence" : "unknown encoding");
        g_string_append_len(g_string_truncate(text, 0), decoded->str, (gssize)decoded->len);
    }
    if (!tidy_text(text, error))
        return false;
    const char *invalid = simplify_signs(text->str, text->str + text->len, wide);
    if (!invalid)
        return true;
    size_t line = 1;
    for (const char *at = text->str; at < invalid; at++)
        line += *at == '\n';
    return refuse(error,
                  "line %zu is not UTF-8; name the encoding, such as --encoding latin1 or "
                  "--encoding cp949",
                  line);
}

bool decode_text(GString *text, const char *encoding, GError **error) {
    return decode(text, encoding, false, error);
}

bool decode_words(GString *text, const char *encoding, GError **error) {
    return decode(text, encoding, true, error);
}

char *next_line(char **cursor) {
    char *line = *cursor;
    if (!*line)
        return NULL;
    char *end = strchr(line, '\n');
    *cursor = end ? end + 1 : line + strlen(line);
    if (end)
        *end = '\0';
    return line;
}

char *excerpt(const char *text) {
    return g_strdelimit(g_strndup(text, whole_letters(text, strnlen(text, 40))), "\n\t", ' ');
}

static bool is_space(const char *at) {
    if ((unsigned char)*at < 0x80)
        return g_ascii_isspace(*at) || *at == '\x1A'; /* the end-of-file mark of DOS */
    gunichar point = g_utf8_get_char(at);
    return g_unichar_isspace(point) || point == 0xFEFF || point == 0x200B; /* of no width */
}

char *trim(char *text) {
    while (is_space(text))
        text = g_utf8_next_char(text);
    char *end = text + strlen(text);
    while (end > text && is_space(g_utf8_prev_char(end)))
        end = g_utf8_prev_char(end);
    *end = '\0';
    return text;
}

char *unquote(char *text) {
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"},   {"“", "”"},  {"‘", "’"},
                                           {"`", "`"},   {"**", "**"}, {"「", "」"}};
    text = trim(text);
    for (size_t i = 0; i < G_N_ELEMENTS(pairs) && !g_ascii_isalnum(*text); i++) {
        size_t quote = strlen(pairs[i][0]);
        if (g_str_has_prefix(text, pairs[i][0]) && g_str_has_suffix(text + quote, pairs[i][1])) {
            text[strlen(text) - quote] = '\0';
            return trim(text + quote);
        }
    }
    return text;
}

bool is_blank_or_comment(const char *line) {
    return !line[0] || line[0] == '#' || (line[0] == '/' && line[1] == '/') ||
           strncmp(line, "```", 3) == 0;
}

char *skip_space_and_comments(char *at) {
    for (at += strspn(at, " \t\n"); *at && is_blank_or_comment(at); at += strspn(at, " \t\n"))
        at += strcspn(at, "\n");
    return at;
}

bool is_word(const char *text) {
    return wl_normalize(text, NULL, NULL) == WL_OK;
}

/* Generous: 1,234.5, 1.5e-06, 12%, (3) and 7. all count. */
bool is_number(const char *text) {
    bool digit = false;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar point = g_utf8_get_char(text);
        if (g_unichar_isalpha(point) && !(digit && (point == 'e' || point == 'E')))
            return false;
        digit = digit || g_unichar_isdigit(point);
    }
    return digit;
}
