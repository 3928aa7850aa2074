#include "check/grade/intake/online_text.h"

#include "check/source/scanning.h"
#include "support/translation.h"
#include "words/source.h"

#include <libxml/HTMLparser.h>

typedef struct {
    GString *all, *preformatted; /* the whole text, and what of it is in <pre> */
    bool has_link, has_unknown_tag;
} page;

static bool is_one_of(const xmlNode *node, const char *names) {
    g_autofree char *name = g_strdup_printf(" %s ", (const char *)node->name);
    return node->type == XML_ELEMENT_NODE && strstr(names, name);
}

static void append(page *read, const char *text, bool in_pre) {
    g_string_append(read->all, text);
    if (in_pre)
        g_string_append(read->preformatted, text);
}

static void end_line(page *read, bool in_pre) {
    if (read->all->len > 0 && read->all->str[read->all->len - 1] != '\n')
        append(read, "\n", in_pre);
}

/* Outside <pre>, the white space around a line's end only lays out the HTML itself. */
static void append_text(page *read, const char *text, bool in_pre) {
    bool starts_line = read->all->len == 0 || g_str_has_suffix(read->all->str, "\n");
    if (!in_pre && starts_line && text[strspn(text, " \t")] == '\n')
        text += strspn(text, " \t\n");
    append(read, text, in_pre);
}

static void read_nodes(page *read, const xmlNode *node, bool in_pre) {
    for (; node; node = node->next) {
        if (node->type == XML_TEXT_NODE)
            append_text(read, (const char *)node->content, in_pre);
        /* Canvas puts the assignment's title and the student's name in an <h1>. */
        if (node->type != XML_ELEMENT_NODE || is_one_of(node, " head h1 script style "))
            continue;
        read->has_link |= is_one_of(node, " a ");
        read->has_unknown_tag |= !htmlTagLookup(node->name);
        bool is_pre = in_pre || is_one_of(node, " pre "),
             is_block = is_one_of(node, " p div pre li tr h2 h3 h4 h5 h6 blockquote ");
        if (is_one_of(node, " br "))
            append(read, "\n", in_pre);
        if (is_block)
            end_line(read, in_pre);
        read_nodes(read, node->children, is_pre);
        if (is_block)
            end_line(read, is_pre);
    }
}

GString *code_in_online_text(const GString *bytes, const problem *rules, const language **spoken,
                             GError **error) {
    g_autoptr(GString) html = decode_source(bytes, error), all = g_string_new(NULL),
                       preformatted = g_string_new(NULL);
    if (!html)
        return NULL;
    page read = {.all = all, .preformatted = preformatted};
    htmlDocPtr document =
        htmlReadMemory(html->str, (int)html->len, NULL, "UTF-8",
                       HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING);
    read_nodes(&read, xmlDocGetRootElement(document), false);
    xmlFreeDoc(document);
    /* Editors indent with no-break spaces. */
    g_string_replace(all, "\u00A0", " ", 0);
    g_string_replace(preformatted, "\u00A0", " ", 0);
    const char *code = looks_like_code(preformatted->str, rules) ? preformatted->str : all->str;
    if (!looks_like_code(code, rules)) {
        if (!read.has_link && !strpbrk(code, "={") && !strstr(code, "://"))
            return g_string_new(NULL);
        refuse(error, _("it holds a web address, or code that ladder does not recognize"));
    } else if (read.has_unknown_tag) { /* such as the <string> of vector<string> */
        refuse(error, _("some of its code was treated as HTML, and is lost"));
    } else if (!(*spoken = language_by_syntax(code, rules))) {
        refuse(error, _("it is not clear which language its code is in"));
    } else {
        return g_string_new(code);
    }
    return NULL;
}
