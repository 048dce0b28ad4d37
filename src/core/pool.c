#include "core/pool.h"

#include <stdint.h>
#include <string.h>

void *pool_take(void *items, int capacity, size_t item_size)
{
    for (int i = 0; i < capacity; i++) {
        int32_t *alive = (void *)((char *)items + i * item_size);
        if (!*alive) {
            memset(alive, 0, item_size);
            *alive = 1;
            return alive;
        }
    }
    return NULL;
}

int pool_count(const void *items, int capacity, size_t item_size)
{
    int count = 0;
    for (int i = 0; i < capacity; i++) {
        const int32_t *alive = (const void *)((const char *)items + i * item_size);
        count += *alive != 0;
    }
    return count;
}
