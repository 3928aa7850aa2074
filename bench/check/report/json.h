/* A verdict as JSON. */
#ifndef REPORT_JSON_H
#define REPORT_JSON_H

#include "check/core/verdict.h"
#include "support/json.h"

/* An array of strings, or null for NULL. */
json_t *words_to_json(const vector *words);

/* What `check --json` prints. */
json_t *verdict_to_json(const verdict *result);

/* With its other members too. In this form a verdict comes back from its worker, and is cached. */
json_t *verdict_to_whole_json(const verdict *result);
verdict *verdict_from_json(const json_t *object);

#endif
