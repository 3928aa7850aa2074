/* Stands in for the solution's library, and calls the chosen edit's instead. */
#include "sift.h"

#include <dlfcn.h>

typedef char *entry(void *begin, void *target, void *words, int count, char *out, char *end);
entry call_solution_;

char *call_solution_(void *begin, void *target, void *words, int count, char *out, char *end) {
    char path[4096];
    snprintf(path, sizeof path, "%s/../edits/%ld.so", getenv("DRIVER"), chosen_edit_());
    void *library = dlopen(path, RTLD_NOW);
    if (!library)
        _Exit(1);
    return ((entry *)dlsym(library, "call_solution_"))(begin, target, words, count, out, end);
}
