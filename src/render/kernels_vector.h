/* The vector kernels, written once for all instruction sets.
 *
 * Arithmetic uses the compiler's vector extensions. The file that includes this one supplies
 * what differs between processors:
 *
 *     LANES, vector             pixels in a register, and its type
 *     load(from, n)             n pixels into the low lanes; n is a power of two up to LANES
 *     store(to, v, n)           the low n lanes
 *     reverse(v, n)             the low n lanes in opposite order
 *     is_zero(v)                whether every lane is
 *     store_pairs(to, lo, hi)   LANES 32-bit words, each from one lane of lo and one of hi
 *     load_eights(from, step)   eight pixels from `from`, and for more lanes from `step` further
 *     zip_low(a, b), zip_high   in each eight lanes, the low or high four of a and b by turns */
#ifndef RENDER_KERNELS_VECTOR_H
#define RENDER_KERNELS_VECTOR_H

#include <string.h>

#include "render/kernels_runs.h"

SPECIALISED void copy_tile_row(pixel *to, const pixel *from, ptrdiff_t y)
{
#pragma GCC unroll 2
    for (int x = 0; x < KERNEL_TILE; x += LANES)
        store(to + x, load(from + y * KERNEL_TILE + x, LANES), LANES);
}

static void copy_tile(pixel *to, ptrdiff_t stride, const pixel *from, int height)
{
    if (height == KERNEL_TILE) {
#pragma GCC unroll 16
        for (int y = 0; y < KERNEL_TILE; y++)
            copy_tile_row(to + y * stride, from, y);
    } else {
        for (int y = 0; y < height; y++)
            copy_tile_row(to + y * stride, from, y);
    }
}

static void copy_three_tiles(pixel *to, ptrdiff_t stride, const pixel *left, const pixel *middle,
                             const pixel *right, int height)
{
#pragma GCC unroll 2
    for (ptrdiff_t y = 0; y < height; y++) {
        pixel *row = to + y * stride + KERNEL_TILE;
        copy_tile_row(row - KERNEL_TILE, left, y);
        copy_tile_row(row, middle, y);
        copy_tile_row(row + KERNEL_TILE, right, y);
    }
}

static void copy_stencil(pixel *to, ptrdiff_t stride, const pixel *from, int height, pixel key)
{
#pragma GCC unroll 4
    for (ptrdiff_t y = 0; y < height; y++) {
        pixel *row = to + y * stride;
#pragma GCC unroll 2
        for (int x = 0; x < SPRITE_STENCIL_WIDTH; x += LANES, from += LANES) {
            vector picture = load(from, LANES), mask = (vector)(picture == key);
            store(row + x, (load(row + x, LANES) & mask) | (picture & ~mask), LANES);
        }
    }
}

SPECIALISED void paint_block(struct canvas to, const pixel *from, ptrdiff_t stride,
                             struct brush brush)
{
    enum { STEP = 4 * LANES }; /* with less in each turn, the loop itself would be the cost */
    for (int y = 0; y < to.height; y++) {
        pixel *row = canvas_at(&to, 0, y);
        const pixel *source = from + y * stride;
        ptrdiff_t left = to.width;
        for (; left >= STEP; left -= STEP, row += STEP, source += STEP)
#pragma GCC unroll 4
            for (int at = 0; at < STEP; at += LANES)
                store(row + at, shade(row, source, at, LANES, brush), LANES);
        if (left)
            paint_row(row, source, left, brush);
    }
}

static void blend_block(const struct canvas *to, const pixel *from, ptrdiff_t stride, int opacity)
{
    if (opacity == OPAQUE)
        paint_block(*to, from, stride, (struct brush){0});
    else
        paint_block(*to, from, stride, (struct brush){MIX_EVENLY, .opacity = (uint16_t)opacity});
}

static void tint_block(const struct canvas *to, pixel colour, int opacity)
{
    if (opacity == OPAQUE)
        paint_block(*to, to->pixels, 0, (struct brush){MIX_OPAQUE, true, .colour = colour});
    else
        paint_block(*to, to->pixels, 0,
                    (struct brush){MIX_EVENLY, true, false, colour, (uint16_t)opacity, 0});
}

static void reverse_row(pixel *to, const pixel *from, int count)
{
    paint_row(to, from + count, count, (struct brush){.mirrored = true});
}

/* Eight columns of LANES rows. Three perfect shuffles of eight rows transpose them. */
SPECIALISED void transpose_piece(pixel *to, ptrdiff_t to_stride, const pixel *from,
                                 ptrdiff_t stride)
{
    vector rows[4][8];
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        rows[0][i] = load_eights(from + i * stride, 8 * stride);
#pragma GCC unroll 3
    for (int round = 0; round < 3; round++) {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            rows[round + 1][2 * i] = zip_low(rows[round][i], rows[round][i + 4]);
            rows[round + 1][2 * i + 1] = zip_high(rows[round][i], rows[round][i + 4]);
        }
    }
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        store(to + i * to_stride, rows[3][i], LANES);
}

/* The work goes down `to` in strips, narrow enough for the source rows of one to stay in the
 * cache. The last piece in each direction is moved back to fit, and overlaps the one before. */
static void transpose(const struct canvas *to, const pixel *from, ptrdiff_t stride)
{
    enum { STRIP = 128 };
    const struct canvas block = *to;
    if (block.width < LANES || block.height < 8) {
        kernels_plain.transpose(to, from, stride);
        return;
    }
    for (int left = 0; left < block.width; left += STRIP) {
        for (int down = 0; down < block.height; down += 8) {
            for (int across = left; across < min_int(left + STRIP, block.width); across += LANES) {
                int x = min_int(across, block.width - LANES), y = min_int(down, block.height - 8);
                transpose_piece(canvas_at(&block, x, y), block.stride, from + x * stride + y,
                                stride);
            }
        }
    }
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

#endif
