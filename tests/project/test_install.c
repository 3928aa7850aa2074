#include "harness/shell.h"

SHELL_SUITE(install);

static void expect_working_program(const char *prefix) {
    expect_output(sh("%s/bin/ladder solve cold warm", prefix), 0,
                  "cold -> cord -> card -> ward -> warm (4 steps)\n");
    expect_line(sh("%s/bin/ladder check", prefix), 0, "astar agrees ... agrees 0");
    expect_line(sh("%s/bin/ladder check %s/share/doc/wordladder/data/pitfalls/returns-nothing.py",
                   prefix, prefix),
                1, "got: None");
    must("rm -rf results; %s/bin/ladder bench --family english --sizes 50,200 -s "
         "bfs-level,dfs-first -n graph && "
         "test -s results/report.html",
         prefix);
    expect_line(sh("man -M \"$PWD/%s/share/man\" ladder", prefix), 0, "--allow-slow");
    expect_output(sh("PATH=$PWD/%s/bin:$PATH; . %s/share/bash-completion/completions/ladder; "
                     "try() { COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1)); _ladder; echo -n "
                     "\"${COMPREPLY[*]};\"; }; "
                     "try ladder st; try ladder solve --que; try ladder trace -s astar,dfs-f; try "
                     "ladder generate cl",
                     prefix, prefix),
                  0, "stats start;--queries;astar,dfs-first;clique;");
}

Test(install, from_the_deb_and_from_the_archive_with_clang) {
    only_in_test_all("dpkg, man and clang");
    must("mkdir checkout && tar -C \"$SRC\" --exclude='./build*' --exclude=.git -c . | "
         "tar -x -C checkout && make -C checkout package && "
         "mv checkout/build/*.deb checkout/build/*.tar.gz . && rm -r checkout ");
    const char *needs[] = {"libglib2.0-0...", "libjansson4 ...", "libutf8proc-dev",
                           "gnuplot-nox..."};
    for (size_t i = 0; i < G_N_ELEMENTS(needs); i++)
        expect_line(sh("dpkg-deb --field *.deb Depends | tr , '\\n'"), 0, needs[i]);
    cr_assert_eq(sh("dpkg-deb --extract *.deb deb").code, 0);
    expect_working_program("deb/usr");
    must("tar -xf *.tar.gz && CC=clang make -C wordladder-*/ install PREFIX=/opt/w "
         "DESTDIR=\"$PWD/staged\" CMAKE_FLAGS=-DWORDLADDER_WERROR=ON && "
         "rm -r wordladder-*/ && test -s staged/opt/w/include/wordladder.h");
    expect_working_program("staged/opt/w");
}

/* A PATH with only what the script itself needs, and stand-ins that record their arguments. */
#define BARE_MACHINE                                                                               \
    "mkdir -p bin; ln -sf \"$(command -v bash)\" \"$(command -v env)\" bin; "                      \
    "stand_in() { printf '#!/bin/sh\\necho %%s\\n' \"$2\" >bin/$1; chmod +x bin/$1; }; stand_in "  \
    "id 1000; "

Test(install, set_up_asks_before_sudo_and_advises_elsewhere) {
    const char *set_up = "PATH=$PWD/bin \"$SRC/scripts/setup.sh\" test";
    expect_run(sh(BARE_MACHINE "%s", set_up), 1, "sudo dnf install gcc");
    ran declined = sh(BARE_MACHINE "stand_in apt-get; stand_in sudo 'ran $*'; echo n | %s", set_up);
    expect_run(declined, 1, "Install with sudo apt-get?");
    cr_assert_str_empty(declined.out);
    expect_line(sh("echo y | %s", set_up), 0, "ran ... apt-get install ... libcriterion-dev...");
}

Test(install, set_up_asks_only_for_what_the_system_has) {
    const char *set_up = "PATH=$PWD/bin \"$SRC/scripts/setup.sh\"";
    ran fedora = sh(BARE_MACHINE "stand_in dnf; %s test 2>&1", set_up);
    expect_line(fedora, 1,
                "Fedora: sudo dnf install gcc ... pkgconf-pkg-config gettext utf8proc-devel ...");
    expect_run(fedora, 1, "Fedora has no Criterion: build it from");
    cr_expect_null(strstr(fedora.out, "brew"));

    /* Once brew has installed all that it can, the script goes on. */
    ran mac = sh(BARE_MACHINE "rm bin/dnf; stand_in brew; stand_in cc; %s test test-all", set_up);
    expect_run(mac, 0, "This system has no package like Debian's:");
    cr_expect_not_null(strstr(mac.err, " bubblewrap"));
    ran fresh_mac = sh("rm bin/cc; echo 'exit 1' >>bin/brew; %s test 2>&1", set_up);
    expect_line(fresh_mac, 1, "macOS: brew install cmake pkgconf gettext utf8proc ... criterion");
    expect_line(fresh_mac, 1, "macOS: xcode-select --install");
}

Test(install, an_optional_find_package_survives_without_utf8proc) {
    put_file("CMakeLists.txt", "cmake_minimum_required(VERSION 3.16)\nproject(user C)\n"
                               "find_package(wordladder QUIET)\n"
                               "message(STATUS \"found is ${wordladder_FOUND}\")\n");
    expect_line(sh("PKG_CONFIG_PATH= PKG_CONFIG_LIBDIR=$PWD cmake -S . -B out "
                   "-Dwordladder_DIR=\"$SRC/scripts/cmake\""),
                0, "-- found is 0");
}
