#include "render/tilemap.h"

/* The pixel of the layer that falls on the canvas's top left corner. */
static struct point layer_scroll(const struct canvas *canvas, const struct tilemap *map,
                                 const struct tile_layer *layer, struct camera camera)
{
    struct point scroll = {fixed_floor(fixed_mul(camera.x, layer->parallax_x)) - layer->offset_x,
                           fixed_floor(fixed_mul(camera.y, layer->parallax_y)) - layer->offset_y};
    if (layer->flags & TILE_LAYER_FLOOR)
        scroll.y = map->rows * map->tile_height - canvas->height - layer->offset_y;
    if (layer->flags & TILE_LAYER_REPEATS) {
        int width = map->columns * map->tile_width;
        int64_t drifted = (int64_t)layer->drift_x * camera.ticks >> FIXED_BITS;
        scroll.x = floor_mod(scroll.x - (int)(drifted % width), width);
    }
    return scroll;
}

static void draw_layer(const struct canvas *canvas, const struct tilemap *map,
                       const struct tile_layer *layer, struct camera camera)
{
    const struct sheet *tiles = tilemap_sheet(map);
    const int tile_width = map->tile_width, tile_height = map->tile_height, columns = map->columns;
    struct sprite_style style = {.transparency = OPAQUE - layer->opacity};
    struct point scroll = layer_scroll(canvas, map, layer, camera);

    int first_row = max_int(floor_div(scroll.y, tile_height), layer->first_row);
    int end_row = min_int(floor_div(scroll.y + canvas->height - 1, tile_height) + 1,
                          layer->first_row + layer->row_count);
    int first_column = max_int(floor_div(scroll.x, tile_width), 0);
    int end_x = canvas->width;
    if (!(layer->flags & TILE_LAYER_REPEATS))
        end_x = min_int(end_x, columns * tile_width - scroll.x);

    for (int row = first_row; row < end_row; row++) {
        const uint16_t *cells =
            tilemap_cells(map, layer) + (ptrdiff_t)(row - layer->first_row) * columns;
        int y = row * tile_height - scroll.y, column = first_column;
        for (int x = column * tile_width - scroll.x; x < end_x; x += tile_width) {
            int cell = cells[column];
            column = column + 1 < columns ? column + 1 : 0;
            if (!cell)
                continue;
            const struct sprite *tile = &tiles->frames[cell - 1];
            if (tile->cycle_frames > 1)
                tile = sheet_animate(tiles, cell - 1, camera.ticks);
            if (style.transparency)
                sprite_draw_styled(canvas, tile, x, y, style);
            else
                sprite_draw(canvas, tile, x, y);
        }
    }
}

void tilemap_draw(const struct canvas *canvas, const struct tilemap *map, struct camera camera,
                  bool front)
{
    for (uint32_t i = 0; i < map->layer_count; i++)
        if (front == ((map->layers[i].flags & TILE_LAYER_FRONT) != 0))
            draw_layer(canvas, map, &map->layers[i], camera);
}
