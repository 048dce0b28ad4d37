/* Compiles a Tiled map into a tile map (render/tilemap.h). What the game cannot draw is
 * refused by name, never left out silently. */
#ifndef PACK_TMX_H
#define PACK_TMX_H

#include "core/failure.h"
#include "pack/buffer.h"

/* Fills the empty buffer `out`. The paths of the tilesets' pictures are appended to
 * `picture_paths`, each with a zero after it. */
bool tmx_compile(struct buffer *out, const char *path, struct buffer *picture_paths,
                 struct failure *failure);

#endif
