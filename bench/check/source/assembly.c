#include "check/source/assembly.h"

#include "support/translation.h"
#include "words/source.h"

typedef struct {
    build_plan *plan;
    const submission *work;
    const problem *rules;
    const language *spoken;
    file_set *code, *data;
    const char
        *main; /* the source that a function is looked for in, or that a program starts from */
} assembly;

static bool refuse_to_build(assembly *job, readiness state, const char *why) {
    job->plan->state = state;
    job->plan->trouble = why;
    return false;
}

static bool is_code(const assembly *job, const char *name) {
    return ends_in_one_of(name, job->spoken->extensions) ||
           ends_in_one_of(name, job->spoken->headers);
}

static bool add_source(assembly *job, const named_file *file, const char *name) {
    g_autoptr(GError) error = NULL;
    GString *text = decode_source(file->text, &error);
    if (!text)
        return refuse_to_build(
            job, CANNOT_RUN,
            text_format("cannot read %s: %s",
                        g_strcmp0(file->name, job->work->main) == 0 ? "it" : file->name,
                        error->message));
    if (!g_str_has_suffix(text->str, "\n"))
        g_string_append_c(text, '\n');
    file_set_put(job->code, name, text);
    return true;
}

const char *name_when_built(const problem *rules, const language *spoken) {
    const char *wanted = rules ? rules->folder->main_file : NULL;
    if (wanted && file_set_find(rules->folder->files, text_format("supplied/%s", wanted)))
        wanted = NULL;
    if (!wanted && rules && takes_several_files(rules) && !strpbrk(*rules->folder->hand_in, "*?/"))
        wanted = *rules->folder->hand_in;
    return wanted && language_of(wanted) == spoken ? wanted
                                                   : text_format("solution%s", *spoken->extensions);
}

/* The main file gets a name that every tool takes, and its helpers stay beside it. */
static bool add_lone_file(assembly *job) {
    const submission *work = job->work;
    const char *name = name_when_built(job->rules, job->spoken);
    size_t folder = (size_t)(base_name(work->main) - work->main);
    for (size_t i = 0; i < work->files->len; i++) {
        const named_file *file = file_at(work->files, i);
        bool beside = strncmp(file->name, work->main, folder) == 0;
        if (!g_str_equal(file->name, work->main) && is_code(job, file->name) &&
            !add_source(job, file, file->name + (beside ? folder : 0)))
            return false;
    }
    if (!takes_several_files(job->rules))
        job->main = name;
    return add_source(job, file_set_find(work->files, work->main), name);
}

/* Of several files with a name that the problem spells out, the others are copies. */
static bool is_a_deeper_copy(const assembly *job, const named_file *file) {
    IN_NEW_REGION;
    for (size_t i = 0; g_strv_contains(job->rules->folder->hand_in, base_name(file->name)) &&
                       i < job->work->files->len;
         i++) {
        const char *other = file_at(job->work->files, i)->name;
        int deeper = (int)text_split(file->name, "/")->count - (int)text_split(other, "/")->count;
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
    file_set_add_folder(given, job->rules->folder->files, folder);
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
    const char *wanted = job->rules->folder->main_file;
    if (job->main || !wanted || language_of(wanted) != job->spoken)
        return true;
    const named_file *file = with_base_name(job->code, wanted);
    job->main = file ? text_copy(file->name) : NULL;
    return file ||
           refuse_to_build(job, BUILD_FAILED, text_format(_("it has no file called %s"), wanted));
}

/* Those that are neither the main file nor the adapter, a line each. */
static const char *other_sources(const assembly *job, const char *adapter) {
    vector *names = vector_new();
    for (size_t i = 0; i < job->code->len; i++) {
        const char *name = file_at(job->code, i)->name;
        if (ends_in_one_of(name, job->spoken->extensions) && g_strcmp0(name, job->main) != 0 &&
            g_strcmp0(name, adapter) != 0)
            vector_add(names, text_format("%s%s\n", g_ascii_isalnum(*name) ? "" : "./", name));
    }
    return text_join(names, "");
}

static const char *variable(const char *name, const char *value) {
    return text_format("%s=%s", name, value ? value : "");
}

static void add_adapter(assembly *job, const part *asked) {
    const problem *rules = job->rules;
    g_autofree char *name = g_strconcat("adapter", *job->spoken->extensions, NULL);
    const named_file *adapter =
        is_program(asked) ? NULL : file_set_find(rules->folder->files, name);
    if (!adapter && !asked->function && !is_program(asked)) {
        refuse_to_build(
            job, CANNOT_RUN,
            text_format("it is in %s, and the problem has no %s", job->spoken->name, name));
        return;
    }
    if (adapter && !add_source(job, adapter, name))
        return;
    const char *entry = asked->name && !asked->search
                            ? text_replace(text_format("adapter_%s", asked->name), "-", "_")
                            : "adapter";
    const char *variables[] = {variable("MAIN", job->main),
                               variable("ADAPTER", adapter ? name : NULL),
                               variable("SOURCES", other_sources(job, adapter ? name : NULL)),
                               variable("FUNCTION", adapter ? entry : asked->function),
                               variable("CLASS", adapter ? NULL : asked->owner),
                               variable("PRELUDE", rules->folder->prelude),
                               variable("FLAGS", rules->folder->flags),
                               variable("LEAKS", rules->folder->forbids_leaks ? "forbidden" : NULL),
                               NULL};
    job->plan->variables = COPY_OF(variables);
}

static bool check_language(assembly *job) {
    const problem *rules = job->rules;
    const file_set *files = job->work->files;
    if (job->work->unreadable)
        return refuse_to_build(job, CANNOT_RUN, job->work->unreadable);
    if (job->spoken && *rules->folder->languages &&
        !g_strv_contains(rules->folder->languages, job->spoken->name)) {
        g_autofree char *allowed = g_strjoinv(" or ", (char **)rules->folder->languages);
        return refuse_to_build(
            job, BUILD_FAILED,
            text_format(_("it is in %s, and the problem asks for %s"), job->spoken->name, allowed));
    }
    if (job->spoken)
        return true;
    bool all_foreign = files->len > 0;
    for (size_t i = 0; i < files->len; i++)
        all_foreign = all_foreign && !language_of(file_at(files, i)->name) &&
                      !(takes_several_files(rules) && !job->work->main &&
                        is_handed_in(file_at(files, i)->name, rules));
    g_autofree char *wanted = g_strjoinv(" ", (char **)rules->folder->hand_in);
    if (all_foreign)
        return refuse_to_build(job, CANNOT_RUN, not_our_language());
    return refuse_to_build(job, BUILD_FAILED,
                           text_format(_("it has no source file among: %s"), wanted));
}

build_plan assemble(const submission *work, const problem *rules, const part *asked) {
    build_plan plan = {.written_in = language_of_submission(work, rules),
                       .code = file_set_new(),
                       .data = file_set_new(),
                       .libraries = rules->folder->libraries,
                       .whole_program = is_program(asked) || !work->files};
    for (const char *const *name = rules->folder->word_files; *name; name++)
        file_set_put(plan.data, *name, g_string_new(NULL));
    assembly job = {&plan, work, rules, plan.written_in, plan.code, plan.data, NULL};
    if (!work->files) {
        plan.command = text_format("%s%s", work->label, asked->program.arguments ? " \"$@\"" : "");
    } else if (check_language(&job) && (work->main ? add_lone_file(&job) : add_handed_in(&job))) {
        add_course_files(&job, "defaults/", false);
        add_course_files(&job, "supplied/", true);
        if (choose_main(&job))
            add_adapter(&job, asked);
    }
    return plan;
}

void build_plan_clear(build_plan *plan) {
    g_ptr_array_unref(plan->code);
    g_ptr_array_unref(plan->data);
}
