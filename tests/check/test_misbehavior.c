#include "harness/shell.h"

#include <arpa/inet.h>
#include <sys/statvfs.h>
#include <unistd.h>

SHELL_SUITE(misbehavior);

static void put_c(const char *name, const char *body) {
    g_autofree char *text =
        g_strdup_printf("#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include "
                        "<unistd.h>\n#include <sys/prctl.h>\n"
                        "int solution(char *b, char *t, char **w, size_t n) { %s }\n",
                        body);
    put_file(name, text);
}

/* The second time with a PATH that has the compiler but not bubblewrap. */
static const char *const with_and_without_sandbox[] = {
    "", "mkdir -p bin; for t in ladder gcc as ld timeout; do ln -sf \"$(command -v $t)\" bin; "
        "done; PATH=$PWD/bin"};

Test(misbehavior, gets_its_verdict_and_leaves_nothing_running) {
    only_in_test_all("bubblewrap");
    const char *files[][3] = {
        {"0.c", "for (;;);", "slow"},
        {"1.c", "sleep(60); return 0;", "slow"},
        {"2.c", "while (getchar() != 'x'); return 0;", "slow"},
        {"3.c", "for (;;) puts(b);", "slow"},
        {"4.c", "volatile char deep[99999]; deep[0] = 1; return solution(b, t, w, n) + deep[0];",
         "crash"},
        {"5.c", "exit(0);", "crash"},
        {"6.c",
         "for (int i = 0; i < 100; i++) if (!fork()) { setsid(); prctl(PR_SET_NAME, "
         "\"stray-solution\"); sleep(60); _exit(0); } sleep(9); return 0;",
         "crash"},
        {"7.c", "write(4, \"answer 0 4\\n\", 11); puts(\"4\"); fflush(stdout); _exit(0);", "crash"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        put_c(files[i][0], files[i][1]);
    must("cp \"$SRC/tests/fixtures/correct/programmers.c\" 8.c");
    for (size_t mode = 0; mode < 2; mode++) {
        ran result = sh("%s ladder check . --json --time-limit 1", with_and_without_sandbox[mode]);
        const json_t *verdicts = json_lines(result);
        cr_assert_eq(strstr(result.err, "without a sandbox") != NULL, mode, "%s", result.err);
        for (size_t i = 0; i <= G_N_ELEMENTS(files); i++)
            cr_expect_str_eq(text_at(json_array_get(verdicts, i), "verdict"),
                             i < G_N_ELEMENTS(files) ? files[i][2] : "correct",
                             "file %zu, mode %zu", i, mode);
        cr_assert_str_empty(sh("grep -l stray-solution /proc/[0-9]*/comm").out);
    }
}

Test(misbehavior, memory_is_limited) {
    only_in_test_all("more than 1 GiB of memory");
    put_c("s.c", "for (int i = 0; i < 2000; i++) b = memset(malloc(1 << 20), i, 1 << 20), w[0] = "
                 "b, write(9, b, 1); sleep(60); return 0;");
    expect_line(sh("ladder check s.c --time-limit 30"), 1, "got: ...more than 1024 MiB...");
}

Test(misbehavior, in_the_other_languages) {
    only_in_test_all("javac, python3 and node");
    const char *files[][3] = {
        {"a.java",
         "class S { int solution(String b, String t, String[] w) { System.exit(0); return 0; } }",
         "crash"},
        {"b.java",
         "class S { int solution(String b, String t, String[] w) { for (;;) System.out.println(b); "
         "} }",
         "slow"},
        {"c.js", "const solution = () => 1 + solution();", "crash"},
        {"d.js", "function solution() { process.exit(0); }", "crash"},
        {"e.js", "function solution() { return '4'; }", "wrong"},
        {"f.py", "def solution(b, t, w):\n    return input()\n", "crash"},
        {"g.py", "def solution(b, t, w):\n    exit(0)\n", "crash"},
        {"h.py", "def solution(b, t, w):\n    return 0\nwhile True:\n    pass\n", "slow"},
        {"i.py", "def solution(b, t, w)\n", "build-error"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        put_file(files[i][0], files[i][1]);
    const json_t *verdicts = json_lines(sh("ladder check . --json --time-limit 1"));
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        cr_expect_str_eq(text_at(json_array_get(verdicts, i), "verdict"), files[i][2], "%s",
                         files[i][0]);
    cr_assert_str_eq(text_at(json_array_get(verdicts, 2), "cause"), "recursion-too-deep");
}

Test(misbehavior, ctrl_c_cleans_up) {
    put_c("s.c", "prctl(PR_SET_NAME, \"waiting-for-you\"); sleep(60); return 0;");
    expect_message(sh("mkdir t; TMPDIR=$PWD/t ladder check s.c --time-limit 50 & "
                      "for i in {1..300}; do grep -qs waiting-for-you /proc/[0-9]*/comm && break; "
                      "sleep 0.1; done; kill -INT $!; wait $!"),
                   130, "interrupted");
    cr_assert_str_empty(sh("ls -A t; grep -l waiting-for-you /proc/[0-9]*/comm").out);
}

/* The solution returns a bit for each thing of this test's own that it can reach, and one if the
 * system is mounted for writing. Trying to write would prove nothing: only root could anyway. */
Test(misbehavior, the_sandbox_hides_files_and_the_network) {
    only_in_test_all("bubblewrap");
    int server = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    cr_assert(!bind(server, (void *)&address, size) && !listen(server, 4) &&
              !getsockname(server, (void *)&address, &size));
    g_autofree char *source = g_strdup_printf(
        "#include <arpa/inet.h>\n#include <stdio.h>\n#include <sys/statvfs.h>\n"
        "int solution() {\nstruct statvfs system; statvfs(\"/usr\", &system);\n"
        "struct sockaddr_in to = {AF_INET, %d, {htonl(INADDR_LOOPBACK)}};\n"
        "return 100 + !connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) + 2 * "
        "!!fopen(\"%s/other.c\", \"r\") + 4 * !(system.f_flag & ST_RDONLY); }\n",
        address.sin_port, test_folder());
    put_file("s.c", source);
    put_file("other.c", "a classmate's work");
    struct statvfs system;
    cr_assert_eq(statvfs("/usr", &system), 0);
    const char *reached[] = {"got: 100", system.f_flag & ST_RDONLY ? "got: 103" : "got: 107"};
    for (size_t mode = 0; mode < 2; mode++)
        expect_line(sh("%s ladder check s.c --begin aaa --target aab -w aab,bbb,ccc",
                       with_and_without_sandbox[mode]),
                    1, reached[mode]);
    close(server);
    expect_line(
        sh("echo \"#include \\\"$PWD/other.c\\\"\nint solution();\" >s.c; ladder check s.c"), 2,
        "it needs .../other.c, which is not installed here, ...");
    expect_line(sh("ladder check --command 'grep -c \" /usr ro,\" /proc/self/mountinfo | tr 1 7' "
                   "--begin aaa --target aab -w aab,bbb,ccc"),
                1, "got: 7");
}

Test(misbehavior, setting_up_the_build_offers_the_sandbox_but_does_not_need_it) {
    must("mkdir bin; ln -s \"$(command -v bash)\" \"$(command -v env)\" bin; cd bin; for tool in "
         "id cc "
         "make cmake pkg-config msgfmt apt-get sudo; do printf '#!/bin/sh\\necho \"$*\"' > $tool; "
         "done; "
         "chmod +x id cc make cmake pkg-config msgfmt apt-get sudo");
    const char *set_up = "PATH=$PWD/bin \"$SRC/scripts/setup.sh\" build";
    expect_line(sh("echo y | %s", set_up), 0, "... apt-get install ... bubblewrap");
    expect_run(sh("echo n | %s", set_up), 0, "Going on without bubblewrap");
}
