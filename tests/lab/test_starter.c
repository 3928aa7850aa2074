/* `ladder start`, and the self-check that it writes. */
#include "check/core/base/text.h"
#include "harness/shell.h"
#include "support/json.h"

SHELL_SUITE(starter);

#define RIGHT "\"$SRC/data/problems/lab/solutions/right\""

typedef struct {
    const char *language, *file, *check;
} kit;

static const kit in_c = {"c", "searches.c", "cc -std=c99 *.c -o check && ./check"};
static const kit others[] = {{"c++", "searches.cpp", "c++ -std=c++17 *.cpp -o check && ./check"},
                             {"java", "Searches.java", "javac *.java && java Check"},
                             {"javascript", "searches.js", "node check.js"},
                             {"python", "searches.py", "python3 check.py"}};

static const char *const passes =
    "bfs-level: passes 489 cases. From cold to warm it expands 18 words, and ours expands 18.\n"
    "bfs-pair: passes 489 cases. From cold to warm it expands 18 words, and ours expands 18.\n"
    "dfs-backtrack: passes 489 cases. From cold to warm it expands 143 words, and ours expands "
    "143.\nbfs-bidirectional: passes 489 cases. From cold to warm it expands 7 words, and ours "
    "expands 7.\n";

static void expect_a_working_starter(const kit *one) {
    must("rm -rf lab; ladder start lab --language '%s'; grep -qF -- '%s' lab/README.md",
         one->language, one->check);
    expect_output(sh("cd lab; %s", one->check), 1,
                  "bfs-level: not written yet\nbfs-pair: not written yet\n"
                  "dfs-backtrack: not written yet\nbfs-bidirectional: not written yet\n");
    must("cp " RIGHT "%s lab/%s", strchr(one->file, '.'), one->file);
    expect_output(sh("cd lab; %s", one->check), 0, passes);

    must("cd lab; %s record aaa abb aab aac", one->check);
    const json_t *saved = json_line(sh("tr -d '\\n' < lab/recording.json; echo"));
    expect_members(saved,
                   "{'format': 1, 'recording': 'wordladder', 'file': '%s', 'begin': 'aaa', "
                   "'target': 'abb', 'words': ['aaa', 'aab', 'aac', 'abb']}",
                   one->file);
    expect_members(json_array_get(json_object_get(saved, "searches"), 0),
                   "{'part': 'bfs-level', 'steps': 2, 'expanded': 2, 'calls': ['aaa', 'aab']}");
}

Test(starter, the_c_starter_checks_and_records) {
    expect_a_working_starter(&in_c);
}

Test(starter, so_do_the_others) {
    only_in_test_all("five toolchains");
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        expect_a_working_starter(&others[i]);
}

static const char *const faulty_c =
    "#include \"lab.h\"\n"
    "int seen[500], queue[500], steps[500];\n"
    "int bfs_level(int begin, int target) {\n"
    "    const int *list;\n"
    "    queue[0] = begin, seen[begin] = 1, steps[begin] = 0;\n"
    "    for (int head = 0, tail = 1; head < tail; head++)\n"
    "        for (int i = 0, n = neighbors(queue[head], &list); i < n; i++)\n"
    "            if (list[i] == target) return steps[queue[head]] + 1;\n"
    "            else if (!seen[list[i]]++) steps[queue[tail++] = list[i]] = steps[queue[head]] + "
    "1;\n"
    "    return NO_LADDER;\n"
    "}\n"
    "int bfs_pair(int begin, int target) { return 1; }\n"
    "int dfs_backtrack(int begin, int target) {\n"
    "    const int *list;\n"
    "    neighbors(begin, &list);\n"
    "    return 1 + dfs_backtrack(list[0], target);\n"
    "}\n"
    "int bfs_bidirectional(int begin, int target) { return *(volatile int *)0; }\n";

static const char *const faults_found =
    "bfs-level: wrong\n...  note:     asked the same thing twice, it gives two answers. ...\n"
    "bfs-pair: wrong\n"
    "  input:    aaa to abb through [aaa, aab, abb]\n"
    "  expected: 2 (aaa -> aab -> abb)\n"
    "  got:      1\n"
    "  to watch: add the arguments  record aaa abb aab\n"
    "dfs-backtrack: wrong\n...  got:      no answer after recursing 1000 calls deep\n...\n"
    "bfs-bidirectional: crash\n...The check stops here.\n";

Test(starter, a_wrong_search_gets_a_small_input) {
    must("ladder start lab");
    put_file("lab/searches.c", faulty_c);
    expect_output(sh("cd lab; %s", in_c.check), 1, faults_found);
}

Test(starter, the_others_show_a_wrong_answer_a_crash_and_marks_that_are_kept) {
    only_in_test_all("five toolchains");
    const char *const files[] = {
        "class Searches {\n static int n;\n"
        " static int bfsLevel(String a, String b) { return ++n; }\n"
        " static int bfsPair(String a, String b) { return 1 / (n - n); }\n"
        " static int dfsBacktrack(String a, String b) { for (;;) Lab.neighbors(a); }\n"
        " static int bfsBidirectional(String a, String b) { return Lab.NOT_WRITTEN; }\n}\n",
        "\nlet n = 0;\nconst bfsLevel = () => ++n;\nconst bfsPair = () => null.x;\n"
        "function dfsBacktrack(a) { for (;;) neighbors(a); }\n",
        "import itertools, lab\nn = itertools.count(1)\nbfs_level = lambda a, b: next(n)\n"
        "bfs_pair = lambda a, b: 1 / 0\ndef dfs_backtrack(a, b):\n"
        "    while True: lab.neighbors(a)\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        const kit *one = &others[i + 1];
        must("rm -rf lab; ladder start lab --language %s", one->language);
        put_file(text_format("lab/%s", one->file), files[i]);
        expect_output(
            sh("cd lab; %s", one->check), 1,
            text_format("bfs-level: wrong\n  input: ...\n  expected: 1 (...)\n  got:      2\n...it "
                        "gives two answers. ...\nbfs-pair: crash\n... at %s:4...\ndfs-backtrack: "
                        "wrong\n...no answer after 1000000 calls of neighbors\n...\n"
                        "bfs-bidirectional: not written yet\n",
                        one->file));
    }
}

Test(starter, the_c_starter_works_on_windows) {
    only_in_test_all("MinGW and Wine");
    const char *const run =
        "cd lab; x86_64-w64-mingw32-gcc -std=c99 *.c -o check.exe && export WINEDEBUG=-all "
        "WINEPREFIX=\"$PWD/../wine\" && trap 'wineserver -k' EXIT && set -o pipefail && "
        "wine check.exe %s | tr -d '\\r'";
    must("ladder start lab; cp " RIGHT ".c lab/searches.c; sed -i 's/$/\\r/' lab/*.txt");
    expect_output(sh("%s", text_replace(run, "%s", "")), 0, passes);
    put_file("lab/recording.json", "an earlier recording");
    must("%s", text_replace(run, "%s", "record cold warm"));
    expect_members(json_line(sh("tr -d '\\r\\n' < lab/recording.json; echo")),
                   "{'format': 1, 'begin': 'cold'}");
    put_file("lab/searches.c", faulty_c);
    expect_output(sh("%s", text_replace(run, "%s", "")), 1, faults_found);
}

Test(starter, a_word_list_is_read_as_people_save_it_or_refused_with_the_cause) {
    must("ladder start lab; cd lab; cp " RIGHT ".c searches.c; cc -std=c99 *.c -o check");
    const char *const record = "cd lab; printf '%s' > words.txt; ./check record cold card 2>&1";
    expect_line(sh("%s", text_replace(record, "%s", "\\357\\273\\277CORD \\r\\n\\r\\ncord,card")),
                0, "bfs-level: got 2, and expanded 2 words");
    expect_output(sh("%s", text_replace(record, "%s", "cord\\nladder\\n")), 2,
                  "\"ladder\" is not as long as the begin word.\n");
    expect_output(sh("%s", text_replace(record, "%s", "\\377\\376c\\0o\\0")), 2,
                  "words.txt is not plain text. Save it as UTF-8.\n");
}

Test(starter, nothing_is_overwritten_and_a_wrong_name_gets_the_choices) {
    must("mkdir lab; echo mine > lab/searches.c");
    expect_error(sh("ladder start lab"), "lab ...");
    expect_output(sh("ls lab; cat lab/*"), 0, "searches.c\nmine\n");
    expect_error(sh("ladder start new --language go"),
                 "lab has no starter in \"go\"; choose from c, c++, java, javascript, python");
}

Test(starter, a_courses_copy_has_no_solution_no_comment_and_no_seed) {
    must("ladder problem dictionary-path-python course; echo '# graded with --seed 4242' >> "
         "course/problem.txt; echo 4242 > course/seed.txt; ladder start kim --problem course");
    expect_output(sh("cd kim; find . -type f | LC_ALL=C sort; ! grep -r 4242 ."), 0,
                  "./README.md\n./ladder.py\n./problem/adapter.py\n./problem/problem.txt\n");
    expect_line(
        sh("cd kim; cp ../course/solutions/right.py ladder.py; "
           "$(grep '^    ladder check' README.md) --begin aaaaa --target aaaab -w aaaaa,aaaab"),
        0, "...: correct (python, problem, 1 case)");
}

/* A blank must get as far as the line that says that it is not written, or print nothing. */
Test(starter, each_kind_of_blank_builds_in_each_language) {
    only_in_test_all("every toolchain");
    put_file("try.sh",
             "ladder start \"$1-$2\" --problem \"$1\" --language \"$2\" || exit\n"
             "cd \"$1-$2\"; read -r begin target words < <(sed -n 's/^For example, from "
             "`\\(.*\\)` to `\\(.*\\)` through `\\([^`]*\\)`.*/\\1 \\2 \\3/p' README.md)\n"
             "$(grep '^    ladder check' README.md) --begin \"$begin\" --target \"$target\" "
             "-w \"${words// /,}\" --json\n");
    const json_t *results = json_lines(
        sh("{ for l in c cpp csharp go java javascript kotlin python typescript; do "
           "echo leetcode-126 $l; echo uva-429 $l; done; printf 'programmers %%s\\n' c go java; "
           "ls \"$SRC/data/problems\" | sed -En 's/.*-(c|cpp|java|python)$/& \\1/p'; "
           "} | xargs -L 1 -P 2 bash try.sh"));
    cr_assert_geq(json_array_size(results), 25);
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *one = json_array_get(results, i);
        const char *verdict = text_at(one, "verdict");
        cr_expect(same_text(verdict, "crash") || same_text(verdict, "wrong"), "%s in %s: %s",
                  text_at(one, "problem"), text_at(one, "language"), text_at(one, "explanation"));
    }
}

Test(starter, the_docs_show_each_signature) {
    only_in_test_all("a few seconds");
    put_file("compare.sh",
             "for p in $(ls \"$SRC/data/problems\"); do\n"
             "for l in $(ls \"$SRC/data/languages\"); do\n"
             "  file=$(ladder start $p-$l --problem $p --language $l 2>&1 |\n"
             "    sed -n 's/.*write your code in //p')\n"
             "  [ -n \"$file\" ] || continue\n"
             "  grep -E -m 1 '\\(.*(begin|start).*\\).*[{:]$' \"$p-$l/$file\" |\n"
             "    sed -E 's/^\\s*//; s/ ?[{:]$//' | while read -r line; do\n"
             "      grep -qF \"\\`$line\\`\" \"$SRC/docs/signatures.md\" && echo -n . >&2 ||\n"
             "        echo \"$p $l: $line\"\n"
             "    done\n"
             "done; done\n");
    ran absent = must("bash compare.sh");
    cr_assert_str_empty(absent.out, "%s", absent.out);
    cr_assert_geq(strlen(absent.err), 43);
}
