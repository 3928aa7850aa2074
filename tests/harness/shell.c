#include "harness/shell.h"

#include "support/files.h"

#include <sys/wait.h>

static char *folder;
static GStringChunk *texts;
static json_t *values;

const char *test_folder(void) {
    if (!folder) {
        folder = make_scratch_folder(NULL);
        texts = g_string_chunk_new(1024);
        values = json_array();
    }
    return folder;
}

void clean_up_shell(void) {
    if (!folder)
        return;
    remove_folder(folder);
    g_clear_pointer(&folder, g_free);
    g_string_chunk_free(texts);
    json_decref(values);
}

ran sh(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments), *out = NULL, *err = NULL;
    va_end(arguments);
    g_autofree char *path = g_strconcat(BUILD_DIR ":", g_getenv("PATH"), NULL);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PATH", path, TRUE);
    environment = g_environ_setenv(environment, "SRC", SOURCE_DIR, TRUE);
    environment = g_environ_setenv(environment, "LC_ALL", "C", TRUE);
    environment =
        g_environ_unsetenv(environment, "BXFI_MAP"); /* Criterion's, for its own workers */
    int status = -1;
    cr_assert(g_spawn_sync(test_folder(), (char *[]){"bash", "-o", "pipefail", "-c", command, NULL},
                           environment, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err, &status,
                           NULL));
    cr_assert_null(strstr(err, "Sanitizer:"), "%s", err);
    return (ran){WIFEXITED(status) ? WEXITSTATUS(status) : -1, g_string_chunk_insert(texts, out),
                 g_string_chunk_insert(texts, err)};
}

ran succeeded(ran run, const char *place) {
    cr_assert_eq(run.code, 0, "%s: exit %d\n%.3000s\n%.3000s", place, run.code, run.out, run.err);
    return run;
}

void put_file(const char *name, const char *text) {
    g_autofree char *path = g_build_filename(test_folder(), name, NULL);
    cr_assert(g_file_set_contents(path, text, -1, NULL));
}

json_t *json_lines(ran result) {
    json_t *lines = json_array();
    json_array_append_new(values, lines);
    for (const char *line = result.out; *line; line += strcspn(line, "\n") + 1) {
        json_t *value = json_loadb(line, strcspn(line, "\n"), JSON_REJECT_DUPLICATES, NULL);
        cr_assert(json_is_object(value) && strchr(line, '\n'), "not a line of JSON: %.300s", line);
        json_array_append_new(lines, value);
    }
    return lines;
}

json_t *json_line(ran result) {
    json_t *lines = json_lines(result);
    cr_assert_eq(json_array_size(lines), 1, "%s%s", result.out, result.err);
    return json_array_get(lines, 0);
}

void too_long_for_make_test(void) {
#ifndef __SANITIZE_ADDRESS__
    only_in_test_all("time");
#endif
}

void only_in_test_all(const char *needs) {
    if (!g_getenv("WORDLADDER_TEST_ALL")) {
        fprintf(stderr, "Skipped %s/%s: it needs %s; `make test-all` runs it.\n",
                criterion_current_suite->name, criterion_current_test->name, needs);
        cr_skip_test();
    }
}
