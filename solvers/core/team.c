#include "core/team.h"

#ifdef __wasi__
void wl_team_run(size_t size, void (*work)(void *data, wl_team *team, size_t member), void *data) {
    (void)size;
    work(data, NULL, 0);
}

void wl_team_lock(wl_team *team) {
    (void)team;
}

void wl_team_unlock(wl_team *team) {
    (void)team;
}
#else
#include <pthread.h>

struct wl_team {
    pthread_mutex_t lock;
    void (*work)(void *data, wl_team *team, size_t member);
    void *data;
    size_t members;
};

static void *join_in(void *argument) {
    wl_team *team = argument;
    wl_team_lock(team);
    size_t member = team->members++;
    wl_team_unlock(team);
    team->work(team->data, team, member);
    return NULL;
}

void wl_team_run(size_t size, void (*work)(void *data, wl_team *team, size_t member), void *data) {
    wl_team team = {PTHREAD_MUTEX_INITIALIZER, work, data, 0};
    pthread_t others[WL_MAX_TEAM - 1];
    size_t started = 0;
    while (started + 1 < size && started + 1 < WL_MAX_TEAM &&
           pthread_create(&others[started], NULL, join_in, &team) == 0)
        started++;
    join_in(&team);
    while (started > 0)
        pthread_join(others[--started], NULL);
    pthread_mutex_destroy(&team.lock);
}

void wl_team_lock(wl_team *team) {
    pthread_mutex_lock(&team->lock);
}

void wl_team_unlock(wl_team *team) {
    pthread_mutex_unlock(&team->lock);
}
#endif
