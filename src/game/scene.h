/* What all drawing code is given besides the state that it shows. */
#ifndef GAME_SCENE_H
#define GAME_SCENE_H

#include "core/input.h"
#include "core/view.h"
#include "game/art.h"

struct scene {
    const struct canvas *canvas; /* the view while the world is drawn, then the frame */
    const struct art *art;
    struct view view;
    unsigned input_flags;
    uint32_t backdrop_ticks; /* stands still while paused or calm */
    struct point shake;
};

/* Calm presentation is for slow panels: only what matters to play may change on the screen. */
static inline bool scene_is_calm(const struct scene *scene)
{
    return scene->input_flags & INPUT_CALM;
}

static inline bool scene_has_pointer(const struct scene *scene)
{
    return scene->input_flags & (INPUT_BY_TOUCH | INPUT_BY_MOUSE);
}

/* The frame that animation number `animation` of a sheet shows after `ticks`. */
static inline const struct sprite *scene_sprite(const struct scene *scene, enum art_id id,
                                                int animation, uint32_t ticks)
{
    const struct sheet *sheet = scene->art->sheets[id];
    return sheet_animate(sheet, animation * sheet->frames[0].cycle_frames, ticks);
}

/* Draws something in the world, which shakes. */
static inline void scene_draw(const struct scene *scene, const struct sprite *sprite,
                              struct point at, struct sprite_style style)
{
    sprite_draw_styled(scene->canvas, sprite, at.x + scene->shake.x, at.y + scene->shake.y, style);
}

#endif
