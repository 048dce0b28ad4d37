#include "bench/scenes.h"

#include <math.h>
#include <stdlib.h>

#include "core/random.h"

/* Never black, which the peers use as their colour key. */
static struct rgba any_colour(struct random *random)
{
    uint32_t bits = random_next(random);
    return (struct rgba){(uint8_t)bits, (uint8_t)(bits >> 8 | 8), (uint8_t)(bits >> 16), 255};
}

/* A lobed blob with a hole in it, like a vehicle: about 60% opaque, one to three runs a row. */
static void make_actor(const struct picture *sheet, int kind, struct random *random)
{
    int lobes = random_between(random, 3, 6), phase = random_between(random, 0, 359);
    struct point hole = {random_between(random, 11, 20), random_between(random, 11, 20)};
    for (int y = 0; y < ACTOR_SIDE; y++) {
        for (int x = 0; x < ACTOR_SIDE; x++) {
            double dx = x - 15.5, dy = y - 15.5;
            if (hypot(dx, dy) < 14.1 + 2.2 * sin(lobes * atan2(dy, dx) + phase) &&
                hypot(x - hole.x, y - hole.y) > 2.3)
                *picture_at(sheet, x, kind * ACTOR_SIDE + y) = any_colour(random);
        }
    }
}

/* A masked tile is the edge of something: solid on one side of a slanting line. */
static void make_tile(const struct picture *sheet, int kind, struct random *random)
{
    double angle = random_between(random, 0, 359);
    for (int y = 0; y < TILE_SIDE; y++)
        for (int x = 0; x < TILE_SIDE; x++)
            if (kind < TILE_KINDS / 2 ||
                (x - 7.5) * cos(angle) + (y - 7.5) * sin(angle) + sin(x + y) < 1.6)
                *picture_at(sheet, x, kind * TILE_SIDE + y) = any_colour(random);
}

/* The bottom layer is solid. In the others a quarter of the cells are opaque and a quarter
 * masked, which covers 40% of the pixels. */
static uint16_t make_cell(int layer, struct random *random)
{
    int kind = random_between(random, 0, (layer ? 2 * TILE_KINDS : TILE_KINDS / 2) - 1);
    return kind < TILE_KINDS ? (uint16_t)(kind + 1) : 0;
}

void scene_make_art(struct scene_art *art)
{
    struct random random = {1};
    struct failure unused;
    if (!picture_create(&art->actors, ACTOR_SIDE, (int64_t)ACTOR_SIDE * ACTOR_KINDS, &unused) ||
        !picture_create(&art->tiles, TILE_SIDE, (int64_t)TILE_SIDE * TILE_KINDS, &unused))
        abort();
    for (int kind = 0; kind < ACTOR_KINDS; kind++)
        make_actor(&art->actors, kind, &random);
    for (int kind = 0; kind < TILE_KINDS; kind++)
        make_tile(&art->tiles, kind, &random);
    for (int layer = 0; layer < MAP_LAYERS; layer++)
        for (int cell = 0; cell < MAP_SIDE * MAP_SIDE; cell++)
            art->cells[layer][cell / MAP_SIDE][cell % MAP_SIDE] = make_cell(layer, &random);
}

static struct point place_actor(struct random *random, bool clipped)
{
    const struct rect whole = {0, 0, SCENE_WIDTH - ACTOR_SIDE + 1, SCENE_HEIGHT - ACTOR_SIDE + 1};
    for (;;) {
        struct point at = {random_between(random, 1 - ACTOR_SIDE, SCENE_WIDTH - 1),
                           random_between(random, 1 - ACTOR_SIDE, SCENE_HEIGHT - 1)};
        if (rect_contains(whole, at) != clipped)
            return at;
    }
}

void scene_make_step(struct scene_step *step, const struct bench_scene *scene, int number)
{
    struct random random = {100 + number};
    step->camera = (struct point){4 * (21 + 6 * number), 4 * (13 + 2 * number)};
    for (int i = 0; i < scene->solid_actors + scene->translucent_actors; i++)
        step->actors[i] =
            (struct actor){place_actor(&random, i % 10 < 3),
                           random_between(&random, 0, ACTOR_KINDS - 1), i >= scene->solid_actors};
}
