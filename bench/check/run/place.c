/* With TRACE set, a driver lets the solution's prints through, prints a crash's traceback, and
 * prints "call: " and the call as source code. With SAMPLE set, it looks at a running solution's
 * stack a number of times, prints "spins:" and the places for each look, innermost first, and ends.
 */
#include "check/run/place.h"

#include "check/core/explain/probes.h"
#include "support/console.h"
#include "support/text.h"

enum { SECONDS_TO_SAMPLE = 5, LONGEST_CALL = 3000 };

typedef struct {
    const named_file *file;
    int line;
} frame;

typedef struct {
    char *printed;
    char *crash; /* NULL if it did not crash */
} traced_run;

static void traced_run_clear(traced_run *run) {
    g_free(run->printed);
    g_free(run->crash);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(traced_run, traced_run_clear)

static bool needs_a_rebuild(const trial *job, const observation *seen) {
    return job->run.written_in->traced_by_sanitizers && seen->kind != ANSWERED;
}

static traced_run run_again(trial *job, const submission *work, const observation *seen,
                            const char *variable) {
    g_auto(trial) rebuilt = {0};
    process_stop(&job->run.driver); /* only one may run at a time */
    if (needs_a_rebuild(job, seen) ||
        (job->run.written_in->sampled_unoptimized && never_ends(seen))) {
        run_options options = job->run.options;
        options.sanitize = options.unoptimized = true;
        trial_start(&rebuilt, work, job->rules, job->asked, &options);
    }
    trial *used = rebuilt.texts && rebuilt.run.state == READY ? &rebuilt : job;
    runner *run = &used->run;
    double limit = run->options.time_limit;
    bool near_miss = run->near_miss;
    if (seen->kind != ANSWERED)
        run->options.time_limit = MAX(limit, SECONDS_TO_SAMPLE);
    runner_set_variable(run, variable, "yes");
    if (never_ends(seen))
        runner_set_variable(run, "SAMPLE", "yes");
    observation again = observe(used, seen->input, seen->after);
    traced_run made = {without_scratch(run, run->driver.printed ? run->driver.printed->str : ""),
                       again.kind == CRASHED ? g_strdup(again.got) : NULL};
    runner_set_variable(run, variable, "");
    runner_set_variable(run, "SAMPLE", "");
    run->options.time_limit = limit;
    run->near_miss = near_miss;
    return made;
}

/* The student's file that was built under that name, or NULL. */
static const named_file *own_file(const trial *job, const submission *work, const char *built) {
    g_autofree char *supplied = g_strconcat("supplied/", base_name(built), NULL);
    if (file_set_find(job->rules->files, supplied))
        return NULL;
    if (work->main) {
        g_autofree char *main = name_when_built(job->rules, job->run.written_in);
        if (g_str_equal(base_name(built), base_name(main)))
            return file_set_find(work->files, work->main);
    }
    const named_file *found = file_set_find(work->files, built);
    for (size_t i = 0; !found && i < work->files->len; i++)
        if (g_str_equal(base_name(file_at(work->files, i)->name), base_name(built)))
            found = file_at(work->files, i);
    return found;
}

static bool has_line(const named_file *file, int line) {
    for (size_t i = 0; i < file->text->len && line > 1; i++)
        line -= file->text->str[i] == '\n' ||
                (file->text->str[i] == '\r' && file->text->str[i + 1] != '\n');
    return line == 1;
}

/* The student's places in a text, as any of the runtimes writes them. */
static GArray *frames_in(const trial *job, const submission *work, const char *text) {
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(frame));
    g_autoptr(GRegex) place =
        g_regex_new("([^\\s\"(:]+\\.[\\w+]+)(?::|\", line |:line )(\\d{1,7})", ON_BYTES, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(place, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1), *line = g_match_info_fetch(match, 2);
        frame one = {own_file(job, work, name), (int)strtol(line, NULL, 10)};
        if (one.file && has_line(one.file, one.line))
            g_array_append_val(frames, one);
    }
    return frames;
}

static frame outer(const GArray *stack, size_t depth) {
    return depth < stack->len ? g_array_index(stack, frame, stack->len - 1 - depth) : (frame){0};
}

static bool starts_a_loop(frame place) {
    const char *text = place.file->text->str;
    for (int line = 1; line < place.line && strchr(text, '\n'); line++)
        text = strchr(text, '\n') + 1;
    return g_regex_match_simple("^.*\\b(for|while|do)\\b", text, ON_BYTES, 0);
}

/* The callers of the loop stand still, and the loop itself moves: its first line is the place.
 * A loop of one line stands still too, and what it calls is not to blame. */
static frame where_it_spins(const trial *job, const submission *work, const char *printed) {
    g_autoptr(GPtrArray) stacks = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_auto(GStrv) lines = g_strsplit(printed, "\n", -1);
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, "spins:"))
            g_ptr_array_add(stacks, frames_in(job, work, *line));
    frame place = {0};
    for (size_t depth = 0;; depth++) {
        frame least = {0};
        bool moves = false, loops = false;
        for (size_t i = 0; i < stacks->len; i++) {
            frame one = outer(stacks->pdata[i], depth);
            if (((GArray *)stacks->pdata[i])->len == 0)
                continue;
            if (!one.file)
                return place;
            moves = moves || (least.file && (one.file != least.file || one.line != least.line));
            loops = loops || starts_a_loop(one);
            if (!least.file || (one.file == least.file && one.line < least.line))
                least = one;
        }
        if (place.file && !loops && starts_a_loop(place))
            return place;
        place = least.file ? least : place;
        if (moves || !least.file)
            return place;
    }
}

static frame where_it_crashes(const trial *job, const submission *work, const char *printed) {
    g_autoptr(GArray) frames = frames_in(job, work, printed);
    if (frames->len == 0)
        return (frame){0};
    return outer(frames, job->run.written_in->innermost_frame_last ? 0 : frames->len - 1);
}

static char *without(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, ON_BYTES | G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_literal(regex, text, -1, 0, "", 0, NULL);
}

char *find_the_place(verdict *result, trial *job, const submission *work,
                     const observation *failure) {
    if (!job->run.written_in || failure->kind == ANSWERED)
        return NULL;
    bool spins = never_ends(failure);
    g_auto(traced_run) run = run_again(job, work, failure, spins ? "SAMPLE" : "TRACE");
    frame place = spins       ? where_it_spins(job, work, run.printed)
                  : run.crash ? where_it_crashes(job, work, run.printed)
                              : (frame){0};
    if (place.file)
        set_location(result, place.file->name, place.line);
    if (run.crash && place.file && !spins && !needs_a_rebuild(job, failure)) {
        g_free(result->example->got); /* optimized code may have named another line */
        result->example->got = g_strdup(run.crash);
    }
    bool is_news = !spins && run.crash && needs_a_rebuild(job, failure) &&
                   !job->run.options.sanitize && !g_str_equal(run.crash, failure->got) &&
                   !strstr(run.crash, "ABRT");
    return is_news ? without("^\\S+:[\\d:]+ runtime error: |\\b0x[0-9a-f]{6,} ?", run.crash) : NULL;
}

/* Without the driver's lines, the frames of libraries, and what a sanitizer adds for experts. */
static char *own_output(const trial *job, const submission *work, const char *printed) {
    g_autofree char *shorter =
        without("^(spins:|call: |=+$|AddressSanitizer[: ]|==\\d+==.*: ABRT).*\\n|^==\\d+==|"
                "^(0x[0-9a-f]+ is located|Address 0x|SUMMARY: \\w+San)[\\s\\S]*",
                printed);
    g_auto(GStrv) lines = g_strsplit(shorter, "\n", -1);
    GString *own = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        bool is_frame = g_regex_match_simple("^  at \\S+:\\d+$", *line, ON_BYTES, 0);
        g_autoptr(GArray) frames = is_frame ? frames_in(job, work, *line) : NULL;
        if (!frames || frames->len > 0)
            g_string_append_printf(own, "%s\n", *line);
    }
    return g_string_free(own, FALSE);
}

void record_the_run(verdict *result, trial *job, const submission *work, const observation *seen) {
    if (!job->run.written_in)
        return;
    g_auto(traced_run) run = run_again(job, work, seen, "TRACE");
    const char *call = g_str_has_prefix(run.printed, "call: ") ? run.printed : NULL;
    size_t length = call ? strcspn(call, "\n") : 0;
    if (call && length < LONGEST_CALL)
        result->call = g_strndup(call + strlen("call: "), length - strlen("call: "));
    g_autofree char *own = own_output(job, work, run.printed + length + (call && call[length]));
    if (*g_strchomp(own))
        result->printed = printable(own, true);
}
