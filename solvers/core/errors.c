#include "wordladder.h"

const char *wl_error_message(wl_error error) {
    switch (error) {
    case WL_OK: return "no error";
    case WL_ERROR_MEMORY: return "out of memory";
    case WL_ERROR_NOT_A_WORD: return "a word is one or more letters, in UTF-8, and nothing else";
    case WL_ERROR_WORD_TOO_LONG: return "a word may have at most 100 letters";
    case WL_ERROR_WRONG_LENGTH: return "the words differ in length";
    case WL_ERROR_TOO_MANY_WORDS: return "a list may have at most 5,000,000 words";
    case WL_ERROR_TOO_MANY_LETTERS: return "a list may use at most 65,535 different letters";
    case WL_ERROR_INDEX_TOO_LARGE: return "the index would need more than the limit of 256 MiB";
    case WL_ERROR_UNKNOWN_NAME: return "there is no solver or finder of that name";
    case WL_ERROR_BUDGET: return "the budget ran out";
    case WL_ERROR_RULES:
        return "the rule of cost is unknown, lacks its rarities, or does not apply here";
    }
    return "unknown error";
}
