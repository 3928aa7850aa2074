/* All that the library needs of threads. Where there are none, a team is the calling thread. */
#ifndef WL_TEAM_H
#define WL_TEAM_H

#include <stddef.h>

enum { WL_MAX_TEAM = 64 };

typedef struct wl_team wl_team;

/* Calls `work` once on each of up to `size` threads, this one included, and waits for them. Members
 * are numbered from 0. Some may fail to start, so they must share out the work as they go. */
void wl_team_run(size_t size, void (*work)(void *data, wl_team *team, size_t member), void *data);

void wl_team_lock(wl_team *team);
void wl_team_unlock(wl_team *team);

#endif
