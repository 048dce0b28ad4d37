/* SDL2's software blitter: surfaces in the target's format, run-length accelerated, with a colour
 * key or alpha only where they are needed, drawn by the call that skips all checks. */
#include <SDL.h>

#include "bench/peer.h"

static SDL_Surface *target, *small, *converted, *screen;
static SDL_Renderer *turner;
static SDL_Texture *frame;
static SDL_Rect frame_place;

static SDL_Surface *surface_of(const struct canvas *canvas)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(canvas->pixels, canvas->width, canvas->height, 16,
                                              2 * canvas->stride, SDL_PIXELFORMAT_RGB565);
}

static bool open_sdl(const struct bench_memory *memory)
{
    int width = memory->small.width, height = memory->small.height;
    target = surface_of(&memory->canvas);
    small = surface_of(&memory->small);
    converted = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_XRGB8888);
    screen = SDL_CreateRGBSurfaceWithFormatFrom(
        memory->screen, PRESENT_SCALE * width, PRESENT_SCALE * height, 32,
        4 * PRESENT_SCALE * width, SDL_PIXELFORMAT_XRGB8888);

    /* Only its renderer can rotate, and does so about the picture's centre. */
    const struct canvas *upright = &memory->frame;
    int excess = (upright->width - upright->height) / 2;
    frame_place = (SDL_Rect){-excess, excess, upright->width, upright->height};
    turner = SDL_CreateSoftwareRenderer(surface_of(&memory->turned));
    frame = SDL_CreateTexture(turner, SDL_PIXELFORMAT_RGB565, SDL_TEXTUREACCESS_STREAMING,
                              upright->width, upright->height);
    return target && small && converted && screen &&
           !SDL_UpdateTexture(frame, NULL, upright->pixels, 2 * upright->stride);
}

static void *load(const struct stamp *stamp)
{
    bool soft = !stamp->opacity;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, stamp->width, stamp->height, soft ? 32 : 16,
                                       soft ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB565);
    if (!surface)
        return NULL;
    for (int y = 0, i = 0; y < stamp->height; y++) {
        void *row = (char *)surface->pixels + y * surface->pitch;
        for (int x = 0; x < stamp->width; x++, i++) {
            if (soft)
                ((uint32_t *)row)[x] = stamp_argb(stamp, i);
            else
                ((pixel *)row)[x] = stamp->colours[i];
        }
    }
    if (!soft && stamp->has_holes)
        SDL_SetColorKey(surface, SDL_TRUE, STAMP_KEY);
    if (!soft && stamp->opacity != OPAQUE)
        SDL_SetSurfaceAlphaMod(surface, (Uint8)opacity_to_alpha(stamp->opacity));
    SDL_SetSurfaceBlendMode(surface,
                            stamp->opacity == OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetSurfaceRLE(surface, 1);
    return surface;
}

static void draw(const struct blit *blits, size_t count)
{
    for (const struct blit *item = blits; item < blits + count; item++) {
        SDL_Rect to = {item->shown.x, item->shown.y, item->shown.width, item->shown.height};
        SDL_Rect from = {item->first.x, item->first.y, to.w, to.h};
        if (item->flat && item->stamp->opacity == OPAQUE)
            SDL_FillRect(target, &to, item->stamp->colours[0]);
        else
            SDL_LowerBlit(item->stamp->loaded[PEER_SDL], &from, target, &to);
    }
}

static void rotate(void)
{
    SDL_RenderCopyEx(turner, frame, NULL, &frame_place, 90, NULL, SDL_FLIP_NONE);
    SDL_RenderFlush(turner);
}

static void present(void)
{
    SDL_BlitSurface(small, NULL, converted, NULL);
    SDL_SoftStretch(converted, NULL, screen, NULL);
}

const struct peer peer_sdl = {"sdl2", open_sdl, load, draw, rotate, present};
