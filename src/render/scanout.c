#include "render/scanout.h"

#include <string.h>

#include "render/kernels.h"

const struct pixel_format pixel_formats[FORMAT_COUNT] = {
    [FORMAT_RGB565] = {2, {11, 5}, {5, 6}, {0, 5}, {0, 0}, false},
    [FORMAT_XRGB8888] = {4, {16, 8}, {8, 8}, {0, 8}, {0, 0}, false},
    [FORMAT_BGR565] = {2, {0, 5}, {5, 6}, {11, 5}, {0, 0}, false},
    [FORMAT_XBGR8888] = {4, {0, 8}, {8, 8}, {16, 8}, {0, 0}, false},
    [FORMAT_RGB888] = {3, {16, 8}, {8, 8}, {0, 8}, {0, 0}, false},
    [FORMAT_BGR888] = {3, {0, 8}, {8, 8}, {16, 8}, {0, 0}, false},
    [FORMAT_XRGB1555] = {2, {10, 5}, {5, 5}, {0, 5}, {0, 0}, false},
    [FORMAT_XBGR1555] = {2, {0, 5}, {5, 5}, {10, 5}, {0, 0}, false},
    [FORMAT_RGB332] = {1, {5, 3}, {2, 3}, {0, 2}, {0, 0}, false},
};

const char *const pixel_format_names[FORMAT_COUNT + 1] = {
    "rgb565", "xrgb8888", "bgr565",   "xbgr8888", "rgb888",
    "bgr888", "xrgb1555", "xbgr1555", "rgb332",   NULL};

static bool is_format(struct pixel_format format, enum pixel_format_id id)
{
    return !memcmp(&format, &pixel_formats[id], sizeof format);
}

const char *pixel_format_name(struct pixel_format format)
{
    format.alpha = (struct channel){0, 0};
    format.inverted = false;
    for (int id = 0; id < FORMAT_COUNT; id++)
        if (is_format(format, id))
            return pixel_format_names[id];
    return "custom";
}

/* Places an 8-bit level in a channel of up to 16 bits. */
static uint32_t place_level(uint32_t level, struct channel channel)
{
    return (level & 255) * 0x101 >> (16 - channel.bits) << channel.shift;
}

static uint32_t encode(pixel colour, const struct pixel_format *format)
{
    uint32_t rgb = pixel_to_rgb(format->inverted ? (pixel)~colour : colour);
    return place_level(rgb >> 16, format->red) | place_level(rgb >> 8, format->green) |
           place_level(rgb, format->blue) | place_level(255, format->alpha);
}

/* Converts `count` pixels, each `scale` times. Returns where they are: in `line`, or still at
 * `from` if there was nothing to do. */
static const uint8_t *convert(uint32_t *line, const pixel *from, int count, int scale,
                              const struct pixel_format *format)
{
    bool native = is_format(*format, FORMAT_RGB565);
    if (native && scale == 1)
        return (const uint8_t *)from;
    if (is_format(*format, FORMAT_XRGB8888)) {
        kernels->widen_row(line, from, count, scale);
        return (const uint8_t *)line;
    }
    uint8_t *to = (uint8_t *)line;
    for (int i = 0; i < count; i++) {
        uint32_t value = native ? from[i] : encode(from[i], format);
        /* Always four bytes: the spare ones are overwritten by the next pixel. */
        for (int copy = 0; copy < scale; copy++, to += format->bytes)
            memcpy(to, &value, sizeof value);
    }
    return (const uint8_t *)line;
}

/* The `count` frame pixels that lie rightwards on the screen from `start`. */
static const pixel *gather(pixel *spare, const struct layout *layout, const struct canvas *frame,
                           struct point start, int count)
{
    struct point at = layout_to_frame(layout, start);
    const pixel *from = canvas_at(frame, at.x, at.y);
    if (layout->quarter_turns == 0)
        return from;
    if (layout->quarter_turns == 2) {
        kernels->reverse_row(spare, from - (count - 1), count);
        return spare;
    }
    ptrdiff_t step = layout->quarter_turns == 1 ? -frame->stride : frame->stride;
    for (int i = 0; i < count; i++)
        spare[i] = from[i * step];
    return spare;
}

static uint8_t *surface_at(const struct surface *surface, int x, int y)
{
    return surface->pixels + y * surface->stride_bytes + (size_t)x * surface->format.bytes;
}

static void paint_picture(const struct surface *surface, const struct layout *layout,
                          const struct canvas *frame, struct rect area)
{
    pixel gathered[VIEW_MAX_LONG_SIDE];
    uint32_t line[LAYOUT_MAX_SCREEN_SIDE + 1];
    size_t bytes = surface->format.bytes;
    int scale = layout->scale;
    int skipped = (area.x - layout->picture.x) % scale; /* copies of the first pixel */
    int count = (skipped + area.width + scale - 1) / scale;

    for (int y = area.y; y < rect_bottom(area);) {
        const pixel *from = gather(gathered, layout, frame, (struct point){area.x, y}, count);
        const uint8_t *row = convert(line, from, count, scale, &surface->format) + skipped * bytes;
        int end = min_int(y + scale - (y - layout->picture.y) % scale, rect_bottom(area));
        for (; y < end; y++)
            memcpy(surface_at(surface, area.x, y), row, area.width * bytes);
    }
}

static void paint_black(const struct surface *surface, struct rect area)
{
    uint32_t black = encode(0, &surface->format);
    for (int y = area.y; y < rect_bottom(area); y++)
        for (int x = area.x; x < rect_right(area); x++)
            memcpy(surface_at(surface, x, y), &black, surface->format.bytes);
}

void scanout_paint(const struct surface *surface, const struct layout *layout,
                   const struct canvas *frame, struct rect area)
{
    area = rect_intersect(area, layout->screen);
    struct rect inner = rect_intersect(area, layout->picture);
    if (rect_empty(inner)) {
        paint_black(surface, area);
        return;
    }
    paint_black(surface, (struct rect){area.x, area.y, area.width, inner.y - area.y});
    paint_black(surface, (struct rect){area.x, inner.y, inner.x - area.x, inner.height});
    paint_picture(surface, layout, frame, inner);
    paint_black(surface, (struct rect){rect_right(inner), inner.y,
                                       rect_right(area) - rect_right(inner), inner.height});
    paint_black(surface, (struct rect){area.x, rect_bottom(inner), area.width,
                                       rect_bottom(area) - rect_bottom(inner)});
}
