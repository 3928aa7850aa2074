#include "check/blame/mismatch.h"

#include "check/problem/catalog.h"
#include "check/report/printable.h"
#include "check/source/headings.h"
#include "check/source/scanning.h"
#include "check/starter/signature.h"
#include "support/text.h"
#include "support/translation.h"
#include "words/source.h"

enum { MOST_FOUND = 3 };

typedef struct {
    heading head;
    const char *file;
} definition;

static bool matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, ON_BYTES, 0);
}

static vector *definitions_in(const file_set *files, const char *folder, const language *spoken) {
    vector *all = vector_new();
    for (size_t i = 0; i < files->len; i++) {
        const named_file *file = file_at(files, i);
        bool is_code =
            language_of(file->name) == spoken || ends_in_one_of(file->name, spoken->headers);
        g_autoptr(GString) source = is_code && g_str_has_prefix(file->name, folder)
                                        ? decode_source(file->text, NULL)
                                        : NULL;
        const vector *headings = headings_in(source ? source->str : "");
        for (size_t k = 0; k < headings->count; k++) {
            definition one = {*(heading *)headings->items[k], text_copy(file->name)};
            vector_add(all, COPY_OF(one));
        }
    }
    return all;
}

static const heading *heading_of(const char *signature) {
    const vector *headings = headings_in(text_format("%s\n{", signature));
    return headings->count ? headings->items[0] : NULL;
}

/* Where no signature is stated, the problem's starter has those that its adapter calls. */
static vector *needed_headings(const solution_plan *plan, const language *spoken) {
    vector *needed = vector_new();
    const char *stated = signature_for(plan->rules, plan->asked, spoken);
    if (stated && heading_of(stated))
        vector_add(needed, heading_of(stated));
    const named_file *adapter = stated ? NULL : adapter_for(plan->rules, spoken);
    const vector *given = definitions_in(plan->rules->folder->files, "starter/", spoken);
    for (size_t i = 0; adapter && i < given->count; i++) {
        const definition *one = given->items[i];
        if (matches(text_format("\\b%s\\b", one->head.name), adapter->text->str))
            vector_add(needed, &one->head);
    }
    return needed;
}

/* ---- What goes wrong in silence ---- */

/* A compiler of C takes any pointer for any other. NULL if the type is not known. */
static const char *shape_in_c(const char *parameter) {
    size_t depth = 0;
    for (const char *at = parameter; *at; at++)
        depth += *at == '*' || *at == '[';
    if (matches("\\bchar\\b", parameter))
        return matches("[\\])]\\s*\\[", parameter) ? "rows" : text_format("char %zu", depth);
    return matches("\\b(int|long|unsigned|size_t)\\b", parameter) ? text_format("int %zu", depth)
                                                                  : NULL;
}

/* The roles that the names of the first three parameters tell, or NULL if one tells none. */
static const char *roles_in(const heading *head) {
    static const char *const roles[] = {"(?i)\\b(begin|start|source|from)(_?word|_?gene)?\\b",
                                        "(?i)\\b(target|end|goal|to)(_?word|_?gene)?\\b",
                                        "(?i)\\b(words|word_?list|bank|dictionary)\\b"};
    char *found = text_repeat('?', G_N_ELEMENTS(roles));
    for (size_t role = 0; role < G_N_ELEMENTS(roles); role++)
        for (size_t i = 0; i < MIN(head->parameters->count, G_N_ELEMENTS(roles)); i++)
            if (matches(roles[role], head->parameters->items[i]))
                found[role] = (char)('0' + i);
    return strchr(found, '?') ? NULL : found;
}

static bool differ(const char *one, const char *other) {
    return one && other && !same_text(one, other);
}

static bool misfits(const heading *found, const heading *needed, bool is_c) {
    const vector *has = found->parameters, *wants = needed->parameters;
    /* A function of C or JavaScript that declares no parameters takes any. */
    if (has->count == 0 || matches("^\\*|\\.\\.\\.", has->items[has->count - 1]))
        return false;
    if (has->count < wants->count || (is_c && has->count > wants->count))
        return true;
    /* LeetCode once had the pointers for the answer's sizes the other way round. */
    for (size_t i = 0; is_c && i < wants->count; i++)
        if (differ(shape_in_c(has->items[i]), shape_in_c(wants->items[i])) &&
            !matches("\\bint\\s*\\*", wants->items[i]))
            return true;
    return differ(roles_in(found), roles_in(needed));
}

/* ---- The message ---- */

static vector *named(const vector *definitions, const char *pattern) {
    vector *found = vector_new();
    for (size_t i = 0; i < definitions->count; i++)
        if (matches(pattern, ((const definition *)definitions->items[i])->head.name))
            vector_add(found, definitions->items[i]);
    return found;
}

/* Those that the student may have meant for `needed`. */
static vector *likeliest(const vector *definitions, const heading *needed) {
    vector *found = named(definitions, text_format("(?i)^%s$", needed->name));
    for (size_t i = 0, has_name = found->count; !has_name && i < definitions->count; i++) {
        const definition *one = definitions->items[i];
        if (one->head.parameters->count == needed->parameters->count)
            vector_add(found, one);
    }
    return found;
}

static const char *needed_line(const heading *needed, const part *asked, const language *spoken) {
    if (!spoken->calls_named_class || !asked->function)
        return text_format(_("needed: %s"), needed->text);
    return asked->owner ? text_format(_("needed: %s, as a public method of the class %s"),
                                      needed->text, asked->owner)
                        : text_format(_("needed: %s, outside any class"), needed->text);
}

static verdict *refusal(vector *lines, const vector *found) {
    for (size_t i = 0; i < MIN(found->count, MOST_FOUND); i++)
        vector_add(lines, text_format(_("found:  %.300s"),
                                      ((const definition *)found->items[i])->head.text));
    if (found->count == 0)
        vector_add(lines, _("found:  no such function"));
    verdict *result = verdict_new(VERDICT_BUILD_ERROR, shown_safely(text_join(lines, "\n"), true));
    const definition *first = found->count ? found->items[0] : NULL;
    if (first)
        result->location = (source_place){first->file, first->head.line};
    return result;
}

static bool could_not_call(const verdict *result, const language *spoken, const heading *needed) {
    const char *error = result->example ? result->failure->run.given.shown : result->explanation;
    return spoken->cannot_call && result->kind != VERDICT_WRONG &&
           matches(text_replace(spoken->cannot_call, "{function}", needed->name), error);
}

static bool is_to_blame(const verdict *result, const solution_plan *plan, const heading *needed,
                        const vector *definitions) {
    const language *spoken = language_of_submission(plan->work, plan->rules);
    const vector *found = named(definitions, text_format("^%s$", needed->name));
    bool all_misfit = found->count > 0, is_as_given = false;
    for (size_t i = 0; i < found->count; i++) {
        const heading *head = &((const definition *)found->items[i])->head;
        all_misfit = all_misfit && misfits(head, needed, same_text(spoken->name, "c"));
        is_as_given |=
            same_text(text_replace(head->text, " ", ""), text_replace(needed->text, " ", ""));
    }
    /* An adapter may call several functions, and may itself be at fault. */
    return (all_misfit && result->kind != VERDICT_BUILD_ERROR) ||
           (could_not_call(result, spoken, needed) && (plan->asked->function || !is_as_given));
}

verdict *wrong_signature(const verdict *result, const solution_plan *plan) {
    const language *spoken = language_of_submission(plan->work, plan->rules);
    bool fails = result->kind == VERDICT_BUILD_ERROR ||
                 (result->example && !result->only_slow && !is_right(result->failure));
    if (!fails || !spoken || is_program(plan->asked) || is_lab(plan->rules))
        return NULL;
    const vector *needed = needed_headings(plan, spoken),
                 *definitions = definitions_in(plan->work->files, "", spoken);
    vector *lines = vector_new(), *found = vector_new();
    for (size_t i = 0; i < needed->count; i++) {
        if (is_to_blame(result, plan, needed->items[i], definitions)) {
            vector_add(lines, needed_line(needed->items[i], plan->asked, spoken));
            vector_add_all(found, likeliest(definitions, needed->items[i]));
        }
    }
    if (lines->count == 0)
        return NULL;
    vector_insert(lines, 0, _("The function does not have the signature that the problem needs."));
    verdict *refused = refusal(lines, found);
    refused->cause = "wrong-signature";
    return refused;
}

verdict *no_known_function(const submission *work) {
    const language *spoken = language_of(work->main);
    vector *lines = vector_new(), *found = vector_new();
    vector_add(lines, text_format(
                          _("the file defines none of %s; use --problem to choose another problem"),
                          detected_functions()));
    const problem *each;
    for (size_t i = 0; (each = built_in_problem_at(i)) && each->folder->detection_rank; i++) {
        const char *stated = signature_for(each, part_at(each, 0), spoken);
        const heading *needed = stated ? heading_of(stated) : NULL;
        if (needed && found->count == 0)
            found = likeliest(definitions_in(work->files, "", spoken), needed);
        if (needed && found->count > 0)
            vector_add(lines, needed_line(needed, part_at(each, 0), spoken));
    }
    return found->count ? refusal(lines, found) : verdict_new(VERDICT_BUILD_ERROR, lines->items[0]);
}

void note_second_definition(verdict *result, const solution_plan *plan) {
    const language *spoken = language_of_submission(plan->work, plan->rules);
    const char *function = plan->asked->function;
    if (!result->example || !spoken || !spoken->runs_top_level || !function)
        return;
    g_autoptr(GString) source = main_source(plan->work, NULL);
    const char *text = source ? source->str : "";
    const vector *headings = headings_in(text), *lines = text_split(text, "\n");
    int first = 0, last = 0;
    for (size_t i = 0; i < headings->count; i++) {
        const heading *one = headings->items[i];
        if (same_text(one->name, function) && matches("^\\w", lines->items[one->line - 1])) {
            last = one->line;
            first = first ? first : last;
        }
    }
    if (first != last)
        vector_insert(
            result->notes, 0,
            text_format(_("The file defines %s at line %d, and again at line %d. Only the "
                          "last definition is called."),
                        function, first, last));
}
