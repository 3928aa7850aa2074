/* The checker's side of lab.h, for C and C++. bench/check/core/lab/calls.h has the protocol. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include "lab.h"

#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static int word_total, *first, *next_to;
static char **spellings;

static int records, stops, weighs;
static long long expanded, most_calls, peak_bytes;
static char *calls_end;
static jmp_buf stopped;

/* ---- Memory: the heap and the stack at each call, and the pages of globals that were used ---- */

#if defined __GLIBC__ && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 233 && !defined __SANITIZE_ADDRESS__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

extern char __bss_start[] __attribute__((visibility("hidden")));
extern char _end[] __attribute__((visibility("hidden")));
static long long at_start, globals_at_start;

/* The stack grows down, so its address falls by the bytes that are in use. */
static __attribute__((noinline)) long long heap_and_stack(void) {
    struct mallinfo2 heap = mallinfo2();
    return (long long)(heap.uordblks + heap.hblkhd) - (intptr_t)__builtin_frame_address(0);
}

static long long globals_in_use(void) {
    long long page = sysconf(_SC_PAGESIZE), bytes = 0;
    char *start = __bss_start - (uintptr_t)__bss_start % page;
    madvise(start, _end - start, MADV_NOHUGEPAGE);
    for (unsigned char in_use = 0; start < _end && mincore(start, 1, &in_use) == 0; start += page)
        bytes += in_use % 2 * page;
    return bytes;
}

static void start_weighing(void) {
    /* malloc keeps up to 7 freed blocks of each small size, and counts them as in use. */
    for (size_t block = 0; block < 7 * 64; block++)
        *(volatile char *)malloc(24 + block / 7 * 16) = 0;
    globals_at_start = globals_in_use();
    at_start = heap_and_stack();
}

static void weigh(void) {
    long long bytes = heap_and_stack() - at_start;
    peak_bytes = bytes > peak_bytes ? bytes : peak_bytes;
}

static long long weight(void) {
    return expanded ? peak_bytes + globals_in_use() - globals_at_start : -1;
}
#else
static void start_weighing(void) {
}
static void weigh(void) {
}
static long long weight(void) {
    return -1;
}
#endif

/* ---- What a search calls ---- */

static void require_word(const char *function, int word) {
    if (word >= 0 && word < word_total)
        return;
    fprintf(stderr, "Assertion that %s gets a word from 0 to %d failed: it got %d\n", function,
            word_total - 1, word);
    abort();
}

int word_count(void) {
    return word_total;
}

const char *spelling(int word) {
    require_word("spelling", word);
    return spellings[word];
}

int neighbors(int word, const int **list) {
    require_word("neighbors", word);
    expanded++;
    if (stops && expanded > most_calls)
        longjmp(stopped, 1);
    if (records && expanded <= most_calls)
        calls_end += sprintf(calls_end, "%d ", word);
    if (weighs)
        weigh();
    *list = next_to + first[word];
    return first[word + 1] - first[word];
}

/* ---- What the adapter calls ---- */

static void read_entries(char **entries, int count) {
    size_t commas = 0;
    for (int word = 0; word < count; word++)
        for (const char *at = entries[word]; *at; at++)
            commas += *at == ',';
    word_total = count;
    spellings = entries;
    first = (int *)calloc(count + 1, sizeof *first);
    next_to = (int *)malloc((commas + 1) * sizeof *next_to);
    for (int word = 0, edges = 0; word < count; first[++word] = edges) {
        char *end = entries[word] + strcspn(entries[word], ",");
        for (char *at = end; *at;)
            next_to[edges++] = (int)strtol(at + 1, &at, 10);
        *end = '\0';
    }
}

static int number_of(const char *text) {
    int word = 0;
    while (strcmp(spellings[word], text) != 0)
        word++;
    return word;
}

static long long now(void) {
    struct timespec moment;
    clock_gettime(CLOCK_MONOTONIC, &moment);
    return moment.tv_sec * 1000000000LL + moment.tv_nsec;
}

typedef int search_function(int begin, int target);

static search_function *function_called(const char *name, search_function *const *searches) {
    const char *const names[] = {"bfs_level", "bfs_pair", "dfs_backtrack", "bfs_bidirectional"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(names[i], name) == 0)
            return searches[i];
    return NULL;
}

static char *number_text(long long number) {
    char text[24];
    sprintf(text, "%lld", number);
    return strdup(text);
}

/* Fills in four fields. Returns 0 if the search was stopped. */
static int run_one(search_function *search, int begin, int target, char **fields) {
    fields[3] = calls_end = (char *)calloc(records ? most_calls + 1 : 1, sizeof "2147483647");
    expanded = peak_bytes = 0;
    if (setjmp(stopped) != 0) {
        fields[0] = strdup("stopped");
        fields[1] = number_text(expanded);
        fields[2] = number_text(-1);
        return 0;
    }
    if (weighs)
        start_weighing();
    now(); /* the first call is slow */
    long long start = now();
    int steps = search ? search(begin, target) : NOT_WRITTEN;
    long long nanoseconds = now() - start;
    fields[2] = number_text(weighs ? weight() : nanoseconds);
    fields[0] = number_text(steps);
    fields[1] = number_text(expanded);
    return 1;
}

/* `count` is that of the arguments, and then that of the fields which it returns. */
char **lab_run_(search_function *const *searches, const char *begin, const char *target,
                char **arguments, int *count) {
    search_function *search = function_called(arguments[0], searches);
    const char *mode = arguments[1];
    char *queries, **fields = (char **)calloc(strlen(arguments[2]) + 4, sizeof *fields);
    stops = strcmp(mode, "first") == 0 || strcmp(mode, "time") == 0;
    records = strcmp(mode, "first") == 0 || strcmp(mode, "calls") == 0;
    weighs = strcmp(mode, "memory") == 0;
    most_calls = strtoll(arguments[2], &queries, 10);
    read_entries(arguments + 3, *count - 3);
    int goes_on = run_one(search, number_of(begin), number_of(target), fields);
    for (*count = 4; goes_on && *queries; *count += 4) {
        int from = (int)strtol(queries + 1, &queries, 10);
        int to = (int)strtol(queries + 1, &queries, 10);
        goes_on = run_one(search, from, to, fields + *count);
    }
    return fields;
}
