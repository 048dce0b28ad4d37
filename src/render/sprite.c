#include "render/sprite.h"

#include "render/kernels.h"

/* Draws one run whose pixels each have an opacity, at (x, y). */
static void draw_soft_run(const struct canvas *canvas, const pixel *colours, int length, int x,
                          int y, struct sprite_style style)
{
    for (int i = max_int(0, -x); i < min_int(length, canvas->width - x); i++) {
        int from = style.flip_x ? length - 1 - i : i;
        int opacity = min_int(colours[length + from], OPAQUE);
        pixel *to = canvas_at(canvas, x + i, y);
        *to = pixel_blend(style.silhouette ? style.colour : colours[from], *to,
                          opacity * (OPAQUE - style.transparency) >> OPACITY_BITS);
    }
}

static void draw_opaque_run(const struct canvas *canvas, const pixel *colours, int length, int x,
                            int y, struct sprite_style style)
{
    int first = max_int(0, -x), count = min_int(length, canvas->width - x) - first;
    if (count <= 0)
        return;
    pixel *to = canvas_at(canvas, x + first, y);
    pixel mirrored[SPRITE_MAX_RUN];
    if (style.silhouette) {
        kernels->tint_row(to, count, style.colour, OPAQUE - style.transparency);
        return;
    }
    if (style.flip_x) {
        kernels->reverse_row(mirrored, colours, length);
        colours = mirrored;
    }
    kernels->blend_row(to, colours + first, count, OPAQUE - style.transparency);
}

/* The way that can draw any sprite in any style: one run at a time. */
static void draw_run_by_run(const struct canvas *canvas, const struct sprite *sprite,
                            struct rect place, struct sprite_style style)
{
    const struct sprite_run *run = sprite_runs(sprite);
    const pixel *colours = sprite_pixels(sprite);
    for (int group = 0; group < SPRITE_GROUPS; group++) {
        bool soft = group == SPRITE_SOFT_GROUP;
        for (uint32_t i = 0; i < sprite->run_count[group]; i++, run++) {
            int x = style.flip_x ? rect_right(place) - run->x - run->length : place.x + run->x;
            int y = style.flip_y ? rect_bottom(place) - 1 - run->y : place.y + run->y;
            if (y >= 0 && y < canvas->height)
                (soft ? draw_soft_run : draw_opaque_run)(canvas, colours, run->length, x, y, style);
            colours += soft ? 2 * run->length : run->length;
        }
    }
}

static bool is_off_canvas(const struct canvas *canvas, struct rect place)
{
    return place.x >= canvas->width || place.y >= canvas->height || rect_right(place) <= 0 ||
           rect_bottom(place) <= 0;
}

void sprite_draw(const struct canvas *canvas, const struct sprite *sprite, int x, int y)
{
    struct rect place = {x + sprite->left, y + sprite->top, sprite->width, sprite->height};
    if (is_off_canvas(canvas, place))
        return;
    int top = max_int(0, -place.y), rows = min_int(place.height, canvas->height - place.y) - top;
    if (sprite->is_block) {
        int left = max_int(0, -canvas->guard - place.x);
        int columns = min_int(place.width, canvas->width + canvas->guard - place.x) - left;
        kernels->copy_block(canvas_at(canvas, place.x + left, place.y + top), canvas->stride,
                            sprite_pixels(sprite) + (top * place.width + left), place.width,
                            columns, rows);
    } else if (sprite->stencil_offset && canvas_has_room(canvas, place.x, SPRITE_STENCIL_WIDTH)) {
        kernels->copy_stencil(canvas_at(canvas, place.x, place.y + top), canvas->stride,
                              sprite_stencil(sprite) + (ptrdiff_t)top * SPRITE_STENCIL_WIDTH, rows,
                              sprite->stencil_key);
    } else if (sprite->run_count[SPRITE_SOFT_GROUP]) {
        draw_run_by_run(canvas, sprite, place, (struct sprite_style){0});
    } else {
        kernels->copy_runs(canvas, sprite, place.x, place.y);
    }
}

void sprite_draw_styled(const struct canvas *canvas, const struct sprite *sprite, int x, int y,
                        struct sprite_style style)
{
    struct rect place = {style.flip_x ? x - sprite->left - sprite->width : x + sprite->left,
                         style.flip_y ? y - sprite->top - sprite->height : y + sprite->top,
                         sprite->width, sprite->height};
    if (is_off_canvas(canvas, place) || style.transparency >= OPAQUE)
        return;
    if (style.flip_x || style.flip_y || sprite->run_count[SPRITE_SOFT_GROUP] ||
        (style.silhouette && style.transparency))
        draw_run_by_run(canvas, sprite, place, style);
    else if (style.silhouette)
        kernels->fill_runs(canvas, sprite, place.x, place.y, style.colour);
    else if (style.transparency)
        kernels->blend_runs(canvas, sprite, place.x, place.y, OPAQUE - style.transparency);
    else
        sprite_draw(canvas, sprite, x, y);
}
