/* From a file to a driver that is waiting for cases. */
#include "check/run/runner.h"

#include "support/console.h"
#include "support/embedded.h"
#include "support/files.h"

enum { BUILD_SECONDS = 60, SHOWN_BUILD_ERRORS = 1500 };

bool give_up(runner *run, readiness state, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autoptr(GString) problem = g_string_new(NULL);
    g_string_vprintf(problem, format, arguments);
    va_end(arguments);
    if (run->folder) { /* its name differs from run to run, and means nothing to the reader */
        g_autofree char *prefix = g_strconcat(run->folder, "/", NULL);
        g_string_replace(problem, prefix, "", 0);
    }
    g_string_truncate(problem, SHOWN_BUILD_ERRORS);
    g_free(run->problem);
    run->problem = printable(g_strchomp(problem->str), true);
    run->state = state;
    return false;
}

static bool launch(runner *run, const char *command, bool building) {
    g_auto(GStrv) words = g_strsplit(command, " ", -1);
    g_autofree char *tool = strchr(words[0], '/') ? NULL : find_tool(words[0], run->shown);
    g_autofree char *here = g_get_current_dir();
    bool is_command = run->written_in == &command_language, boxed = run->options.box->bwrap;
    const char *start = is_command ? here : building || !boxed ? run->folder : "/tmp";
    g_autoptr(GPtrArray) arguments =
        sandbox_prefix(run->options.box, run->folder, building, run->shown, start);
    for (char **word = words; *word; word++) {
        if (word == words && tool)
            add_arguments(arguments, tool, NULL);
        else if (**word)
            g_ptr_array_add(arguments, **word == '@' ? g_strconcat(run->folder, *word + 1, NULL)
                                                     : g_strdup(*word));
    }
    g_ptr_array_add(arguments, NULL);

    g_autofree char *path =
        g_strconcat("PATH=/usr/local/bin:/usr/bin:/bin:", g_getenv("PATH"), NULL);
    g_autofree char *home = g_strconcat("HOME=", boxed ? "/tmp" : run->folder, NULL);
    g_autofree char *temporary = g_strconcat("TMPDIR=", home + strlen("HOME="), NULL);
    /* A fixed hash seed, so that Python's sets have the same order in a regrade. */
    const char *environment[] = {path,
                                 home,
                                 temporary,
                                 "LC_ALL=C.UTF-8",
                                 "PYTHONHASHSEED=0",
                                 "ASAN_OPTIONS=detect_leaks=0:symbolize=0",
                                 NULL};
    g_autoptr(GError) error = NULL;
    return process_start(&run->driver, (const char *const *)arguments->pdata, environment, start,
                         &error) ||
           give_up(run, CANNOT_RUN, "cannot start %s: %s", words[0], error->message);
}

/* `blame` says whose fault it is if the compiler complains. */
static bool compile(runner *run, const char *command, readiness blame) {
    if (!launch(run, command, true))
        return false;
    g_autoptr(GString) reply = g_string_new(NULL);
    process_event event = process_ask(&run->driver, "", BUILD_SECONDS, reply);
    const char *printed = run->driver.printed->str;
    if (event == ENDED && run->driver.status == 0)
        return true;
    if (event != ENDED)
        return give_up(run, blame, "the compiler ran out of time or memory");
    bool not_its_fault = g_str_has_prefix(printed, "bwrap:") || strstr(printed, "No space left");
    if (strstr(printed, "uthash.h: No such file"))
        return give_up(run, CANNOT_RUN, "it needs uthash; install uthash-dev");
    return give_up(run, not_its_fault ? CANNOT_RUN : blame, "%s", printed);
}

/* The solution becomes a library that shows one symbol, so that its globals, whatever they are
 * called, cannot take the place of anything that the driver uses. */
static bool build_native(runner *run, const char *source) {
    const language *spoken = run->written_in;
    bool on_leetcode = run->options.rules == &leetcode;
    const char *checks =
        run->options.sanitize
            ? "-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
            : "";
    g_autofree char *errors = NULL;
    bool built = false;
    for (size_t i = 0; spoken->standards[on_leetcode][i] && !built; i++) {
        g_autofree char *command =
            g_strdup_printf("%s %s %s %s %s -O1 -fmax-errors=3 -shared -fPIC "
                            "-fvisibility=hidden %s %s -lm -o libsolution.so",
                            spoken->tools[0], spoken->standards[on_leetcode][i], checks,
                            on_leetcode ? "-DON_LEETCODE" : "",
                            strstr(source, "UT_hash_handle") ? "-DNEEDS_UTHASH" : "",
                            run->options.sanitize ? "" : "-Wl,--no-undefined", spoken->drivers[0]);
        built = compile(run, command, BUILD_FAILED);
        if (!built &&
            (!errors || (on_leetcode && i == 1))) { /* those of the judge's own settings */
            g_free(errors);
            errors = g_strdup(run->problem);
        }
    }
    if (!built)
        return give_up(run, run->state, "%s", errors);
    run->state = READY;
    run->lacks_a_return = strstr(run->driver.printed->str, "-Wreturn-type");
    g_autofree char *command = g_strdup_printf(
        "%s %s -x c native_driver.c -Wl,--no-as-needed -ldl -o driver", spoken->tools[0], checks);
    return compile(run, command, CANNOT_RUN);
}

bool start_driver(runner *run) {
    g_autofree char *command =
        g_strconcat(run->written_in->run, " ", run->options.rules->function, NULL);
    if (!launch(run, command, false))
        return false;
    g_autoptr(GString) reply = g_string_new(NULL);
    process_event event = process_ask(&run->driver, "", BUILD_SECONDS, reply);
    if (event == REPLIED && g_str_equal(reply->str, "ready"))
        return true;
    process_stop(&run->driver);
    if (event == REPLIED && g_str_has_prefix(reply->str, "build-error "))
        return give_up(run, BUILD_FAILED, "%s",
                       g_strdelimit(strchr(reply->str, ' ') + 1, "\t", '\n'));
    return give_up(run, CANNOT_RUN, "its driver did not start: %s", run->driver.printed->str);
}

static bool save(runner *run, const char *name, const char *text) {
    g_autofree char *path = g_build_filename(run->folder, name, NULL);
    g_autoptr(GError) error = NULL;
    return g_file_set_contents(path, text, -1, &error) ||
           give_up(run, CANNOT_RUN, "%s", error->message);
}

/* A command may read the files and folders that it names, short of the home folder. */
static bool ready_command(runner *run, const char *command) {
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(command, NULL, &words, NULL))
        return give_up(run, CANNOT_RUN, "the command is empty, or has a quote that is not closed");
    for (char **word = words; *word; word++) {
        g_autofree char *path = g_canonicalize_filename(*word, NULL);
        g_autofree char *tool = strchr(*word, '/') ? NULL : find_tool(*word, run->shown);
        bool exists = g_file_test(path, G_FILE_TEST_EXISTS);
        bool holds_home =
            g_file_test(path, G_FILE_TEST_IS_DIR) && g_str_has_prefix(g_get_home_dir(), path);
        if (exists && !holds_home && !g_str_has_prefix(path, "/dev/"))
            g_ptr_array_add(run->shown, g_steal_pointer(&path));
        else if (word == words && !exists && !tool && !strchr(*word, '=') &&
                 strcmp(*word, "cd") != 0)
            return give_up(run, CANNOT_RUN, "%s is not installed, or not on PATH", *word);
    }
    if (!run->options.rules)
        run->options.rules = &programmers;
    return true;
}

static GString *load_file(runner *run, const char *path) {
    if (!run->written_in) {
        give_up(run, CANNOT_RUN,
                "it is not a .c, .cpp, .java, .py or .js file; use --command for other languages");
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    GString *source = read_source(path, &error);
    if (!source) {
        give_up(run, CANNOT_RUN, "cannot read it: %s", error->message);
        return NULL;
    }
    run->may_be_leetcode = !run->options.rules && has_both_functions(source->str);
    if (!run->options.rules)
        run->options.rules = detect_judge(source->str);
    if (!run->options.rules)
        give_up(run, BUILD_FAILED,
                "it defines neither solution() for Programmers nor ladderLength() for LeetCode");
    for (size_t i = 0; i < 2 && run->written_in->tools[i]; i++) {
        g_autofree char *tool = find_tool(run->written_in->tools[i], run->shown);
        if (!tool)
            give_up(run, CANNOT_RUN, "%s is missing; install %s", run->written_in->tools[i],
                    run->written_in->package);
    }
    return source;
}

void runner_start(runner *run, const char *path, bool is_command, const run_options *options) {
    *run = (runner){.options = *options,
                    .written_in = is_command ? &command_language : language_of(path),
                    .shown = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GString) source = is_command ? g_string_new(path) : load_file(run, path);
    if (run->state != READY || (is_command && !ready_command(run, path)))
        return;
    run->folder = make_scratch_folder(NULL);
    const language *spoken = run->written_in;
    bool saved = save(run, spoken->source, g_string_append_c(source, '\n')->str);
    for (size_t i = 0; i < 2 && spoken->drivers[i]; i++)
        saved = saved && save(run, spoken->drivers[i], embedded(spoken->drivers[i]));
    if (saved && (!spoken->standards[0][0] || build_native(run, source->str)))
        start_driver(run);
}

void runner_clear(runner *run) {
    process_clear(&run->driver);
    if (run->folder)
        remove_folder(run->folder);
    g_free(run->folder);
    g_free(run->problem);
    g_clear_pointer(&run->shown, g_ptr_array_unref);
}
