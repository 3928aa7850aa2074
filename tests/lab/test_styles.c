/* No honest search may be accused, and no impostor may pass. */
#include "harness/shell.h"
#include "support/json.h"

SHELL_SUITE(styles);

#define SAMPLES "\"$SRC/tests/fixtures/lab/"

static const json_t *part_of(const json_t *file, size_t number) {
    return json_array_get(json_object_get(file, "parts"), number);
}

Test(styles, every_honest_style_passes) {
    only_in_test_all("five toolchains");
    const json_t *files = json_lines(must("ladder check " SAMPLES "honest\" --problem lab --json"));
    cr_assert_geq(json_array_size(files) * 4, 30);
    for (size_t i = 0; i < json_array_size(files); i++)
        for (size_t p = 0; p < 4; p++)
            expect_members(part_of(json_array_get(files, i), p),
                           "{'verdict': 'correct', 'cause': null}");
}

Test(styles, no_impostor_passes) {
    only_in_test_all("five toolchains");
    const json_t *files =
        json_lines(sh("ladder check " SAMPLES "impostors\" --problem lab --json"));
    cr_assert_geq(json_array_size(files) * 4, 10);
    for (size_t i = 0; i < json_array_size(files); i++) {
        const json_t *file = json_array_get(files, i);
        for (size_t p = 0; p < 4; p++)
            expect_members(
                part_of(file, p), "{'verdict': 'wrong', 'cause': '%s'}",
                must("awk 'NR == 1 { printf $%zu }' '%s'", p + 3, text_at(file, "path")).out);
    }
}

Test(styles, a_part_that_is_not_written_spoils_no_other) {
    must("sed '/^int bfs_pair/a return NOT_WRITTEN;' \"$SRC/data/problems/lab/solutions/right.c\" "
         "> searches.c");
    ran result = sh("ladder check searches.c --problem lab --json");
    cr_expect_eq(result.code, 1);
    const json_t *file = json_line(result);
    expect_members(file, "{'verdict': 'missing', 'passed': false}");
    expect_members(part_of(file, 0), "{'name': 'bfs-level', 'verdict': 'correct'}");
    expect_members(part_of(file, 1), "{'name': 'bfs-pair', 'verdict': 'missing', 'cause': null}");
    expect_members(part_of(file, 2), "{'name': 'dfs-backtrack', 'verdict': 'correct'}");
    expect_members(part_of(file, 3), "{'name': 'bfs-bidirectional', 'verdict': 'correct'}");
}

Test(styles, a_file_that_hides_its_order_is_told_the_rule) {
    too_long_for_make_test();
    put_file("searches.py", "from lab import neighbors\n"
                            "def bfs_level(begin, target):\n"
                            "    lists, waiting = {}, [begin]\n"
                            "    while waiting:\n"
                            "        word = waiting.pop()\n"
                            "        if word not in lists:\n"
                            "            lists[word] = neighbors(word)\n"
                            "            waiting += lists[word]\n"
                            "    steps, queue = {begin: 0}, [begin]\n"
                            "    for word in queue:\n"
                            "        for other in lists[word]:\n"
                            "            if other not in steps:\n"
                            "                steps[other] = steps[word] + 1\n"
                            "                queue.append(other)\n"
                            "    return steps.get(target, -1)\n");
    expect_run(sh("ladder check searches.py"), 1, "call neighbors each time you expand a word");
}
