/* The function or the program that a student fills in. data/languages/NAME/starter.txt has the
 * forms, and a problem's starter/signatures.txt may give other signatures. */
#ifndef STARTER_SIGNATURE_H
#define STARTER_SIGNATURE_H

#include "check/languages/languages.h"
#include "check/problem/problem.h"

#define SIGNATURES_FILE "starter/signatures.txt"

/* NULL if it is not known, as for a program, or for most problems that have an adapter. */
char *signature_for(const problem *rules, const part *asked, const language *spoken);

/* The name and the text of the file. Both are NULL for a language that has no starter.txt. */
char *blank_file_name(const problem *rules, const language *spoken);
char *blank_file(const problem *rules, const language *spoken);

/* NULL if the problem has none for that language. */
const named_file *adapter_for(const problem *rules, const language *spoken);

#endif
