/* What kernels_vector.h needs, in NEON, for both 64-bit and 32-bit ARM. On the latter only this
 * file is compiled for ARMv7, so the program still runs on a Pi Zero. */
#include "render/kernels.h"

#ifdef __ARM_NEON
#include <arm_neon.h>
#include <string.h>

enum { LANES = 8 };
typedef uint16_t vector __attribute__((vector_size(2 * LANES)));

static inline vector load(const pixel *from, int count)
{
    if (count == 8)
        return (vector)vld1q_u16(from);
    if (count == 4)
        return (vector)vcombine_u16(vld1_u16(from), vdup_n_u16(0));
    uint32_t few = *from;
    if (count == 2)
        memcpy(&few, from, sizeof few);
    return (vector)vdupq_n_u32(few);
}

static inline void store(pixel *to, vector lanes, int count)
{
    if (count == 8) {
        vst1q_u16(to, (uint16x8_t)lanes);
    } else if (count == 4) {
        vst1_u16(to, vget_low_u16((uint16x8_t)lanes));
    } else {
        uint32_t few = vgetq_lane_u32((uint32x4_t)lanes, 0);
        memcpy(to, &few, count * sizeof(pixel));
    }
}

static inline vector reverse(vector lanes, int count)
{
    if (count <= 2)
        return count == 1 ? lanes : (vector)vrev32q_u16((uint16x8_t)lanes);
    uint16x8_t halves = vrev64q_u16((uint16x8_t)lanes);
    return (vector)(count == 4 ? halves : vextq_u16(halves, halves, 4));
}

static inline vector load_eights(const pixel *from, ptrdiff_t step)
{
    (void)step;
    return load(from, 8);
}

static inline vector zip_low(vector a, vector b)
{
    return (vector)vzipq_u16((uint16x8_t)a, (uint16x8_t)b).val[0];
}

static inline vector zip_high(vector a, vector b)
{
    return (vector)vzipq_u16((uint16x8_t)a, (uint16x8_t)b).val[1];
}

static inline bool is_zero(vector lanes)
{
    /* Narrowing with saturation keeps every lane that is not zero so, in half the bits. */
    return vget_lane_u64(vreinterpret_u64_u8(vqmovn_u16((uint16x8_t)lanes)), 0) == 0;
}

static inline void store_pairs(uint32_t *to, vector low, vector high)
{
    store((pixel *)to, zip_low(low, high), LANES);
    store((pixel *)(to + 4), zip_high(low, high), LANES);
}

#include "render/kernels_vector.h"

const struct kernels kernels_neon = KERNEL_SET("neon", CPU_NEON);
#endif
