/* What kernels_vector.h needs, in NEON, for both 64-bit and 32-bit ARM. On the latter only this
 * file is compiled for ARMv7, so the program still runs on a Pi Zero. */
#include "render/kernels.h"

#if defined(__aarch64__) || defined(__arm__)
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

static inline vector reverse(vector lanes)
{
    uint16x8_t halves = vrev64q_u16((uint16x8_t)lanes);
    return (vector)vextq_u16(halves, halves, 4);
}

static inline bool is_zero(vector lanes)
{
    /* Narrowing with saturation keeps every lane that is not zero so, in half the bits. */
    return vget_lane_u64(vreinterpret_u64_u8(vqmovn_u16((uint16x8_t)lanes)), 0) == 0;
}

static inline void store_pairs(uint32_t *to, vector low, vector high)
{
    uint16x8x2_t pairs = vzipq_u16((uint16x8_t)low, (uint16x8_t)high);
    vst1q_u32(to, vreinterpretq_u32_u16(pairs.val[0]));
    vst1q_u32(to + 4, vreinterpretq_u32_u16(pairs.val[1]));
}

#include "render/kernels_vector.h"

const struct kernels kernels_neon = VECTOR_KERNELS("neon", CPU_NEON);
#endif
