#include "watch/answer.h"

enum { GREEN = 32, CYAN = 36 };

const char *status_name(wl_status status) {
    return status == WL_FOUND ? "found" : status == WL_NONE ? "none" : "budget";
}

/* printf would cost more than the search. */
static void append_number(GString *out, uint64_t number) {
    char digits[20];
    size_t start = sizeof digits;
    do
        digits[--start] = (char)('0' + number % 10);
    while (number /= 10);
    g_string_append_len(out, digits + start, (gssize)(sizeof digits - start));
}

/* Greek's two small sigmas are one letter. */
static bool same_letter(const char *a, const char *b) {
    gunichar left = g_utf8_get_char(a), right = g_utf8_get_char(b);
    return left == right || (MIN(left, right) == 0x3C2 && MAX(left, right) == 0x3C3);
}

/* The step is at the first letter that differs. A dropped letter leaves nothing to mark. */
static void append_highlighted(GString *out, const char *word, const char *previous) {
    glong added = g_utf8_strlen(word, -1) - g_utf8_strlen(previous, -1);
    const char *at = word;
    for (; *at && same_letter(at, previous); at = g_utf8_next_char(at))
        previous = g_utf8_next_char(previous);
    if (added < 0 || !*at) {
        g_string_append(out, word);
        return;
    }
    const char *rest = g_utf8_next_char(at);
    g_string_append_printf(out, "%.*s\033[1;4;%dm%.*s\033[0m%s", (int)(at - word), word,
                           added ? GREEN : CYAN, (int)(rest - at), at, rest);
}

void append_ladder(GString *out, const char *const *ladder, size_t steps, bool color) {
    g_string_append(out, ladder[0]);
    for (size_t i = 1; i <= steps; i++) {
        g_string_append(out, " -> ");
        if (color)
            append_highlighted(out, ladder[i], ladder[i - 1]);
        else
            g_string_append(out, ladder[i]);
    }
}

void append_answer(GString *out, const query *asked, const wl_result *result, price paid,
                   bool color) {
    if (result->status != WL_FOUND) {
        g_string_append_printf(out, "%s from %s to %s: %s",
                               result->status == WL_NONE ? "no ladder" : "budget spent, no answer",
                               asked->begin, asked->target, result->reason);
        return;
    }
    append_ladder(out, result->ladder, result->steps, color);
    g_string_append(out, " (");
    append_number(out, result->steps);
    g_string_append(out, result->steps == 1 ? " step" : " steps");
    if (paid.rule.shown)
        append_number(g_string_append(out, ", cost "), paid.cost);
    g_string_append(out, paid.best                         ? ")"
                         : paid.rule.kind == WL_COST_STEPS ? "; may not be shortest)"
                                                           : "; may not be cheapest)");
}

json_t *ladder_to_json(const wl_result *result) {
    return json_words(result->ladder, result->steps + 1);
}

void add_cost(json_t *object, const wl_result *result, price paid) {
    if (paid.rule.shown)
        json_object_set_new(object, "cost",
                            result->status == WL_FOUND ? json_integer((json_int_t)paid.cost)
                                                       : json_null());
}

static json_t *memory_to_json(const wl_result *result, size_t count) {
    return memory_is_known(result) ? json_integer((json_int_t)count) : json_null();
}

json_t *answer_to_json(const query *asked, const wl_solver_info *solver, const char *finder,
                       const wl_result *result, size_t remembered, price paid) {
    json_t *steps =
        result->status == WL_FOUND ? json_integer((json_int_t)result->steps) : json_null();
    json_t *object = json_pack(
        "{ss ss ss ss ss so ss? so sb sI sI so so so}", "begin", asked->begin, "target",
        asked->target, "solver", solver->name, "neighbors", finder, "status",
        status_name(result->status), "steps", steps, "reason", result->reason, "ladder",
        ladder_to_json(result), "shortest", paid.best, "expanded", (json_int_t)result->expanded,
        "compared", (json_int_t)result->compared, "peak_frontier",
        memory_to_json(result, result->peak_frontier), "bytes",
        memory_to_json(result, result->bytes), "remembered", memory_to_json(result, remembered));
    add_cost(object, result, paid);
    return object;
}

void append_invalid(GString *out, const query *asked, const wl_solver_info *solver, price unpaid,
                    bool json) {
    g_autofree char *reason = why_not_asked(asked);
    if (!json) {
        if (asked->line)
            g_string_append_printf(out, "invalid pair on line %zu: %s", asked->line, reason);
        else
            g_string_append_printf(out, "invalid pair: %s", reason);
        return;
    }
    json_t *object = answer_to_json(asked, solver, "default",
                                    &(wl_result){.status = WL_NONE, .reason = reason}, 0, unpaid);
    json_object_set_new(object, "status", json_string("invalid"));
    g_autofree char *text = json_to_text(object, JSON_COMPACT);
    g_string_append(out, text);
    json_decref(object);
}
