/* A pool is a plain array of structs whose first member is `int32_t alive`. Clearing that
 * member frees the item. Items never move, so they are always visited, and drawn, in the same
 * order. */
#ifndef CORE_POOL_H
#define CORE_POOL_H

#include <stddef.h>

#include "core/numbers.h"

/* A zeroed, living item, or NULL when the pool is full. */
#define POOL_TAKE(array) pool_take((array), COUNT_OF(array), sizeof((array)[0]))

#define POOL_COUNT(array) pool_count((array), COUNT_OF(array), sizeof((array)[0]))

/* Loops with `item` pointing at each living item. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is a name that is being declared */
#define POOL_EACH(item, array)                                                                 \
    for (__typeof__(&(array)[0]) item = (array); (item) < (array) + COUNT_OF(array); (item)++) \
        if (!(item)->alive) {                                                                  \
        } else
/* NOLINTEND(bugprone-macro-parentheses) */

void *pool_take(void *items, int capacity, size_t item_size);
int pool_count(const void *items, int capacity, size_t item_size);

#endif
