/* Students learn by breaking the solver files. Whatever they do, memory must stay sound. */
#include "harness/shell.h"

SHELL_SUITE(edits);

#define SANITIZED                                                                                  \
    "cc -w -D_XOPEN_SOURCE=700 -fsanitize=address,undefined -fno-sanitize-recover=all "            \
    "-I\"$SRC/solvers\" -I\"$SRC/solvers/include\""

/* `edit SOLVER SCRIPT NAME` applies a sed script, which must change something, and builds it. */
#define EDIT                                                                                       \
    "edit() { sed \"$2\" \"$SRC/solvers/$1.c\" >$3.c && ! cmp -s $3.c \"$SRC/solvers/$1.c\" "      \
    "&& " SANITIZED                                                                                \
    " -shared -fPIC -Werror=implicit-function-declaration -Dwl_$1=edited $3.c -o $3.so; }; "

/* GCC 12's sanitizers cannot cope with the address randomization of recent kernels. */
#define HOST "$(setarch -R true 2>/dev/null && echo setarch -R) timeout 300 ./host"

static void build_host(void) {
    only_in_test_all("AddressSanitizer");
    must("find \"$SRC/solvers\" -name '*.c' -print0 | xargs -0 " SANITIZED
         " -rdynamic \"$SRC/tests/solvers/edits/host.c\" -lutf8proc -lm -ldl -pthread -o host");
}

Test(edits, the_usual_ones_have_their_consequence) {
    build_host();
    const char *const edits[][3] = {
        {"bfs_level",
         "/wl_mark(search, next)/d; s/wl_id word = wl_queue_pop(queue);/& wl_mark(search, word);/",
         "wrong"},
        {"bfs_level", "/wl_mark(search, next)/d",
         "the solver's parents do not lead back to where it started"},
        {"bfs_level", "/wl_set_parent(search, next/d", "wrong"},
        {"bfs_level", "s/(search, next, word)/(search, word, next)/", "wrong"},
        {"bfs_level", "s/(search, next, word)/(search, next, next)/",
         "the solver's parents do not lead back to where it started"},
        {"bfs_level", "s/left > 0; left--/left > 0;/",
         "the solver took a word from an empty queue"},
        {"bfs_level", "s/0; wl_queue_size(queue) > 0;/0;;/",
         "the solver keeps looping over an empty queue"},
        {"bfs_level", "s/wl_queue_push(queue, next)/wl_queue_push(queue, next + 99)/",
         "the solver used a number that is not a word's id"},
        {"bfs_pair", "s/if (wl_is_marked(search, next))/if (false)/",
         "the solver's parents do not lead back to where it started"},
        {"bfs_pair", "s/i < neighbors.count/i <= neighbors.count/", "wrong"},
        {"astar", "s/wl_heap_size(heap) > 0/true/", "the solver took a word from an empty queue"},
        {"dfs_backtrack", "/wl_unmark/d", "wrong"},
        {"dfs_backtrack", "/wl_mark(/d", "the recursion reached its limit of 10,000 levels"},
        {"dfs_backtrack",
         "/wl_backtrack(/d; s/= wl_descend(search, word);/& wl_backtrack(search);/", "wrong"},
        {"dfs_bound", "s/wl_backtrack(search);/& &/",
         "the solver backtracked more often than it descended"},
        {"dfs_first",
         "/wl_mark(/d; /wl_backtrack(/d; s/wl_descend(search, word)/wl_expand(search, word, 0)/",
         "the recursion went too deep; a recursive solver uses wl_descend"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        ran result =
            must(EDIT "edit %s '%s' e%zu && " HOST " ./e%zu.so", edits[i][0], edits[i][1], i, i);
        g_autofree char *outcome = g_strchomp(g_strdup(result.out));
        cr_expect_str_eq(outcome, edits[i][2], "%s on %s: %s", edits[i][1], edits[i][0], outcome);
    }
}

Test(edits, deleting_or_doubling_any_statement_is_safe) {
    build_host();
    ran result =
        must(EDIT "for file in \"$SRC\"/solvers/*.c; do name=$(basename \"$file\" .c); "
                  "grep -q '^#include \"core/solver.h\"' \"$file\" && "
                  "[ $name != bfs_tuned ] || continue; "
                  "for line in $(grep -nE '^ +(wl_[a-z_]+\\(|step_to\\(|continue;|break;|return;)' "
                  "\"$file\" | cut -d: -f1); do "
                  "edit $name \"${line}s/.*/;/\" $name-without-$line; "
                  "sed -n ${line}p \"$file\" | grep -qE 'push|backtrack' && edit $name "
                  "${line}p $name-twice-$line; "
                  "done; done 2>/dev/null; " HOST " ./*.so | wc -l");
    cr_assert_gt(strtol(result.out, NULL, 10), 70);
}
