/* What the sea theatre keeps besides struct mission. */
#ifndef GAME_SEA_SEA_STATE_H
#define GAME_SEA_SEA_STATE_H

#include "core/fixed.h"

/* The rules' own. See play.h for what it may contain. */
struct sea {
    int32_t unused;
};

/* The autopilot's. */
struct sea_pilot {
    int32_t unused;
};

/* Only for show. */
struct sea_show {
    int32_t unused;
};

#endif
