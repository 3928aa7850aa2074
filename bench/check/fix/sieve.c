#include "check/fix/sieve.h"

static bool can_build_together(const patient *sick) {
    return !takes_several_files(sick->plan.rules) &&
           g_strcmp0(sick->name, sick->plan.work->main) == 0 &&
           file_set_find(language_of(sick->name)->files, "sift.sh");
}

sieve sieve_start(const patient *sick, const char *const *texts, size_t count) {
    sieve mesh = {sick, texts, false, NULL};
    if (!can_build_together(sick))
        return mesh;
    g_autoptr(file_set) edits = file_set_new();
    for (size_t i = 0; i < count; i++)
        file_set_put(edits, text_format("%zu", i), g_string_append_c(g_string_new(texts[i]), '\n'));
    solution_plan all = sick->plan;
    all.running.edits = edits;
    all.running.sanitize = false;
    mesh.built = solution_start_edited(all, sick->name, texts[0]);
    mesh.together = is_ready(mesh.built);
    if (!mesh.together)
        sieve_clear(&mesh);
    return mesh;
}

void sieve_clear(sieve *mesh) {
    g_clear_pointer(&mesh->built, solution_free);
}

const observation *sieve_run(sieve *mesh, size_t number, const puzzle *input, repetition after,
                             double seconds) {
    if (!mesh->together && (!mesh->built || mesh->built->edit != number)) {
        sieve_clear(mesh);
        mesh->built =
            solution_start_edited(mesh->sick->plan, mesh->sick->name, mesh->texts[number]);
    }
    mesh->built->edit = number;
    mesh->built->job.seconds = seconds + (mesh->together ? 0 : SPARE_SECONDS);
    return observe(&mesh->built->job, input, after);
}
