/* The course's own word list, and the pairs that it publishes. */
#ifndef PROBLEM_DICTIONARY_H
#define PROBLEM_DICTIONARY_H

#include "check/problem/folder.h"

/* Call it once the rules and the parts are read. Mistakes go to rules->folder->texts. */
void read_dictionary(problem *rules);

#endif
