#include "check/run/languages.h"

#include "words/text.h"

static const language languages[] = {
    {.name = "c",
     .extensions = ".c ",
     .tools = {"gcc"},
     .package = "gcc",
     .source = "solution.c",
     .drivers = {"native_entry.c", "native_driver.c"},
     .standards = {{"-std=gnu17"}, {"-std=gnu17"}},
     .run = "@/driver @/libsolution.so"},
    /* C++20 adds names, such as ssize, that older files use for their own globals. */
    {.name = "c++",
     .extensions = ".cpp .cc .cxx .c++ ",
     .tools = {"g++"},
     .package = "g++",
     .source = "solution.cpp",
     .drivers = {"native_entry.cpp", "native_driver.c"},
     .standards = {{"-std=gnu++17", "-std=gnu++20"},
                   {"-std=gnu++20", "-std=gnu++20 -DEVERY_HEADER", "-std=gnu++17 -DEVERY_HEADER"}},
     .run = "@/driver @/libsolution.so"},
    {.name = "java",
     .extensions = ".java ",
     .tools = {"java", "javac"},
     .package = "default-jdk-headless",
     .source = "solution.java",
     .drivers = {"Driver.java"},
     .run = "java -Xmx640m -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 "
            "-Dfile.encoding=UTF-8 @/Driver.java @/solution.java"},
    {.name = "python",
     .extensions = ".py ",
     .tools = {"python3"},
     .package = "python3",
     .source = "solution.py",
     .drivers = {"driver.py"},
     .run = "python3 -B -s @/driver.py @/solution.py"},
    {.name = "javascript",
     .extensions = ".js .mjs .cjs ",
     .tools = {"node"},
     .package = "nodejs",
     .source = "solution.js",
     .drivers = {"driver.cjs"},
     .run = "node --stack-size=7000 --max-old-space-size=2048 @/driver.cjs @/solution.js"},
};

const language command_language = {.name = "command",
                                   .source = "command.sh",
                                   .drivers = {"driver.sh"},
                                   .run = "/bin/sh @/driver.sh @/command.sh"};

const language *language_of(const char *path) {
    const char *dot = strrchr(path, '.');
    if (!dot)
        return NULL;
    g_autofree char *small = g_ascii_strdown(dot, -1), *spaced = g_strconcat(small, " ", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++)
        if (strstr(languages[i].extensions, spaced))
            return &languages[i];
    return NULL;
}

GString *read_source(const char *path, GError **error) {
    g_autoptr(GString) bytes = read_bytes(path, 4 << 20, error);
    if (!bytes)
        return NULL;
    /* Korean Windows saves CP949. A wrong guess can only garble comments and names. */
    const char *const encodings[] = {NULL, "CP949", "ISO-8859-1"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        g_autoptr(GString) text = g_string_new_len(bytes->str, (gssize)bytes->len);
        if (decode_text(text, encodings[i], NULL))
            return g_steal_pointer(&text);
    }
    refuse(error, "it is not a text file");
    return NULL;
}

static bool has_code(const char *source, const char *wanted) {
    /* Comments are matched first, and skipped. */
    g_autofree char *pattern =
        g_strconcat("(?://[^\\n]*|#[^\\n]*|/\\*.*?\\*/|\"\"\".*?\"\"\"|'''.*?''')(*SKIP)(*FAIL)|",
                    wanted, NULL);
    return g_regex_match_simple(pattern, source, G_REGEX_DOTALL, 0);
}

#define SOLUTION_OF_THREE "\\bsolution\\s*(=\\s*(function\\s*)?)?\\([^(),]*,[^(),]*,[^(),]*\\)"
#define LADDER_LENGTH "\\bladderLength\\s*[(=]"

const judge *detect_judge(const char *source) {
    /* A Programmers file may have a helper called ladderLength, and a LeetCode file a variable
     * called solution. A solution with three parameters settles it. */
    if (has_code(source, SOLUTION_OF_THREE))
        return &programmers;
    if (has_code(source, LADDER_LENGTH))
        return &leetcode;
    return has_code(source, "\\bsolution\\s*[(=]") ? &programmers : NULL;
}

bool has_both_functions(const char *source) {
    return has_code(source, SOLUTION_OF_THREE) && has_code(source, LADDER_LENGTH);
}
