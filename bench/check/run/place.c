/* With TRACE set, a driver lets the solution's prints through, prints a crash's traceback, and
 * prints "call: " and the call as source code. With SAMPLE set, it looks at a running solution's
 * stack a number of times, prints "spins:" and the places for each look, innermost first, and ends.
 */
#include "check/run/place.h"

#include "check/report/printable.h"
#include "check/source/scanning.h"
#include "support/text.h"

enum { SECONDS_TO_SAMPLE = 5, LONGEST_CALL = 3000 };

typedef struct {
    const named_file *file;
    int line;
} frame;

typedef struct {
    const char *printed;
    const char *crash; /* NULL if it did not crash */
} traced_run;

static bool needs_a_rebuild(const solution *built, outcome_kind seen) {
    return built->spoken->traced_by_sanitizers && seen != ANSWERED;
}

/* It is built once, as a replay needs it both to find the line and to record the prints. */
static solution *careful_build(solution *built, unsigned modes) {
    solution_plan plan = built->plan;
    plan.running.sanitize = plan.running.unoptimized = true;
    plan.running.modes = modes;
    if (!built->careful)
        built->careful = solution_start(&plan);
    solution_turn_to(built->careful, plan.asked);
    return is_ready(built->careful) ? built->careful : built;
}

static traced_run run_again(solution *built, request asked, outcome_kind seen) {
    bool spins = seen == TOO_SLOW || seen == TOO_LARGE;
    asked.modes |= spins ? SAMPLED : 0;
    solution *used = needs_a_rebuild(built, seen) || (spins && built->spoken->sampled_unoptimized)
                         ? careful_build(built, asked.modes)
                         : built;
    if (seen != ANSWERED)
        asked.seconds = MAX(asked.seconds, SECONDS_TO_SAMPLE);
    outcome again = used->face.ask(used, &asked);
    return (traced_run){without_scratch(used->run, runner_printed(used->run)),
                        again.kind == CRASHED ? again.given.shown : NULL};
}

/* The student's file that was built under that name, or NULL. */
static const named_file *own_file(const solution *job, const char *built) {
    const submission *work = job->plan.work;
    g_autofree char *supplied = g_strconcat("supplied/", base_name(built), NULL);
    if (file_set_find(job->plan.rules->folder->files, supplied))
        return NULL;
    if (work->main &&
        same_text(base_name(built), base_name(name_when_built(job->plan.rules, job->spoken))))
        return file_set_find(work->files, work->main);
    const named_file *found = file_set_find(work->files, built);
    return found ? found : with_base_name(work->files, built);
}

static bool has_line(const named_file *file, int line) {
    for (size_t i = 0; i < file->text->len && line > 1; i++)
        line -= file->text->str[i] == '\n' ||
                (file->text->str[i] == '\r' && file->text->str[i + 1] != '\n');
    return line == 1;
}

/* The student's places in a text, as any of the runtimes writes them. */
static vector *frames_in(const solution *job, const char *text) {
    vector *frames = vector_new();
    g_autoptr(GRegex) place =
        g_regex_new("([^\\s\"(:]+\\.[\\w+]+)(?::|\", line |:line )(\\d{1,7})", ON_BYTES, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(place, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1), *line = g_match_info_fetch(match, 2);
        frame one = {own_file(job, name), (int)strtol(line, NULL, 10)};
        if (one.file && has_line(one.file, one.line))
            vector_add(frames, COPY_OF(one));
    }
    return frames;
}

static frame outer(const vector *stack, size_t depth) {
    return depth < stack->count ? *(frame *)stack->items[stack->count - 1 - depth] : (frame){0};
}

static bool starts_a_loop(frame place) {
    const char *text = place.file->text->str;
    for (int line = 1; line < place.line && strchr(text, '\n'); line++)
        text = strchr(text, '\n') + 1;
    return g_regex_match_simple("^.*\\b(for|while|do)\\b", text, ON_BYTES, 0);
}

/* The callers of the loop stand still, and the loop itself moves: its first line is the place.
 * A loop of one line stands still too, and what it calls is not to blame. */
static frame where_it_spins(const solution *job, const char *printed) {
    vector *stacks = vector_new();
    g_auto(GStrv) lines = g_strsplit(printed, "\n", -1);
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, "spins:"))
            vector_add(stacks, frames_in(job, *line));
    frame place = {0};
    for (size_t depth = 0;; depth++) {
        frame least = {0};
        bool moves = false, loops = false;
        for (size_t i = 0; i < stacks->count; i++) {
            frame one = outer(stacks->items[i], depth);
            if (((vector *)stacks->items[i])->count == 0)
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

static frame where_it_crashes(const solution *job, const char *printed) {
    const vector *frames = frames_in(job, printed);
    if (frames->count == 0)
        return (frame){0};
    return outer(frames, job->spoken->innermost_frame_last ? 0 : frames->count - 1);
}

/* The line that allocated the first block that was lost. */
static sighting where_it_leaks(solution *built, const request *asked) {
    traced_run run =
        run_again(built, (request){asked->earlier, asked->input, asked->seconds, TRACED}, CRASHED);
    const char *report = strstr(run.printed, "ERROR: LeakSanitizer");
    frame place = where_it_crashes(built, report ? report : "");
    return (sighting){.place = {place.file ? text_copy(place.file->name) : NULL, place.line}};
}

sighting look_closer(void *self, const request *asked, const outcome *before) {
    solution *built = self;
    if (before->kind == ANSWERED)
        return where_it_leaks(built, asked);
    bool spins = before->kind != CRASHED, is_rebuilt = needs_a_rebuild(built, before->kind);
    traced_run run = run_again(
        built, (request){asked->earlier, asked->input, asked->seconds, spins ? 0 : TRACED},
        before->kind);
    frame place = spins       ? where_it_spins(built, run.printed)
                  : run.crash ? where_it_crashes(built, run.printed)
                              : (frame){0};
    sighting seen = {.place = {place.file ? text_copy(place.file->name) : NULL, place.line}};
    if (spins || !run.crash)
        return seen;
    if (place.file && !is_rebuilt) /* optimized code may have named another line */
        seen.crash = run.crash;
    if (is_rebuilt && !built->plan.running.sanitize && !same_text(run.crash, before->given.shown) &&
        !strstr(run.crash, "ABRT"))
        seen.sanitizer_says =
            text_without("^\\S+:[\\d:]+ runtime error: |\\b0x[0-9a-f]{6,} ?", run.crash);
    return seen;
}

/* In a traceback of Python's, the lines of source follow their frame. */
static const char *without_our_frames(const problem *rules, const char *printed) {
    for (size_t i = 0; i < rules->folder->files->len; i++) {
        const char *name = file_at(rules->folder->files, i)->name;
        g_autofree char *literal = g_regex_escape_string(base_name(name), -1);
        if (is_hidden_from_students(rules, name))
            printed = text_without(
                text_format("^  File \"%s\".*\\n(    .*\\n)*|^  at (\\S+\\()?%s:.*\\n?| at %s:\\d+",
                            literal, literal, literal),
                printed);
    }
    return printed;
}

/* Without the driver's lines, the frames of libraries, and what a sanitizer adds for experts. */
static char *own_output(const solution *job, const char *printed) {
    const char *shorter =
        text_without("^(spins:|call: |=+$|AddressSanitizer[: ]|==\\d+==.*: ABRT).*\\n|"
                     "^(0x[0-9a-f]+ is located|Address 0x|==\\d+==ERROR: Leak|SUMMARY: "
                     "\\w+San)[\\s\\S]*|^==\\d+==",
                     without_our_frames(job->plan.rules, printed));
    vector *lines = text_split(shorter, "\n");
    for (size_t i = lines->count; i-- > 0;)
        if (g_regex_match_simple("^  at \\S+:\\d+$", lines->items[i], ON_BYTES, 0) &&
            frames_in(job, lines->items[i])->count == 0)
            vector_remove(lines, i, 1);
    return text_join(lines, "\n");
}

void record_the_run(verdict *result, solution *built) {
    const observation *seen = result->failure; /* if it failed after another, it was right alone */
    traced_run run = run_again(
        built, (request){NULL, seen->input, seconds_for(&built->job, seen->input), TRACED},
        seen->earlier ? ANSWERED : seen->run.kind);
    const char *call = g_str_has_prefix(run.printed, "call: ") ? run.printed : NULL;
    size_t length = call ? strcspn(call, "\n") : 0;
    if (call && length < LONGEST_CALL)
        result->call = text_format("%.*s", (int)length, call) + strlen("call: ");
    char *own = own_output(built, run.printed + length + (call && call[length]));
    if (*g_strchomp(own))
        result->printed = shown_safely(own, true);
}
