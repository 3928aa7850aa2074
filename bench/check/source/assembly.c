/* Putting the student's files, the course's and the adapter together for one build. */
#include "check/source/submission.h"

#include "support/translation.h"
#include "words/source.h"

typedef struct {
    runner *run;
    const submission *work;
    const problem *rules;
    const language *spoken;
    file_set *code, *data;
    char *main; /* the source that a function is looked for in, or that a program starts from */
} assembly;

static bool is_code(const assembly *job, const char *name) {
    return ends_in_one_of(name, job->spoken->extensions) ||
           ends_in_one_of(name, job->spoken->headers);
}

static const named_file *with_base_name(const file_set *files, const char *name) {
    for (size_t i = 0; i < files->len; i++)
        if (g_str_equal(base_name(file_at(files, i)->name), base_name(name)))
            return file_at(files, i);
    return NULL;
}

static bool add_source(assembly *job, const named_file *file, const char *name) {
    g_autoptr(GError) error = NULL;
    GString *text = decode_source(file->text, &error);
    if (!text)
        return give_up(job->run, CANNOT_RUN, "cannot read %s: %s",
                       g_strcmp0(file->name, job->work->main) == 0 ? "it" : file->name,
                       error->message);
    if (!g_str_has_suffix(text->str, "\n"))
        g_string_append_c(text, '\n');
    file_set_put(job->code, name, text);
    return true;
}

char *name_when_built(const problem *rules, const language *spoken) {
    const char *wanted = rules ? rules->main_file : NULL;
    if (!wanted && rules && takes_several_files(rules) && !strpbrk(*rules->hand_in, "*?/"))
        wanted = *rules->hand_in;
    return wanted && language_of(wanted) == spoken
               ? g_strdup(wanted)
               : g_strconcat("solution", *spoken->extensions, NULL);
}

/* The main file gets a name that every tool takes, and its helpers stay beside it. */
static bool add_lone_file(assembly *job) {
    const submission *work = job->work;
    g_autofree char *name = name_when_built(job->rules, job->spoken);
    size_t folder = (size_t)(base_name(work->main) - work->main);
    for (size_t i = 0; i < work->files->len; i++) {
        const named_file *file = file_at(work->files, i);
        bool beside = strncmp(file->name, work->main, folder) == 0;
        if (!g_str_equal(file->name, work->main) && is_code(job, file->name) &&
            !add_source(job, file, file->name + (beside ? folder : 0)))
            return false;
    }
    if (!takes_several_files(job->rules))
        job->main = g_strdup(name);
    return add_source(job, file_set_find(work->files, work->main), name);
}

static size_t depth_of(const char *name) {
    size_t depth = 0;
    for (; *name; name++)
        depth += *name == '/';
    return depth;
}

/* Of several files with a name that the problem spells out, the others are copies. */
static bool is_a_deeper_copy(const assembly *job, const named_file *file) {
    for (size_t i = 0;
         g_strv_contains(job->rules->hand_in, base_name(file->name)) && i < job->work->files->len;
         i++) {
        const char *other = file_at(job->work->files, i)->name;
        int deeper = (int)depth_of(file->name) - (int)depth_of(other);
        if (g_str_equal(base_name(other), base_name(file->name)) &&
            is_handed_in(other, job->rules) &&
            (deeper > 0 || (deeper == 0 && strcmp(other, file->name) < 0)))
            return true;
    }
    return false;
}

static bool add_handed_in(assembly *job) {
    for (size_t i = 0; i < job->work->files->len; i++) {
        const named_file *file = file_at(job->work->files, i);
        bool asked_for = !takes_several_files(job->rules) || is_handed_in(file->name, job->rules);
        if (asked_for && is_code(job, file->name) && !is_a_deeper_copy(job, file) &&
            !add_source(job, file, file->name))
            return false;
    }
    return true;
}

static void add_course_files(assembly *job, const char *folder, bool overrides) {
    g_autoptr(file_set) given = file_set_new();
    file_set_add_folder(given, job->rules->files, folder);
    for (size_t i = 0; overrides && i < given->len; i++)
        for (const named_file *own; (own = with_base_name(job->code, file_at(given, i)->name));)
            g_ptr_array_remove(job->code, (void *)own);
    for (size_t i = 0; i < given->len; i++) {
        const named_file *file = file_at(given, i);
        if (!overrides && with_base_name(job->code, file->name))
            continue;
        file_set_put(job->code, file->name,
                     g_string_new_len(file->text->str, (gssize)file->text->len));
        if (!is_code(job, file->name))
            file_set_put(job->data, file->name,
                         g_string_new_len(file->text->str, (gssize)file->text->len));
    }
}

static bool choose_main(assembly *job) {
    const char *wanted = job->rules->main_file;
    if (job->main || !wanted || language_of(wanted) != job->spoken)
        return true;
    const named_file *file = with_base_name(job->code, wanted);
    job->main = file ? g_strdup(file->name) : NULL;
    return file || give_up(job->run, BUILD_FAILED, _("it has no file called %s"), wanted);
}

/* Those that are neither the main file nor the adapter, a line each. */
static char *other_sources(const assembly *job, const char *adapter) {
    GString *names = g_string_new("SOURCES=");
    for (size_t i = 0; i < job->code->len; i++) {
        const char *name = file_at(job->code, i)->name;
        if (ends_in_one_of(name, job->spoken->extensions) && g_strcmp0(name, job->main) != 0 &&
            g_strcmp0(name, adapter) != 0)
            g_string_append_printf(names, "%s%s\n", g_ascii_isalnum(*name) ? "" : "./", name);
    }
    return g_string_free(names, FALSE);
}

static void start(assembly *job, const part *asked, const run_options *options) {
    const problem *rules = job->rules;
    g_autofree char *name = g_strconcat("adapter", *job->spoken->extensions, NULL);
    const named_file *adapter = is_program(asked) ? NULL : file_set_find(rules->files, name);
    if (!adapter && !asked->function && !is_program(asked)) {
        give_up(job->run, CANNOT_RUN, "it is in %s, and the problem has no %s", job->spoken->name,
                name);
        return;
    }
    if (adapter && !add_source(job, adapter, name))
        return;
    g_autofree char *entry = g_strconcat("adapter", asked->name ? "_" : NULL, asked->name, NULL);
    char *variables[] = {g_strconcat("MAIN=", job->main, NULL),
                         g_strconcat("ADAPTER=", adapter ? name : NULL, NULL),
                         other_sources(job, adapter ? name : NULL),
                         g_strconcat("FUNCTION=", adapter ? entry : asked->function, NULL),
                         g_strconcat("CLASS=", adapter ? NULL : asked->owner, NULL),
                         g_strconcat("PRELUDE=", rules->prelude, NULL),
                         g_strconcat("FLAGS=", rules->flags, NULL),
                         NULL};
    runner_start(job->run,
                 &(build_plan){.written_in = job->spoken,
                               .code = job->code,
                               .data = job->data,
                               .variables = (const char *const *)variables,
                               .libraries = rules->libraries,
                               .whole_program = is_program(asked)},
                 options);
    for (char **each = variables; *each; each++)
        g_free(*each);
}

static bool check_language(assembly *job) {
    const problem *rules = job->rules;
    const file_set *files = job->work->files;
    if (job->work->unreadable)
        return give_up(job->run, CANNOT_RUN, "%s", job->work->unreadable);
    if (job->spoken && *rules->languages && !g_strv_contains(rules->languages, job->spoken->name)) {
        g_autofree char *allowed = g_strjoinv(" or ", (char **)rules->languages);
        return give_up(job->run, BUILD_FAILED, _("it is in %s, and the problem asks for %s"),
                       job->spoken->name, allowed);
    }
    if (job->spoken)
        return true;
    bool all_foreign = files->len > 0;
    for (size_t i = 0; i < files->len; i++)
        all_foreign = all_foreign && !language_of(file_at(files, i)->name) &&
                      !(takes_several_files(rules) && !job->work->main &&
                        is_handed_in(file_at(files, i)->name, rules));
    g_autofree char *foreign = not_our_language(),
                    *wanted = g_strjoinv(" ", (char **)rules->hand_in);
    if (all_foreign)
        return give_up(job->run, CANNOT_RUN, "%s", foreign);
    return give_up(job->run, BUILD_FAILED, _("it has no source file among: %s"), wanted);
}

void build_submission(runner *run, const submission *work, const problem *rules, const part *asked,
                      const run_options *options) {
    *run = (runner){0};
    g_autoptr(file_set) code = file_set_new(), data = file_set_new();
    for (const char *const *name = rules->word_files; *name; name++)
        file_set_put(data, *name, g_string_new(NULL));
    if (!work->files) {
        g_autofree char *command =
            g_strconcat(work->label, asked->program.arguments ? " \"$@\"" : "", NULL);
        runner_start(run, &(build_plan){.command = command, .data = data, .whole_program = true},
                     options);
        return;
    }
    assembly job = {run, work, rules, language_of_submission(work, rules), code, data, NULL};
    if (check_language(&job) && (work->main ? add_lone_file(&job) : add_handed_in(&job))) {
        add_course_files(&job, "defaults/", false);
        add_course_files(&job, "supplied/", true);
        if (choose_main(&job))
            start(&job, asked, options);
    }
    g_free(job.main);
}
