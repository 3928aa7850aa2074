/* Writes an answer as JSON. It includes nothing, so that it supplies nothing to a solution. */
#ifndef ANSWER_H_
#define ANSWER_H_

static char *answer_at_, *answer_end_;

static inline void answer_put_(char letter) {
    if (answer_at_ < answer_end_)
        *answer_at_++ = letter;
}

#ifdef LEAKS_
int answer_find_leaks_(void) __asm__("__lsan_do_recoverable_leak_check") __attribute__((weak));
#endif

/* The driver leaves a blank before the first byte. */
static inline void answer_next_(void) {
#ifdef LEAKS_
    /* As the answer starts, the caller still points to it, so it is not counted as lost. */
    static int has_looked;
    if (!has_looked++)
        answer_find_leaks_();
#endif
    if (answer_at_[-1] != ' ' && answer_at_[-1] != '[') {
        answer_put_(',');
        answer_put_(' ');
    }
}

static inline void answer_digits_(unsigned long long number) {
    if (number >= 10)
        answer_digits_(number / 10);
    answer_put_((char)('0' + number % 10));
}

static inline void answer_number_(long long number) {
    answer_next_();
    if (number < 0)
        answer_put_('-');
    answer_digits_(number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number);
}

/* The bytes of the letter beyond ASCII that starts here, or 0 if they are not UTF-8. */
static inline int answer_wide_(const unsigned char *at) {
    int size = *at < 0xC2 || *at > 0xF4 ? 0 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : 4;
    for (int i = 1; i < size; i++)
        if ((at[i] & 0xC0) != 0x80)
            return 0;
    return size;
}

static inline void answer_word_(const char *word) {
    answer_next_();
    answer_put_('"');
    for (int wide = 0; *word; word++) {
        unsigned char letter = (unsigned char)*word;
        wide = wide > 1 ? wide - 1 : answer_wide_((const unsigned char *)word);
        if (wide || (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\')) {
            answer_put_(*word);
            continue;
        }
        for (const char *start = "\\u00"; *start; start++)
            answer_put_(*start);
        answer_put_("0123456789abcdef"[letter / 16]);
        answer_put_("0123456789abcdef"[letter % 16]);
    }
    answer_put_('"');
}

/* For an adapter in C: it calls answer_ladder for each ladder, and if there may be several, does
 * so between answer_open and answer_close. What it then returns is ignored. */
static inline void answer_open(void) {
    answer_next_();
    answer_put_('[');
}

static inline void answer_close(void) {
    answer_put_(']');
}

static inline void answer_ladder(char *const *words, int count) {
    answer_open();
    for (int i = 0; i < count; i++)
        answer_word_(words[i]);
    answer_close();
}

#endif
