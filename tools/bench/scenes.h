/* The benchmark's scenes. Each is several frames in which everything has moved, so that no
 * contender can profit from drawing one picture over and over. */
#ifndef BENCH_SCENES_H
#define BENCH_SCENES_H

#include "bench/script.h"
#include "core/failure.h"

enum { SCENE_WIDTH = 320, SCENE_HEIGHT = 240, SCENE_FRAMES = 16 };

/* A scene of synthetic art, from a fixed seed, drawn in this order. */
struct recipe {
    int layers, solid_actors, translucent_actors;
    bool dissolve;
};

void scene_from_recipe(struct script frames[SCENE_FRAMES], const struct canvas *canvas,
                       struct recipe recipe);

/* The busiest second of the stages whose names start with `theatre`, as the autopilot plays
 * them. Says on standard error which that was. */
bool scene_from_game(struct script frames[SCENE_FRAMES], const struct canvas *canvas,
                     const char *theatre, struct failure *failure);

/* Fills a canvas with the same noise each time. */
void scene_noise(const struct canvas *canvas, uint32_t seed);

#endif
