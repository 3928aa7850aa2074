#include "check/problem/points.h"

static const struct {
    const char *name;
    double points;
} groups[CASE_GROUPS] = {[EXAMPLES] = {"examples", 10},
                         [WITH_LADDER] = {"ladders", 50},
                         [WITHOUT_LADDER] = {"no ladder", 20},
                         [LARGE_INPUTS] = {"large inputs", 20}};

const char *group_name(case_group group) {
    return groups[group].name;
}

void read_points(settings *file, size_t parts, double points[CASE_GROUPS]) {
    enum { MOST_POINTS = 1000000 };
    double total = 0;
    for (case_group group = 0; group < CASE_GROUPS; group++) {
        g_autofree char *key = g_strconcat("points for ", groups[group].name, NULL);
        total += points[group] = settings_number(file, key, groups[group].points / (double)parts);
        if (points[group] > MOST_POINTS)
            settings_refuse(file, key, "a group is worth at most %d points", MOST_POINTS);
    }
    if (total == 0)
        settings_refuse(file, "points for ladders", "some group must be worth more than 0 points");
}
