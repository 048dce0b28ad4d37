/* The figures of everything in the land theatre. */
#include "game/mission/roster.h"

static const struct shot_type shots[] = {
    {.art = ART_CHARGE, .layers = 1, .speed = 4 * FIXED_ONE, .radius = 2, .damage = 1},
    {.art = ART_WARNING, .speed = FIXED_ONE},
};

static const struct actor_type actors[] = {
    {.name = "target",
     .art = ART_GREEN_SUBMARINE,
     .flags = ACTOR_RAMS,
     .layer = 1,
     .box = {-16, -6, 32, 12},
     .armour = 2,
     .points = 100,
     .speed = FIXED_ONE,
     .guns = {{.shot = 1, .period_ticks = 90, .aim = AIM_PLAYER}}},
};

const struct roster land_roster = {.name = "land",
                                   .actors = actors,
                                   .actor_count = COUNT_OF(actors),
                                   .shots = shots,
                                   .player_box = {-3, -3, 6, 6},
                                   .player_reach = {-12, -12, 24, 24},
                                   .player_armour = 1,
                                   .start_specials = 2,
                                   .max_specials = 5,
                                   .max_power = 2};
