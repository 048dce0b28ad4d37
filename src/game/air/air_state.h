/* What the air theatre keeps besides struct mission. */
#ifndef GAME_AIR_AIR_STATE_H
#define GAME_AIR_AIR_STATE_H

#include "core/fixed.h"

/* The rules' own. See play.h for what it may contain. */
struct air {
    int32_t unused;
};

/* The autopilot's. */
struct air_pilot {
    int32_t unused;
};

/* Only for show. */
struct air_show {
    int32_t unused;
};

#endif
