/* Marks a function whose plain loops the compiler turns into vector instructions. For skerry-img on
 * x86-64 it is compiled twice, and the program takes the AVX2 copy where the processor has that. */
#ifndef IMAGE_VECTORISED_H
#define IMAGE_VECTORISED_H

#include <stdint.h> /* says which C library this is */

#if defined(IMAGE_WIDE_VECTORS) && defined(__x86_64__) && defined(__GLIBC__) && \
    !defined(__clang__) && !defined(__SANITIZE_ADDRESS__)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

#endif
