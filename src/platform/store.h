/* Saved records that survive a power cut at any moment, on FAT as well as on ext4.
 *
 * A record is two files of a fixed size, NAME.0 and NAME.1, each with a serial number and a
 * checksum. Loading takes the newest that is whole, and saving overwrites the other in place.
 * So nothing rests on rename being atomic, which on FAT it is not. A file that is damaged, or
 * from a newer Skerry, is moved aside and never overwritten.
 *
 *     "SKERRYSV" | version | checksum of the rest | serial | length | text, padded with zeros */
#ifndef PLATFORM_STORE_H
#define PLATFORM_STORE_H

#include <stddef.h>

#include "core/failure.h"

enum { STORE_VERSION = 1, STORE_FILE_BYTES = 4096, STORE_TEXT_BYTES = STORE_FILE_BYTES - 24 };

/* `text` gets the record, or nothing if there is none. Returns false, with a warning, if one of
 * the files could not be used; `text` then holds what the other had. */
bool store_load(const char *folder, const char *name, char text[STORE_TEXT_BYTES],
                struct failure *failure);

bool store_save(const char *folder, const char *name, const char *text, struct failure *failure);

#endif
