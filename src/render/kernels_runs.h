/* Drawing a sprite's runs with vectors. kernels_vector.h says what this file relies on. */
#ifndef RENDER_KERNELS_RUNS_H
#define RENDER_KERNELS_RUNS_H

#include "render/kernels_brush.h"

/* A walk through the runs. The first three are as in struct sprite_job. */
struct walk {
    struct rect part;
    pixel *to;
    ptrdiff_t stride;
    const struct sprite_run *run;
    const pixel *from;
};

/* The next run, which is whole or not shown at all, and which pieces of `head` and `tail` pixels
 * cover. */
SPECIALISED void paint_whole_run(struct walk *walk, int head, int tail, bool all_rows,
                                 struct brush brush)
{
    size_t row = (size_t)walk->run->y - (all_rows ? 0 : walk->part.y);
    ptrdiff_t x = walk->run->x, length = walk->run->length;
    const pixel *from = walk->from;
    walk->from += length;
    walk->run++;
    if (!all_rows && row >= (size_t)walk->part.height)
        return;
    ptrdiff_t at = (ptrdiff_t)row * walk->stride + (brush.mirrored ? 1 - x - length : x);
    paint_ends(walk->to + at, brush.mirrored ? walk->from : from, length, head, tail, brush);
}

SPECIALISED void paint_group(struct walk *walk, uint32_t count, int head, int tail, bool all_rows,
                             struct brush brush)
{
    const struct sprite_run *end = walk->run + count;
    if (all_rows && head >= 4) { /* the commonest loops, and the only ones worth the space */
#pragma GCC unroll 4
        while (walk->run < end)
            paint_whole_run(walk, head, tail, true, brush);
    }
    while (walk->run < end)
        paint_whole_run(walk, head, tail, all_rows, brush);
}

SPECIALISED void paint_groups(struct walk *walk, const struct sprite *sprite, bool all_rows,
                              struct brush brush)
{
    paint_group(walk, sprite->run_count[0], 1, 1, all_rows, brush);
    paint_group(walk, sprite->run_count[1], 2, 2, all_rows, brush);
    paint_group(walk, sprite->run_count[2], 4, 4, all_rows, brush);
    paint_group(walk, sprite->run_count[3], 8, 8, all_rows, brush);
    paint_group(walk, sprite->run_count[4], 16, 8, all_rows, brush);
    paint_group(walk, sprite->run_count[5], 16, 16, all_rows, brush);
}

/* Runs of any length, of which any part may be cut off. */
SPECIALISED void paint_cut_runs(struct walk *walk, uint32_t count, struct brush brush)
{
    for (const struct sprite_run *end = walk->run + count; walk->run < end; walk->run++) {
        int x = walk->run->x - walk->part.x, row = walk->run->y - walk->part.y;
        int length = walk->run->length;
        const pixel *from = walk->from;
        walk->from += brush.mix == MIX_EACH_PIXEL ? 2 * length : length;
        int left = max_int(x, 0), right = min_int(x + length, walk->part.width);
        if ((unsigned)row >= (unsigned)walk->part.height || left >= right)
            continue;
        brush.to_opacities = length;
        paint_row(walk->to + (row * walk->stride + (brush.mirrored ? 1 - right : left)),
                  from + ((brush.mirrored ? right : left) - x), right - left, brush);
    }
}

SPECIALISED void paint_opaque_runs(struct walk *walk, const struct sprite *sprite,
                                   struct brush brush)
{
    if (walk->part.width == sprite->width)
        paint_groups(walk, sprite, false, brush);
    else
        paint_cut_runs(walk, sprite_opaque_runs(sprite), brush);
}

SPECIALISED void paint_job(const struct sprite_job *job, bool flat, bool mirrored)
{
    const struct sprite *sprite = job->sprite;
    struct walk walk = {job->part, job->to, job->stride, sprite_runs(sprite),
                        sprite_pixels(sprite)};
    struct brush brush = {MIX_OPAQUE, flat, mirrored, job->colour, (uint16_t)job->opacity, 0};
    if (job->opacity == OPAQUE) {
        paint_opaque_runs(&walk, sprite, brush);
    } else {
        brush.mix = MIX_EVENLY;
        paint_opaque_runs(&walk, sprite, brush);
    }
    brush.mix = MIX_EACH_PIXEL;
    paint_cut_runs(&walk, sprite->run_count[SPRITE_SOFT_GROUP], brush);
}

static void paint_runs(const struct sprite_job *job)
{
    if (job->flat && job->mirrored)
        paint_job(job, true, true);
    else if (job->flat)
        paint_job(job, true, false);
    else if (job->mirrored)
        paint_job(job, false, true);
    else
        paint_job(job, false, false);
}

static void blend_soft_runs(struct walk walk, uint32_t count)
{
    for (const struct sprite_run *end = walk.run + count; walk.run < end; walk.run++) {
        ptrdiff_t row = walk.run->y - walk.part.y, length = walk.run->length;
        if ((size_t)row < (size_t)walk.part.height)
            paint_row(walk.to + row * walk.stride + walk.run->x, walk.from, length,
                      (struct brush){MIX_EACH_PIXEL, .opacity = OPAQUE, .to_opacities = length});
        walk.from += 2 * length;
    }
}

static void copy_runs(pixel *to, ptrdiff_t stride, const struct sprite *sprite, int top, int rows)
{
    struct walk walk = {{0, top, 0, rows}, to, stride, sprite_runs(sprite), sprite_pixels(sprite)};
    if (rows == sprite->height)
        paint_groups(&walk, sprite, true, (struct brush){0});
    else
        paint_groups(&walk, sprite, false, (struct brush){0});
    if (sprite->run_count[SPRITE_SOFT_GROUP])
        blend_soft_runs(walk, sprite->run_count[SPRITE_SOFT_GROUP]);
}

/* Each run is read once, and copied for all the sprites, which also keeps the stores in order. */
SPECIALISED void copy_alike_group(struct walk *walk, uint32_t runs, int head, int tail,
                                  const pixel *const *pixels, ptrdiff_t count, ptrdiff_t step)
{
    for (const struct sprite_run *end = walk->run + runs; walk->run < end; walk->run++) {
        ptrdiff_t row = walk->run->y - walk->part.y, length = walk->run->length;
        ptrdiff_t at = walk->from - pixels[0];
        walk->from += length;
        if ((size_t)row >= (size_t)walk->part.height)
            continue;
        pixel *to = walk->to + row * walk->stride + walk->run->x;
        for (ptrdiff_t i = 0; i < count; i++)
            paint_ends(to + i * step, pixels[i] + at, length, head, tail, (struct brush){0});
    }
}

static void copy_alike(const struct sprite_job *first, const pixel *const *pixels, int count,
                       int step)
{
    const struct sprite *shape = first->sprite;
    struct walk walk = {first->part, first->to, first->stride, sprite_runs(shape), pixels[0]};
    copy_alike_group(&walk, shape->run_count[0], 1, 1, pixels, count, step);
    copy_alike_group(&walk, shape->run_count[1], 2, 2, pixels, count, step);
    copy_alike_group(&walk, shape->run_count[2], 4, 4, pixels, count, step);
    copy_alike_group(&walk, shape->run_count[3], 8, 8, pixels, count, step);
    copy_alike_group(&walk, shape->run_count[4], 16, 8, pixels, count, step);
    copy_alike_group(&walk, shape->run_count[5], 16, 16, pixels, count, step);
}

#endif
