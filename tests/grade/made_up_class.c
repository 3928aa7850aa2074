#include "grade/made_up_class.h"

#include "harness/shell.h"
#include "harness/zip.h"

static bool one_in(rng *random, size_t chances) {
    return random_below(random, chances) == 0;
}

made_up_class make_up_class(uint64_t seed) {
    static const char *const given[] = {"Ann", "Minsu", "Jürgen"},
                             *const family[] = {"Lee", "Kim", "Park"},
                             *const marks[] = {"", "", "", "EX", "3"};
    made_up_class class = {.random = {seed}};
    rng *random = &class.random;
    class.count = 3 + random_below(random, MOST_PUPILS - 2);
    class.has_groups = one_in(random, 3);
    class.has_sections = one_in(random, 3);
    class.is_translated = one_in(random, 2);
    for (int i = 0, count = (int)class.count; i < count; i++) {
        int group = class.has_groups ? (int)random_below(random, 4) : i;
        class.pupils[i] = (pupil){.given = given[random_below(random, 3)],
                                  .family = family[random_below(random, 3)],
                                  .canvas_id = 101 + i,
                                  .participant = 101 + (i + 1) % count,
                                  .sid = 101 + (i + 2) % count,
                                  .group = group,
                                  .section = group % 2,
                                  .hands_in = i == 0 || class.has_groups || !one_in(random, 5),
                                  .resubmits = one_in(random, 3),
                                  .is_enrolled = true,
                                  .mark = marks[random_below(random, G_N_ELEMENTS(marks))]};
    }
    class.pupils[class.count - 1].is_enrolled = !one_in(random, 3);
    return class;
}

int own_score(const made_up_class *class, size_t number) {
    return 10 + class->pupils[number].group;
}

typedef struct {
    made_up_class *class;
    const layout *kind;
    GPtrArray *entries; /* of pairs of a name and a text */
    GString *records[2];
    int uploads;
} writing;

/* Takes over `name`. */
static void add(writing *job, char *name, const char *text) {
    char **entry = g_new0(char *, 3);
    entry[0] = name;
    entry[1] = g_strdup(text);
    g_ptr_array_add(job->entries, entry);
}

static char *canvas_name(const writing *job, const pupil *one) {
    g_autofree char *name = job->class->has_groups ? g_strdup_printf("team_%d", one->group + 1)
                                                   : g_strconcat(one->family, one->given, NULL);
    return g_utf8_strdown(name, -1);
}

/* Moodle numbers groups and participants alike. */
static char *moodle_name(const writing *job, const pupil *one) {
    return job->class->has_groups
               ? g_strdup_printf("Team %d_%d", one->group, 101 + one->group)
               : g_strdup_printf("%s %s_%d", one->given, one->family, one->participant);
}

static char *name_in_download(writing *job, const pupil *one, const char *file, bool is_earlier) {
    bool in_section = job->class->has_sections && job->kind != &github_layout;
    const char *folder = !in_section ? "" : one->section ? "B/" : "A/";
    g_autofree char *name =
        job->kind == &canvas_layout ? canvas_name(job, one) : moodle_name(job, one);
    if (job->kind == &canvas_layout)
        return g_strdup_printf("%s%s_%d_%d_%s", folder, name, one->canvas_id, 7000 + job->uploads++,
                               file);
    if (job->kind == &moodle_layout)
        return g_strdup_printf("%s%s_assignsubmission_file/%s", folder, name, file);
    if (job->kind == &blackboard_layout)
        return g_strdup_printf("%sHW_3_u%d_%s_2027-03-0%d-10-00-00%s%s", folder, one->sid,
                               job->class->is_translated ? "poging" : "attempt", is_earlier ? 1 : 2,
                               *file ? "_" : ".txt", file);
    if (job->kind == &gradescope_layout)
        return g_strdup_printf("%ssubmission_%d/%s", folder, one->group, file);
    if (job->kind == &github_layout)
        return g_strdup_printf("hw-submissions/hw-u%d/%s", one->sid, file);
    return g_strdup_printf("%s%d/%s", folder, one->sid, file);
}

static void add_work(writing *job, const pupil *one, int score) {
    const char *form = "def solution(a, b, c):\n    return 0 # score %d\n";
    g_autofree char *code = g_strdup_printf(form, score), *earlier = g_strdup_printf(form, 1),
                    *receipt =
                        g_strdup_printf("Name: %s %s (u%d)\n", one->given, one->family, one->sid);
    const char *first = one_in(&job->class->random, 3) ? "20270001_hw" : "ladder";
    const char *again = !one->resubmits || job->kind == &blackboard_layout ? ""
                        : job->kind == &canvas_layout                      ? "-1"
                                                                           : " (1)";
    g_autofree char *old_name = g_strconcat(first, ".py", NULL),
                    *name = g_strconcat(first, again, ".py", NULL);
    if (one->resubmits)
        add(job, name_in_download(job, one, old_name, true), earlier);
    add(job, name_in_download(job, one, name, false), code);
    const char *const others[] = {"report.pdf", "test_ladder.py", "data.zip", ".DS_Store"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        if (one_in(&job->class->random, 4))
            add(job, name_in_download(job, one, others[i], false), "?");
    if (job->kind == &blackboard_layout)
        add(job, name_in_download(job, one, "", false), receipt);
}

static void add_record(writing *job, const pupil *first) {
    GString *record = job->records[job->class->has_sections && first->section];
    g_string_append_printf(record, "submission_%d:\n  :submitters:\n", first->group);
    for (const pupil *one = first; one < job->class->pupils + job->class->count; one++)
        if (one->group == first->group)
            g_string_append_printf(record, "  - :name: %s %s\n    :sid: '%d'\n", one->given,
                                   one->family, one->sid);
}

size_t write_download(made_up_class *class, const layout *kind) {
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev),
                         flat = g_ptr_array_new();
    g_autoptr(GString) first = g_string_new(NULL), second = g_string_new(NULL);
    writing job = {class, kind, entries, {first, second}, 0};
    bool shares_work =
        kind == &canvas_layout || kind == &moodle_layout || kind == &gradescope_layout;
    bool written[MOST_PUPILS] = {0};
    for (size_t i = 0; i < class->count; i++) {
        const pupil *one = &class->pupils[i];
        if (!one->hands_in || (shares_work && written[one->group]))
            continue;
        written[one->group] = true;
        add_work(&job, one, own_score(class, i));
        add_record(&job, one);
    }
    for (size_t i = 0; kind == &gradescope_layout && i < 2; i++)
        if (job.records[i]->len > 0)
            add(&job,
                g_strconcat(!class->has_sections ? ""
                            : i                  ? "B/"
                                                 : "A/",
                            GRADESCOPE_RECORD, NULL),
                job.records[i]->str);
    if (one_in(&class->random, 2))
        add(&job, g_strdup(kind == &plain_layout ? "README.md" : "rubric.pdf"), "");
    random_shuffle(&class->random, entries->pdata, entries->len);
    for (size_t i = 0; i < 2 * (size_t)entries->len; i++)
        g_ptr_array_add(flat, ((char **)entries->pdata[i / 2])[i % 2]);
    g_ptr_array_add(flat, NULL);
    put_zip_of("class.zip", (const char *const *)flat->pdata);
    return entries->len;
}

void write_gradebook(const made_up_class *class, const layout *system) {
    g_autoptr(GString) text = g_string_new(
        system == &canvas_layout
            ? "Student,ID,SIS User ID,SIS Login ID,Word ladder (5)\nPoints Possible,,,,100\n"
        : class->is_translated
            ? "ID,Naam,Nummer,Status,Groep,Cijfer,Maximum,Wijzigbaar\n"
            : "Identifier,Full name,ID number,Status,Group,Grade,Maximum Grade,Can be changed\n");
    for (const pupil *one = class->pupils; one < class->pupils + class->count; one++) {
        if (one->is_enrolled && system == &canvas_layout)
            g_string_append_printf(text, "\"%s, %s\",%d,%d,u%d,%s\n", one->family, one->given,
                                   one->canvas_id, one->sid, one->sid, one->mark);
        else if (one->is_enrolled)
            g_string_append_printf(text, "Participant %d,%s %s,%d,-,Team %d,%s,100,Yes\n",
                                   one->participant, one->given, one->family, one->sid,
                                   class->has_groups ? one->group : 0,
                                   *one->mark == 'E' ? "" : one->mark);
    }
    put_file("book.csv", text->str);
}
