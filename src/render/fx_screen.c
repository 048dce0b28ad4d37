#include "render/fx_screen.h"

#include <string.h>

#include "image/effect_fade.h"
#include "image/effect_web.h"
#include "image/filter.h"
#include "render/fx_rows.h"

static int share_of(int done, int total)
{
    return done >= total ? EFFECT_WHOLE : max_int(done, 0) * EFFECT_WHOLE / total;
}

/* --- Fade and dissolve --- */

/* The tint kernel is effect_fade_row() for RGB565, with three channels in one multiplication. */
void fx_fade(const struct canvas *canvas, pixel colour, int done, int total)
{
    if (done > 0)
        canvas_tint(canvas, canvas_bounds(canvas), colour,
                    share_of(done, total) * OPAQUE / EFFECT_WHOLE);
}

void fx_dissolve(const struct canvas *canvas, pixel colour, int done, int total)
{
    enum { RIM = 10 };
    uint8_t turns[FX_MAX_WIDTH];
    int width = min_int(canvas->width, FX_MAX_WIDTH);
    int front = share_of(done, total) * (EFFECT_WHOLE + RIM) / EFFECT_WHOLE;
    pixel rim = pixel_blend(RGB(0x88c0c8), colour, OPAQUE * 3 / 8);
    for (int y = 0; front && y < canvas->height; y++) {
        pixel *row = canvas_at(canvas, 0, y);
        if (y % EFFECT_FROST_GRAIN == 0)
            effect_frost_row(turns, width, y);
        for (int x = 0; x < width; x++)
            if (turns[x] < front)
                row[x] = turns[x] < front - RIM ? colour : rim;
    }
}

void fx_dissolve_from(const struct canvas *canvas, const struct canvas *old, int done, int total)
{
    uint8_t turns[FX_MAX_WIDTH];
    int width = min_int(min_int(canvas->width, old->width), FX_MAX_WIDTH);
    int share = share_of(done, total);
    for (int y = 0; y < min_int(canvas->height, old->height); y++) {
        pixel *row = canvas_at(canvas, 0, y);
        const pixel *kept = canvas_at(old, 0, y);
        if (y % EFFECT_FROST_GRAIN == 0)
            effect_frost_row(turns, width, y);
        for (int x = 0; x < width; x++)
            if (turns[x] >= share)
                row[x] = kept[x];
    }
}

void fx_dissolve_evenly(const struct canvas *canvas, const struct canvas *old, int done, int total)
{
    canvas_blend(canvas, 0, 0, old, OPAQUE - share_of(done, total) * OPAQUE / EFFECT_WHOLE);
}

/* --- Blur ---
 *
 * A blurred picture has no fine detail, so the box filter runs on one with a sixteenth of the
 * pixels. That picture never exists: rows shrink as they are read and grow as they are written. */

enum { SHRINK = 4, SMALL_WIDTH = FX_MAX_WIDTH / SHRINK, SPREAD_CHANNELS = 0x07e0f81f };

struct blur {
    struct canvas canvas;
    int width, height;                 /* of the small picture */
    uint32_t rows[2][SMALL_WIDTH + 2]; /* the last two written, with their ends repeated */
};

/* Spread as in pixel_blend(), so that one addition serves all three channels. */
static uint32_t spread_pixel(pixel colour)
{
    return (colour | (uint32_t)colour << 16) & SPREAD_CHANNELS;
}

/* The two middle rows of each block stand for all four. */
static void read_shrunk(void *context, int y, struct rgba *row)
{
    const struct blur *blur = context;
    const struct canvas *canvas = &blur->canvas;
    const pixel *upper = canvas_at(canvas, 0, min_int(y * SHRINK + 1, canvas->height - 1));
    const pixel *lower = canvas_at(canvas, 0, min_int(y * SHRINK + 2, canvas->height - 1));
    for (int x = 0, last = canvas->width - 1; x <= last; x += SHRINK) {
        uint32_t sum = 0;
#pragma GCC unroll 4
        for (int i = 0; i < SHRINK; i++)
            sum += spread_pixel(upper[min_int(x + i, last)]) +
                   spread_pixel(lower[min_int(x + i, last)]);
        *row++ = (struct rgba){(uint8_t)(sum >> 11), (uint8_t)(sum >> 22), (uint8_t)sum, 255};
    }
}

/* Four times this is a spread pixel with five more bits under each channel. */
static uint32_t spread_levels(struct rgba dot)
{
    return (uint32_t)(dot.green << 22 | dot.red << 11 | dot.blue);
}

static void grow_line(const struct blur *blur, const uint32_t *upper, const uint32_t *lower,
                      int down, int y)
{
    const uint32_t levels = spread_levels((struct rgba){255, 255, 255, 0});
    pixel line[FX_MAX_WIDTH + 2 * SHRINK], *to = line;
    uint32_t dither[SHRINK], left = 0;
    for (int i = 0; i < SHRINK; i++)
        dither[i] = effect_bayer(i, y) * spread_levels((struct rgba){2, 1, 2, 0});
    for (int x = 0, count = blur->width + 2; x < count; x++) {
        uint32_t right = (upper[x] * (SHRINK - down) + lower[x] * down) / SHRINK & levels;
        uint32_t mixed = left * SHRINK;
#pragma GCC unroll 4
        for (int i = 0; i < SHRINK; i++, mixed += right - left) {
            uint32_t colour = (mixed + dither[i]) >> 5 & SPREAD_CHANNELS;
            *to++ = (pixel)(colour | colour >> 16);
        }
        left = right;
    }
    memcpy(canvas_at(&blur->canvas, 0, y), line + SHRINK + SHRINK / 2,
           blur->canvas.width * sizeof(pixel));
}

/* Fills the canvas from the middle of the small row before to the middle of this one. */
static void write_grown(void *context, int y, const struct rgba *row)
{
    const struct rgba dusk = {0x10, 0x1c, 0x38, 255};
    struct blur *blur = context;
    uint32_t *now = blur->rows[y % 2], *before = y ? blur->rows[(y + 1) % 2] : now;
    for (int x = 0; x < blur->width; x++)
        now[x + 1] = spread_levels(effect_tint(row[x], dusk, EFFECT_WHOLE / 4));
    now[0] = now[1];
    now[blur->width + 1] = now[blur->width];

    int top = y * SHRINK - SHRINK / 2;
    int end = y + 1 < blur->height ? top + SHRINK : blur->canvas.height;
    for (int line = max_int(top, 0); line < end; line++)
        grow_line(blur, before, now, min_int(line - top, SHRINK), line);
}

void fx_blur(const struct canvas *canvas)
{
    uint32_t scratch[FILTER_BOX_BYTES(SMALL_WIDTH, 1) / sizeof(uint32_t) + 1];
    struct blur blur = {
        .canvas = canvas_window(canvas, (struct rect){0, 0, FX_MAX_WIDTH, canvas->height})};
    blur.width = (blur.canvas.width + SHRINK - 1) / SHRINK;
    blur.height = (blur.canvas.height + SHRINK - 1) / SHRINK;
    if (blur.width)
        filter_box_rows(
            &(struct rows){blur.width, blur.height, read_shrunk, write_grown, &blur, NULL}, 1,
            scratch);
}

/* --- Ripple --- */

enum {
    SPACING = 8,
    SIDE = 2 * FX_RIPPLE_REACH,
    NODES = SIDE / SPACING + 1,
    MOST_SHIFT = 7,
    KEPT_ROWS = MOST_SHIFT + 1
};

/* Rows are changed from the top, so those just above are kept as they were. */
struct ripple {
    struct canvas shown;
    struct point corner; /* of the mesh, from that window's */
    pixel kept[KEPT_ROWS][SIDE];
};

/* Moves the pixels from x to `end`, which all have one shift. `near` is the unchanged rows from
 * MOST_SHIFT above to as far below. Open water has nothing to bend, so where it is moved most it
 * also catches the light. */
static void shift_pixels(pixel *row, const pixel *const *near, int x, int end, int width,
                         struct effect_place shift)
{
    int right = fixed_floor(shift.x + FIXED_ONE / 2), down = fixed_floor(shift.y + FIXED_ONE / 2);
    int across = abs_int(shift.x), along = abs_int(shift.y);
    int glint = min_int(fixed_floor(across + along + max_int(across, along)), OPAQUE / 3);
    const pixel *from = near[MOST_SHIFT - clamp_int(down, -MOST_SHIFT, MOST_SHIFT)];
    for (; glint && x < end; x++)
        row[x] = pixel_blend(RGB(0x88c0c8), from[clamp_int(x - right, 0, width - 1)], glint);
}

static void ripple_row(struct ripple *ripple, const struct web *web, int y)
{
    enum { RUN = 2 }; /* pixels that move together */
    const struct canvas *shown = &ripple->shown;
    pixel *row = canvas_at(shown, 0, y);
    memcpy(ripple->kept[y % KEPT_ROWS], row, shown->width * sizeof(pixel));
    const pixel *near[2 * MOST_SHIFT + 1];
    for (int i = 0; i < COUNT_OF(near); i++) {
        int from = clamp_int(y - MOST_SHIFT + i, 0, shown->height - 1);
        near[i] = from > y ? canvas_at(shown, 0, from) : ripple->kept[from % KEPT_ROWS];
    }
    struct effect_place next = web_shift(web, 0, y - ripple->corner.y);
    for (int column = 0; column < NODES - 1; column++) {
        struct effect_place shift = next;
        next = web_shift(web, column + 1, y - ripple->corner.y);
        struct effect_place step = {(next.x - shift.x) / (SPACING / RUN),
                                    (next.y - shift.y) / (SPACING / RUN)};
        int start = ripple->corner.x + column * SPACING;
        if ((abs_int(shift.x) | abs_int(shift.y) | abs_int(next.x) | abs_int(next.y)) <
            FIXED_ONE / 2)
            continue;
        for (int x = start; x < start + SPACING; x += RUN, shift.x += step.x, shift.y += step.y)
            shift_pixels(row, near, max_int(x, 0), min_int(x + RUN, shown->width), shown->width,
                         shift);
    }
}

void fx_ripple(const struct canvas *canvas, struct point centre, int age)
{
    struct ripple ripple;
    struct rect square = rect_grow((struct rect){centre.x, centre.y, 0, 0}, FX_RIPPLE_REACH);
    ripple.shown = canvas_window(canvas, square);
    ripple.corner = (struct point){min_int(square.x, 0), min_int(square.y, 0)};
    if (age < 0 || age >= FX_RIPPLE_TICKS || !ripple.shown.width)
        return;
    /* The springs are run again from the blast each time, so there is no state to keep. */
    struct web_node nodes[NODES * NODES] = {0};
    struct web web = {NODES, NODES, SPACING, FIXED_PERCENT(4), 0, nodes};
    web_blast(&web, (struct point){FX_RIPPLE_REACH, FX_RIPPLE_REACH},
              fixed_from_int(30) * (FX_RIPPLE_TICKS - age) / FX_RIPPLE_TICKS * min_int(age + 1, 8) /
                  8,
              3 * SPACING + SPACING / 2);
    for (int step = 0; step < age; step++)
        web_step(&web);
    for (int y = 0; y < ripple.shown.height; y++)
        ripple_row(&ripple, &web, y);
}
