#include "check/core/verdict.h"

#include "support/translation.h"

const char *verdict_name(verdict_kind kind) {
    return (const char *[]){"correct", "missing",     "slow",   "crash",
                            "wrong",   "build-error", "not-run"}[kind];
}

verdict *verdict_new(verdict_kind kind, const char *explanation) {
    verdict result = {.kind = kind,
                      .passed = kind == VERDICT_CORRECT,
                      .explanation = text_copy(explanation),
                      .notes = vector_new(),
                      .groups = vector_new()};
    return COPY_OF(result);
}

verdict *verdict_copy(const verdict *result) {
    verdict *copy = COPY_OF(*result);
    copy->example = result->example ? COPY_OF(*result->example) : NULL;
    copy->notes = vector_copy(result->notes);
    return copy;
}

static bool is_worse(const verdict *one, const verdict *other) {
    return one->passed != other->passed ? other->passed : one->kind > other->kind;
}

verdict *verdict_of_parts(vector *parts) {
    const verdict *worst = parts->items[0];
    for (size_t i = 1; i < parts->count; i++)
        worst = is_worse(parts->items[i], worst) ? parts->items[i] : worst;
    verdict *whole = verdict_copy(worst);
    whole->part = worst->kind == VERDICT_CORRECT ? NULL : worst->part;
    whole->parts = parts;
    whole->groups = vector_new();
    whole->cases = 0;
    for (size_t i = 0; i < parts->count; i++) {
        const verdict *each = parts->items[i];
        whole->cases += each->cases;
        whole->near_miss |= each->near_miss;
        whole->keeps_state |= each->keeps_state;
        vector_add_all(whole->groups, each->groups);
    }
    return whole;
}

verdict *verdict_of_both(verdict *earlier, verdict *later) {
    verdict *worse = is_worse(later, earlier) ? later : earlier,
            *other = worse == later ? earlier : later;
    worse->cases += other->cases;
    worse->near_miss |= other->near_miss;
    worse->keeps_state |= other->keeps_state;
    vector_add_all(earlier->groups, later->groups);
    worse->groups = earlier->groups;
    if (other->kind != VERDICT_CORRECT)
        add_note(worse, _("The part %s fails too (%s). %s"), other->part, verdict_name(other->kind),
                 other->explanation);
    for (size_t i = 0; other->kind == VERDICT_CORRECT && i < other->notes->count; i++)
        if (text_place(worse->notes, other->notes->items[i]) == worse->notes->count)
            vector_add(worse->notes, other->notes->items[i]);
    return worse;
}
