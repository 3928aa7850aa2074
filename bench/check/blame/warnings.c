#include "check/blame/warnings.h"

#include "check/report/printable.h"
#include "support/text.h"
#include "support/translation.h"

/* Only those that mostly mean a bug. The groups are the file, the line, the text and the kind. */
#define WARNING                                                                                    \
    "^([^:]+):(\\d+):\\d+: warning: (.*) \\[-W(return-type|uninitialized|return-local-addr|"       \
    "int-conversion|sizeof-array-argument|aggressive-loop-optimizations|array-bounds|"             \
    "stringop-overflow|overflow)=?\\]$"

/* native.sh starts its errors with this, and the headers' names. */
#define MISSING_HEADERS "missing headers: "

enum { MOST_WARNINGS = 3 };

typedef struct {
    source_place place;
    const char *text;
    bool is_missing_return;
} warning;

static const char *group(const GMatchInfo *match, int number) {
    g_autofree char *text = g_match_info_fetch(match, number);
    return text_copy(text);
}

static bool is_the_students(const solution *built, const char *name) {
    return with_base_name(built->plan.work->files, name) ||
           same_text(name, name_when_built(built->plan.rules, built->spoken));
}

static vector *warnings_in(const solution *built) {
    const vector *lines =
        text_split(without_scratch(built->run, runner_build_output(built->run)), "\n");
    g_autoptr(GRegex) form = g_regex_new(WARNING, ON_BYTES, 0, NULL);
    vector *found = vector_new();
    bool is_in_main = false; /* which is renamed, and is never called */
    for (size_t i = 0; i < lines->count && found->count < MOST_WARNINGS; i++) {
        const char *line = lines->items[i];
        if (strstr(line, ": In "))
            is_in_main = strstr(line, "solution_main_");
        g_autoptr(GMatchInfo) match = NULL;
        if (is_in_main || !g_regex_match(form, line, 0, &match) ||
            !is_the_students(built, group(match, 1)))
            continue;
        warning one = {{group(match, 1), (int)strtol(group(match, 2), NULL, 10)},
                       shown_safely(group(match, 3), false),
                       same_text(group(match, 4), "return-type")};
        vector_add(found, COPY_OF(one));
    }
    return found;
}

static bool is_right_unoptimized(solution_plan plan, const observation *failure) {
    plan.running.unoptimized = true;
    g_autoptr(solution) plain = solution_start(&plan);
    return is_ready(plain) && is_right(observe(&plain->job, failure->input, failure->after));
}

static void blame(verdict *result, const warning *first) {
    result->cause = first->is_missing_return ? "ends-without-a-return" : "undefined-behavior";
    result->explanation =
        first->is_missing_return
            ? _("A function can end without returning a value, so its result is left to chance. "
                "The code is right on this input when it is compiled without optimization. Add a "
                "return statement on every path, also before a recursive call. Or make the "
                "function void.")
            : _("The code is right on this input when it is compiled without optimization, so its "
                "result is left to chance. Fix what the compiler warns of.");
    result->location = first->place;
    result->notes = vector_new();
    result->later_causes[0] = NULL;
}

void consider_warnings(verdict *result, const solution *built) {
    if (!result->example || result->only_slow || is_right(result->failure) ||
        !runner_build_output(built->run))
        return;
    const vector *warnings = warnings_in(built);
    if (warnings->count > 0 && is_right_unoptimized(built->plan, result->failure))
        blame(result, warnings->items[0]);
    for (size_t i = 0; i < warnings->count; i++) {
        const warning *each = warnings->items[i];
        add_note(result, _("The compiler warns at %s:%d: %s"), each->place.file, each->place.line,
                 each->text);
    }
}

void name_missing_headers(verdict *result, const problem *rules) {
    if (result->kind != VERDICT_BUILD_ERROR ||
        !g_str_has_prefix(result->explanation, MISSING_HEADERS))
        return;
    vector *lines = text_split(result->explanation + strlen(MISSING_HEADERS), "\n");
    const char *names = lines->items[0];
    lines->items[0] = text_format(_("The code compiles once it has #include <%s>."),
                                  text_replace(names, " ", ">, #include <"));
    if (!rules->folder->built_in)
        lines->items[0] = text_format(
            _("%s Some compilers let that pass. To accept such code, the instructor can add "
              "`-include %s` to `flags` in problem.txt."),
            (char *)lines->items[0], text_replace(names, " ", " -include "));
    result->cause = "missing-header";
    result->explanation = text_join(lines, "\n");
}
