/* Proof that untrusted bytes are a sheet or a map which is safe to draw.
 *
 * Each part must lie after the one before. That keeps parts from sharing bytes, so checking
 * takes time in step with the size. The bytes must be aligned to 4. */
#ifndef PACK_VALIDATE_H
#define PACK_VALIDATE_H

#include "render/tilemap.h"

bool validate_sheet(const struct sheet *sheet, size_t size);
bool validate_map(const struct tilemap *map, size_t size);

#endif
