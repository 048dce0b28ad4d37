/* Draws a whole map with the game's renderer, as Tiled shows it: every visible tile and image
 * layer over black, with no parallax, at the size and origin that tmxrasterizer uses. */
#ifndef PACK_RENDER_H
#define PACK_RENDER_H

#include "core/failure.h"

bool render_map(const char *map_path, const char *png_path, struct failure *failure);

#endif
