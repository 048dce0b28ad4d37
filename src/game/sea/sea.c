#include "game/sea/sea.h"

enum { TOP_LANE_DEPTH = 32, BED_CLEARANCE = 28, MAX_LANES = 12, MAX_DEPTH = 330 };

int sea_surface_y(struct view view)
{
    return max_int(view.height * 27 / 100, view.height - MAX_DEPTH);
}

int sea_lane_y(const struct sea *sea, int lane)
{
    return sea->surface_y + TOP_LANE_DEPTH + lane * SEA_LANE_PIXELS;
}

struct rect sea_drop_button_area(struct view view, int side)
{
    enum { SIZE = 60 }; /* larger than the button looks, for thumbs */
    return (struct rect){side < 0 ? 0 : view.width - SIZE, view.height - SIZE, SIZE, SIZE};
}

void sea_start(struct play *play)
{
    struct sea *sea = &play->sea;
    sea->surface_y = sea_surface_y(play->view);
    sea->bed_y = play->view.height - 10;
    int room = play->view.height - BED_CLEARANCE - sea_lane_y(sea, 0);
    sea->lane_count = min_int(room / SEA_LANE_PIXELS + 1, MAX_LANES);
    sea->destroyer = (struct destroyer){
        .x = fixed_from_int(play->view.width / 2), .heading = 1, .charges = DESTROYER_RACK};
    play->player = (struct point){play->view.width / 2, sea->surface_y};
    wave_begin(&sea->wave, 1);
}

void sea_tick(struct play *play, const struct controls *controls, struct events *events)
{
    destroyer_listen(play, controls); /* even in a freeze, so that no press is lost */
    if (play->freeze_ticks > 0) {
        play->freeze_ticks--;
        return;
    }
    play->ticks++;
    wave_tick(play, events);
    destroyer_tick(play, controls, events);
    submarines_tick(play, events);
    blasts_tick(play, events);
    charges_tick(play, events);
    torpedoes_tick(play, events);
}
