#include "render/tilemap_cells.h"

struct layer_details layer_details_of(const struct tilemap *map, int number)
{
    if (map->details_offset)
        return tilemap_details(map)->layers[number];
    return (struct layer_details){
        .grid = tilemap_grid(map),
        .period = {map->columns * map->tile_width, map->rows * map->tile_height}};
}

struct layer_reader layer_open(const struct tilemap *map, int number)
{
    const struct tile_layer *layer = &map->layers[number];
    struct layer_reader reader = {.layer = layer,
                                  .details = layer_details_of(map, number),
                                  .cells = tilemap_part(map, layer->cells_offset)};
    if (reader.details.strips_offset)
        reader.strips = tilemap_part(map, reader.details.strips_offset);
    if (reader.details.palette_count)
        reader.palette = tilemap_part(map, reader.details.palette_offset);
    return reader;
}

int layer_cell_at(const struct layer_reader *reader, struct point cell)
{
    struct rect kept = {0, reader->layer->first_row, reader->details.grid.columns,
                        reader->layer->row_count};
    if (!rect_contains(kept, cell))
        return 0;
    return layer_cell(reader, (cell.y - kept.y) * kept.width + cell.x);
}

struct rect layer_places(const struct layer_reader *reader, struct rect area)
{
    const struct layer_details *details = &reader->details;
    struct grid grid = details->grid;
    int steps = grid.shape == GRID_ORTHOGONAL ? 1 : 2; /* to a tile */
    int left = floor_div(steps * (area.x - details->reach_right), grid.tile_width) - steps + 1;
    int top = floor_div(steps * (area.y - details->reach_down), grid.tile_height) - steps + 1;
    int right = floor_div(steps * (rect_right(area) + details->reach_left) - 1, grid.tile_width);
    int bottom = floor_div(steps * (rect_bottom(area) + details->reach_up) - 1, grid.tile_height);

    struct rect all = {0, reader->layer->first_row, grid.columns, reader->layer->row_count};
    if (grid.shape == GRID_ISOMETRIC)
        all = (struct rect){0, 0, grid.columns + grid.rows, grid.columns + grid.rows};
    else if (grid.shape != GRID_ORTHOGONAL)
        all = (struct rect){0, 0, 2 * grid.columns, 2 * grid.rows};
    return rect_intersect(all, (struct rect){left, top, right - left + 1, bottom - top + 1});
}

struct layer_walk layer_walk_start(const struct layer_reader *reader, struct rect area)
{
    return (struct layer_walk){.reader = reader, .places = layer_places(reader, area)};
}

bool layer_walk_next(struct layer_walk *walk)
{
    struct grid grid = walk->reader->details.grid;
    struct rect places = walk->places;
    unsigned flags = walk->reader->layer->flags;
    int parity = grid_lattice_parity(grid);
    for (; walk->next.y < places.height; walk->next.y++, walk->next.x = 0) {
        while (walk->next.x < places.width) {
            struct point step = {walk->next.x++, walk->next.y};
            struct point place = {
                places.x + (flags & TILE_LAYER_LEFTWARDS ? places.width - 1 - step.x : step.x),
                places.y + (flags & TILE_LAYER_UPWARDS ? places.height - 1 - step.y : step.y)};
            if (grid.shape != GRID_ORTHOGONAL && ((place.x + place.y) & 1) != parity)
                continue;
            walk->cell = grid_from_lattice(grid, place);
            walk->frame = layer_cell_at(walk->reader, walk->cell) - 1;
            if (walk->frame >= 0) {
                walk->corner = grid_cell_corner(grid, walk->cell);
                return true;
            }
        }
    }
    return false;
}
