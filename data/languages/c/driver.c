/* Runs a C or C++ solution for `ladder check`; runner.h has the protocol. Each request gets a
 * forked copy of this process, and so fresh globals. */
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { REQUESTS = 3, REPLIES = 4, ANSWER_BYTES = 12 << 20 };

typedef char *entry(char *begin, char *target, char **words, int count, char *out, char *end);

/* Shared with the child, so that nothing it prints or closes can disturb the answer. */
typedef struct {
    int returned;
    long long nanoseconds;
    char text[ANSWER_BYTES];
} answer;

static char **volatile kept_words;

static long long now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

/* Each word has a block of its own, so that a sanitizer sees a read past its end. */
static char *next_word(char **rest) {
    return strdup(strtok_r(NULL, " \n", rest));
}

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

static void print_call(const char *begin, const char *target, char **words, int count) {
    const char *dot = strrchr(variable("MAIN"), '.'), *owner = variable("CLASS");
    int is_c = dot && strcmp(dot, ".c") == 0;
    printf("call: %s = {", is_c ? "char *words[]" : "std::vector<std::string> words");
    for (int i = 0; i < count; i++)
        printf("%s\"%s\"", i ? ", " : "", words[i]);
    if (is_c)
        printf("}; printf(\"%%d\\n\", %s(\"%s\", \"%s\", (void *)words, %d));\n",
               variable("FUNCTION"), begin, target, count);
    else
        printf("}; auto answer = %s%s%s(\"%s\", \"%s\", words);\n", owner, *owner ? "()." : "",
               variable("FUNCTION"), begin, target);
}

static void make_calls(const char *path, char *request, answer *out) {
    pid_t self = getpid();
    /* Loaded here, so that its initializers run under the same limits as its function. */
    void *library = dlopen(path, RTLD_NOW);
    entry *call = library ? (entry *)dlsym(library, "call_solution_") : NULL;
    if (!call)
        abort();
    char *rest;
    for (long calls = strtol(strtok_r(request, " ", &rest), NULL, 10); calls > 0; calls--) {
        char *begin = next_word(&rest), *target = next_word(&rest);
        int count = (int)strtol(strtok_r(NULL, " \n", &rest), NULL, 10);
        char **words = malloc((size_t)count * sizeof *words);
        for (int i = 0; i < count; i++)
            words[i] = next_word(&rest);
        if (*variable("LEAKS")) /* a solution may overwrite the list's pointers */
            kept_words =
                memcpy(malloc((size_t)count * sizeof *words), words, (size_t)count * sizeof *words);
        for (int i = getenv("SHARE_STRINGS") ? 0 : count; i < count; i++)
            if (strcmp(words[i], target) == 0)
                words[i] = target;
        if (getenv("TRACE") && !*variable("ADAPTER"))
            print_call(begin, target, words, count);
        out->text[0] = ' ';
        long long start = now();
        char *end = call(begin, target, words, count, out->text + 1, out->text + ANSWER_BYTES - 1);
        if (getpid() != self) /* a stray child of the solution's */
            _exit(0);
        out->nanoseconds = now() - start;
        *end = '\0';
        out->returned = calls == 1;
    }
}

int main(int count, char **arguments) {
    (void)count;
    answer *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    FILE *requests = fdopen(REQUESTS, "r");
    char *request = NULL;
    size_t capacity = 0;
    if (getenv("TRACE"))
        setvbuf(stdout, NULL, _IONBF, 0);
    dprintf(REPLIES, "ready\n");
    while (getline(&request, &capacity, requests) > 0) {
        shared->returned = 0;
        pid_t child = fork();
        if (child == 0) {
            close(REQUESTS);
            close(REPLIES);
            make_calls(arguments[1], request, shared);
            if (getenv("TRACE"))
                exit(0); /* which flushes C++'s streams */
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        if (shared->returned)
            dprintf(REPLIES, "answer %lld%s\n", shared->nanoseconds, shared->text);
        else if (WIFSIGNALED(status))
            dprintf(REPLIES, "crash %s\n", strsignal(WTERMSIG(status)));
        else
            dprintf(REPLIES, "crash it called exit(%d) instead of returning\n",
                    WEXITSTATUS(status));
    }
    free(request);
    return 0;
}
