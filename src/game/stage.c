#include "game/stage.h"

#include "game/classic/classic.h"
#include "game/classic/classic_show.h"

const char *const stage_names[STAGE_COUNT + 1] = {"classic", NULL};

const struct theatre *stage_theatre(int stage)
{
    static const struct theatre classic = {classic_start,       classic_tick,
                                           classic_add_effects, classic_draw_world,
                                           classic_draw_hud,    classic_autopilot};
    static const struct theatre *const theatres[STAGE_COUNT] = {[STAGE_CLASSIC] = &classic};
    return theatres[stage];
}
