#include "game/stage.h"

#include "game/sea/sea.h"
#include "game/sea/sea_show.h"

const char *const stage_names[STAGE_COUNT + 1] = {"classic", NULL};

const struct theatre *stage_theatre(int stage)
{
    static const struct theatre sea = {sea_start,      sea_tick,     sea_add_effects,
                                       sea_draw_world, sea_draw_hud, sea_autopilot};
    static const struct theatre *const theatres[STAGE_COUNT] = {[STAGE_CLASSIC] = &sea};
    return theatres[stage];
}
