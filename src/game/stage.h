/* The stages, and what a theatre must provide to run one. */
#ifndef GAME_STAGE_H
#define GAME_STAGE_H

#include "game/controls.h"
#include "game/effects.h"
#include "game/play.h"

struct theatre {
    /* The rules. */
    void (*start)(struct play *play);
    void (*tick)(struct play *play, const struct controls *controls, struct events *events);

    /* The rest only read the state. */
    void (*add_effects)(const struct play *play, const struct events *events,
                        struct effects *effects);
    void (*draw_world)(const struct scene *scene, const struct play *play,
                       const struct effects *effects);
    void (*draw_hud)(const struct scene *scene, const struct play *play, bool with_messages);
    unsigned (*autopilot)(const struct play *play); /* the buttons to hold */
};

enum { STAGE_CLASSIC, STAGE_COUNT, STAGE_NONE = -1 };

/* Ends with NULL. */
extern const char *const stage_names[STAGE_COUNT + 1];

const struct theatre *stage_theatre(int stage);

#endif
