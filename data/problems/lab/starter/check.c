/* The self-check. README.md says how to run it. You do not need to read or change this file.
 *
 * It is C99 that is also C++, so that one copy serves both. */
#define _POSIX_C_SOURCE 200112L
#include "lab.h"

#include <ctype.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#define OWN_FILE "searches.cpp"
#else
#define OWN_FILE "searches.c"
#endif

enum { PARTS = 4, SECONDS = 10, MOST_CALLS = 1000000, MOST_RECORDED = 10000, DEEPEST = 1000 };
enum { MOST_WORDS = 10000, MOST_CASES = 2000, STOPPED = -1000000 };

static const char *const names[PARTS] = {"bfs-level", "bfs-pair", "dfs-backtrack",
                                         "bfs-bidirectional"};
static int (*const searches[PARTS])(int, int) = {bfs_level, bfs_pair, dfs_backtrack,
                                                 bfs_bidirectional};

static void refuse(const char *format, const char *detail) {
    fprintf(stderr, format, detail);
    fputc('\n', stderr);
    exit(2);
}

static char *read_file(const char *name) {
    FILE *file = fopen(name, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *text = size < 0 ? NULL : (char *)calloc((size_t)size + 1, 1);
    if (!text || fseek(file, 0, SEEK_SET) != 0 || fread(text, 1, size, file) != (size_t)size)
        refuse("Cannot read %s. Run the check in the folder that has that file.", name);
    if (strlen(text) != (size_t)size)
        refuse("%s is not plain text. Save it as UTF-8.", name);
    fclose(file);
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text;
}

/* ---- The words ---- */

static char *words[MOST_WORDS], *begin_word, *target_word;
static int word_total, first[MOST_WORDS + 1], *next_to;

static int by_spelling(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static int one_step_apart(const char *a, const char *b) {
    int differences = 0;
    for (; *a; a++, b++)
        differences += *a != *b;
    return differences == 1;
}

static void add_word(char *word) {
    for (char *letter = word; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
        if (*letter < 'a' || *letter > 'z')
            refuse("\"%s\" is not a word of the letters a to z.", word);
    }
    if (word_total > 0 && strlen(word) != strlen(words[0]))
        refuse("\"%s\" is not as long as the begin word.", word);
    if (word_total == MOST_WORDS)
        refuse("The list has more than %s words.", "10,000");
    words[word_total++] = word;
}

/* `text` is the begin word, the target and the list. */
static void use_input(const char *text) {
    static char *copy;
    free(copy);
    copy = strcpy((char *)malloc(strlen(text) + 1), text);
    word_total = 0;
    for (char *word = strtok(copy, " ,\t\r\n"); word; word = strtok(NULL, " ,\t\r\n"))
        add_word(word);
    if (word_total < 2 || strcmp(words[0], words[1]) == 0)
        refuse("%s", "The begin word and the target must differ.");
    begin_word = words[0];
    target_word = words[1];
    qsort(words, word_total, sizeof *words, by_spelling);
    int kept = 1, edges = 0;
    for (int word = 1; word < word_total; word++)
        if (strcmp(words[word], words[kept - 1]) != 0)
            words[kept++] = words[word];
    word_total = kept;
    next_to = (int *)realloc(next_to, 25 * strlen(begin_word) * word_total * sizeof *next_to);
    for (int word = 0; word < word_total; first[++word] = edges)
        for (int other = 0; other < word_total; other++)
            if (one_step_apart(words[word], words[other]))
                next_to[edges++] = other;
}

static int number_of(char *word) {
    return (int)((char **)bsearch(&word, words, word_total, sizeof word, by_spelling) - words);
}

/* ---- What a search calls ---- */

static int part, expanded, calls[PARTS][MOST_RECORDED], depth;
static uintptr_t last_frame;
static char got[80];
static jmp_buf stopped;

static void stop(const char *format, int number) {
    snprintf(got, sizeof got, format, number);
    longjmp(stopped, 1);
}

int word_count(void) {
    return word_total;
}

const char *spelling(int word) {
    if (word < 0 || word >= word_total)
        stop("a crash: %d is not the number of a word", word);
    return words[word];
}

int neighbors(int word, const int **list) {
    char frame;
    spelling(word);
    if (expanded == MOST_CALLS)
        stop("no answer after %d calls of neighbors", MOST_CALLS);
    /* The stack grows down. Once it has overflowed, nothing more could be printed. */
    depth = (uintptr_t)&frame < last_frame ? depth + 1 : 0;
    last_frame = (uintptr_t)&frame;
    if (depth > DEEPEST)
        stop("no answer after recursing %d calls deep", DEEPEST);
    if (expanded < MOST_RECORDED)
        calls[part][expanded] = word;
    expanded++;
    *list = next_to + first[word];
    return first[word + 1] - first[word];
}

/* ---- Running one ---- */

static const char *expected;
static volatile int ticks;

static void print_failure(const char *verdict) {
    printf("%s: %s\n  input:    %s to %s through [", names[part], verdict, begin_word, target_word);
    for (int word = 0; word < word_total; word++)
        printf("%s%s", word ? ", " : "", words[word]);
    printf("]\n");
    if (expected)
        printf("  expected: %s\n", expected);
    printf("  got:      %s\n", got);
}

static void give_up(const char *verdict, const char *what) {
    strcpy(got, what);
    print_failure(verdict);
    puts("The check stops here.");
    fflush(stdout);
    _Exit(1);
}

static void on_crash(int number) {
    give_up("crash", number == SIGFPE ? "a crash: a division by zero"
                                      : "a crash. Check the sizes of your arrays");
}

static void tick(void) {
    if (++ticks > SECONDS)
        give_up("slow", "no answer within 10 s. Does a loop never end?");
}

#ifdef _WIN32
#include <windows.h>

static DWORD WINAPI keep_time(void *unused) {
    for (;; tick())
        Sleep(1000);
    return unused != NULL;
}

static void start_clock(void) {
    CreateThread(NULL, 0, keep_time, NULL, 0, NULL);
}
#else
#include <unistd.h>

static void keep_time(int number) {
    tick();
    signal(number, keep_time);
    alarm(1);
}

static void start_clock(void) {
    keep_time(SIGALRM);
}
#endif

static int run_search(void) {
    expanded = depth = ticks = 0;
    if (setjmp(stopped) != 0)
        return STOPPED;
    int steps = searches[part](number_of(begin_word), number_of(target_word));
    sprintf(got, "%d", steps);
    return steps;
}

/* ---- The check ---- */

static char *inputs[MOST_CASES], *answers[MOST_CASES];

/* The number of the first case that fails, or `count`. */
static int first_failure(int count) {
    for (int i = 0; i < count; i++) {
        use_input(inputs[i]);
        expected = answers[i];
        if (run_search() != atoi(expected))
            return i;
    }
    return count;
}

static int changes_its_answer(const char *input) {
    use_input(input);
    expected = NULL;
    int first_answer = run_search();
    return run_search() != first_answer;
}

static int check_part(int count, int ours) {
    int failed = first_failure(count);
    if (failed == count) {
        printf("%s: passes %d cases. From %s to %s it expands %d words, and ours expands %d.\n",
               names[part], count, begin_word, target_word, expanded, ours);
    } else if (failed == 0 && expanded == 0 && atoi(got) == NOT_WRITTEN) {
        printf("%s: not written yet\n", names[part]);
    } else {
        print_failure(strstr(got, "crash") ? "crash" : "wrong");
        printf("  to watch: add the arguments  record %s\n", inputs[failed]);
        if (failed > 0 && changes_its_answer(inputs[count - 1]))
            puts("  note:     asked the same thing twice, it gives two answers. Clear your global "
                 "variables at the start of each search.");
    }
    return failed == count;
}

static int check(void) {
    int ours[PARTS], count = 0, passed = 1;
    char *line = strtok(read_file("cases.txt"), "\r\n");
    if (!line || sscanf(line, "format 1, ours %d %d %d %d", ours, ours + 1, ours + 2, ours + 3) < 4)
        refuse("%s is damaged. Take it from a new starter.", "cases.txt");
    for (; count < MOST_CASES && (inputs[count] = strtok(NULL, "=")); count++) {
        inputs[count] += strspn(inputs[count], "\r\n");
        if (!(answers[count] = strtok(NULL, "\r\n")))
            break;
    }
    if (count == 0)
        refuse("%s is damaged. Take it from a new starter.", "cases.txt");
    for (part = 0; part < PARTS; part++)
        if (ours[part] > 0)
            passed &= check_part(count, ours[part]);
    return !passed;
}

/* ---- The recording ---- */

static void write_words(FILE *file, const int *numbers, int count) {
    for (int i = 0; i < count; i++)
        fprintf(file, "%s\"%s\"", i ? ", " : "", words[numbers ? numbers[i] : i]);
}

static void save_recording(const int *steps, const int *counts) {
    FILE *file = fopen("recording.new", "w");
    if (!file)
        refuse("Cannot write %s in this folder.", "recording.json");
    fprintf(file,
            "{\"format\": 1, \"recording\": \"wordladder\", \"file\": \"" OWN_FILE "\",\n"
            "\"begin\": \"%s\", \"target\": \"%s\", \"words\": [",
            begin_word, target_word);
    write_words(file, NULL, word_total);
    fputs("],\n\"searches\": [", file);
    for (int i = 0, written = 0; i < PARTS; i++) {
        if (steps[i] == NOT_WRITTEN && counts[i] == 0)
            continue;
        fprintf(file, "%s\n{\"part\": \"%s\", \"steps\": ", written++ ? "," : "", names[i]);
        fprintf(file, steps[i] == STOPPED ? "null" : "%d", steps[i]);
        fprintf(file, ", \"expanded\": %d, \"calls\": [", counts[i]);
        write_words(file, calls[i], counts[i] < MOST_RECORDED ? counts[i] : (int)MOST_RECORDED);
        fputs("]}", file);
    }
    fputs("]}\n", file);
    if (ferror(file) | fclose(file))
        refuse("Cannot write %s. Is the disk full?", "recording.json");
    remove("recording.json"); /* Windows does not rename onto a file */
    if (rename("recording.new", "recording.json") != 0)
        refuse("Cannot replace %s. Is it open in another program?", "recording.json");
    puts("Saved recording.json. Drop it on the playground.");
}

static int record(int count, char **typed) {
    const char *listed = count > 2 ? "" : read_file("words.txt");
    size_t size = strlen(listed) + 1;
    for (int i = 0; i < count; i++)
        size += strlen(typed[i]) + 1;
    char *text = (char *)calloc(size, 1);
    for (int i = 0; i < count; i++)
        strcat(strcat(text, typed[i]), " ");
    use_input(strcat(text, listed));
    free(text);
    int steps[PARTS], counts[PARTS];
    for (part = 0; part < PARTS; part++) {
        steps[part] = run_search();
        counts[part] = expanded;
        if (steps[part] == NOT_WRITTEN && expanded == 0)
            printf("%s: not written yet\n", names[part]);
        else
            printf("%s: got %s, and expanded %d words\n", names[part], got, expanded);
    }
    save_recording(steps, counts);
    return 0;
}

int main(int count, char **typed) {
    if (count > 1 && (count < 4 || strcmp(typed[1], "record") != 0))
        refuse("Give no arguments to check your searches, or: %s", "record BEGIN TARGET [WORD...]");
    setvbuf(stdout, NULL, _IONBF, 0);
    signal(SIGSEGV, on_crash);
    signal(SIGABRT, on_crash);
    signal(SIGFPE, on_crash);
    start_clock();
    return count > 1 ? record(count - 2, typed + 2) : check();
}
