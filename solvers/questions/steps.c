#include "core/finder.h"

int wl_steps(const char *begin, const char *target, const char *const words[], size_t count) {
    wl_spelling spelling;
    wl_dictionary *dictionary = NULL;
    wl_index *index = NULL;
    wl_search *search = NULL;
    wl_result result;
    bool answered = !wl_spell(begin, &spelling) &&
                    !wl_dictionary_new(&dictionary, words, count, spelling.length) &&
                    !wl_index_new_for_one_query(&index, dictionary, NULL) &&
                    !wl_search_new(&search, index) &&
                    !wl_solve(search, begin, target, NULL, &result) && result.status != WL_BUDGET;
    wl_search_free(search);
    wl_index_free(index);
    wl_dictionary_free(dictionary);
    return answered ? (int)result.steps : -1;
}
