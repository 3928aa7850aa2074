/* Drivers share a process between cases where they can. No case may see what another left. */
#include "harness/shell.h"

SHELL_SUITE(fresh_start);

/* Each of the openings fails if it is run twice in one world. */
static void expect_all_correct(const char *extension, const char *const *openings, size_t count) {
    must("mkdir in");
    for (size_t i = 0; i < count; i++) {
        put_file("opening", openings[i]);
        must("{ cat opening; echo; cat \"$SRC/tests/fixtures/correct/programmers.%s\"; } > "
             "in/%zu.%s",
             extension, i, extension);
    }
    const json_t *verdicts = json_lines(sh("ladder check in --json"));
    cr_assert_eq(json_array_size(verdicts), count);
    for (size_t i = 0; i < count; i++)
        expect_members(json_array_get(verdicts, i), "{'verdict': 'correct'}");
}

Test(fresh_start, in_python) {
    only_in_test_all("Python");
    const char *const openings[] = {
        "assert 'seen' not in globals()\nseen = 1",
        "import sys\nassert sys.getrecursionlimit() != 777\nsys.setrecursionlimit(777)",
        "import collections\nassert not hasattr(collections, 'seen')\ncollections.seen = 1",
        "from collections import Counter\nassert not hasattr(Counter, 'n')\nCounter.n = 1",
        "import sys\nassert 'seen' not in sys.path\nsys.path.append('seen')",
        "import os\nassert not os.getenv('SEEN')\nos.environ.update(SEEN='1')",
        "assert 'seen' not in __builtins__\n__builtins__.update(seen=1)"};
    expect_all_correct("py", openings, G_N_ELEMENTS(openings));
}

Test(fresh_start, in_a_python_module_of_the_students) {
    only_in_test_all("Python");
    must("mkdir in; echo 'runs = []' > in/notes.py; { echo 'import notes; assert not notes.runs; "
         "notes.runs.append(1)'; cat \"$SRC/tests/fixtures/correct/programmers.py\"; } > in/a.py");
    expect_members(json_line(must("ladder grade in --layout single --out out --json")),
                   "{'score': 100}");
}

Test(fresh_start, in_javascript) {
    only_in_test_all("Node");
    const char *const openings[] = {"var runs; if (runs) throw 1; runs = 1;",
                                    "if (typeof seen !== 'undefined') throw 1; seen = 1;",
                                    "if (!escape) throw 1; escape = null;",
                                    "if ([].seen) throw 1; Array.prototype.seen = () => 1;",
                                    "if (Math.seen) throw 1; Math.seen = 1;",
                                    "if (JSON.seen) throw 1; Object.assign(JSON, {seen: 1});",
                                    "if (module.exports.seen) throw 1; module.exports.seen = 1;"};
    expect_all_correct("js", openings, G_N_ELEMENTS(openings));
}

Test(fresh_start, java_keeps_its_driver_and_outlives_a_damaged_archive) {
    only_in_test_all("Java and bubblewrap");
    const char *const check = "XDG_CACHE_HOME=$PWD/cache ladder check --require-sandbox "
                              "\"$SRC/tests/fixtures/correct/programmers.java\"";
    must("%s", check);
    must("for f in cache/wordladder/java/*/javac.jsa; do test -s $f && chmod u+w $f && "
         "truncate -s 5000 $f; done");
    expect_line(sh("%s", check), 0, "...: correct (java, programmers, 575 cases)");
}
