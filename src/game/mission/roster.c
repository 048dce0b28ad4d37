#include "game/mission/roster.h"

#include <string.h>

const struct roster *roster_of(enum plan_theatre theatre)
{
    static const struct roster *const rosters[PLAN_THEATRES] = {&sea_roster, &air_roster,
                                                                &land_roster};
    return rosters[theatre];
}

int roster_find(const struct roster *roster, const char *name)
{
    for (int type = 0; type < roster->actor_count; type++)
        if (roster->actors[type].name && !strcmp(roster->actors[type].name, name))
            return type;
    return -1;
}
