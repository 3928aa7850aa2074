/* Tells the page's build what the program knows, so that no problem or language is described twice.
 *   describe rules   the problems that the page checks, as C
 *   describe facts   those problems and all the languages, with their files, as JSON */
#include "check/languages/languages.h"
#include "check/problem/catalog.h"
#include "support/json.h"

#include <stdio.h>

/* The page calls one function in one file, and has no word list of a course. */
static bool suits_the_page(const problem *rules) {
    return rules->folder->detection_rank || is_lab(rules);
}

static const char *literal(const char *text) {
    return text ? text_format("\"%s\"", text) : "NULL";
}

static void print_part(const part *asked) {
    printf("&(part){.name = %s, .answer = %d, .answer_case = %d, .function = %s,\n"
           ".search = %d, .none = (const char *[]){",
           literal(asked->name), asked->answer, asked->answer_case, literal(asked->function),
           asked->search);
    for (const char *const *each = asked->none; *each; each++)
        printf("%s, ", literal(*each));
    puts("NULL}},");
}

static void print_rules(const problem *rules) {
    printf("{.name = %s, .list_size = {%zu, %zu}, .word_length = {%zu, %zu}, .alphabet = %s,\n"
           ".unlisted_begin = %d, .unlisted_target = %d, .equal_ends = %d, .unequal_ends = %d,\n"
           ".unconnected_ends = %d, .in_capitals = %d, .time_limit = %g, .pairs = &(vector){0},\n"
           ".parts = &(vector){.count = %zu, .items = (void *[]){\n",
           literal(rules->name), rules->list_size.least, rules->list_size.most,
           rules->word_length.least, rules->word_length.most, literal(rules->alphabet),
           rules->unlisted_begin, rules->unlisted_target, rules->equal_ends, rules->unequal_ends,
           rules->unconnected_ends, rules->in_capitals, rules->time_limit, rules->parts->count);
    for (size_t i = 0; i < rules->parts->count; i++)
        print_part(part_at(rules, i));
    puts("}}},");
}

static bool runs_in_the_page(const char *file) {
    return g_regex_match_simple("\\.(c?js|py)$", file, 0, 0) &&
           !g_regex_match_simple("^(solutions/|starter/(?!searches\\.)|sift\\.|self_test\\.)", file,
                                 0, 0);
}

static json_t *files_to_json(const file_set *files) {
    json_t *object = json_object();
    for (size_t i = 0; i < files->len; i++)
        if (runs_in_the_page(file_at(files, i)->name))
            json_object_set_new(object, file_at(files, i)->name,
                                json_text(file_at(files, i)->text->str));
    return object;
}

static json_t *problem_to_json(const problem *rules) {
    const part *first = part_at(rules, 0);
    json_t *searches = json_array();
    for (size_t i = 0; is_lab(rules) && i < rules->parts->count; i++)
        json_array_append_new(searches, json_text(part_at(rules, i)->name));
    return json_pack("{ss ss ss? ss? sb so so}", "name", rules->name, "function", first->function,
                     "owner", first->owner, "prelude", rules->folder->prelude, "wantsNumber",
                     wants_number(first), "searches", searches, "files",
                     files_to_json(rules->folder->files));
}

static json_t *language_to_json(const language *spoken) {
    return json_pack("{ss so ss? ss? ss? so}", "name", spoken->name, "extensions",
                     json_words(spoken->extensions, g_strv_length((char **)spoken->extensions)),
                     "looksLike", spoken->looks_like, "missingLibrary", spoken->missing_library,
                     "deeperRecursion", spoken->deeper_recursion, "files",
                     files_to_json(spoken->files));
}

int main(int count, char **arguments) {
    bool as_c = count == 2 && same_text(arguments[1], "rules");
    json_t *problems = json_array(), *languages = json_array();
    if (as_c)
        puts("#include \"browser/wasm/host.h\"\nconst problem page_problems[] = {");
    for (size_t i = 0; built_in_problem_at(i); i++) {
        const problem *rules = built_in_problem_at(i);
        if (suits_the_page(rules) && as_c)
            print_rules(rules);
        if (suits_the_page(rules))
            json_array_append_new(problems, problem_to_json(rules));
    }
    for (size_t i = 0; language_at(i); i++)
        json_array_append_new(languages, language_to_json(language_at(i)));
    if (as_c)
        puts("};");
    else
        print_json_line(json_pack("{so so}", "problems", problems, "languages", languages));
    return 0;
}
