#include "check/problem/catalog.h"

#include "check/languages/languages.h"
#include "support/console.h"
#include "words/text.h"

static problem *read_problem(const char *name, file_set *files, GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    while (language_at(names->len))
        g_ptr_array_add(names, (void *)language_at(names->len)->name);
    g_ptr_array_add(names, NULL);
    return problem_read(name, files, (const char *const *)names->pdata, error);
}

static int by_rank(const void *a, const void *b) {
    unsigned left = (unsigned)(*(problem *const *)a)->detection_rank - 1,
             right = (unsigned)(*(problem *const *)b)->detection_rank - 1;
    return (left > right) - (left < right);
}

const problem *built_in_problem_at(size_t number) {
    static GPtrArray *problems;
    if (!problems) {
        problems = g_ptr_array_new();
        g_autoptr(file_set) all = built_in_files("problems/");
        g_auto(GStrv) names = folders_in(all);
        for (char **name = names; *name; name++) {
            g_autofree char *folder = g_strconcat("problems/", *name, "/", NULL);
            g_autoptr(GError) error = NULL;
            problem *read = read_problem(*name, built_in_files(folder), &error);
            if (!read)
                fail("%s", error->message);
            read->built_in = true;
            g_ptr_array_add(problems, read);
        }
        g_ptr_array_sort(problems, by_rank);
    }
    return number < problems->len ? problems->pdata[number] : NULL;
}

const problem *built_in_problem(const char *name) {
    const problem *each;
    for (size_t i = 0; (each = built_in_problem_at(i)); i++)
        if (g_ascii_strcasecmp(name, each->name) == 0 || g_strv_contains(each->aliases, name))
            break;
    return each;
}

const problem *problem_open(const char *name, GError **error) {
    static GPtrArray *opened;
    if (built_in_problem(name))
        return built_in_problem(name);
    g_autofree char *folder =
        g_str_equal(base_name(name), PROBLEM_FILE) ? g_path_get_dirname(name) : g_strdup(name);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        g_autoptr(GString) names = g_string_new(NULL);
        for (size_t i = 0; built_in_problem_at(i); i++)
            g_string_append_printf(names, "%s, ", built_in_problem_at(i)->name);
        refuse(error, "unknown problem \"%s\"; choose from %sor name a problem's folder", name,
               names->str);
        return NULL;
    }
    g_autofree char *description = g_build_filename(folder, PROBLEM_FILE, NULL);
    file_set *files = g_file_test(description, G_FILE_TEST_EXISTS)
                          ? read_folder(folder, NULL, NULL, error)
                          : file_set_new();
    if (!files) {
        g_prefix_error(error, "%s: ", folder);
        return NULL;
    }
    /* A folder that is called like a built-in problem must stay a path in replay commands. */
    g_autofree char *path = g_strconcat(built_in_problem(folder) ? "./" : "", folder, NULL);
    problem *read = read_problem(path, files, error);
    if (!opened)
        opened = g_ptr_array_new();
    g_ptr_array_add(opened, read);
    return read;
}

/* How often the function's name is followed by `rest`, outside comments. C# capitalizes it. */
static size_t count_mentions(const char *source, const problem *rules, const char *rest) {
    const char *function = part_at(rules, 0)->function;
    g_autofree char *pattern =
        g_strdup_printf("(?://[^\\n]*|#[^\\n]*|/\\*.*?\\*/"
                        "|\"\"\".*?\"\"\"|'{3}.*?'{3})(*SKIP)(*FAIL)|\\b(?:%s|(?<=int )%c%s)\\s*%s",
                        function, g_ascii_toupper(*function), function + 1, rest);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    size_t count = 0;
    for (g_regex_match(regex, source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        count++;
    return count;
}

/* A variable may have a function's name, so one with three or more parameters comes first. */
#define WITH_PARAMETERS "((:[^=\\n]*)?=\\s*(function\\s*\\w*\\s*)?)?\\([^(),]*,[^(),]*,[^()]*\\)"
#define IN_ANY_FORM "[(=]"

GPtrArray *problems_defined_in(const char *source) {
    GPtrArray *found = g_ptr_array_new();
    const char *const forms[] = {WITH_PARAMETERS, IN_ANY_FORM};
    for (size_t form = 0; form < G_N_ELEMENTS(forms) && found->len == 0; form++) {
        const problem *each;
        for (size_t i = 0; (each = built_in_problem_at(i)) && each->detection_rank; i++) {
            size_t mentions = count_mentions(source, each, forms[form]);
            /* To list all ladders, many first find their length. That is not a second solution. */
            bool is_helper =
                found->len > 0 && mentions > 1 && !wants_number(part_at(found->pdata[0], 0));
            if (mentions > 0 && !is_helper)
                g_ptr_array_add(found, (void *)each);
        }
    }
    return found;
}

char *detected_functions(void) {
    GString *list = g_string_new(NULL);
    const problem *each;
    for (size_t i = 0; (each = built_in_problem_at(i)) && each->detection_rank; i++)
        g_string_append_printf(list, "%s%s() for %s", i ? ", " : "", part_at(each, 0)->function,
                               each->name);
    return g_string_free(list, FALSE);
}
