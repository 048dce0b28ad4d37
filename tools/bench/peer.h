/* The libraries that we are measured against. Each draws in its own fastest way, and may spend
 * any time and memory on preparing. What a library cannot do is NULL. */
#ifndef BENCH_PEER_H
#define BENCH_PEER_H

#include "bench/blits.h"

enum peer_id { PEER_SDL, PEER_PIXMAN, PEER_ALLEGRO, PEER_LIBYUV, PEER_COUNT };
enum { PRESENT_SCALE = 4 };

/* The memory that the contenders work on. */
struct bench_memory {
    struct canvas canvas;        /* for blits */
    struct canvas frame, turned; /* for rotate() */
    struct canvas small;         /* for present(), with `screen`, which has no padding */
    uint32_t *screen;
};

struct peer {
    const char *name;
    bool (*open)(const struct bench_memory *memory);

    /* What to keep in the stamp's `loaded`; NULL if the library cannot draw such a stamp. */
    void *(*load)(const struct stamp *stamp);
    void (*draw)(const struct blit *blits, size_t count);

    void (*rotate)(void);  /* a quarter turn clockwise */
    void (*present)(void); /* to XRGB8888, PRESENT_SCALE times the size */
};

extern const struct peer peer_sdl, peer_pixman, peer_allegro, peer_libyuv;

/* A stamp's pixel as ARGB8888, not premultiplied. */
static inline uint32_t stamp_argb(const struct stamp *stamp, int index)
{
    return (uint32_t)opacity_to_alpha(stamp->opacities[index]) << 24 |
           pixel_to_rgb(stamp->colours[index]);
}

#endif
