#include "harness/shell.h"

SHELL_SUITE(gradescope);

static json_t *results(void) {
    return json_line(sh("tr -d '\\n' < results.json; echo"));
}

Test(gradescope, results_are_written_with_nothing_to_grade) {
    must("mkdir in; touch in/report.pdf");
    expect_message(sh("ladder check in --gradescope results.json --visibility hidden"), 2,
                   "there are no ... files in in");
    expect_members(results(), "{'score': 0, 'tests': [], 'visibility': 'hidden'}");
    must("rm in/report.pdf results.json; ladder grade in --layout single --out out --gradescope "
         "results.json");
    expect_members(results(),
                   "{'score': 0, 'output': 'Score: 0 of 100\\n\\nThe submission has none of "
                   "the student\\u0027s own files.\\n'}");
}

Test(gradescope, a_second_copy_adds_points_only_to_check) {
    only_in_test_all("a few seconds");
    must("mkdir in; tee in/a.c in/b.c < \"$SRC/tests/fixtures/correct/programmers.c\";"
         "ladder check in --gradescope results.json --junit report.xml");
    expect_members(results(), "{'score': 2}");
    expect_output(
        sh("grep -E ' time=\"[0-9]+\\.[0-9]{3}\"' report.xml | grep -vc 'time=\"0.000\"'"), 0,
        "3\n");
    must("ladder grade in --layout single --out out --gradescope results.json --visibility "
         "after_due_date");
    expect_members(results(), "{'score': 100}");
    expect_members(json_array_get(json_object_get(results(), "tests"), 1),
                   "{'name': 'ladders', 'score': 50, 'max_score': 50, 'status': 'passed', "
                   "'visibility': 'after_due_date'}");
}

Test(gradescope, the_autograder_holds_the_problem_but_not_its_solutions) {
    must("ladder problem dictionary-path-python own; ladder grade --autograder a.zip --problem own "
         "--seed 7 --allow-slow;"
         "mkdir a; cd a; cmake -E tar xf ../a.zip");
    expect_output(sh("cd a; find . -type f | LC_ALL=C sort; cat languages.txt options.txt; test -x "
                     "run_autograder"),
                  0,
                  "./languages.txt\n./options.txt\n./problem/adapter.py\n./problem/problem.txt\n"
                  "./problem/starter/ladder.py\n./run_autograder\n"
                  "./setup.sh\n./"
                  "wordladder.tar.gz\npython\n--seed=7\n--visibility=visible\n--memory-limit=600\n"
                  "--problem=problem\n--allow-slow\n");
}

Test(gradescope, the_autograders_source_builds) {
    only_in_test_all("a build of the program");
    must("ladder grade --autograder a.zip && cmake -E tar xf a.zip && tar xzf wordladder.tar.gz &&"
         "cmake -B build $CMAKE_FLAGS && cmake --build build -j 2 --target ladder &&"
         "mkdir in && cp \"$SRC/tests/fixtures/correct/programmers.c\" in");
    must("build/ladder grade in --layout single --out out --gradescope results.json $(cat "
         "options.txt)");
    expect_members(results(), "{'score': 100}");
}

/* Runs the part of setup.sh that installs, with an apt-get that only prints its last argument. */
Test(gradescope, setup_installs_each_language_that_a_problem_names) {
    const char *const packages[][2] = {{"c", "uthash-dev"},
                                       {"c++", "g++"},
                                       {"c#", "dotnet-sdk-8.0"},
                                       {"go", "golang-1.24-go"},
                                       {"java", "openjdk-21-jdk-headless"},
                                       {"javascript", "nodejs"},
                                       {"python", "python3"},
                                       {"typescript", "node-typescript"}};
    put_file("stubs", "apt-get() { echo \"${@: -1}\"; }; apt-cache() { echo ' Candidate: 20'; }\n"
                      "ln() { :; }; mktemp() { exit 9; }\n");
    must("ladder problem programmers own; mv own/problem.txt rules");
    for (size_t i = 0; i < G_N_ELEMENTS(packages); i++) {
        must("{ cat rules; echo 'languages = %s'; } > own/problem.txt; ladder grade --autograder "
             "a.zip --problem own && cmake -E tar xf a.zip && "
             "test -f \"$SRC/data/languages/$(cat languages.txt)/language.txt\"",
             packages[i][0]);
        expect_line(sh("BASH_ENV=stubs bash setup.sh"), 9, packages[i][1]);
    }
}

/* All of setup.sh, but with the tools that are here, and with this build of ladder. */
Test(gradescope, setup_proves_the_toolchain_of_each_language) {
    only_in_test_all("every toolchain");
    put_file("stubs", "for c in apt-get ln bash cmake cp; do eval \"$c() { :; }\"; done\n"
                      "apt-cache() { echo ' Candidate: 20'; }\n"
                      "ladder() { '" BUILD_DIR "/ladder' \"$@\"; }\n");
    must("ladder problem programmers own; echo 'languages = c c++ c# go java javascript python "
         "typescript' >> own/problem.txt; ladder grade --autograder a.zip --problem own; "
         "cmake -E tar xf a.zip");
    must("sed -i '1r stubs' setup.sh");
    expect_output(sh("bash setup.sh | sed 's/The \\(.*\\) toolchain passes.*/\\1/' | xargs"), 0,
                  "c cpp csharp go java javascript python typescript\n");
}
