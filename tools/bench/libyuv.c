/* libyuv. It has no masked copy, so it draws only stamps without holes. Its vector code is for
 * bytes: it blends by way of ARGB, and rotates RGB565 as two interleaved planes, both of which
 * beat the plain C that it has for 16-bit planes. */
#include <libyuv.h>

#include "bench/peer.h"

enum { BAND_ROWS = 8 }; /* of ARGB at a time, so that they stay in the nearest cache */

static struct bench_memory memory;
static uint8_t *scratch;

static bool open_libyuv(const struct bench_memory *given)
{
    struct buffer room = {0};
    memory = *given;
    scratch = buffer_grow(&room, sizeof(uint32_t) * memory.small.width * memory.small.height);
    return true;
}

static void *load(const struct stamp *stamp)
{
    if (stamp->has_holes || !stamp->opacity)
        return NULL;
    if (stamp->opacity == OPAQUE)
        return stamp->colours;
    struct buffer wide = {0};
    for (int i = 0; i < stamp->width * stamp->height; i++)
        buffer_append(&wide, &(uint32_t){stamp_argb(stamp, i)}, sizeof(uint32_t));
    return wide.bytes;
}

static void blend(const struct blit *item)
{
    const struct stamp *stamp = item->stamp;
    const uint32_t *argb = stamp->loaded[PEER_LIBYUV];
    int width = item->shown.width, stride = 2 * memory.canvas.stride;
    for (int y = 0; y < item->shown.height; y += BAND_ROWS) {
        int rows = min_int(BAND_ROWS, item->shown.height - y);
        uint8_t *to = (void *)canvas_at(&memory.canvas, item->shown.x, item->shown.y + y);
        const void *from = argb + (item->first.y + y) * stamp->width + item->first.x;
        RGB565ToARGB(to, stride, scratch, 4 * width, width, rows);
        ARGBInterpolate(scratch, 4 * width, from, 4 * stamp->width, scratch, 4 * width, width, rows,
                        opacity_to_alpha(stamp->opacity));
        ARGBToRGB565(scratch, 4 * width, to, stride, width, rows);
    }
}

static void draw(const struct blit *blits, size_t count)
{
    for (const struct blit *item = blits; item < blits + count; item++) {
        const struct stamp *stamp = item->stamp;
        if (stamp->opacity == OPAQUE)
            CopyPlane_16(stamp->colours + item->first.y * stamp->width + item->first.x,
                         stamp->width, canvas_at(&memory.canvas, item->shown.x, item->shown.y),
                         memory.canvas.stride, item->shown.width, item->shown.height);
        else
            blend(item);
    }
}

static void rotate(void)
{
    const struct canvas *from = &memory.frame, *to = &memory.turned;
    uint8_t *low = scratch, *high = scratch + to->width * to->height;
    SplitRotateUV90((void *)from->pixels, 2 * from->stride, low, to->width, high, to->width,
                    from->width, from->height);
    MergeUVPlane(low, to->width, high, to->width, (void *)to->pixels, 2 * to->stride, to->width,
                 to->height);
}

static void present(void)
{
    int width = memory.small.width, height = memory.small.height;
    RGB565ToARGB((void *)memory.small.pixels, 2 * memory.small.stride, scratch, 4 * width, width,
                 height);
    ARGBScale(scratch, 4 * width, width, height, (void *)memory.screen, 4 * PRESENT_SCALE * width,
              PRESENT_SCALE * width, PRESENT_SCALE * height, kFilterNone);
}

const struct peer peer_libyuv = {"libyuv", open_libyuv, load, draw, rotate, present};
