/* A picture in memory: 8-bit RGBA with straight alpha, rows from the top with no padding.
 * It owns its pixels, which are on the heap, so it is for tools and not for the game's loop. */
#ifndef IMAGE_PICTURE_H
#define IMAGE_PICTURE_H

#include <stddef.h>
#include <stdint.h>

#include "core/failure.h"

enum { PICTURE_MAX_PIXELS = 100 * 1000 * 1000 };

struct rgba {
    uint8_t red, green, blue, alpha;
};

struct picture {
    int width, height;
    struct rgba *pixels;
};

/* Makes a clear picture. A size that is empty or too large is refused before memory is taken. */
bool picture_create(struct picture *picture, int64_t width, int64_t height,
                    struct failure *failure);
void picture_free(struct picture *picture);

static inline struct rgba *picture_at(const struct picture *picture, int x, int y)
{
    return picture->pixels + (ptrdiff_t)y * picture->width + x;
}

/* Makes every pixel of the colour 0xRRGGBB clear. */
void picture_clear_colour(const struct picture *picture, uint32_t colour);

#endif
