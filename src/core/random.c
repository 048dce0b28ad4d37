#include "core/random.h"

#include <assert.h>

uint32_t random_next(struct random *random)
{
    random->state += 0x9e3779b9U; /* odd, so the counter visits all 2^32 values */
    uint32_t mixed = random->state;
    mixed = (mixed ^ mixed >> 16) * 0x85ebca6bU;
    mixed = (mixed ^ mixed >> 13) * 0xc2b2ae35U;
    return mixed ^ mixed >> 16;
}

int random_between(struct random *random, int low, int high)
{
    assert(low <= high);
    uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)(random_next(random) * choices >> 32));
}
