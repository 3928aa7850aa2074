#include "check/fix/sieve.h"

/* A stand-in stops an edit itself where it can, which spares starting the driver again. The
 * checker's own limit is this much later. */
static const double SPARE_SECONDS = 0.25;

void start_edited(trial *job, const patient *sick, const part *asked, const char *text) {
    g_autoptr(file_set) files = file_set_new();
    file_set_add_folder(files, sick->work->files, "");
    file_set_put(files, sick->name, g_string_new(text));
    const submission edited = {
        .label = sick->work->label, .files = files, .main = sick->work->main};
    run_options options = sick->running;
    options.hurried = true;
    trial_start(job, &edited, sick->rules, asked, &options);
}

static bool can_build_together(const patient *sick) {
    return !takes_several_files(sick->rules) && g_strcmp0(sick->name, sick->work->main) == 0 &&
           file_set_find(language_of(sick->name)->files, "sift.sh");
}

void sieve_start(sieve *mesh, const patient *sick, const char *const *texts, size_t count) {
    *mesh = (sieve){.sick = sick, .texts = texts, .count = count, .built = count};
    if (!can_build_together(sick))
        return;
    g_autoptr(file_set) edits = file_set_new();
    for (size_t i = 0; i < count; i++) {
        g_autofree char *name = g_strdup_printf("%zu", i);
        file_set_put(edits, name, g_string_append_c(g_string_new(texts[i]), '\n'));
    }
    patient all = *sick;
    all.running.edits = edits;
    all.running.sanitize = false;
    start_edited(&mesh->job, &all, sick->asked, texts[0]);
    mesh->together = mesh->job.run.state == READY;
}

void sieve_pause(sieve *mesh) {
    process_stop(&mesh->job.run.driver);
}

void sieve_clear(sieve *mesh) {
    trial_clear(&mesh->job);
}

observation sieve_run(sieve *mesh, size_t number, const puzzle *input, repetition after,
                      double seconds) {
    runner *run = &mesh->job.run;
    if (mesh->together) {
        g_autofree char *choice = g_strdup_printf("%zu %.0f\n", number, seconds * 1e3);
        run->state = READY;     /* an edit may have asked for a library that is missing */
        if (!run->driver.pid) { /* a driver may look for the function as it starts */
            runner_set_data(run, "chosen-edit", "0 1000\n");
            start_driver(run);
        }
        runner_set_data(run, "chosen-edit", choice);
    } else if (mesh->built != number) {
        trial_clear(&mesh->job);
        start_edited(&mesh->job, mesh->sick, mesh->sick->asked, mesh->texts[number]);
        mesh->built = number;
    }
    if (run->state != READY)
        return (observation){.input = input, .kind = CRASHED};
    run->options.time_limit = seconds + SPARE_SECONDS;
    return observe(&mesh->job, input, after);
}
