/* Turns one of Tiled's tiles into frames of the store: its animation, its footprint and its
 * kind. A flipped tile is stored flipped, so drawing a map never has to flip. */
#ifndef PACK_TMX_TILES_H
#define PACK_TMX_TILES_H

#include "pack/tile_store.h"
#include "pack/tmx_tileset.h"

/* Gives the cell that shows the tile with its bottom left on that of a cell `cell_height` high.
 * With `looks_only`, the footprint and the kind are not read. */
bool tmx_tile_store(struct tile_store *store, struct tile tile, int flips, int cell_height,
                    bool looks_only, uint16_t *cell, struct failure *failure);

#endif
