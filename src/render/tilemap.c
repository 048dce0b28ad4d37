#include "render/tilemap.h"

#include "render/tilemap_cells.h"
#include "render/tilemap_row.h"

/* Tiles side by side on the canvas. On any grid they are equal steps apart in the layer. */
struct line {
    uint32_t index, index_step; /* of the cell; the step may wrap round, to go backwards */
    struct point at;
    int count;
};

/* `row` says how tiles are drawn; the rest of it is filled in here. */
static void draw_line(const struct canvas *canvas, const struct layer_reader *reader,
                      struct tile_row *row, struct line line)
{
    uint16_t cells[TILE_ROW_MAX_CELLS];
    for (row->at = line.at; line.count > 0; line.count -= row->count) {
        row->count = min_int(line.count, TILE_ROW_MAX_CELLS);
        if (!reader->strips && line.index_step == 1) {
            row->cells = (const uint16_t *)reader->cells + line.index;
            line.index += row->count;
        } else {
            row->cells = cells;
            for (int i = 0; i < row->count; i++, line.index += line.index_step)
                cells[i] = (uint16_t)layer_cell(reader, line.index);
        }
        tile_row_draw(canvas, row);
        row->at.x += row->count * row->step;
    }
}

/* The cells on a diamond grid's lattice row `y`, among the places in view. */
static struct line diamond_line(const struct layer_reader *reader, struct rect places, int y)
{
    struct grid grid = reader->details.grid;
    struct rect stored = {0, reader->layer->first_row, grid.columns, reader->layer->row_count};
    int x = places.x + ((places.x + y + grid_lattice_parity(grid)) & 1);
    int count = (rect_right(places) - x + 1) / 2;
    struct point first = grid_from_lattice(grid, (struct point){x, y});
    struct point step = point_subtract(grid_from_lattice(grid, (struct point){x + 2, y}), first);
    for (; count > 0 && !rect_contains(stored, first); count--)
        first = point_add(first, step);
    while (count > 0 && !rect_contains(stored, (struct point){first.x + (count - 1) * step.x,
                                                              first.y + (count - 1) * step.y}))
        count--;
    return (struct line){(first.y - stored.y) * grid.columns + first.x,
                         step.y * grid.columns + step.x, grid_cell_corner(grid, first), count};
}

/* `view` is the part of the layer that falls on the canvas. */
static void draw_view(const struct canvas *canvas, const struct layer_reader *reader,
                      struct tile_row row, struct rect view)
{
    struct grid grid = reader->details.grid;
    if (reader->layer->flags & (TILE_LAYER_LEFTWARDS | TILE_LAYER_UPWARDS)) {
        for (struct layer_walk walk = layer_walk_start(reader, view); layer_walk_next(&walk);)
            sprite_draw_styled(canvas, tile_row_sprite(&row, walk.frame + 1),
                               walk.corner.x - view.x, walk.corner.y - view.y,
                               (struct sprite_style){.transparency = row.transparency});
        return;
    }
    struct rect places = layer_places(reader, view);
    for (int y = places.y; y < rect_bottom(places) && places.width > 0; y++) {
        struct line line = {(y - reader->layer->first_row) * grid.columns + places.x,
                            1,
                            {places.x * grid.tile_width, y * grid.tile_height},
                            places.width};
        if (grid.shape != GRID_ORTHOGONAL)
            line = diamond_line(reader, places, y);
        line.at = point_subtract(line.at, (struct point){view.x, view.y});
        draw_line(canvas, reader, &row, line);
    }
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

    struct tile_row row = {tilemap_sheet(map), camera.ticks, OPAQUE - layer->opacity,
                           .step = details->grid.tile_width};
    for (int y = down.first; y >= down.last; y -= period.y)
        for (int x = across.first; x >= across.last; x -= period.x)
            draw_view(canvas, &reader, row, (struct rect){x, y, canvas->width, canvas->height});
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
