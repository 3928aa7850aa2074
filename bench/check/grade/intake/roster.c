#include "check/grade/intake/roster.h"

#include "support/console.h"
#include "support/encoding.h"
#include "words/source.h"

#include <yaml.h>

static const char *scalar_of(const yaml_node_t *node) {
    return node && node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : NULL;
}

static yaml_node_t *member_of(yaml_document_t *document, const yaml_node_t *map, const char *key) {
    if (!map || map->type != YAML_MAPPING_NODE)
        return NULL;
    for (yaml_node_pair_t *pair = map->data.mapping.pairs.start; pair < map->data.mapping.pairs.top;
         pair++)
        if (g_strcmp0(scalar_of(yaml_document_get_node(document, pair->key)), key) == 0)
            return yaml_document_get_node(document, pair->value);
    return NULL;
}

/* NULL if it is missing or empty. */
static char *text_of(yaml_document_t *document, const yaml_node_t *map, const char *key) {
    const char *text = scalar_of(member_of(document, map, key));
    g_autofree char *normal = text && *text ? g_utf8_normalize(text, -1, G_NORMALIZE_NFC) : NULL;
    return text_copy(normal);
}

/* Returns whether there were any. */
static bool add_submitters(GPtrArray *hand_ins, const hand_in *work, yaml_document_t *document) {
    yaml_node_t *entry = member_of(document, yaml_document_get_root_node(document), work->student);
    yaml_node_t *team = member_of(document, entry, ":submitters");
    if (!team || team->type != YAML_SEQUENCE_NODE)
        return false;
    yaml_node_item_t *first = team->data.sequence.items.start, *end = team->data.sequence.items.top;
    for (yaml_node_item_t *item = first; item < end; item++) {
        yaml_node_t *person = yaml_document_get_node(document, *item);
        const char *name = text_of(document, person, ":name");
        hand_in *share =
            hand_in_share(work, name ? name : work->student, text_of(document, person, ":sid"));
        share->login = text_of(document, person, ":email");
        share->when = text_of(document, entry, ":created_at");
        char *fraction = share->when ? strchr(share->when, '.') : NULL;
        const char *zone = fraction ? fraction + strspn(fraction, ".0123456789") : NULL;
        if (fraction)
            memmove(fraction, zone, strlen(zone) + 1);
        g_ptr_array_add(hand_ins, share);
    }
    return first < end;
}

static void name_from_record(GPtrArray *hand_ins, const named_file *record) {
    yaml_parser_t parser;
    yaml_document_t document;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)record->text->str,
                                 record->text->len);
    if (yaml_parser_load(&parser, &document)) {
        for (guint i = hand_ins->len; i-- > 0;) {
            const hand_in *work = hand_ins->pdata[i];
            g_autofree char *beside = g_strconcat(work->folder, GRADESCOPE_RECORD, NULL);
            if (!work->team && g_str_equal(beside, record->name) &&
                add_submitters(hand_ins, work, &document))
                g_ptr_array_remove_index(hand_ins, i);
        }
        yaml_document_delete(&document);
    } else {
        note("cannot read line %zu of " GRADESCOPE_RECORD
             " (%s), so the students are named by their folders",
             parser.problem_mark.line + 1, parser.problem);
    }
    yaml_parser_delete(&parser);
}

void name_gradescope_students(GPtrArray *hand_ins, const file_set *records) {
    if (records->len == 0)
        note("there is no " GRADESCOPE_RECORD ", so the students are named by their folders");
    for (size_t i = 0; i < records->len; i++)
        name_from_record(hand_ins, file_at(records, i));
}

/* The title and the user name may both hold underscores. The title is what all have in common. */
static size_t title_length(const GPtrArray *hand_ins) {
    const char *title = NULL;
    size_t length = 0;
    for (size_t i = 0; i < hand_ins->len; i++) {
        const hand_in *work = hand_ins->pdata[i];
        if (work->when && !title)
            length = strlen(title = work->student);
        while (work->when && length > 0 &&
               (title[length - 1] != '_' || strncmp(title, work->student, length) != 0))
            length--;
    }
    return length;
}

void name_blackboard_students(GPtrArray *hand_ins, const file_set *records) {
    size_t title = title_length(hand_ins);
    bool mentioned = false;
    g_autoptr(GRegex) first_line =
        g_regex_new("^[^:：\n]*[:：] *([^\n]*[(（]([^()（）\n]+)[)）])", 0, 0, NULL);
    for (size_t i = 0; i < hand_ins->len; i++) {
        hand_in *work = hand_ins->pdata[i];
        if (!work->when)
            continue;
        g_autofree char *key = g_strconcat(work->folder, work->student, NULL);
        const named_file *receipt = file_set_find(records, key);
        g_autoptr(GString) text = receipt ? decode_prose(receipt->text, NULL) : NULL;
        g_autoptr(GMatchInfo) match = NULL;
        bool named = text && g_regex_match(first_line, text->str, 0, &match);
        if (named && !mentioned && !g_str_equal(source_encoding(receipt->text), "UTF-8")) {
            g_autofree char *name = g_match_info_fetch(match, 1);
            mention_default_encoding(source_encoding(receipt->text), "a receipt", name);
            mentioned = true;
        }
        g_autofree char *name = named ? g_match_info_fetch(match, 1) : NULL,
                        *login = named ? g_match_info_fetch(match, 2) : NULL;
        work->login = text_copy(named ? login : work->student + title);
        work->student = named ? text_copy(name) : work->login;
        work->when[10] = ' '; /* from 2026-03-01-23-59-00 */
        work->when[13] = work->when[16] = ':';
    }
}
