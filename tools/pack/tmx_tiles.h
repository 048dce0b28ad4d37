/* A map's tilesets, and the one sheet that is made of the tiles which it uses. Flipped tiles
 * are stored flipped, so drawing a map never has to flip. */
#ifndef PACK_TMX_TILES_H
#define PACK_TMX_TILES_H

#include "pack/sheet_builder.h"
#include "pack/xml.h"

struct tmx_tiles {
    struct point size; /* of a tile; set it, and zero the rest, before the first call */
    struct buffer sets;
    struct sheet_builder sheet;
};

/* Adds the tileset that a <tileset> element holds or points to, and appends the path of its
 * picture, with a zero after it, to `picture_paths`. */
bool tmx_tiles_add_set(struct tmx_tiles *tiles, const struct xml *element,
                       struct buffer *picture_paths, struct failure *failure);

/* The cell value for one of Tiled's tile numbers, flip bits included. */
bool tmx_tiles_cell(struct tmx_tiles *tiles, uint32_t id, uint16_t *cell, struct failure *failure);

void tmx_tiles_free(struct tmx_tiles *tiles);

#endif
