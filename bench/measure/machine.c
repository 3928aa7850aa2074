#include "measure/machine.h"

#include "measure/counting.h"

#include <stdlib.h>
#include <sys/utsname.h>

static char *processor_name(const char *otherwise) {
    g_autofree char *text = NULL;
    const char *line =
        g_file_get_contents("/proc/cpuinfo", &text, NULL, NULL) ? strstr(text, "model name") : NULL;
    const char *name = line ? strstr(line, ": ") : NULL;
    return name ? g_strndup(name + 2, strcspn(name + 2, "\n")) : g_strdup(otherwise);
}

json_t *describe_machine(void) {
    struct utsname system;
    uname(&system);
    double load = 0;
    getloadavg(&load, 1);
    g_autofree char *processor = processor_name(system.machine);
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%d %H:%M UTC");
    return json_pack("{ss ss ss ss si ss sf ss}", "version", VERSION, "compiler", COMPILER, "flags",
                     FLAGS, "cpu", processor, "cores", g_get_num_processors(), "system",
                     system.sysname, "load", load, "date", date);
}

void add_warnings(experiment *run) {
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    g_ptr_array_add(
        run->warnings,
        g_strdup("This is a debug build: its times say little about an optimized one."));
#endif
    size_t timed = 0, unsteady = 0, rough = 0;
    for (size_t i = 0; i < run->rows->len; i++) {
        const bench_row *row = row_at(run, i);
        if (row->status != ROW_OK || row->guest)
            continue;
        estimate clock = median_of(row->search_samples, ROUNDS);
        timed++;
        unsteady += clock.high > 1.5 * clock.low;
        rough += must_be_precise(run, row) && !is_precise(row);
    }
    if (rough > 0)
        g_ptr_array_add(
            run->warnings,
            g_strdup_printf("In %zu of %zu rows there were too few queries to know the mean "
                            "counts to within 5%%. Their intervals are wider.",
                            rough, timed));
    if (5 * unsteady > timed)
        g_ptr_array_add(
            run->warnings,
            g_strdup_printf("The machine is noisy: in %zu of %zu rows, some rounds took over 1.5 "
                            "times as long as others. Work counts are not affected.",
                            unsteady, timed));
    double load = json_real_value(json_object_get(run->machine, "load"));
    if (load > g_get_num_processors())
        g_ptr_array_add(run->warnings,
                        g_strdup_printf("The machine was busy at the start (load %.1f): other "
                                        "programs may have slowed this run.",
                                        load));
}
