#include <stdlib.h>
#include <string.h>

int selfTest(const char *begin, const char *target, const char *words[], size_t count) {
    return strcmp(begin, target) != 0 && *words[0] ? (int)count : EXIT_FAILURE;
}
