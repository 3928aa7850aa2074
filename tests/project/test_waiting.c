#include "harness/shell.h"

SHELL_SUITE(waiting);

#define RACE "python3 \"$SRC/scripts/waiting.py\" --rounds 0 --students 2 "

Test(waiting, the_race_prints_a_ratio_and_fails_if_a_score_differs) {
    only_in_test_all("Python and a C++ compiler");
    expect_line(sh(RACE "ladder ladder"), 0, "grade, a class of 2 ... s ... s ...× -");
    put_file("stingy", "#!/bin/sh\nladder \"$@\" | sed 's/\"score\":100/\"score\":99/'\n");
    expect_line(sh("chmod +x stingy; " RACE "ladder ./stingy"), 1,
                "student0 had ('correct', 100), and now has ('correct', 99)");
}
