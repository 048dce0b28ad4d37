#include "core/cpu.h"

#ifdef __arm__
#include <sys/auxv.h>
#endif

bool cpu_has(enum cpu_feature feature)
{
#if defined(__x86_64__)
    return feature == CPU_AVX2 ? __builtin_cpu_supports("avx2") : feature != CPU_NEON;
#elif defined(__aarch64__)
    return feature == CPU_ANY || feature == CPU_NEON;
#elif defined(__arm__)
    return feature == CPU_NEON ? getauxval(AT_HWCAP) & HWCAP_ARM_NEON : feature == CPU_ANY;
#else
    return feature == CPU_ANY;
#endif
}
