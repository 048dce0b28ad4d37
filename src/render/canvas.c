#include "render/canvas.h"

#include "core/checksum.h"
#include "render/kernels.h"

struct canvas canvas_window(const struct canvas *canvas, struct rect area)
{
    area = rect_intersect(area, canvas_bounds(canvas));
    if (rect_empty(area))
        return (struct canvas){canvas->pixels, 0, 0, canvas->stride, 0};
    return (struct canvas){canvas_at(canvas, area.x, area.y), area.width, area.height,
                           canvas->stride, 0};
}

void canvas_fill(const struct canvas *canvas, struct rect area, pixel colour)
{
    canvas_tint(canvas, area, colour, OPAQUE);
}

void canvas_tint(const struct canvas *canvas, struct rect area, pixel colour, int opacity)
{
    struct canvas window = canvas_window(canvas, area);
    for (int y = 0; y < window.height; y++)
        kernels->tint_row(canvas_at(&window, 0, y), window.width, colour, opacity);
}

void canvas_outline(const struct canvas *canvas, struct rect area, pixel colour)
{
    canvas_fill(canvas, (struct rect){area.x, area.y, area.width, 1}, colour);
    canvas_fill(canvas, (struct rect){area.x, rect_bottom(area) - 1, area.width, 1}, colour);
    canvas_fill(canvas, (struct rect){area.x, area.y, 1, area.height}, colour);
    canvas_fill(canvas, (struct rect){rect_right(area) - 1, area.y, 1, area.height}, colour);
}

void canvas_copy(const struct canvas *canvas, int x, int y, const struct canvas *source)
{
    struct rect area =
        rect_intersect((struct rect){x, y, source->width, source->height}, canvas_bounds(canvas));
    if (!rect_empty(area))
        kernels->copy_block(canvas_at(canvas, area.x, area.y), canvas->stride,
                            canvas_at(source, area.x - x, area.y - y), source->stride, area.width,
                            area.height);
}

struct canvas canvas_halve(const struct canvas *canvas)
{
    const uint32_t channels = 0x07e0f81f, half = 0x00401002; /* spread as in pixel_blend() */
    struct canvas small = {canvas->pixels, canvas->width / 2, canvas->height / 2, canvas->stride,
                           0};
    for (int y = 0; y < small.height; y++) {
        const pixel *upper = canvas_at(canvas, 0, 2 * y), *lower = upper + canvas->stride;
        pixel *to = canvas_at(&small, 0, y);
        for (int x = 0; x < small.width; x++, upper += 2, lower += 2) {
            uint32_t sum = (upper[0] * 0x10001U & channels) + (upper[1] * 0x10001U & channels) +
                           (lower[0] * 0x10001U & channels) + (lower[1] * 0x10001U & channels);
            uint32_t mean = (sum + half) >> 2 & channels;
            to[x] = (pixel)(mean | mean >> 16);
        }
    }
    return small;
}

uint32_t canvas_hash(const struct canvas *canvas)
{
    uint32_t hash = 0;
    for (int y = 0; y < canvas->height; y++)
        hash = checksum_add(hash, canvas_at(canvas, 0, y), canvas->width * sizeof(pixel));
    return hash;
}
