/* Windows and OS/2 bitmap files.
 *
 *     file header   14 bytes: "BM", the file's size, where the pixels start
 *     info header   12 to 124 bytes; its own size says which kind it is
 *     bit masks     only after a 40-byte header that asks for them
 *     palette       blue, green, red and, except in the oldest kind, a spare byte
 *     pixels        rows padded to 4 bytes, from the bottom unless the height is negative */
#ifndef IMAGE_BMP_H
#define IMAGE_BMP_H

#include "image/picture.h"

/* Decodes 1 to 32 bits a pixel, RLE, bit fields and alpha. Embedded JPEG or PNG, Huffman
 * coding, 64-bit pixels and colour profiles are refused by name. */
bool bmp_read(struct picture *picture, const uint8_t *file, size_t size, struct failure *failure);

/* Writing needs no picture in memory: send this header, then each row from the bottom up as
 * blue, green, red, padded to bmp_row_bytes(width, 24). */
enum { BMP_HEADER_BYTES = 54 };
void bmp_write_header(uint8_t header[BMP_HEADER_BYTES], int width, int height);

static inline size_t bmp_row_bytes(int width, int bits)
{
    return ((size_t)width * bits + 31) / 32 * 4;
}

#endif
