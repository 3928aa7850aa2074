/* Leaving a search in one jump, from any depth. A solver owns no memory, so nothing is lost, and
 * no solver needs code for the budget. */
#ifndef WL_ESCAPE_H
#define WL_ESCAPE_H

typedef struct {
    void *landing;
} wl_escape;

/* Returns when `work` does, or when it calls wl_escape_now. */
void wl_run_with_escape(wl_escape *escape, void (*work)(void *data), void *data);
_Noreturn void wl_escape_now(wl_escape *escape);

#endif
