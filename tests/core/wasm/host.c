/* All that the core needs from the program around it, for the build as WebAssembly. */
#include "../subjects.h"
#include "support/embedded.h"
#include "support/require.h"
#include "support/translation.h"

static const char *english;

const char *embedded(const char *name) {
    (void)name;
    return english;
}

const char *translated(const char *text) {
    return text;
}

void require(wl_error error) {
    if (error)
        __builtin_trap();
}

const char *summary_for(flaw made, const char *english_list) {
    english = english_list;
    return summary_of(examine_searcher(&(searcher){.made = made}, &(exam_options){0}));
}
