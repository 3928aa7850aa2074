#include "check/grade/intake/uploads.h"

#include "check/grade/intake/kinds.h"
#include "check/grade/intake/notebook.h"
#include "check/grade/intake/online_text.h"
#include "check/source/scanning.h"
#include "support/translation.h"
#include "words/source.h"

#define BROWSER_COPY " ?\\(\\d+\\)"
#define CANVAS_COPY "-\\d\\d?|-[0-9a-f]{8}-[0-9a-f-]{27}"
#define NUMBERED(copy) "^([^/]+?)(?:" copy ")((?:\\.tar)?\\.\\w+)$"

upload *upload_new(const placement *place) {
    upload made = {g_strdup(place->file), place->order, file_set_new(), omissions_new()};
    return g_memdup2(&made, sizeof made);
}

void upload_free(void *data) {
    upload *one = data;
    g_free(one->name);
    g_ptr_array_unref(one->files);
    g_ptr_array_unref(one->left_out);
    g_free(one);
}

/* NULL if it is left out. Code that had to be recovered makes `name` longer. */
static GString *source_in(const named_file *file, GString *name, const problem *rules,
                          GPtrArray *left_out) {
    g_autoptr(GError) error = NULL;
    const language *spoken = NULL;
    bool wrapped = is_notebook(file->name) || is_online_text(file->name);
    g_autoptr(GString) code = !wrapped ? NULL
                              : is_notebook(file->name)
                                  ? code_in_notebook(file->text, rules, &spoken, &error)
                                  : code_in_online_text(file->text, rules, &spoken, &error);
    if (code && code->len == 0) {
        leave_out(left_out, file->name, HARMLESS, _("it holds no code"));
        return NULL;
    }
    GString *text = error ? NULL : decode_source(code ? code : file->text, &error);
    if (error)
        leave_out(left_out, file->name,
                  wrapped                   ? MAY_BE_THE_WORK
                  : is_document(file->name) ? HARMLESS
                                            : IS_CODE,
                  "%s", error->message);
    else if (spoken)
        g_string_append(name, *spoken->extensions);
    return text;
}

static void decode_files(upload *one, const problem *rules) {
    g_autoptr(file_set) stored = one->files;
    one->files = file_set_new();
    for (size_t i = 0; i < stored->len; i++) {
        g_autoptr(GString) name = g_string_new(file_at(stored, i)->name);
        GString *text = source_in(file_at(stored, i), name, rules, one->left_out);
        if (text)
            file_set_put(one->files, name->str, text);
    }
}

/* Without numbers to go by, "a (10).py" is later than "a (2).py", and that is later than "a.py". */
static int latest_first(const void *a, const void *b) {
    const upload *first = *(upload *const *)a, *second = *(upload *const *)b;
    if (first->order.number != second->order.number)
        return first->order.number > second->order.number ? -1 : 1;
    int longer = (int)strlen(second->name) - (int)strlen(first->name);
    return longer ? longer : strcmp(second->name, first->name);
}

/* Files that are handed in together get numbers that are close. */
static void set_ages(GPtrArray *sorted) {
    enum { WIDEST_GAP = 10 };
    for (size_t i = 1; i < sorted->len; i++) {
        const upload_order *later = &((upload *)sorted->pdata[i - 1])->order;
        upload_order *own = &((upload *)sorted->pdata[i])->order;
        own->age = later->age + (later->number - own->number > WIDEST_GAP);
    }
}

static char *code_of_the_others(const GPtrArray *uploads, const upload *one) {
    GString *code = g_string_new(NULL);
    for (size_t i = 0; i < uploads->len; i++) {
        const upload *other = uploads->pdata[i];
        for (size_t k = 0; other != one && k < other->files->len; k++)
            g_string_append_printf(code, "%s\n", file_at(other->files, k)->text->str);
    }
    return g_string_free(code, FALSE);
}

/* A number is the student's own if their code imports the file by it, as "part-1.js". */
static char *original_name(const upload *one, const GPtrArray *uploads, const GRegex *numbered) {
    char *name = g_strdup(one->name);
    g_autofree char *code =
        g_regex_match(numbered, name, 0, NULL) ? code_of_the_others(uploads, one) : NULL;
    while (code && g_regex_match(numbered, name, 0, NULL) && !imports(code, name)) {
        g_autofree char *longer = name;
        name = g_regex_replace(numbered, longer, -1, 0, "\\1\\2", 0, NULL);
    }
    return name;
}

/* Of "part-1.c" and "part-2.c", neither is a copy if each has functions that are called. */
static bool is_still_needed(const upload *one, const GPtrArray *uploads) {
    const named_file *source = file_set_find(one->files, one->name);
    g_autofree char *code = source ? code_of_the_others(uploads, one) : NULL;
    return source && depends_on(code, source);
}

static void take(hand_in *work, const upload *one, const char *name) {
    for (size_t i = 0; i < one->files->len; i++) {
        const named_file *file = file_at(one->files, i);
        char *whole = g_strconcat(name, file->name + strlen(one->name), NULL);
        file_set_put(work->files, whole,
                     g_string_new_len(file->text->str, (gssize)file->text->len));
        g_hash_table_replace(work->order, whole, g_memdup2(&one->order, sizeof one->order));
    }
    copy_omissions(work->left_out, one->left_out);
}

static void leave_earlier(hand_in *work, const upload *earlier, const upload *later) {
    bool has_code = earlier->files->len > 0;
    leave_out(work->left_out, earlier->name, has_code ? MAY_BE_CODE : HARMLESS,
              _("the later upload %s replaces it"), later->name);
    if (has_code && work->replaced++ == 0)
        add_note(work,
                 _("%s was uploaded more than once, and the "
                   "last upload counts."),
                 earlier->name);
}

void take_uploads(hand_in *work, GPtrArray *uploads, const problem *rules) {
    g_autoptr(GRegex) numbered =
        g_regex_new(work->source == &canvas_layout ? NUMBERED(BROWSER_COPY "|" CANVAS_COPY)
                                                   : NUMBERED(BROWSER_COPY),
                    0, 0, NULL);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < uploads->len; i++)
        decode_files(uploads->pdata[i], rules);
    g_ptr_array_sort(uploads, latest_first);
    set_ages(uploads);
    for (size_t i = 0; i < uploads->len; i++) {
        upload *one = uploads->pdata[i];
        g_autofree char *original = original_name(one, uploads, numbered);
        const upload *later = g_hash_table_lookup(taken, original);
        if (later && (g_hash_table_contains(taken, one->name) || !is_still_needed(one, uploads))) {
            leave_earlier(work, one, later);
        } else {
            take(work, one, later ? one->name : original);
            g_hash_table_insert(taken, g_strdup(later ? one->name : original), one);
        }
    }
    sort_omissions(work->left_out);
}
