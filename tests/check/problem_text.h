#ifndef TESTS_CHECK_PROBLEM_TEXT_H
#define TESTS_CHECK_PROBLEM_TEXT_H

#include "check/problem/problem.h"

/* A problem with these lines after `format = 1`, and a small dictionary called list.txt. */
static inline problem *problem_of(const char *lines, GError **error) {
    file_set *files = file_set_new();
    file_set_put(files, PROBLEM_FILE, g_string_append(g_string_new("format = 1\n"), lines));
    file_set_put(files, "list.txt",
                 g_string_new("Cold\r\ncord\r\ncard\r\nit's\r\nwarm\r\ncold\r\n"));
    return problem_read("p", files, (const char *[]){"c", "python", NULL}, error);
}

#endif
