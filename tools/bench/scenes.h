/* The benchmark's scenes, described once for every contender. The art is synthetic, from a fixed
 * seed. Each scene has several steps in which everything has moved, so that no contender can
 * profit from drawing one picture over and over. */
#ifndef BENCH_SCENES_H
#define BENCH_SCENES_H

#include "core/rect.h"
#include "image/picture.h"
#include "render/canvas.h"

enum {
    SCENE_WIDTH = 320,
    SCENE_HEIGHT = 240,
    SCENE_STEPS = 16,
    SCENE_MAX_ACTORS = 500,
    SCENE_ALPHA = 96, /* of 255, for translucent actors */
    ACTOR_SIDE = 32,
    ACTOR_KINDS = 16,
    TILE_SIDE = 16,
    TILE_KINDS = 48, /* the first half opaque, the rest masked */
    MAP_SIDE = 64,
    MAP_LAYERS = 3
};

struct scene_art {
    struct picture actors, tiles;                   /* one frame under another */
    uint16_t cells[MAP_LAYERS][MAP_SIDE][MAP_SIDE]; /* 0, or a tile's number plus 1 */
};

struct actor {
    struct point at;
    int kind;
    bool translucent;
};

struct scene_step {
    struct point camera; /* layer n scrolls by (n + 1) / 4 of it */
    struct actor actors[SCENE_MAX_ACTORS];
};

struct bench_scene {
    const char *name;
    int layers, solid_actors, translucent_actors;
};

void scene_make_art(struct scene_art *art);
void scene_make_step(struct scene_step *step, const struct bench_scene *scene, int number);

/* One renderer.  */
struct contender {
    const char *name;
    bool (*prepare)(const struct scene_art *art, const struct canvas *canvas,
                    struct failure *failure);
    void (*draw)(const struct bench_scene *scene, const struct scene_step *step);
};

extern const struct contender contender_skerry, contender_sdl;

#endif
