// Wraps a C++ solution in the one function that driver.c calls. Nothing is included before the
// solution unless its judge does so: headers would clash with globals named `visit` or `map`.
#include "answer.h"

// Numbers, strings, and containers of strings or of such containers.
struct answer_writer_ {
    static void put(long long number, int) {
        answer_number_(number);
    }

    template <class Text> static auto put(const Text &word, int) -> decltype(word.c_str(), void()) {
        answer_word_(word.c_str());
    }

    template <class List>
    static auto put(const List &list, long) -> decltype(list.begin(), void()) {
        answer_open();
        for (const auto &item : list)
            put(item, 0);
        answer_close();
    }
};

#ifdef PRELUDE_
#include PRELUDE_
#endif
#ifdef MAIN_
#include MAIN_
#undef int
#endif

#include <string>
#include <vector>

#ifdef ADAPTER_
#include ADAPTER_
#endif

extern "C" __attribute__((visibility("default"))) char *
call_solution_(char *begin_, char *target_, char **words_, int count_, char *out_, char *end_) {
    answer_at_ = out_;
    answer_end_ = end_;
    std::string first_(begin_), last_(target_);
    std::vector<std::string> list_(words_, words_ + count_);
#ifdef CLASS_
    CLASS_ *volatile object_ = new CLASS_(); // volatile, so that it is not taken for a leak
    answer_writer_::put(object_->FUNCTION_(first_, last_, list_), 0);
#else
    answer_writer_::put(FUNCTION_(first_, last_, list_), 0);
#endif
    return answer_at_;
}
