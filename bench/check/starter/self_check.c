#include "check/starter/self_check.h"

#include "check/core/lab/cases.h"
#include "check/core/lab/graph.h"
#include "check/problem/catalog.h"
#include "support/console.h"
#include "wordladder.h"

#define ON_WINDOWS "\nOn Windows, "

typedef struct {
    const char *language, *own_file, *other_files;
    const char *build, *run, *toolchain, *windows;
} lab_kit;

/* "a>b" is the file a, saved as b. */
static const lab_kit kits[] = {
    {"c", "searches.c", "starter/check.c>check.c supplied/lab.h>lab.h",
     "cc -std=c99 *.c -o check && ", "./check", "a C compiler",
     ON_WINDOWS "run `gcc -std=c99 *.c -o check`, and then `.\\check`."},
    {"c++", "searches.cpp", "starter/check.c>check.cpp supplied/lab.h>lab.h",
     "c++ -std=c++17 *.cpp -o check && ", "./check", "a C++ compiler",
     ON_WINDOWS "run `g++ -std=c++17 *.cpp -o check`, and then `.\\check`."},
    {"java", "Searches.java", "starter/Check.java>Check.java starter/Lab.java>Lab.java",
     "javac *.java && ", "java Check", "the JDK", ON_WINDOWS "run the two commands one by one."},
    {"javascript", "searches.js", "starter/check.js>check.js", "", "node check.js", "Node", ""},
    {"python", "searches.py", "starter/check.py>check.py starter/lab.py>lab.py", "",
     "python3 check.py", "Python", ON_WINDOWS "type `py` in place of `python3`."},
};

static const lab_kit *kit_for(const language *spoken) {
    for (size_t i = 0; i < G_N_ELEMENTS(kits); i++)
        if (same_text(kits[i].language, spoken->name))
            return &kits[i];
    return NULL;
}

const char *self_check_command(const language *spoken) {
    return text_format("%s%s", kit_for(spoken)->build, kit_for(spoken)->run);
}

static const char *built_in_text(const char *name) {
    return file_set_find(built_in_problem("lab")->folder->files, name)->text->str;
}

/* A course may edit the student's file and the handout. */
static const char *course_text(const problem *rules, const char *name) {
    const named_file *own = file_set_find(rules->folder->files, name);
    return own ? own->text->str : built_in_text(name);
}

static uint64_t expanded_by_ours(const char *solver, const puzzle *input) {
    wl_dictionary *dictionary;
    wl_index *index;
    wl_search *search;
    wl_result result;
    require(wl_dictionary_new(&dictionary, (const char *const *)input->words->items,
                              input->words->count, strlen(input->begin)));
    require(wl_index_new(&index, dictionary, NULL));
    require(wl_search_new(&search, index));
    require(
        wl_solve(search, input->begin, input->target, &(wl_options){.solver = solver}, &result));
    wl_search_free(search);
    wl_index_free(index);
    wl_dictionary_free(dictionary);
    return result.expanded;
}

/* "BEGIN TARGET WORD...=ANSWER". The answers are worked out here, so that the self-check holds no
 * search for a student to copy. */
static char *case_line(const problem *lab, const puzzle *input) {
    vector *words = vector_new(), *ladder = puzzle_ladder(lab, input);
    vector_add(words, input->begin);
    vector_add(words, input->target);
    for (size_t i = 0; i < input->words->count; i++)
        if (text_place(words, input->words->items[i]) == words->count)
            vector_add(words, input->words->items[i]);
    return text_format("%s=%s", text_join(words, " "),
                       ladder
                           ? text_format("%zu (%s)", ladder->count - 1, text_join(ladder, " -> "))
                           : "-1 (no ladder)");
}

static int shorter_first(const void *a, const void *b) {
    const char *left = *(char *const *)a, *right = *(char *const *)b;
    int longer = (int)strcspn(left, "=") - (int)strcspn(right, "=");
    return longer ? longer : strcmp(left, right);
}

static bool asks_for(const problem *rules, const char *name) {
    for (size_t i = 0; i < rules->parts->count; i++)
        if (same_text(part_at(rules, i)->name, name))
            return true;
    return false;
}

/* The heading has our counts on the last case, or 0 for a part that the course leaves out. The
 * others are in order of size, so the first that fails is a small one. */
static GString *self_check_cases(const problem *rules) {
    const problem *lab = built_in_problem("lab");
    const puzzle *shown =
        puzzle_of("", "cold", "warm", text_runs(built_in_text("starter/words.txt"), SMALL_LETTERS));
    GString *text = g_string_new("format 1, ours");
    for (size_t i = 0; i < lab->parts->count; i++) {
        const char *name = part_at(lab, i)->name;
        g_string_append_printf(text, " %" G_GUINT64_FORMAT,
                               asks_for(rules, name) ? expanded_by_ours(name, shown) : 0);
    }
    const vector *cases = cases_for_part(lab, &(part){.search = BACKTRACKING}, 0).small;
    vector *lines = vector_new();
    for (size_t i = 0; i < cases->count; i++)
        if (text_place(lines, case_line(lab, cases->items[i])) == lines->count)
            vector_add(lines, case_line(lab, cases->items[i]));
    qsort(lines->items, lines->count, sizeof *lines->items, shorter_first);
    g_string_append_printf(text, "\n%s\n%s\n", text_join(lines, "\n"), case_line(lab, shown));
    return text;
}

static GString *handout(const problem *rules, const language *spoken, const char *problem_name) {
    const lab_kit *kit = kit_for(spoken);
    const char *const blanks[][2] = {
        {"{file}", kit->own_file},
        {"{check}", self_check_command(spoken)},
        {"{run}", kit->run},
        {"{toolchain}", kit->toolchain},
        {"{windows}", kit->windows},
        {"{problem}", problem_name},
        {"{sizes}", *spoken->headers ? "\nGive your arrays `word_count()` places." : ""}};
    GString *text = g_string_new(course_text(rules, "starter/README.md"));
    for (size_t i = 0; i < G_N_ELEMENTS(blanks); i++)
        g_string_replace(text, blanks[i][0], blanks[i][1], 0);
    return text;
}

const char *add_lab_starter(file_set *into, const problem *rules, const language *spoken,
                            const char *problem_name) {
    const lab_kit *kit = kit_for(spoken);
    if (!kit)
        return NULL;
    const vector *others = text_split(kit->other_files, " ");
    for (size_t i = 0; i < others->count; i++) {
        const vector *names = text_split(others->items[i], ">");
        file_set_put(into, names->items[1], g_string_new(built_in_text(names->items[0])));
    }
    file_set_put(into, kit->own_file,
                 g_string_new(course_text(rules, text_format("starter/%s", kit->own_file))));
    file_set_put(into, "words.txt", g_string_new(built_in_text("starter/words.txt")));
    file_set_put(into, "cases.txt", self_check_cases(rules));
    file_set_put(into, "README.md", handout(rules, spoken, problem_name));
    return kit->own_file;
}
