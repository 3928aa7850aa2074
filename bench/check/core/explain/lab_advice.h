/* In the lab, a part asks for one kind of search, and the neighbors are supplied. So some causes
 * cannot apply, and no advice may recommend another search. */
#ifndef EXPLAIN_LAB_ADVICE_H
#define EXPLAIN_LAB_ADVICE_H

#include "check/core/explain/causes.h"

/* The cause's sentence for that part, or NULL if the cause cannot apply to it. */
const char *sentence_for(const cause *named, const part *asked);

#endif
