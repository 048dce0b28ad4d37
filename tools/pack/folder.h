/* Compiles every map and sheet in a folder and the folders below it.
 *
 * An entry is named by its file's path, in lower case and without the ending. A picture that
 * a map uses for tiles goes into that map and does not become a sheet. */
#ifndef PACK_FOLDER_H
#define PACK_FOLDER_H

#include "pack/pack_builder.h"

bool folder_compile(struct pack_builder *builder, const char *root, struct failure *failure);

#endif
