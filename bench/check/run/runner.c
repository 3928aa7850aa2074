/* From files to a driver that is waiting for requests. The scratch folder holds code/, data/,
 * driver/ (the language's files, and what is built) and tools/ (a link to each tool). */
#include "check/run/state.h"

#include "support/console.h"
#include "support/embedded.h"
#include "support/files.h"
#include "support/text.h"
#include "support/translation.h"

#include <sys/wait.h>
#include <unistd.h>

enum { BUILD_SECONDS = 120, SHOWN_BUILD_ERRORS = 1500 };

/* What build.sh exits with when the code is at fault. Any other failure is the toolchain's. */
enum { CODE_DOES_NOT_BUILD = 1 };

/* What a compiler says when it fails for want of something that is not the code's to give. */
#define MACHINE_FAILED                                                                             \
    "(?i)^bwrap:|no space left|quota exceeded|file too large|file size limit exceeded|"            \
    "input/output error|too many open files|cannot allocate memory|"                               \
    "resource temporarily unavailable|killed signal|terminated with signal"

/* The limits cover every descendant of this process, so only one driver may run at a time. */
static runner *running;

char *without_scratch(const runner *run, const char *text) {
    const char *const parts[] = {"/code/", "/driver/", "/"};
    char *copy = text_copy(text);
    for (size_t i = 0; run->folder && i < G_N_ELEMENTS(parts); i++)
        copy = text_replace(copy, text_format("%s%s", run->folder, parts[i]), "");
    return copy;
}

const char *shown_safely(const char *text, bool several_lines) {
    g_autofree char *safe = printable(text, several_lines);
    return text_copy(safe);
}

bool give_up(runner *run, readiness state, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *whole = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    char *trouble = text_format("%.*s", SHOWN_BUILD_ERRORS, without_scratch(run, whole));
    run->trouble = g_string_chunk_insert(run->texts, shown_safely(g_strchomp(trouble), true));
    run->state = state;
    return false;
}

/* A judge may have a library that this machine lacks, so that is nobody's fault, unless the
 * problem says which are allowed. */
bool check_for_missing_library(runner *run, const char *complaint) {
    const char *pattern = run->written_in ? run->written_in->missing_library : NULL;
    g_autoptr(GRegex) regex = pattern ? g_regex_new(pattern, ON_BYTES, 0, NULL) : NULL;
    g_autoptr(GMatchInfo) match = NULL;
    if (!regex || !g_regex_match(regex, complaint, 0, &match))
        return run->state == READY;
    g_autofree char *library = g_match_info_fetch(match, 1);
    if (run->libraries && !g_strv_contains(run->libraries, library))
        return give_up(run, BUILD_FAILED,
                       _("it uses %s, which is not among the libraries that the problem allows"),
                       library);
    return give_up(
        run, CANNOT_RUN,
        _("it needs %s, which is not installed here, or is a file that was not submitted"),
        library);
}

static char *cache_folder(const runner *run) {
    char *path =
        g_build_filename(g_get_user_cache_dir(), "wordladder", run->written_in->name, NULL);
    if (run->options.box->bwrap && g_mkdir_with_parents(path, 0700) == 0)
        return path;
    g_free(path); /* without a sandbox, a solution could leave something in it for the next */
    return g_build_filename(run->folder, "cache", NULL);
}

static bool launch(runner *run, const char *script, bool building) {
    if (running)
        process_stop(&running->driver);
    running = run;
    bool boxed = run->options.box->bwrap;
    g_autofree char *start = !run->written_in ? g_get_current_dir()
                             : building       ? g_build_filename(run->folder, "code", NULL)
                             : boxed          ? g_strdup("/tmp")
                                              : g_build_filename(run->folder, "data", NULL);
    g_autofree char *cache =
        building && run->written_in && run->written_in->keeps_cache ? cache_folder(run) : NULL;
    const sandbox_view view = {.folder = run->folder,
                               .writable = building,
                               .cache =
                                   cache && !g_str_has_prefix(cache, run->folder) ? cache : NULL,
                               .shown = run->shown,
                               .linked = building ? NULL : run->links,
                               .start = start};
    g_autoptr(GPtrArray) arguments = sandbox_prefix(run->options.box, &view);
    g_autofree char *path = g_build_filename(run->folder, "driver", script, NULL);
    add_arguments(arguments, "/bin/sh", path, NULL);
    g_ptr_array_add(arguments, NULL);

    g_autoptr(GPtrArray) environment = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < run->variables->len; i++)
        add_arguments(environment, run->variables->pdata[i], NULL);
    const char *const modes[] = {"HURRIED=yes", "SHARE_STRINGS=yes", NULL, "TRACE=yes",
                                 "SAMPLE=yes"};
    for (size_t bit = 0; bit < G_N_ELEMENTS(modes); bit++)
        if (run->options.modes >> bit & 1)
            add_arguments(environment, modes[bit], NULL);
    const char *home = boxed ? "/tmp" : run->folder;
    g_ptr_array_add(environment, g_strconcat("HOME=", home, NULL));
    g_ptr_array_add(environment, g_strconcat("TMPDIR=", home, NULL));
    g_ptr_array_add(environment, g_strconcat("CACHE=", cache, NULL));
    g_ptr_array_add(environment, NULL);
    g_autoptr(GError) error = NULL;
    return process_start(&run->driver, (const char *const *)arguments->pdata,
                         (const char *const *)environment->pdata, start, &error) ||
           give_up(run, CANNOT_RUN, "cannot start %s: %s", script, error->message);
}

static bool build(runner *run) {
    if (!launch(run, run->options.edits ? "sift.sh" : "build.sh", true))
        return false;
    process_event event = process_ask(&run->driver, "", BUILD_SECONDS, run->reply);
    const char *printed = run->driver.printed->str;
    int status = run->driver.status;
    run->build_output = g_string_chunk_insert(run->texts, printed);
    if (event == ENDED && status == 0)
        return true;
    if (event != ENDED)
        return give_up(run, BUILD_FAILED, _("the compiler ran out of time or memory"));
    bool its_fault = WIFEXITED(status) && WEXITSTATUS(status) == CODE_DOES_NOT_BUILD &&
                     !g_regex_match_simple(MACHINE_FAILED, printed, ON_BYTES, 0);
    give_up(run, its_fault ? BUILD_FAILED : CANNOT_RUN, "%s", printed);
    return check_for_missing_library(run, printed);
}

bool start_driver(runner *run) {
    if (!launch(run, run->whole_program ? "program.sh" : "run.sh", false))
        return false;
    process_event event = process_ask(&run->driver, "", BUILD_SECONDS, run->reply);
    char *reply = run->reply->str;
    if (event == REPLIED && g_str_equal(reply, "ready"))
        return true;
    process_stop(&run->driver);
    if (event != REPLIED || !g_str_has_prefix(reply, "build-error "))
        return give_up(run, CANNOT_RUN, "its driver did not start: %s", run->driver.printed->str);
    return give_up(run, BUILD_FAILED, "%s", g_strdelimit(strchr(reply, ' ') + 1, "\t", '\n'));
}

bool save_files(runner *run, const char *place, const file_set *files) {
    g_autofree char *folder = g_build_filename(run->folder, place, NULL);
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(folder, 0777);
    return !files || write_files(files, folder, &error) ||
           give_up(run, CANNOT_RUN, "%s", error->message);
}

bool save_text(runner *run, const char *place, const char *name, const char *text) {
    g_autoptr(file_set) one = file_set_new();
    file_set_put(one, name, g_string_new(text));
    return save_files(run, place, one);
}

const char *runner_data_path(const runner *run, const char *name) {
    return text_format("%s/data/%s", run->folder, name);
}

/* A command may read the files and folders that it names, short of the home folder. */
static bool ready_command(runner *run, const char *command) {
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(command, NULL, &words, NULL))
        return give_up(run, CANNOT_RUN, "the command is empty, or has a quote that is not closed");
    for (char **word = words; *word; word++) {
        g_autofree char *path = g_canonicalize_filename(*word, NULL);
        g_autofree char *tool = strchr(*word, '/') ? NULL : find_tool(*word, run->shown);
        g_autofree char *link = g_build_filename(run->folder, "tools", *word, NULL);
        if (tool && symlink(tool, link) != 0 && !g_file_test(link, G_FILE_TEST_EXISTS))
            return give_up(run, CANNOT_RUN, "cannot link to %s", tool);
        bool exists = g_file_test(path, G_FILE_TEST_EXISTS);
        bool holds_home =
            g_file_test(path, G_FILE_TEST_IS_DIR) && g_str_has_prefix(g_get_home_dir(), path);
        if (exists && !holds_home && !g_str_has_prefix(path, "/dev/"))
            g_ptr_array_add(run->shown, g_steal_pointer(&path));
        else if (word == words && !exists && !tool && !strchr(*word, '=') &&
                 strcmp(*word, "cd") != 0)
            return give_up(run, CANNOT_RUN, "%s is not installed, or not on PATH", *word);
    }
    return save_text(run, "driver", "run.sh", command);
}

static bool ready_tools(runner *run) {
    for (const char *const *name = run->written_in->tools; *name; name++) {
        g_autofree char *tool = find_tool(*name, run->shown);
        g_autofree char *link = g_build_filename(run->folder, "tools", *name, NULL);
        if (!tool)
            return give_up(run, CANNOT_RUN, "%s is missing; install %s", *name,
                           run->written_in->package);
        if (symlink(tool, link) != 0)
            return give_up(run, CANNOT_RUN, "cannot link to %s", tool);
    }
    return save_files(run, "driver", run->written_in->files);
}

static void set_variables(runner *run, const build_plan *plan) {
    const char *folder = run->folder, *path = g_getenv("PATH");
    g_autofree char *libraries = plan->libraries ? g_strjoinv(" ", (char **)run->libraries) : NULL;
    char *const made[] = {
        g_strdup_printf("PATH=%s/tools:/usr/local/bin:/usr/bin:/bin:%s", folder, path ? path : ""),
        g_strdup_printf("CODE=%s/code", folder),
        g_strdup_printf("DRIVER=%s/driver", folder),
        g_strconcat("LIBRARIES=", libraries, NULL),
        g_strconcat("SANITIZE=", run->options.sanitize ? "yes" : "", NULL),
        g_strconcat("UNOPTIMIZED=", run->options.unoptimized ? "yes" : "", NULL),
        g_strconcat("WHOLE_PROGRAM=", plan->whole_program ? "yes" : "", NULL),
        g_strdup("LC_ALL=C.UTF-8")};
    for (size_t i = 0; i < G_N_ELEMENTS(made); i++)
        g_ptr_array_add(run->variables, made[i]);
    for (const char *const *each = plan->variables; each && *each; each++)
        add_arguments(run->variables, *each, NULL);
}

static bool ready_data(runner *run, const file_set *data) {
    for (size_t i = 0; data && run->written_in && i < data->len; i++) {
        g_autofree char *top =
            g_strndup(file_at(data, i)->name, strcspn(file_at(data, i)->name, "/"));
        const char *path = runner_data_path(run, top);
        if (!g_ptr_array_find_with_equal_func(run->links, path, g_str_equal, NULL))
            g_ptr_array_add(run->links, g_strdup(path));
    }
    return save_files(run, "data", data);
}

runner *runner_start(const build_plan *plan, const run_options *options) {
    runner *run = g_new(runner, 1);
    *run = (runner){.options = *options,
                    .written_in = plan->written_in,
                    .whole_program = plan->whole_program,
                    .folder = plan->state == READY ? make_scratch_folder(NULL) : NULL,
                    .libraries = plan->libraries,
                    .variables = g_ptr_array_new_with_free_func(g_free),
                    .shown = g_ptr_array_new_with_free_func(g_free),
                    .links = g_ptr_array_new_with_free_func(g_free),
                    .reply = g_string_new(NULL),
                    .texts = g_string_chunk_new(1 << 10)};
    if (plan->state != READY) {
        give_up(run, plan->state, "%s", plan->trouble);
        return run;
    }
    set_variables(run, plan);
    if (save_files(run, "tools", NULL) && save_files(run, "code", plan->code) &&
        (!options->edits || save_files(run, "edits", options->edits)) &&
        ready_data(run, plan->data) &&
        save_text(run, "driver", "program.sh", embedded("program.sh")) &&
        (plan->written_in ? ready_tools(run) && build(run) : ready_command(run, plan->command)))
        start_driver(run);
    return run;
}

void runner_free(runner *run) {
    process_clear(&run->driver);
    running = running == run ? NULL : running;
    if (run->folder)
        remove_folder(run->folder);
    g_free(run->folder);
    g_ptr_array_unref(run->variables);
    g_ptr_array_unref(run->shown);
    g_ptr_array_unref(run->links);
    g_string_free(run->reply, TRUE);
    g_string_chunk_free(run->texts);
    g_free(run);
}

readiness runner_state(const runner *run) {
    return run->state;
}

const char *runner_trouble(const runner *run) {
    return run->trouble;
}

const char *runner_build_output(const runner *run) {
    return run->build_output;
}

const char *runner_printed(const runner *run) {
    return run->driver.printed ? run->driver.printed->str : "";
}
