/* The reference kernels, and the ones that run on a processor without vectors. */
#include <string.h>

#include "render/kernels.h"

static void copy_block(pixel *to, int to_stride, const pixel *from, int from_stride, int width,
                       int height)
{
    for (ptrdiff_t y = 0; y < height; y++)
        memcpy(to + y * to_stride, from + y * from_stride, width * sizeof(pixel));
}

static void copy_stencil(pixel *to, int to_stride, const pixel *from, int height, pixel key)
{
    for (ptrdiff_t y = 0; y < height; y++)
        for (int x = 0; x < SPRITE_STENCIL_WIDTH; x++, from++)
            if (*from != key)
                to[y * to_stride + x] = *from;
}

static void blend_row(pixel *to, const pixel *from, int count, int opacity)
{
    if (opacity == OPAQUE) {
        memcpy(to, from, count * sizeof(pixel));
        return;
    }
    for (int i = 0; i < count; i++)
        to[i] = pixel_blend(from[i], to[i], opacity);
}

static void tint_row(pixel *to, int count, pixel colour, int opacity)
{
    for (int i = 0; i < count; i++)
        to[i] = opacity == OPAQUE ? colour : pixel_blend(colour, to[i], opacity);
}

static void reverse_row(pixel *to, const pixel *from, int count)
{
    for (int i = 0; i < count; i++)
        to[i] = from[count - 1 - i];
}

static void widen_row(uint32_t *to, const pixel *from, int count, int scale)
{
    for (int i = 0; i < count; i++)
        for (int copy = 0; copy < scale; copy++)
            *to++ = pixel_to_rgb(from[i]);
}

static uint64_t compare_row(const pixel *a, const pixel *b, int count)
{
    uint64_t cells = 0;
    for (int x = 0; x < count; x += KERNEL_CELL)
        if (memcmp(a + x, b + x, min_int(KERNEL_CELL, count - x) * sizeof(pixel)) != 0)
            cells |= (uint64_t)1 << x / KERNEL_CELL;
    return cells;
}

/* With a colour, the runs are filled with it; without, they show their own pixels. */
static inline void draw_runs(const struct canvas *canvas, const struct sprite *sprite, int x, int y,
                             const pixel *colour, int opacity)
{
    const struct sprite_run *run = sprite_runs(sprite);
    const pixel *from = sprite_pixels(sprite);
    for (int group = 0; group < SPRITE_OPAQUE_GROUPS; group++) {
        for (uint32_t i = 0; i < sprite->run_count[group]; i++, from += run->length, run++) {
            int left = x + run->x, row = y + run->y, first = max_int(0, -left);
            int count = min_int(run->length, canvas->width - left) - first;
            if (row < 0 || row >= canvas->height || count <= 0)
                continue;
            if (colour)
                tint_row(canvas_at(canvas, left + first, row), count, *colour, opacity);
            else
                blend_row(canvas_at(canvas, left + first, row), from + first, count, opacity);
        }
    }
}

static void copy_runs(const struct canvas *canvas, const struct sprite *sprite, int x, int y)
{
    draw_runs(canvas, sprite, x, y, NULL, OPAQUE);
}

static void blend_runs(const struct canvas *canvas, const struct sprite *sprite, int x, int y,
                       int opacity)
{
    draw_runs(canvas, sprite, x, y, NULL, opacity);
}

static void fill_runs(const struct canvas *canvas, const struct sprite *sprite, int x, int y,
                      pixel colour)
{
    draw_runs(canvas, sprite, x, y, &colour, OPAQUE);
}

const struct kernels kernels_plain = {
    "plain",      CPU_ANY,   copy_runs, blend_runs,  fill_runs, copy_block,
    copy_stencil, blend_row, tint_row,  reverse_row, widen_row, compare_row,
};
