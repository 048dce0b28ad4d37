/* Tile maps: layers of tile numbers over one sheet of tiles.
 *
 * Each layer follows the camera at its own rate, which gives parallax, and can drift by
 * itself. Only the tiles in view are visited, so the cost does not depend on the map's size.
 * A map lies in read-only memory and is used in place. */
#ifndef RENDER_TILEMAP_H
#define RENDER_TILEMAP_H

#include "core/fixed.h"
#include "render/sheet.h"

enum { TILEMAP_MAX_SIDE = 4096, TILEMAP_MAX_TILE = 256, TILEMAP_MAX_LAYERS = 64 };

enum tile_layer_flag {
    TILE_LAYER_REPEATS = 1 << 0, /* sideways, without end */
    TILE_LAYER_FRONT = 1 << 1,   /* belongs over the actors */
    TILE_LAYER_FLOOR = 1 << 2    /* keeps to the bottom of the canvas, whatever the camera does */
};

struct tile_layer {
    int16_t offset_x, offset_y;   /* pixels */
    fixed parallax_x, parallax_y; /* FIXED_ONE moves with the world; 0 stays on the screen */
    fixed drift_x;                /* pixels a tick, for a layer that repeats */
    uint16_t opacity;
    uint16_t flags;
    uint16_t first_row, row_count; /* the map's other rows are empty in this layer */
    uint32_t cells_offset; /* from the start of the map; a cell is 0, or a frame number plus 1 */
};

struct tilemap {
    uint16_t columns, rows;
    uint16_t tile_width, tile_height;
    uint32_t layer_count;
    uint32_t sheet_offset; /* from the start of the map */
    struct tile_layer layers[];
};

struct camera {
    fixed x, y;     /* the world position of the canvas's top left corner */
    uint32_t ticks; /* the time that drift and animated tiles show */
};

static inline const struct sheet *tilemap_sheet(const struct tilemap *map)
{
    return (const void *)((const char *)map + map->sheet_offset);
}

static inline const uint16_t *tilemap_cells(const struct tilemap *map,
                                            const struct tile_layer *layer)
{
    return (const void *)((const char *)map + layer->cells_offset);
}

/* Draws the layers that belong behind the actors, or those in front of them. */
void tilemap_draw(const struct canvas *canvas, const struct tilemap *map, struct camera camera,
                  bool front);

#endif
