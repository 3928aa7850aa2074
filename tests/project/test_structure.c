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

/* Prints "FILE OTHER-FILE" wherever the first one's object uses a symbol that the other defines.
 * A build keeps the objects of sources that are gone, so the list starts from the sources. */
#define USES                                                                                       \
    "sources=$(cd \"$SRC\"; find solvers bench -name '*.c'); cd '" BUILD_DIR "'; "                 \
    "for source in $sources; do for object in "                                                    \
    "{CMakeFiles/wordladder.dir/$source,bench/CMakeFiles/*.dir/${source#*/}}.o; "                  \
    "do [ ! -e $object ] || echo $object; done; done | xargs nm -gPA | "                           \
    "sed -E 's|CMakeFiles/[a-z]+\\.dir/||; s|\\.o:||' | "                                          \
    "awk '$3 == \"U\" { used[$1, $2]; next } $2 !~ /^_?main$/ { home[$2] = $1 } "                  \
    "END { for (use in used) { split(use, part, SUBSEP); "                                         \
    "if (part[2] in home) print part[1], home[part[2]] } }' | sort -u"

Test(structure, no_file_calls_one_that_calls_it) {
    ran uses = must(USES);
    expect_line(uses, 0, "solvers/bfs_level.c solvers/core/expand.c");
    expect_line(uses, 0, "bench/main.c bench/commands/options.c");
    expect_line(uses, 0, "bench/words/word_list.c bench/words/form.c");
    put_file("uses", uses.out);
    must("tsort uses >/dev/null");
}

Test(structure, the_checkers_core_opens_no_file_starts_no_process_and_prints_nothing) {
    /* Whatever it uses and does not define. A sanitizer adds symbols of its own. */
    expect_output(sh("cd \"$SRC/bench\"; find check/core -name '*.c' | sed 's/$/.o/' | "
                     "(cd '" BUILD_DIR "'/bench/CMakeFiles/testbench.dir; xargs nm -gP) | "
                     "awk '{ sub(/^_+/, \"\"); sub(/_chk /, \" \") } $2 == \"U\" { used[$1]; next "
                     "} { own[$1] } "
                     "END { for (name in used) if (!(name in own)) print name }' | "
                     "grep -vE "
                     "'^((a|ub)san_|mem|st[rp][a-z]+$|isoc|stack_chk|GLOBAL_OFF|errno|(pow|fm..|"
                     "floor|abs|bsearch)$)' | "
                     "LC_ALL=C sort | xargs"),
                  0,
                  "abort calloc chain_family draft_clear draft_new draw_up english_family free "
                  "layers_family malloc qsort "
                  "random_family realloc require translated unreachable_family vsnprintf\n");
}

Test(structure, the_checker_has_few_loose_files_and_a_private_runner) {
    expect_output(
        sh("cd \"$SRC/bench/check\"; ls -p | grep -v /; grep -rl run/state.h .. | sort"), 0,
        "batch.c\nbatch.h\njudge.c\njudge.h\n../check/run/calls.c\n../check/run/runner.c\n");
}

Test(structure, arrows_point_down_and_only_one_joins_two_wings) {
    expect_output(
        sh("cd \"$SRC/bench\"; " ARROWS " | sed -E 's|/([a-z]+)/[a-z_/]*|\\1|g' | sort -u | "
           "awk '$1 != $2 && $1 !~ /^(peers|browser|commands|\\/)$/ && $2 != \"support\" && "
           "($2 != \"words\" || $1 == \"support\")'"),
        0, "measure check\n");
}
