#include "check/source/scanning.h"

#include "check/problem/catalog.h"
#include "support/text.h"
#include "words/source.h"

/* Both take the name as a pattern. A body tells a definition from a call or a prototype. */
#define AFTER_KEYWORD "\\b(?:class|struct|interface|enum|record|def|function|func|fun|fn)\\s+%s\\b"
#define BEFORE_BODY "\\b%s\\s*\\([^;{}()]*\\)[\\w\\s,.]*(?:\\{|=>)"

/* What the first group of the pattern captures, for each match. */
static vector *matches_of(const char *text, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    vector *found = vector_new();
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *captured = g_match_info_fetch(match, 1);
        vector_add(found, text_copy(captured));
    }
    return found;
}

char *text_without(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, ON_BYTES | G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *rest = g_regex_replace_literal(regex, text, -1, 0, "", 0, NULL);
    return text_copy(rest);
}

#define holds(text, ...) g_regex_match_simple(text_format(__VA_ARGS__), text, G_REGEX_MULTILINE, 0)

bool looks_like_a_test(const char *name) {
    return holds(name, "(?i:(^|/)(g?tests?|testing|spec|__tests__)/)") ||
           holds(base_name(name), "^[Tt]est(?![a-z]{2})|^conftest\\.|[_.-](tests?|spec)\\.|"
                                  "Test(s|er)?\\.|^(catch|doctest)\\.h");
}

bool looks_like_a_draft(const char *name) {
    return holds(name, "(?i)(?<![a-z])(old|earlier|backup|bak|copy|draft|scratch|starter|template|"
                       "skeleton|tmp|temp)(?![a-z])|복사본");
}

bool looks_like_the_solution(const char *name) {
    return holds(base_name(name), "(?i)solution|ladder|final|최종");
}

static bool defines(const char *text, const char *name) {
    return holds(text,
                 OUTSIDE_COMMENTS_AND_STRINGS AFTER_KEYWORD
                 "|" BEFORE_BODY "|\\b%s\\s*(?::[^=\\n]*)?=\\s*(?:function|lambda|\\()",
                 name, name, name);
}

/* bfs_level is bfsLevel in Java and JavaScript. */
static bool defines_a_search(const char *text, const problem *lab) {
    for (size_t i = 0; i < lab->parts->count; i++)
        if (defines(text,
                    text_format("(?i:%s)", text_replace(part_at(lab, i)->function, "_", "_?"))))
            return true;
    return false;
}

static bool defines_function_of(const char *text, const problem *rules) {
    if (is_lab(rules))
        return defines_a_search(text, rules);
    const char *name = part_at(rules, 0)->function;
    if (is_program(part_at(rules, 0)))
        return defines(text, "[Mm]ain") || holds(text, "__main__|\\binput\\(|\\bstdin\\b");
    g_autofree char *either_case = name ? g_strdup_printf("(?i:%c)%s", *name, name + 1) : NULL;
    return name && defines(text, either_case);
}

bool defines_the_entry(const char *text, const problem *rules) {
    if (rules)
        return defines_function_of(text, rules);
    for (size_t i = 0; (rules = built_in_problem_at(i)) && rules->folder->detection_rank; i++)
        if (defines_function_of(text, rules))
            return true;
    return defines_a_search(text, built_in_problem("lab"));
}

/* A variable may have a function's name, so one with three or more parameters comes first. */
#define WITH_PARAMETERS "((:[^=\\n]*)?=\\s*(function\\s*\\w*\\s*)?)?\\([^(),]*,[^(),]*,[^()]*\\)"
#define IN_ANY_FORM "[(=]"

/* How often the function's name is followed by `rest`. C# capitalizes it. */
static size_t count_mentions(const char *text, const char *function, const char *rest) {
    return matches_of(text, text_format(OUTSIDE_COMMENTS_AND_STRINGS "\\b(%s|(?<=int )%c%s)\\s*%s",
                                        function, g_ascii_toupper(*function), function + 1, rest))
        ->count;
}

vector *problems_defined_in(const char *text) {
    vector *found = vector_new();
    const char *const forms[] = {WITH_PARAMETERS, IN_ANY_FORM};
    for (size_t form = 0; form < G_N_ELEMENTS(forms) && found->count == 0; form++) {
        const problem *each;
        for (size_t i = 0; (each = built_in_problem_at(i)) && each->folder->detection_rank; i++) {
            size_t mentions = count_mentions(text, part_at(each, 0)->function, forms[form]);
            /* To list all ladders, many first find their length. That is not a second solution. */
            bool is_helper =
                found->count > 0 && mentions > 1 && !wants_number(part_at(found->items[0], 0));
            if (mentions > 0 && !is_helper)
                vector_add(found, each);
        }
    }
    if (found->count == 0 && defines_a_search(text, built_in_problem("lab")))
        vector_add(found, built_in_problem("lab"));
    return found;
}

const char *detected_functions(void) {
    vector *all = vector_new();
    for (const problem *each;
         (each = built_in_problem_at(all->count)) && each->folder->detection_rank;)
        vector_add(all, text_format("%s() for %s", part_at(each, 0)->function, each->name));
    return text_join(all, ", ");
}

/* Its brackets may run over any number of lines. */
#define TEST_CALL                                                                                  \
    "^(?!(?:def|function|async|export|if|for)\\b)(?=\\w).*?\\b%s *(\\((?:[^()]++|(?1))*\\)).*"

static gboolean keep_only_lines(const GMatchInfo *match, GString *result, void *first_line) {
    if (*(int *)first_line == 0)
        *(int *)first_line = (int)text_split(result->str, "\n")->count;
    g_autofree char *call = g_match_info_fetch(match, 0);
    g_string_append(result, text_repeat('\n', text_split(call, "\n")->count - 1));
    return FALSE;
}

char *blank_test_calls(const char *text, const char *function, int *line) {
    g_autoptr(GRegex) call =
        g_regex_new(text_format(TEST_CALL, function), ON_BYTES | G_REGEX_MULTILINE, 0, NULL);
    *line = 0;
    g_autofree char *bare = g_regex_replace_eval(call, text, -1, 0, 0, keep_only_lines, line, NULL);
    return *line ? g_steal_pointer(&bare) : NULL;
}

static bool has_syntax_of(const char *text, const language *spoken) {
    return spoken->looks_like && holds(text, "%s", spoken->looks_like);
}

const language *language_by_syntax(const char *text, const problem *rules) {
    const language *found = NULL, *each;
    for (size_t i = 0; (each = language_at(i)); i++) {
        if (!has_syntax_of(text, each) || (rules && *rules->folder->languages &&
                                           !g_strv_contains(rules->folder->languages, each->name)))
            continue;
        if (found)
            return NULL;
        found = each;
    }
    return found;
}

bool looks_like_code(const char *text, const problem *rules) {
    for (size_t i = 0; language_at(i); i++)
        if (has_syntax_of(text, language_at(i)))
            return true;
    return defines_the_entry(text, rules);
}

vector *included_files(const char *text) {
    return matches_of(text, "^[ \\t]*#[ \\t]*include[ \\t]*\"([^\"\\n]+)\"");
}

bool imports(const char *text, const char *name) {
    const char *base = base_name(name);
    g_autofree char *stem = g_strndup(base, strcspn(base, ".")), *folder = g_path_get_dirname(name);
    bool is_package = g_str_equal(stem, "__init__") || g_str_equal(stem, "index");
    g_autofree char *module = g_regex_escape_string(is_package ? base_name(folder) : stem, -1);
    return holds(text,
                 "(?:\\b(?:import|from|require)\\b(?! java)|#\\s*include\\s*\").*(?<!\\w)%s(?!\\w)",
                 module);
}

/* The names of its functions and classes, but not of what is inside them. */
static vector *outermost_names(const char *text) {
    return matches_of(text,
                      text_format("^(?=\\w)[^(){}=\\n]*?(?|" AFTER_KEYWORD "|" BEFORE_BODY ")",
                                  "(\\w+)", "(\\w+)"));
}

bool share_a_definition(const char *text, const char *other) {
    IN_NEW_REGION;
    const vector *names = outermost_names(text), *others = outermost_names(other);
    for (size_t i = 0; i < names->count; i++)
        if (!same_text(names->items[i], "main") &&
            text_place(others, names->items[i]) < others->count)
            return true;
    return false;
}

bool depends_on(const char *text, const named_file *file) {
    IN_NEW_REGION;
    const vector *names = outermost_names(file->text->str);
    for (size_t i = 0; i < names->count; i++)
        if (holds(text, OUTSIDE_COMMENTS "(?<![.\\w])%s\\b", (char *)names->items[i]) &&
            !defines(text, names->items[i]))
            return true;
    return imports(text, file->name);
}
