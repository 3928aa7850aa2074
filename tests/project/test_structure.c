#include "harness/shell.h"

SHELL_SUITE(structure);

/* Prints "FOLDER INCLUDED-FOLDER" for each include below the current folder, each pair once. */
#define ARROWS                                                                                     \
    "grep -roE '#include \"[a-z_/]+/[a-z_]+\\.h\"' . | "                                           \
    "sed -E 's|^\\./|/|; s|/[^/]*:#include \"|/ /|; s|/[^/]*\"|/|' | sort -u"

Test(structure, no_folder_depends_on_one_that_depends_on_it) {
    const char *const trees[] = {"solvers", "bench"};
    for (size_t i = 0; i < G_N_ELEMENTS(trees); i++)
        must("cd \"$SRC/%s\"; " ARROWS " | tsort", trees[i]);
}

Test(structure, arrows_point_down_and_only_one_joins_two_wings) {
    expect_output(sh("cd \"$SRC/bench\"; " ARROWS
                     " | sed -E 's|/([a-z]+)/[a-z_/]*|\\1|g' | sort -u | "
                     "awk '$1 != $2 && $1 !~ /^(peers|commands|\\/)$/ && $2 != \"support\" && "
                     "($2 != \"words\" || $1 == \"support\")'"),
                  0, "measure check\n");
}
