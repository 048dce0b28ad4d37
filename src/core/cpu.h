/* Which vector instructions this processor can run. */
#ifndef CORE_CPU_H
#define CORE_CPU_H

#include <stdbool.h>

enum cpu_feature { CPU_ANY, CPU_SSE2, CPU_AVX2, CPU_NEON };

bool cpu_has(enum cpu_feature feature);

#endif
