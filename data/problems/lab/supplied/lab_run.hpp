// What adapter.cpp needs.
#pragma once
#include <string>
#include <vector>

char **lab_run_(int (*const *)(int, int), const char *, const char *, char **, int *);
