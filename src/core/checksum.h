/* CRC-32, as in zip and PNG. It guards packs, replays and saved files, and is the state and
 * frame hash. Start from 0; pass a result back in to continue over more bytes. */
#ifndef CORE_CHECKSUM_H
#define CORE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

uint32_t checksum_add(uint32_t so_far, const void *bytes, size_t size);

#endif
