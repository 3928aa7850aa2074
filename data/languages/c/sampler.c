/* Tells where a solution spins; see bench/check/run/place.c. It is linked into a build with
 * sanitizers, which know the line of each address. */
#include <execinfo.h>
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { LOOKS = 20, FRAMES = 64, OUTER_FRAMES = 6 };

static void *stacks[LOOKS][FRAMES];
static int depths[LOOKS], looks;

static void print_stack(void **stack, int depth) {
    const char *code = getenv("CODE");
    char places[FRAMES][128];
    int count = 0;
    for (int i = 0; code && i < depth; i++) {
        char inlined[2048] = "";
        __sanitizer_symbolize_pc(stack[i], "%s:%l", inlined, sizeof inlined - 1);
        if (strncmp(inlined, code, strlen(code)) == 0 || (*inlined != '/' && *inlined != '<'))
            snprintf(places[count++], sizeof *places, "%.127s",
                     strrchr(inlined, '/') ? strrchr(inlined, '/') + 1 : inlined);
    }
    dprintf(STDERR_FILENO, "\nspins:");
    for (int i = count > OUTER_FRAMES ? count - OUTER_FRAMES : 0; i < count; i++)
        dprintf(STDERR_FILENO, " %s", places[i]);
}

static void look(int signal_number) {
    (void)signal_number;
    void **stack = stacks[looks];
    depths[looks] = backtrace(stack, FRAMES);
    /* Addresses are taken for those after a call, which the interrupted one is not. */
    for (int i = 0; i + 1 < depths[looks]; i++)
        if (stack[i] == __builtin_return_address(0))
            stack[i + 1] = (char *)stack[i + 1] + 1;
    if (++looks == LOOKS) {
        for (int i = 0; i < LOOKS; i++)
            print_stack(stacks[i], depths[i]);
        dprintf(STDERR_FILENO, "\n");
        _exit(1);
    }
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {0, 3000}}, NULL);
}

/* After a while of work, or a longer one of waiting. */
__attribute__((constructor)) static void start(void) {
    if (getenv("TRACE"))
        setvbuf(stdout, NULL, _IONBF, 0);
    if (!getenv("SAMPLE"))
        return;
    backtrace(stacks[0], FRAMES); /* its first call loads a library, which a handler must not */
    struct sigaction action = {.sa_handler = look, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask);
    sigaction(SIGPROF, &action, NULL);
    sigaction(SIGALRM, &action, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {0, 200000}}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {3, 0}}, NULL);
}
