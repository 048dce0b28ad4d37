/* Fixed-point numbers with 12 fraction bits. They reach 524,287 pixels either way in steps of
 * 1/4096, and give the same answers on every processor. */
#ifndef CORE_FIXED_H
#define CORE_FIXED_H

#include <stdint.h>

typedef int32_t fixed;

enum { FIXED_BITS = 12, FIXED_ONE = 1 << FIXED_BITS };

/* A constant such as 0.45, written FIXED_PERCENT(45). */
#define FIXED_PERCENT(percent) (FIXED_ONE * (percent) / 100)

static inline fixed fixed_from_int(int whole)
{
    return whole * FIXED_ONE;
}

/* Rounds down, so motion stays even as it crosses zero. */
static inline int fixed_floor(fixed value)
{
    return value >> FIXED_BITS;
}

static inline fixed fixed_mul(fixed a, fixed b)
{
    return (fixed)((int64_t)a * b >> FIXED_BITS);
}

/* Saturates when the quotient does not fit, and when b is zero. */
static inline fixed fixed_div(fixed a, fixed b)
{
    int64_t quotient = b ? (int64_t)a * FIXED_ONE / b : (int64_t)a * INT32_MAX;
    return quotient > INT32_MAX ? INT32_MAX : quotient < INT32_MIN ? INT32_MIN : (fixed)quotient;
}

#endif
