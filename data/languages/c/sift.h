/* Which edit is to run. Asking starts its limit of CPU time. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

static long chosen_edit_(void) {
    char text[4096], *rest;
    snprintf(text, sizeof text, "%s/../data/chosen-edit", getenv("DRIVER"));
    FILE *choice = fopen(text, "r");
    if (!choice || !fgets(text, sizeof text, choice))
        abort();
    fclose(choice);
    long number = strtol(text, &rest, 10), milliseconds = strtol(rest, NULL, 10);
    struct itimerval limit = {{0, 0}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
    setitimer(ITIMER_PROF, &limit, NULL);
    return number;
}
