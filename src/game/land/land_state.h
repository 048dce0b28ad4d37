/* What the land theatre keeps besides struct mission. */
#ifndef GAME_LAND_LAND_STATE_H
#define GAME_LAND_LAND_STATE_H

#include "core/fixed.h"

/* The rules' own. See play.h for what it may contain. */
struct land {
    int32_t unused;
};

/* The autopilot's. */
struct land_pilot {
    int32_t unused;
};

/* Only for show. */
struct land_show {
    int32_t unused;
};

#endif
