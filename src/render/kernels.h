/* The inner loops of drawing, once in plain C and once for each vector instruction set.
 *
 * The plain set is the reference: the others must give exactly its pixels. No kernel reads or
 * writes outside the pixels that it is given, and none needs them aligned. */
#ifndef RENDER_KERNELS_H
#define RENDER_KERNELS_H

#include "core/cpu.h"
#include "render/sprite.h"

enum { KERNEL_CELL = 16 }; /* pixels that one bit of compare_row() stands for */

struct kernels {
    const char *name;
    enum cpu_feature needs;

    /* A sprite's opaque runs, clipped, with the corner of its visible pixels at (x, y). */
    void (*copy_runs)(const struct canvas *canvas, const struct sprite *sprite, int x, int y);
    void (*blend_runs)(const struct canvas *canvas, const struct sprite *sprite, int x, int y,
                       int opacity);
    void (*fill_runs)(const struct canvas *canvas, const struct sprite *sprite, int x, int y,
                      pixel colour);

    void (*copy_block)(pixel *to, int to_stride, const pixel *from, int from_stride, int width,
                       int height);
    void (*copy_stencil)(pixel *to, int to_stride, const pixel *from, int height, pixel key);
    void (*blend_row)(pixel *to, const pixel *from, int count, int opacity);
    void (*tint_row)(pixel *to, int count, pixel colour, int opacity);
    void (*reverse_row)(pixel *to, const pixel *from, int count);

    /* RGB565 to XRGB8888, each pixel `scale` times. */
    void (*widen_row)(uint32_t *to, const pixel *from, int count, int scale);

    /* Bit n is set if the rows differ in cell n. They have at most 64 cells. */
    uint64_t (*compare_row)(const pixel *a, const pixel *b, int count);
};

extern const struct kernels kernels_plain, kernels_sse2, kernels_avx2, kernels_neon;

/* The set in use: the plain one until kernels_choose() is called. */
extern const struct kernels *kernels;

/* The sets that this processor can run, from slowest to fastest; NULL past the last. */
const struct kernels *kernels_available(int index);

/* Puts the fastest set to use. Call it before starting threads. */
void kernels_choose(void);

#endif
