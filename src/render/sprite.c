#include "render/sprite.h"

#include "render/kernels.h"

/* The way that can draw any sprite in any style. */
static void paint(const struct canvas *canvas, const struct sprite *sprite, int x, int y,
                  const struct sprite_style *style)
{
    struct rect place = sprite_place(sprite, x, y, *style);
    struct rect shown = rect_intersect(place, canvas_bounds(canvas));
    if (rect_empty(shown) || style->transparency >= OPAQUE)
        return;
    if (canvas_has_room(canvas, place.x, place.width)) { /* then no run needs cutting */
        shown.x = place.x;
        shown.width = place.width;
    }
    struct sprite_job job = {
        .sprite = sprite,
        .part = {style->flip_x ? rect_right(place) - rect_right(shown) : shown.x - place.x,
                 style->flip_y ? rect_bottom(place) - rect_bottom(shown) : shown.y - place.y,
                 shown.width, shown.height},
        .to = canvas_at(canvas, style->flip_x ? rect_right(shown) - 1 : shown.x,
                        style->flip_y ? rect_bottom(shown) - 1 : shown.y),
        .stride = style->flip_y ? -canvas->stride : canvas->stride,
        .mirrored = style->flip_x,
        .flat = style->silhouette,
        .colour = style->colour,
        .opacity = OPAQUE - style->transparency,
    };
    kernels->paint_runs(&job);
}

/* Not inline: what it needs would slow down the start of sprite_draw() for every tile. */
__attribute__((noinline)) static void paint_plainly(const struct canvas *canvas,
                                                    const struct sprite *sprite, int x, int y)
{
    paint(canvas, sprite, x, y, &(struct sprite_style){0});
}

void sprite_draw(const struct canvas *canvas, const struct sprite *sprite, int x, int y)
{
    int left = x + sprite->left, top = y + sprite->top;
    int hidden = max_int(0, -top), rows = min_int(sprite->height, canvas->height - top) - hidden;
    int width =
        sprite->stencil_offset ? max_int(SPRITE_STENCIL_WIDTH, sprite->width) : sprite->width;
    if (rows <= 0)
        return;
    if (!canvas_has_room(canvas, left, width) || sprite->run_count[SPRITE_SOFT_GROUP]) {
        paint_plainly(canvas, sprite, x, y);
        return;
    }
    pixel *to = canvas_at(canvas, left, top + hidden);
    if (sprite->stencil_offset)
        kernels->copy_stencil(to, canvas->stride,
                              sprite_stencil(sprite) + (ptrdiff_t)hidden * SPRITE_STENCIL_WIDTH,
                              rows, sprite->stencil_key);
    else if (sprite->is_block && width == KERNEL_TILE && rows == KERNEL_TILE)
        kernels->copy_tile(to, canvas->stride, sprite_pixels(sprite) + (ptrdiff_t)hidden * width);
    else
        kernels->copy_runs(to, canvas->stride, sprite, hidden, rows);
}

void sprite_draw_styled(const struct canvas *canvas, const struct sprite *sprite, int x, int y,
                        struct sprite_style style)
{
    if (style.flip_x || style.flip_y || style.silhouette || style.transparency)
        paint(canvas, sprite, x, y, &style);
    else
        sprite_draw(canvas, sprite, x, y);
}
