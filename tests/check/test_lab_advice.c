/* Causes, lines and edits for each part of the lab. */
#include "check/core/explain/lab_advice.h"
#include "check/core/lab/cases.h"
#include "check/fix/edits.h"
#include "check/fix/proof.h"
#include "check/problem/catalog.h"
#include "harness/shell.h"

#include <math.h>

SHELL_SUITE(lab_advice);

#define RIGHT "\"$SRC/data/problems/lab/solutions/right\""

enum { LEVEL, PAIR, BACKTRACK, BIDIRECTIONAL };

static const part *lab_part(size_t number) {
    return part_at(built_in_problem("lab"), number);
}

Test(lab_advice, blames_no_neighbor_test_and_recommends_no_other_search) {
    size_t offered = 0;
    for (const cause *named = causes; named->id; named++) {
        const char *deep = sentence_for(named, lab_part(BACKTRACK)),
                   *wide = sentence_for(named, lab_part(PAIR));
        bool needs_a_long_list = deep && strstr(deep, "On a list this long");
        cr_expect(named->shown != IN_THE_NEIGHBORS || (!deep && !wide), "%s", named->id);
        cr_expect(!deep || needs_a_long_list ||
                      !g_regex_match_simple("(?i)breadth|level|the queue", deep, 0, 0),
                  "%s", deep);
        cr_expect(!wide || !strstr(wide, "backtrack"), "%s", wide);
        offered += deep && wide;
    }
    cr_expect_gt(offered, 30);
}

/* The numbers of the lines that some edit for that part changes first. */
static const char *edited_lines(const char *name, size_t number, const char *source) {
    rule_book book = rule_book_for(language_of(name), lab_part(number));
    char lines[] = "---------";
    for (size_t i = 0; i < book.rules->count; i++) {
        g_autoptr(GPtrArray) texts = apply_rule(&book, book.rules->items[i], source);
        for (size_t k = 0; k < texts->len; k++)
            if (strstr(texts->pdata[k], "8") && !strstr(source, "8"))
                lines[first_changed_line(source, texts->pdata[k])] = 'x';
    }
    return text_copy(lines + 1);
}

Test(lab_advice, edits_stay_in_the_parts_function_and_its_helpers) {
    const char *python = "def help(a):\n    return 7\ndef bfs_level(a, b):\n    return 7\n\n"
                         "def bfs_pair(a, b):\n    return help(7)\n",
               *java = "class Searches {\nstatic int help(int a) { return 7; }\n"
                       "static int bfsLevel(String a, String b)\n{ if (a == b) { } return 7; }\n\n"
                       "static int bfsPair(String a, String b) {\nreturn help(7); }\n}\n";
    cr_expect_str_eq(edited_lines("a.py", LEVEL, python), "---x----");
    cr_expect_str_eq(edited_lines("a.py", PAIR, python), "-x----x-");
    cr_expect_str_eq(edited_lines("a.java", LEVEL, java), "---x----");
    cr_expect_str_eq(edited_lines("a.java", PAIR, java), "-x----x-");
}

static proof_kind proof_of(const char *edit, size_t number, size_t kept) {
    g_auto(sandbox) box = {0};
    g_free(sandbox_open(&box));
    g_auto(submission) work = {.label = "s.c", .files = file_set_new(), .main = "s.c"};
    const problem *rules = built_in_problem("lab");
    vector *others = vector_new();
    vector_add(others, lab_part(kept));
    const patient sick = {{&work, rules, lab_part(number), {.box = &box}, 0}, "s.c", others};
    const case_set cases[PROOF_SEEDS] = {cases_for_part(rules, lab_part(number), 0),
                                         {vector_new(), vector_new()}};
    return prove(&sick, must("sed '%s' " RIGHT ".c", edit).out, cases, INFINITY).kind;
}

Test(lab_advice, a_proof_refutes_one_stopped_side_and_harm_to_a_right_part) {
    too_long_for_make_test();
    const char *breaks_pair = "s/taken.steps + 1;/taken.steps;/";
    cr_expect_eq(proof_of(breaks_pair, BIDIRECTIONAL, LEVEL), PROVEN);
    cr_expect_eq(proof_of(breaks_pair, BIDIRECTIONAL, PAIR), REFUTED);
    cr_expect_eq(proof_of("s/ahead <= behind/1/", BIDIRECTIONAL, LEVEL), REFUTED);
}

/* Plants slips in the right solution, and wants the parts' edits together to make it right. */
static const json_t *parts_after_slips(const char *extension, const char *slips) {
    only_in_test_all("patch, and the tools of every language");
    must("sed '%s' " RIGHT ".%s >s.%s", slips, extension, extension);
    const json_t *parts = json_object_get(
        json_line(sh("ladder check s.%s --problem lab --fix --fix-time 600 --json", extension)),
        "parts");
    for (size_t i = 0; i < json_array_size(parts); i++) {
        put_file("diff", text_at(json_array_get(parts, i), "fix"));
        must("patch -p1 <diff");
    }
    must("ladder check s.%s --problem lab --time-limit 20", extension);
    return parts;
}

Test(lab_advice, two_parts_in_python_get_a_cause_and_an_edit_each) {
    const json_t *parts = parts_after_slips("py", "s/popleft/pop/; /on_path.remove/d");
    expect_members(json_array_get(parts, PAIR), "{'cause': 'keeps-first-ladder'}");
    expect_members(json_array_get(parts, BACKTRACK),
                   "{'cause': 'marks-never-released', 'explanation': 'The search never unmarks a "
                   "visited word, so a long path blocks a shorter one. Unmark each word when you "
                   "backtrack.'}");
}

Test(lab_advice, a_slip_in_javascript) {
    expect_members(
        json_array_get(parts_after_slips("js", "s/return steps + 1/return steps/"), PAIR),
        "{'cause': 'one-too-few'}");
}

Test(lab_advice, a_slip_in_java) {
    expect_members(
        json_array_get(
            parts_after_slips("java", "s/return taken.getValue() + 1/return taken.getValue()/"),
            PAIR),
        "{'cause': 'one-too-few'}");
}

Test(lab_advice, a_slip_in_cpp) {
    expect_members(
        json_array_get(parts_after_slips("cpp", "s/best = rest + 1/best = rest + 2/"), BACKTRACK),
        "{'verdict': 'wrong'}");
}

Test(lab_advice, an_error_names_only_the_students_file) {
    only_in_test_all("python3 and javac");
    must("sed 's/neighbors(word)/neighbors(word + word)/' " RIGHT ".py >s.py; "
         "sed 's/Lab.neighbors(queue.remove())/Lab.neighbors(\"\")/' " RIGHT ".java >s.java");
    const char *const files[][2] = {{"s.py", "at: s.py:12"}, {"s.java", "at: s.java:9"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        ran result =
            sh("ladder check %s --problem lab --begin aaa --target aab -w aaa,aab", files[i][0]);
        expect_line(result, 1, files[i][1]);
        cr_expect(!g_regex_match_simple("(?i)lab\\.(py|java)|adapter", result.out, 0, 0), "%s",
                  result.out);
    }
}
