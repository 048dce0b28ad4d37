/* For checking an entry whose parts must lie one after another. */
#ifndef PACK_SPACE_H
#define PACK_SPACE_H

#include <stdbool.h>
#include <stdint.h>

/* The bytes of an entry that no part has yet claimed. */
struct space {
    uint64_t free_from, size;
};

static inline bool space_claim(struct space *space, uint64_t offset, uint64_t bytes,
                               unsigned alignment)
{
    if (offset < space->free_from || offset % alignment || offset + bytes > space->size)
        return false;
    space->free_from = offset + bytes;
    return true;
}

#endif
