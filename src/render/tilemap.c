#include "render/tilemap.h"

#include "render/tilemap_cells.h"

struct painter {
    const struct canvas *canvas;
    const struct sheet *tiles;
    uint32_t ticks;
    int transparency;
};

static inline void draw_tile(struct painter painter, int frame, int x, int y)
{
    const struct sprite *tile = &painter.tiles->frames[frame];
    if (tile->cycle_frames > 1)
        tile = sheet_animate(painter.tiles, frame, painter.ticks);
    if (painter.transparency)
        sprite_draw_styled(painter.canvas, tile, x, y,
                           (struct sprite_style){.transparency = painter.transparency});
    else
        sprite_draw(painter.canvas, tile, x, y);
}

/* The usual case, rows of squares from the top left, needs no transforms. */
static void draw_rows(struct painter painter, const struct layer_reader *reader, struct rect view)
{
    struct grid grid = reader->details.grid;
    struct rect cells = layer_places(reader, view);
    for (int row = cells.y; row < rect_bottom(cells); row++) {
        uint32_t index = (row - reader->layer->first_row) * grid.columns + cells.x;
        int x = cells.x * grid.tile_width - view.x, y = row * grid.tile_height - view.y;
        for (int left = cells.width; left > 0; left--, x += grid.tile_width) {
            int cell = layer_cell(reader, index++);
            if (cell)
                draw_tile(painter, cell - 1, x, y);
        }
    }
}

/* `view` is the part of the layer that falls on the canvas. */
static void draw_view(struct painter painter, const struct layer_reader *reader, struct rect view)
{
    if (reader->details.grid.shape == GRID_ORTHOGONAL &&
        !(reader->layer->flags & (TILE_LAYER_LEFTWARDS | TILE_LAYER_UPWARDS))) {
        draw_rows(painter, reader, view);
        return;
    }
    for (struct layer_walk walk = layer_walk_start(reader, view); layer_walk_next(&walk);)
        draw_tile(painter, walk.frame, walk.corner.x - view.x, walk.corner.y - view.y);
}

/* Along one axis: where the canvas starts in the first copy of a layer that shows, and where in
 * the last. From one copy to the next that is less by the period. */
struct copies {
    int first, last;
};

/* The canvas covers `length` pixels from `scroll`. Tiles reach `before` the start of a copy and
 * `after` its end. */
static struct copies repeat(int scroll, int length, int period, int before, int after)
{
    return (struct copies){scroll - floor_div(scroll - after, period) * period,
                           scroll - floor_div(scroll + length - 1 + before, period) * period};
}

static int drifted(fixed drift, uint32_t ticks, int period)
{
    return (int)(((int64_t)drift * ticks >> FIXED_BITS) % period);
}

void tilemap_draw_layer(const struct canvas *canvas, const struct tilemap *map, int number,
                        struct camera camera)
{
    const struct layer_reader reader = layer_open(map, number);
    const struct tile_layer *layer = reader.layer;
    const struct layer_details *details = &reader.details;
    struct point period = details->period;
    struct point scroll = {fixed_floor(fixed_mul(camera.x, layer->parallax_x)) - layer->offset_x,
                           fixed_floor(fixed_mul(camera.y, layer->parallax_y)) - layer->offset_y};
    if (layer->flags & TILE_LAYER_FLOOR)
        scroll.y = tilemap_bounds(map).height - canvas->height - layer->offset_y;

    /* Staggered copies interlock, so each is a little larger than the period. */
    struct point overlap = {0, 0};
    if (details->grid.shape != GRID_ORTHOGONAL)
        overlap = (struct point){details->grid.tile_width / 2, details->grid.tile_height / 2};
    struct copies across = {scroll.x, scroll.x}, down = {scroll.y, scroll.y};
    if (layer->flags & TILE_LAYER_REPEATS)
        across = repeat(scroll.x - drifted(layer->drift_x, camera.ticks, period.x), canvas->width,
                        period.x, details->reach_left, details->reach_right + overlap.x);
    if (layer->flags & TILE_LAYER_REPEATS_Y)
        down = repeat(scroll.y - drifted(details->drift_y, camera.ticks, period.y), canvas->height,
                      period.y, details->reach_up, details->reach_down + overlap.y);

    struct painter painter = {canvas, tilemap_sheet(map), camera.ticks, OPAQUE - layer->opacity};
    for (int y = down.first; y >= down.last; y -= period.y)
        for (int x = across.first; x >= across.last; x -= period.x)
            draw_view(painter, &reader, (struct rect){x, y, canvas->width, canvas->height});
}

void tilemap_draw(const struct canvas *canvas, const struct tilemap *map, struct camera camera,
                  bool front)
{
    unsigned left_out = TILE_LAYER_UPRIGHT | (camera.calm ? TILE_LAYER_LIVELY : TILE_LAYER_CALM);
    for (int i = 0; i < map->layer_count; i++) {
        unsigned flags = map->layers[i].flags;
        if (!(flags & left_out) && front == ((flags & TILE_LAYER_FRONT) != 0))
            tilemap_draw_layer(canvas, map, i, camera);
    }
}
