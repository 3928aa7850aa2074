/* The line of a crash or a hang, and what a replay shows. */
#include "harness/shell.h"

SHELL_SUITE(places);

static const json_t *replay(const char *file, const char *target) {
    return json_line(
        sh("ladder check %s --begin aaa --target %s -w %s,xxx,yyy --time-limit 0.5 --json", file,
           target, target));
}

static void expect_place(const json_t *verdict, const char *kind, const char *file,
                         const char *mark) {
    long line = strtol(must("grep -n '%s$' %s", mark, file).out, NULL, 10);
    expect_members(verdict, "{'verdict': '%s', 'location': {'file': '%s', 'line': %ld}}", kind,
                   file, line);
}

/* Each fixture crashes for one target and spins for another, on the lines that say so. */
static void expect_places(const char *extension, const char *call) {
    g_autofree char *file = g_strconcat("mine.", extension, NULL);
    must("cp \"$SRC/tests/fixtures/places/s.%s\" %s", extension, file);
    const json_t *crash = replay(file, "aab");
    expect_place(crash, "crash", file, "crashes");
    cr_expect_str_eq(text_at(crash, "call"), call);
    cr_expect(g_str_has_prefix(text_at(crash, "printed"), "from aaa\n"), "%s",
              text_at(crash, "printed"));
    if (!g_str_equal(extension, "cs")) /* whose one look may fail */
        expect_place(replay(file, "aac"), "slow", file, "spins");
}

#define WORDS "\"aab\", \"xxx\", \"yyy\""
#define SOLUTION "solution(\"aaa\", \"aab\", "

Test(places, in_scripts) {
    only_in_test_all("python3, node and tsc");
    expect_places("py", "print(" SOLUTION "[" WORDS "]))");
    expect_places("js", "console.log(" SOLUTION "[" WORDS "]));");
    expect_places("ts", "console.log(" SOLUTION "[" WORDS "]));");
}

Test(places, in_c_and_cplusplus) {
    only_in_test_all("g++ and AddressSanitizer");
    expect_places("c",
                  "char *words[] = {" WORDS "}; printf(\"%d\\n\", " SOLUTION "(void *)words, 3));");
    expect_places("cpp", "std::vector<std::string> words = {" WORDS "}; auto answer = " SOLUTION
                         "words);");
}

Test(places, in_java_go_and_csharp) {
    only_in_test_all("javac, go and dotnet");
    expect_places("java",
                  "System.out.println(new Solution()." SOLUTION "new String[] {" WORDS "}));");
    expect_places("go", "fmt.Println(" SOLUTION "[]string{" WORDS "}))");
    expect_places("cs", "Console.WriteLine(new Solution()." SOLUTION "new string[] {" WORDS "}));");
}

Test(places, in_kotlin) {
    only_in_test_all("kotlinc");
    expect_places("kt", "println(Solution()." SOLUTION "arrayOf(" WORDS ")))");
}

Test(places, in_a_whole_program) {
    only_in_test_all("python3");
    const char *check = "ladder check s.py --problem uva-429 --begin aaa --target aab -w aaa,aab "
                        "--time-limit 0.5 --json";
    put_file("s.py", "def read():\n    return int('x')  # crashes\n\nread()\n");
    expect_place(json_line(sh("%s", check)), "crash", "s.py", "crashes");
    put_file("s.py", "count = 0\nwhile True: count += 1  # spins\n");
    expect_place(json_line(sh("%s", check)), "slow", "s.py", "spins");
}

Test(places, a_right_answer_has_prints_but_no_place) {
    must("cp \"$SRC/tests/fixtures/places/s.c\" .");
    expect_members(replay("s.c", "aad"),
                   "{'verdict': 'correct', 'location': null, 'printed': 'from aaa'}");
}

Test(places, advice_on_recursion_fits_the_language_and_the_list) {
    only_in_test_all("python3 and AddressSanitizer");
    put_file("circles.c", "int solution(char *a, char *b, char **words, int count) {\n"
                          "    volatile char kept[64] = {0};\n"
                          "    return solution(b, a, words, count) + kept[1];\n}\n");
    const json_t *circles = replay("circles.c", "aab");
    expect_members(circles, "{'cause': 'recursion-too-deep'}");
    cr_expect(strstr(text_at(circles, "explanation"), "a higher limit will not help"));
    put_file("deep.py",
             "sys.setrecursionlimit(1000)\ndef count(n):\n    return n and 1 + count(n - 1)\n\n"
             "class Solution:\n    def ladderLength(self, begin, target, words):\n"
             "        return count(len(words))\n");
    expect_run(sh("ladder check deep.py --begin aaa --target zzz -w \"$(bash -c 'echo "
                  "{b,c}{a..z}{a..z}' | tr ' ' ,)\""),
               1, "raise the limit with sys.setrecursionlimit");
}

Test(places, a_message_names_the_students_own_file_and_a_line_that_it_has) {
    only_in_test_all("Python");
    put_file("hw.py", "def solution(a, b, c):\n");
    expect_line(sh("ladder check hw.py"), 1, "IndentationError: ... (hw.py, line 1)");
    const char *file = "\"$SRC/data/pitfalls/returns-nothing.py\"";
    expect_members(json_object_get(json_line(sh("ladder check %s --fix --json", file)), "location"),
                   "{'line': %s}", must("wc -l < %s", file).out);
}
