/* From files to a driver that is waiting for requests. The scratch folder holds code/, data/,
 * driver/ (the language's files, and what is built) and tools/ (a link to each tool). */
#include "check/run/state.h"

#include "check/report/printable.h"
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
    "resource temporarily unavailable|killed signal|terminated with signal|cannot find "           \
    "(-l|lib)lsan"

/* The limits cover every descendant of this process, so only one driver may run at a time. */
static runner *running;

char *without_scratch(const runner *run, const char *text) {
    const char *const parts[] = {"/code/", "/driver/", "/"};
    char *copy = text_copy(text);
    for (size_t i = 0; run->folder && i < G_N_ELEMENTS(parts); i++)
        copy = text_replace(copy, text_format("%s%s", run->folder, parts[i]), "");
    return copy;
}

bool give_up_because(runner *run, readiness state, const char *why) {
    char *trouble = text_format("%.*s", SHOWN_BUILD_ERRORS, without_scratch(run, why));
    run->trouble =
        g_intern_string(shown_safely(g_strchomp(trouble), true)); /* it outlasts a request */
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

/* Without a sandbox, a solution could leave something in a lasting cache for the next. */
static const char *lasting_cache(const runner *run) {
    const char *path =
        text_format("%s/wordladder/%s", g_get_user_cache_dir(), run->written_in->name);
    return run->options.box->bwrap && g_mkdir_with_parents(path, 0700) == 0 ? path : NULL;
}

static const char *scratch_path(const runner *run, const char *name) {
    return text_format("%s/%s", run->folder, name);
}

static bool launch(runner *run, const char *script, bool building) {
    if (running)
        process_stop(&running->driver);
    running = run;
    bool boxed = run->options.box->bwrap, caches = building && run->written_in->keeps_cache;
    g_autofree char *here = g_get_current_dir();
    const char *start = !run->written_in ? here
                        : building       ? scratch_path(run, "code")
                        : boxed          ? "/tmp"
                                         : scratch_path(run, "data");
    const sandbox_view view = {.folder = run->folder,
                               .writable = building,
                               .cache = caches ? lasting_cache(run) : NULL,
                               .shown = run->shown,
                               .linked = building ? NULL : run->links,
                               .start = start};
    vector *arguments = sandbox_prefix(run->options.box, &view);
    add_arguments(arguments, "/bin/sh", text_format("%s/driver/%s", run->folder, script), NULL);

    vector *environment = vector_copy(run->variables);
    const char *const modes[] = {"HURRIED=yes", "SHARE_STRINGS=yes", NULL,
                                 NULL,          "TRACE=yes",         "SAMPLE=yes"};
    for (size_t bit = 0; bit < G_N_ELEMENTS(modes); bit++)
        if (run->options.modes >> bit & 1)
            vector_add(environment, modes[bit]);
    vector_add(environment, text_format("HOME=%s", boxed ? "/tmp" : run->folder));
    vector_add(environment, text_format("TMPDIR=%s", boxed ? "/tmp" : run->folder));
    vector_add(environment, text_format("CACHE=%s", view.cache ? view.cache
                                                    : caches   ? scratch_path(run, "cache")
                                                               : ""));
    vector_add(environment, NULL);
    g_autoptr(GError) error = NULL;
    return process_start(&run->driver, (const char *const *)arguments->items,
                         (const char *const *)environment->items, start, &error) ||
           give_up(run, CANNOT_RUN, "cannot start %s: %s", script, error->message);
}

static bool build(runner *run) {
    if (!launch(run, run->options.edits ? "sift.sh" : "build.sh", true))
        return false;
    process_event event = process_ask(&run->driver, "", BUILD_SECONDS, run->reply);
    const char *printed = run->driver.printed->str;
    int status = run->driver.status;
    run->build_output = text_copy(printed);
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
    const char *folder = scratch_path(run, place);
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
        const char *tool = strchr(*word, '/') ? NULL : find_tool(*word, run->shown);
        const char *link = text_format("%s/tools/%s", run->folder, *word);
        if (tool && symlink(tool, link) != 0 && !g_file_test(link, G_FILE_TEST_EXISTS))
            return give_up(run, CANNOT_RUN, "cannot link to %s", tool);
        bool exists = g_file_test(path, G_FILE_TEST_EXISTS);
        bool holds_home =
            g_file_test(path, G_FILE_TEST_IS_DIR) && g_str_has_prefix(g_get_home_dir(), path);
        if (exists && !holds_home && !g_str_has_prefix(path, "/dev/"))
            vector_add(run->shown, text_copy(path));
        else if (word == words && !exists && !tool && !strchr(*word, '=') &&
                 strcmp(*word, "cd") != 0)
            return give_up(run, CANNOT_RUN, "%s is not installed, or not on PATH", *word);
    }
    return save_text(run, "driver", "run.sh", command);
}

static bool ready_tools(runner *run) {
    for (const char *const *name = run->written_in->tools; *name; name++) {
        const char *tool = find_tool(*name, run->shown);
        const char *link = text_format("%s/tools/%s", run->folder, *name);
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
    g_autofree char *libraries = plan->libraries ? g_strjoinv(" ", (char **)plan->libraries) : NULL;
    vector *all = run->variables;
    vector_add(all, text_format("PATH=%s/tools:/usr/local/bin:/usr/bin:/bin:%s", folder,
                                path ? path : ""));
    vector_add(all, text_format("CODE=%s/code", folder));
    vector_add(all, text_format("DRIVER=%s/driver", folder));
    vector_add(all, text_format("LIBRARIES=%s", libraries ? libraries : ""));
    add_arguments(all, run->options.sanitize ? "SANITIZE=yes" : "SANITIZE=",
                  run->options.unoptimized ? "UNOPTIMIZED=yes" : "UNOPTIMIZED=",
                  plan->whole_program ? "WHOLE_PROGRAM=yes" : "WHOLE_PROGRAM=", "LC_ALL=C.UTF-8");
    for (const char *const *each = plan->variables; each && *each; each++)
        vector_add(all, *each);
}

static bool ready_data(runner *run, const file_set *data) {
    for (size_t i = 0; data && run->written_in && i < data->len; i++) {
        const char *path = runner_data_path(run, text_split(file_at(data, i)->name, "/")->items[0]);
        if (text_place(run->links, path) == run->links->count)
            vector_add(run->links, path);
    }
    return save_files(run, "data", data);
}

runner *runner_start(const build_plan *plan, const run_options *options) {
    runner *run = allocate(sizeof *run);
    *run = (runner){.options = *options,
                    .written_in = plan->written_in,
                    .whole_program = plan->whole_program,
                    .folder = plan->state == READY ? make_scratch_folder(NULL) : NULL,
                    .libraries = plan->libraries,
                    .variables = vector_new(),
                    .shown = vector_new(),
                    .links = vector_new(),
                    .reply = g_string_new(NULL)};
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
    g_string_free(run->reply, TRUE);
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
