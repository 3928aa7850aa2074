#include "check/problem/dialogue.h"

#define OF_A_PAIR "{begin} {target} {length} {file}"
#define OF_A_SET OF_A_PAIR " {words} {count} {pairs} {pair count}"

static const char *read_template(settings *file, const char *key, const char *allowed) {
    const char *template = settings_text(file, key);
    if (template && strchr(template, '\n'))
        settings_refuse(file, key, "a template is one line, with \\n for each line break");
    for (const char *at = template; at && (at = strpbrk(at, "{\\"));
         at += *at == '{' ? 1 : 1 + !!at[1]) {
        g_autofree char *name = g_strndup(at, strcspn(at, "}") + 1);
        if (*at == '{' && (!g_str_has_suffix(name, "}") || !strstr(allowed, name)))
            settings_refuse(file, key, "\"%s\" cannot have %.30s; it can have %s", key, name,
                            allowed);
        if (*at == '\\' && (!at[1] || !strchr("nts\\{#", at[1])))
            settings_refuse(file, key,
                            "after a backslash comes n, t, s (a space), {, # or a backslash");
    }
    return template;
}

static bool has(const char *template, const char *name) {
    return template && strstr(template, name);
}

static bool mentions(const dialogue *form, const char *name) {
    return has(form->input, name) || has(form->arguments, name) || has(form->set, name) ||
           has(form->pair, name);
}

static void require_together(settings *file, const dialogue *form, const char *name,
                             const char *key) {
    if (mentions(form, name) && !settings_text(file, key))
        settings_refuse(file, "input", "%s needs a line `%s = ...`", name, key);
}

dialogue read_dialogue(settings *file, bool has_word_file) {
    dialogue form = {0};
    form.input = read_template(file, "input", OF_A_SET " {sets} {set count}");
    form.set = read_template(file, "set", OF_A_SET);
    form.pair = read_template(file, "pair", OF_A_PAIR);
    form.arguments = read_template(file, "arguments", OF_A_PAIR);
    form.pattern = read_template(
        file, "output", "{begin} {target} {length} {answer} {steps} {ladder words} {rungs}");
    form.ladder_runs =
        (direction)settings_choice(file, "direction", "either | forwards | backwards");
    form.nothing_else = settings_choice(file, "other output", "allowed | forbidden");
    if (!form.input && !form.arguments) {
        const char *const keys[] = {"set", "pair", "output", "direction", "other output"};
        for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
            if (settings_text(file, keys[i]))
                settings_refuse(file, keys[i],
                                "\"%s\" is for a whole program, which needs a line `input = ...`",
                                keys[i]);
        return form;
    }
    const char *key = form.input ? "input" : "arguments";
    require_together(file, &form, "{sets}", "set");
    require_together(file, &form, "{pairs}", "pair");
    require_together(file, &form, "{file}", "word file");
    if (form.set && !has(form.input, "{sets}"))
        settings_refuse(file, "set", "\"set\" needs {sets} in the input");
    if (form.pair && !mentions(&form, "{pairs}"))
        settings_refuse(file, "pair", "\"pair\" needs {pairs} in the input");
    if (!mentions(&form, "{begin}") || !mentions(&form, "{target}"))
        settings_refuse(file, key, "the program never gets {begin} and {target}");
    if (!mentions(&form, "{words}") && !has_word_file)
        settings_refuse(
            file, key,
            "the program never gets the list: add {words}, or a line `word file = NAME`");
    return form;
}

void check_pattern(settings *file, const part *asked) {
    const char *pattern = asked->program.pattern;
    bool has_a_count =
        has(pattern, "{steps}") || has(pattern, "{ladder words}") || has(pattern, "{rungs}");
    if (pattern && wants_number(asked) && (has_a_count || !has(pattern, "{answer}")))
        settings_refuse(file, "output",
                        "\"output\" needs {answer} where the number stands, and no other count");
    if (pattern && !wants_number(asked) && !has_a_count)
        settings_refuse(file, "output",
                        "beside a ladder, \"output\" needs {steps}, {ladder words} or {rungs}; the "
                        "ladder itself is found without this line");
    if (pattern && text_split(pattern, "{answer}")->count > 2 && !wants_number(asked))
        settings_refuse(file, "output", "\"output\" can have {answer} only once");
}

typedef struct {
    const dialogue *form;
    const char *word_file;
    vector *pieces;
} filling;

static void fill(const filling *job, const char *template, const puzzle *const *inputs,
                 size_t count);

static void fill_name(const filling *job, const char *name, const puzzle *const *inputs,
                      size_t count) {
    const puzzle *last = inputs[count - 1];
    size_t sets = inputs[0]->words == last->words ? 1 : count;
    if (g_str_equal(name, "{begin}") || g_str_equal(name, "{target}")) {
        vector_add(job->pieces, g_str_equal(name, "{begin}") ? last->begin : last->target);
    } else if (g_str_equal(name, "{length}")) {
        vector_add(job->pieces, text_format("%zu", letter_count(last->begin)));
    } else if (g_str_equal(name, "{file}")) {
        vector_add(job->pieces, job->word_file);
    } else if (g_str_equal(name, "{words}")) {
        vector_add(job->pieces, text_join(last->words, "\n"));
    } else if (g_str_equal(name, "{pairs}")) {
        for (size_t i = 0; i < count; i++)
            fill(job, job->form->pair, inputs + i, 1);
    } else if (g_str_equal(name, "{sets}")) {
        for (size_t i = 0; i < sets; i++)
            fill(job, job->form->set, inputs + i, sets == 1 ? count : 1);
    } else {
        vector_add(job->pieces,
                   text_format("%zu", g_str_equal(name, "{set count}")    ? sets
                                      : g_str_equal(name, "{pair count}") ? count
                                                                          : last->words->count));
    }
}

static void fill(const filling *job, const char *template, const puzzle *const *inputs,
                 size_t count) {
    for (const char *at = template; *at; at++) {
        if (*at == '{') {
            const char *name = text_format("%.*s", (int)strcspn(at, "}") + 1, at);
            fill_name(job, name, inputs, count);
            at += strlen(name) - 1;
        } else {
            const char *named = *at == '\\' ? strchr("n\nt\ts ", *++at) : NULL;
            vector_add(job->pieces, text_repeat(*(named ? named + 1 : at), 1));
        }
    }
}

char *fill_template(const dialogue *form, const char *template, const puzzle *earlier,
                    const puzzle *input, const char *word_file) {
    const filling job = {form, word_file, vector_new()};
    const puzzle *const inputs[] = {earlier, input};
    fill(&job, template ? template : "", inputs + !earlier, earlier ? 2 : 1);
    return text_join(job.pieces, "");
}
