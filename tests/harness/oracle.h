/* The reference, for tests that hold their words in GLib's arrays. */
#ifndef TESTS_HARNESS_ORACLE_H
#define TESTS_HARNESS_ORACLE_H

#include "check/core/cases/reference.h"

#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(reference, reference_free)

static inline reference *reference_of(const GPtrArray *words, const reference_rules *rules) {
    return reference_new(AS_VECTOR(words), rules);
}

#endif
