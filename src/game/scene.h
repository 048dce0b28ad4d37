/* What all drawing code is given besides the state that it shows. */
#ifndef GAME_SCENE_H
#define GAME_SCENE_H

#include "core/input.h"
#include "core/view.h"
#include "game/art.h"

struct stage;

struct scene {
    const struct canvas *canvas; /* the view while the world is drawn, then the frame */
    const struct art *art;
    struct view view;
    unsigned input_flags;
    uint32_t backdrop_ticks; /* stands still while paused or calm */
    struct point shake;
    struct point camera;       /* the place in the world of the view's top left corner */
    bool steady;               /* the player has asked for less flashing */
    const struct stage *stage; /* NULL outside one */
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

static inline const struct sprite *scene_sprite(const struct scene *scene, int id, int animation,
                                                uint32_t ticks)
{
    return art_sprite(scene->art, id, animation, ticks);
}

/* Where a place in the world is on the canvas. */
static inline struct point scene_place(const struct scene *scene, struct point at)
{
    return point_add(point_subtract(at, scene->camera), scene->shake);
}

/* Draws something in the world, which scrolls and shakes. */
static inline void scene_draw(const struct scene *scene, const struct sprite *sprite,
                              struct point at, struct sprite_style style)
{
    at = scene_place(scene, at);
    sprite_draw_styled(scene->canvas, sprite, at.x, at.y, style);
}

#endif
