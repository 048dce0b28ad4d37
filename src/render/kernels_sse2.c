/* What kernels_vector.h needs, in SSE2, which every x86-64 processor has. */
#include "render/kernels.h"

#ifdef __x86_64__
#include "render/kernels_x86.h"

enum { LANES = 8 };
typedef uint16_t vector __attribute__((vector_size(2 * LANES)));

static inline vector load(const pixel *from, int count)
{
    return (vector)load_128(from, count);
}

static inline void store(pixel *to, vector lanes, int count)
{
    store_128(to, (__m128i)lanes, count);
}

static inline vector reverse(vector lanes)
{
    __m128i halves = _mm_shufflehi_epi16(_mm_shufflelo_epi16((__m128i)lanes, 0x1b), 0x1b);
    return (vector)_mm_shuffle_epi32(halves, 0x4e);
}

static inline bool is_zero(vector lanes)
{
    return _mm_movemask_epi8(_mm_cmpeq_epi16((__m128i)lanes, _mm_setzero_si128())) == 0xffff;
}

static inline void store_pairs(uint32_t *to, vector low, vector high)
{
    _mm_storeu_si128((void *)to, _mm_unpacklo_epi16((__m128i)low, (__m128i)high));
    _mm_storeu_si128((void *)(to + 4), _mm_unpackhi_epi16((__m128i)low, (__m128i)high));
}

#include "render/kernels_vector.h"

const struct kernels kernels_sse2 = VECTOR_KERNELS("sse2", CPU_SSE2);
#endif
