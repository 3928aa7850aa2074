#include "check/source/clues.h"

#include "check/problem/catalog.h"

#define SKIP_COMMENTS "(?://[^\\n]*|#[^\\n]*|/\\*[\\s\\S]*?\\*/)(*SKIP)(*FAIL)|"

/* Both take the name as a pattern. A body tells a definition from a call or a prototype. */
#define AFTER_KEYWORD "\\b(?:class|struct|interface|enum|record|def|function|func|fun|fn)\\s+%s\\b"
#define BEFORE_BODY "\\b%s\\s*\\([^;{}()]*\\)[\\w\\s,.]*(?:\\{|=>)"

G_GNUC_PRINTF(2, 3)
static bool holds(const char *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *pattern = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0);
}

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
                 SKIP_COMMENTS AFTER_KEYWORD "|" BEFORE_BODY
                                             "|\\b%s\\s*(?::[^=\\n]*)?=\\s*(?:function|lambda|\\()",
                 name, name, name);
}

static bool defines_function_of(const char *text, const problem *rules) {
    const char *name = part_at(rules, 0)->function;
    if (is_program(part_at(rules, 0)))
        return defines(text, "[Mm]ain") || holds(text, "__main__|\\binput\\(|\\bstdin\\b");
    g_autofree char *either_case = name ? g_strdup_printf("(?i:%c)%s", *name, name + 1) : NULL;
    return name && defines(text, either_case);
}

bool defines_the_entry(const char *text, const problem *rules) {
    if (rules)
        return defines_function_of(text, rules);
    for (size_t i = 0; (rules = built_in_problem_at(i)) && rules->detection_rank; i++)
        if (defines_function_of(text, rules))
            return true;
    return false;
}

static bool has_syntax_of(const char *text, const language *spoken) {
    return spoken->looks_like && holds(text, "%s", spoken->looks_like);
}

const language *language_by_syntax(const char *text, const problem *rules) {
    const language *found = NULL, *each;
    for (size_t i = 0; (each = language_at(i)); i++) {
        if (!has_syntax_of(text, each) ||
            (rules && *rules->languages && !g_strv_contains(rules->languages, each->name)))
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
static GPtrArray *outermost_names(const char *text) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *pattern = g_strdup_printf(
        "^(?=\\w)[^(){}=\\n]*?(?|" AFTER_KEYWORD "|" BEFORE_BODY ")", "(\\w+)", "(\\w+)");
    g_autoptr(GRegex) outermost = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(outermost, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(names, g_match_info_fetch(match, 1));
    return names;
}

bool share_a_definition(const char *text, const char *other) {
    g_autoptr(GPtrArray) names = outermost_names(text), others = outermost_names(other);
    for (size_t i = 0; i < names->len; i++)
        if (!g_str_equal(names->pdata[i], "main") &&
            g_ptr_array_find_with_equal_func(others, names->pdata[i], g_str_equal, NULL))
            return true;
    return false;
}

bool depends_on(const char *text, const named_file *file) {
    if (imports(text, file->name))
        return true;
    g_autoptr(GPtrArray) names = outermost_names(file->text->str);
    for (size_t i = 0; i < names->len; i++)
        if (holds(text, SKIP_COMMENTS "(?<![.\\w])%s\\b", (char *)names->pdata[i]) &&
            !defines(text, names->pdata[i]))
            return true;
    return false;
}
