/* The page, in Chromium and Firefox. The tests themselves are the Python files beside this one. */
#include "harness/shell.h"

SHELL_SUITE(page);

#define NEEDS "Chromium, Firefox and Selenium, and clang for WebAssembly"

/* Debian's own Python, which is the one that has its Selenium. */
static void run_in_browser(const char *command) {
    must("cp '" BUILD_DIR "'/play{,-python}.html ."); /* `make test-all` has built them */
    ran result = sh("PYTHONUTF8=1 /usr/bin/python3 -B \"$SRC\"/tests/watch/%s", command);
    cr_assert(result.code == 0 && g_regex_match_simple("Ran [1-9].*\n\nOK\n$", result.err, 0, 0),
              "%.6000s", result.err);
}

Test(page, replays_a_trace) {
    only_in_test_all(NEEDS);
    run_in_browser("replay.py");
}

Test(page, is_a_playground) {
    only_in_test_all(NEEDS);
    run_in_browser("playground.py");
    run_in_browser("surprises.py");
}

Test(page, gives_the_same_events_as_the_program) {
    only_in_test_all(NEEDS);
    run_in_browser("same_events.py");
}

Test(page, plays_a_recording_from_the_lab) {
    only_in_test_all(NEEDS);
    run_in_browser("recordings.py");
}

Test(page, checks_and_watches_your_code) {
    only_in_test_all(NEEDS);
    run_in_browser("your_code.py");
}

Test(page, confines_your_code) {
    only_in_test_all(NEEDS);
    run_in_browser("safety.py");
}

Test(page, works_by_keyboard_on_a_phone_and_in_korean) {
    only_in_test_all(NEEDS);
    run_in_browser("journeys.py");
}

Test(page, gives_the_same_verdicts_as_the_program) {
    only_in_test_all(NEEDS);
    run_in_browser("same_verdicts.py");
}
