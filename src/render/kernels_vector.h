/* The vector kernels, written once for all instruction sets.
 *
 * Arithmetic uses the compiler's vector extensions. The file that includes this one supplies
 * what differs between processors:
 *
 *     LANES, vector             pixels in a register, and its type
 *     load(from, n)             n pixels into the low lanes; n is a power of two up to LANES
 *     store(to, v, n)           the low n lanes
 *     reverse(v)                the lanes in opposite order
 *     is_zero(v)                whether every lane is
 *     store_pairs(to, lo, hi)   LANES 32-bit words, each from one lane of lo and one of hi
 *
 * Every helper is forced inline and called with constant sizes and inks, so each
 * use compiles to a straight loop with no tests on them. */
#ifndef RENDER_KERNELS_VECTOR_H
#define RENDER_KERNELS_VECTOR_H

#include <string.h>

#include "render/kernels.h"

#define SPECIALISED static inline __attribute__((always_inline))

enum ink { INK_COPY, INK_BLEND, INK_FILL, INK_TINT };

struct brush {
    enum ink ink;
    pixel colour;     /* for FILL and TINT, which ignore the source pixels */
    uint16_t opacity; /* for BLEND and TINT */
};

SPECIALISED vector blend(vector over, vector under, uint16_t opacity)
{
    uint16_t rest = OPAQUE - opacity;
    vector red = ((over >> 11) * opacity + (under >> 11) * rest) << 6 & 0xf800;
    vector green = ((over >> 5 & 63) * opacity + (under >> 5 & 63) * rest) & 0x07e0;
    vector blue = ((over & 31) * opacity + (under & 31) * rest) >> OPACITY_BITS;
    return red | green | blue;
}

/* What `count` pixels at `to` are to become. */
SPECIALISED vector shade(const pixel *to, const pixel *from, int count, struct brush brush)
{
    bool flat = brush.ink == INK_FILL || brush.ink == INK_TINT;
    vector over = flat ? (vector){0} + brush.colour : load(from, count);
    if (brush.ink == INK_BLEND || brush.ink == INK_TINT)
        return blend(over, load(to, count), brush.opacity);
    return over;
}

/* Paints a run with a piece from each end, which between them cover it. Both are worked out
 * before either is stored, or the overlap would be blended twice. A piece wider than a register
 * takes two. */
SPECIALISED void paint_ends(pixel *to, const pixel *from, ptrdiff_t length, int head, int tail,
                            struct brush brush)
{
    ptrdiff_t last = length - tail;
    int head_part = min_int(head, LANES), tail_part = min_int(tail, LANES);
    vector first = shade(to, from, head_part, brush), second = first;
    vector third = shade(to + last, from + last, tail_part, brush), fourth = third;
    if (head > LANES)
        second = shade(to + LANES, from + LANES, LANES, brush);
    if (tail > LANES)
        fourth = shade(to + last + LANES, from + last + LANES, LANES, brush);

    store(to, first, head_part);
    if (head > LANES)
        store(to + LANES, second, LANES);
    if (tail > 1)
        store(to + last, third, tail_part);
    if (tail > LANES)
        store(to + last + LANES, fourth, LANES);
}

/* Paints fewer than `limit` pixels, with the largest pieces that fit. */
SPECIALISED void paint_short(pixel *to, const pixel *from, ptrdiff_t length, int limit,
                             struct brush brush)
{
    if (limit > 8 && length >= 8)
        paint_ends(to, from, length, 8, 8, brush);
    else if (limit > 4 && length >= 4)
        paint_ends(to, from, length, 4, 4, brush);
    else if (limit > 2 && length >= 2)
        paint_ends(to, from, length, 2, 2, brush);
    else if (length > 0)
        paint_ends(to, from, length, 1, 1, brush);
}

/* Paints a row of any length. */
SPECIALISED void paint_row(pixel *to, const pixel *from, ptrdiff_t length, struct brush brush)
{
    for (; length > 2 * (ptrdiff_t)LANES; length -= LANES, to += LANES, from += LANES)
        store(to, shade(to, from, LANES, brush), LANES);
    if (length >= LANES)
        paint_ends(to, from, length, LANES, LANES, brush);
    else
        paint_short(to, from, length, LANES, brush);
}

/* --- Sprites --- */

enum clip { CLIP_NONE, CLIP_ROWS, CLIP_ALL };

/* A walk through a sprite's runs, with its corner at (x, y) on the canvas. */
struct walk {
    struct canvas canvas;
    int x, y;
    const struct sprite_run *run;
    const pixel *from;
};

SPECIALISED void paint_group(struct walk *walk, uint32_t count, int head, int tail, enum clip clip,
                             struct brush brush)
{
    const struct canvas *canvas = &walk->canvas;
    ptrdiff_t corner = (ptrdiff_t)walk->y * canvas->stride + walk->x;
#pragma GCC unroll 2
    for (const struct sprite_run *end = walk->run + count; walk->run < end; walk->run++) {
        struct sprite_run run = *walk->run;
        const pixel *from = walk->from;
        walk->from += run.length;
        if (clip != CLIP_NONE && (unsigned)(walk->y + run.y) >= (unsigned)canvas->height)
            continue;
        ptrdiff_t at = corner + (ptrdiff_t)run.y * canvas->stride + run.x;
        int first = 0, shown = run.length;
        if (clip == CLIP_ALL) {
            first = max_int(0, -(walk->x + run.x));
            shown = min_int(run.length, canvas->width - (walk->x + run.x)) - first;
        }
        if (clip != CLIP_ALL || shown >= head)
            paint_ends(canvas->pixels + (at + first), from + first, shown, head, tail, brush);
        else if (shown > 0)
            paint_short(canvas->pixels + (at + first), from + first, shown, head, brush);
    }
}

SPECIALISED void paint_groups(struct walk *walk, const struct sprite *sprite, enum clip clip,
                              struct brush brush)
{
    paint_group(walk, sprite->run_count[0], 1, 1, clip, brush);
    paint_group(walk, sprite->run_count[1], 2, 2, clip, brush);
    paint_group(walk, sprite->run_count[2], 4, 4, clip, brush);
    paint_group(walk, sprite->run_count[3], 8, 8, clip, brush);
    paint_group(walk, sprite->run_count[4], 16, 8, clip, brush);
    paint_group(walk, sprite->run_count[5], 16, 16, clip, brush);
}

SPECIALISED void paint_sprite(const struct canvas *canvas, const struct sprite *sprite, int x,
                              int y, struct brush brush)
{
    struct walk walk = {*canvas, x, y, sprite_runs(sprite), sprite_pixels(sprite)};
    if (!canvas_has_room(canvas, x, sprite->width))
        paint_groups(&walk, sprite, CLIP_ALL, brush);
    else if (y < 0 || y + sprite->height > canvas->height)
        paint_groups(&walk, sprite, CLIP_ROWS, brush);
    else
        paint_groups(&walk, sprite, CLIP_NONE, brush);
}

static void copy_runs(const struct canvas *canvas, const struct sprite *sprite, int x, int y)
{
    paint_sprite(canvas, sprite, x, y, (struct brush){INK_COPY, 0, 0});
}

static void blend_runs(const struct canvas *canvas, const struct sprite *sprite, int x, int y,
                       int opacity)
{
    paint_sprite(canvas, sprite, x, y, (struct brush){INK_BLEND, 0, (uint16_t)opacity});
}

static void fill_runs(const struct canvas *canvas, const struct sprite *sprite, int x, int y,
                      pixel colour)
{
    paint_sprite(canvas, sprite, x, y, (struct brush){INK_FILL, colour, 0});
}

/* --- Blocks and rows --- */

SPECIALISED void copy_rows(pixel *to, int to_stride, const pixel *from, int from_stride, int width,
                           int height)
{
#pragma GCC unroll 4
    for (ptrdiff_t y = 0; y < height; y++)
        paint_row(to + y * to_stride, from + y * from_stride, width,
                  (struct brush){INK_COPY, 0, 0});
}

static void copy_block(pixel *to, int to_stride, const pixel *from, int from_stride, int width,
                       int height)
{
    if (width == 16) /* the usual tile: as a constant, a row is one or two moves */
        copy_rows(to, to_stride, from, from_stride, 16, height);
    else
        copy_rows(to, to_stride, from, from_stride, width, height);
}

static void copy_stencil(pixel *to, int to_stride, const pixel *from, int height, pixel key)
{
#pragma GCC unroll 2
    for (ptrdiff_t y = 0; y < height; y++) {
        pixel *row = to + y * to_stride;
        for (int x = 0; x < SPRITE_STENCIL_WIDTH; x += LANES, from += LANES) {
            vector picture = load(from, LANES), mask = (vector)(picture == key);
            store(row + x, (load(row + x, LANES) & mask) | (picture & ~mask), LANES);
        }
    }
}

static void blend_row(pixel *to, const pixel *from, int count, int opacity)
{
    if (opacity == OPAQUE)
        paint_row(to, from, count, (struct brush){INK_COPY, 0, 0});
    else
        paint_row(to, from, count, (struct brush){INK_BLEND, 0, (uint16_t)opacity});
}

static void tint_row(pixel *to, int count, pixel colour, int opacity)
{
    if (opacity == OPAQUE)
        paint_row(to, to, count, (struct brush){INK_FILL, colour, 0});
    else
        paint_row(to, to, count, (struct brush){INK_TINT, colour, (uint16_t)opacity});
}

static void reverse_row(pixel *to, const pixel *from, int count)
{
    for (; count >= LANES; count -= LANES, to += LANES)
        store(to, reverse(load(from + count - LANES, LANES)), LANES);
    while (count > 0)
        *to++ = from[--count];
}

/* Writes `scale` copies of each of LANES words. Copies go out four at a time, and a word's
 * spare ones are overwritten by the next word's, so up to three land past the end. */
SPECIALISED void repeat_words(uint32_t *to, const uint32_t *words, int scale)
{
    typedef uint32_t four_words __attribute__((vector_size(16)));
    for (int i = 0; i < LANES; i++, to += scale) {
        four_words copies = (four_words){0} + words[i];
        for (int done = 0; done < scale; done += 4)
            memcpy(to + done, &copies, sizeof copies);
    }
}

static void widen_row(uint32_t *to, const pixel *from, int count, int scale)
{
    int spare = scale > 1 ? 2 : 0; /* pixels left to the plain loop, to cover the overrun */
    for (; count >= LANES + spare; count -= LANES, from += LANES, to += (ptrdiff_t)LANES * scale) {
        vector packed = load(from, LANES);
        vector red = packed >> 11, green = packed >> 5 & 63, blue = packed & 31;
        vector low = (green << 2 | green >> 4) << 8 | blue << 3 | blue >> 2;
        vector high = red << 3 | red >> 2;
        uint32_t words[LANES];
        store_pairs(scale == 1 ? to : words, low, high);
        if (scale > 1)
            repeat_words(to, words, scale);
    }
    kernels_plain.widen_row(to, from, count, scale);
}

static uint64_t compare_row(const pixel *a, const pixel *b, int count)
{
    uint64_t cells = 0, cell = 1;
    for (; count >= KERNEL_CELL; count -= KERNEL_CELL, cell <<= 1) {
        vector changes = {0};
        for (int x = 0; x < KERNEL_CELL; x += LANES, a += LANES, b += LANES)
            changes |= load(a, LANES) ^ load(b, LANES);
        if (!is_zero(changes))
            cells |= cell;
    }
    return count && kernels_plain.compare_row(a, b, count) ? cells | cell : cells;
}

#define VECTOR_KERNELS(name, needs)                                                         \
    {                                                                                       \
        name, needs, copy_runs, blend_runs, fill_runs, copy_block, copy_stencil, blend_row, \
            tint_row, reverse_row, widen_row, compare_row                                   \
    }

#endif
