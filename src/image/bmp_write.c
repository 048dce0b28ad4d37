#include "image/bmp.h"

#include <string.h>

#include "core/bytes.h"

void bmp_write_header(uint8_t header[BMP_HEADER_BYTES], int width, int height)
{
    enum { PIXELS_PER_METRE = 2835 }; /* 72 to the inch */
    uint32_t pixel_bytes = (uint32_t)(bmp_row_bytes(width, 24) * height);
    memset(header, 0, BMP_HEADER_BYTES);
    header[0] = 'B';
    header[1] = 'M';
    bytes_put32(header + 2, BMP_HEADER_BYTES + pixel_bytes);
    bytes_put32(header + 10, BMP_HEADER_BYTES);
    bytes_put32(header + 14, 40);
    bytes_put32(header + 18, width);
    bytes_put32(header + 22, height);
    bytes_put16(header + 26, 1); /* planes */
    bytes_put16(header + 28, 24);
    bytes_put32(header + 34, pixel_bytes);
    bytes_put32(header + 38, PIXELS_PER_METRE);
    bytes_put32(header + 42, PIXELS_PER_METRE);
}
