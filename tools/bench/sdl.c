/* The scenes through SDL2's software blitter on its best path: a surface for each frame, in the
 * target's own format, with run-length acceleration and a colour key only where it is needed. */
#include <SDL.h>

#include "bench/scenes.h"

static SDL_Surface *target, *tiles[TILE_KINDS], *actors[2][ACTOR_KINDS];
static const struct scene_art *scene_art;

static SDL_Surface *make_surface(const struct picture *sheet, int frame, bool keyed,
                                 bool translucent)
{
    int side = sheet->width;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 16, SDL_PIXELFORMAT_RGB565);
    if (!surface)
        return NULL;
    struct canvas canvas = {surface->pixels, side, side, surface->pitch / 2, 0};
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const struct rgba *dot = picture_at(sheet, x, frame * side + y);
            *canvas_at(&canvas, x, y) = RGB(dot->red << 16 | dot->green << 8 | dot->blue);
        }
    }
    if (keyed)
        SDL_SetColorKey(surface, SDL_TRUE, 0);
    if (translucent) {
        SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_BLEND);
        SDL_SetSurfaceAlphaMod(surface, SCENE_ALPHA);
    }
    SDL_SetSurfaceRLE(surface, 1);
    return surface;
}

static bool prepare(const struct scene_art *art, const struct canvas *canvas,
                    struct failure *failure)
{
    scene_art = art;
    target = SDL_CreateRGBSurfaceWithFormatFrom(canvas->pixels, SCENE_WIDTH, SCENE_HEIGHT, 16,
                                                2 * canvas->stride, SDL_PIXELFORMAT_RGB565);
    bool good = target;
    for (int kind = 0; kind < TILE_KINDS; kind++) {
        tiles[kind] = make_surface(&art->tiles, kind, kind >= TILE_KINDS / 2, false);
        good &= tiles[kind] != NULL;
    }
    for (int i = 0; i < 2 * ACTOR_KINDS; i++) {
        actors[i % 2][i / 2] = make_surface(&art->actors, i / 2, true, i % 2);
        good &= actors[i % 2][i / 2] != NULL;
    }
    return good || FAIL(failure, "SDL: %s", SDL_GetError());
}

static void draw_layer(int layer, struct point scroll)
{
    for (int y = -(scroll.y % TILE_SIDE); y < SCENE_HEIGHT; y += TILE_SIDE) {
        const uint16_t *cells = scene_art->cells[layer][(scroll.y + y) / TILE_SIDE];
        for (int x = -(scroll.x % TILE_SIDE); x < SCENE_WIDTH; x += TILE_SIDE) {
            int cell = cells[(scroll.x + x) / TILE_SIDE];
            if (cell)
                SDL_BlitSurface(tiles[cell - 1], NULL, target, &(SDL_Rect){x, y, 0, 0});
        }
    }
}

static void draw(const struct bench_scene *scene, const struct scene_step *step)
{
    for (int i = 0; i < scene->layers; i++)
        draw_layer(i, (struct point){step->camera.x * (i + 1) / 4, step->camera.y * (i + 1) / 4});
    for (int i = 0; i < scene->solid_actors + scene->translucent_actors; i++) {
        const struct actor *actor = &step->actors[i];
        SDL_BlitSurface(actors[actor->translucent][actor->kind], NULL, target,
                        &(SDL_Rect){actor->at.x, actor->at.y, 0, 0});
    }
}

const struct contender contender_sdl = {"sdl2", prepare, draw};
