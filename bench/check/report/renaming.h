/* A main file is built under a standard name, but its owner knows it by their own. */
#ifndef REPORT_RENAMING_H
#define REPORT_RENAMING_H

#include "check/core/verdict.h"

/* Wherever the verdict speaks of the file `from`, it then says `to`. */
void rename_in_verdict(verdict *result, const char *from, const char *to);

#endif
