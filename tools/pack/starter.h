/* Gives a user's folder something to start from: a new stage, or a copy of a built-in asset. Each
 * comes with the files that Tiled needs to open it. No file that is there already is replaced. */
#ifndef PACK_STARTER_H
#define PACK_STARTER_H

#include "core/failure.h"

/* Makes the map at `path` from the theatre's template. */
bool starter_new_stage(const char *theatre, const char *path, struct failure *failure);

/* Copies the map, sheet or tune that is called `name`, such as "air/air-1", to the same place in
 * `folder`. */
bool starter_copy_asset(const char *name, const char *folder, struct failure *failure);

#endif
