/* The program's dealings with its terminal: messages, progress, Ctrl-C and exit codes. */
#ifndef SUPPORT_CONSOLE_H
#define SUPPORT_CONSOLE_H

#include "support/require.h"

#include <glib.h>

enum { EXIT_DONE, EXIT_NEGATIVE, EXIT_BAD_INPUT, EXIT_BUDGET, EXIT_INTERRUPTED = 130 };

/* Catches Ctrl-C, closed pipes and failed allocations. */
void console_start(void);

/* Exits with `code`, unless the output could not be written or Ctrl-C was pressed. */
_Noreturn void finish(int code);

/* One line on standard error. Control characters in it are made harmless. */
void note(const char *format, ...) G_GNUC_PRINTF(1, 2);
_Noreturn void fail(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Why an index could not be made. */
const char *index_failure(wl_error error);

bool interrupted(void);

/* For loops that print: finishes at once after Ctrl-C or a failed write. */
void finish_if_stopped(void);

/* Shows a line that the next one replaces: on a terminal only, and only once work has been long. */
void progress(const char *format, ...) G_GNUC_PRINTF(1, 2);
void progress_clear(void);

/* A `cancelled` hook for the library. Shows `label`, unless it is NULL, as progress. */
bool watch_work(void *label);

bool color_wanted(void);

/* Valid UTF-8 without control characters, but for line feeds if `lines`. The caller frees it. */
char *printable(const char *text, bool lines);

#endif
