#include "core/bytes.h"
#include "fuzz/fuzz.h"
#include "img/format.h"

enum { MAX_PIXELS = 1 << 16 }; /* a larger picture runs the same code, only more slowly */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct source source = {.bytes = data, .size = size};
    struct picture picture = {0};
    struct failure failure;
    if (format_tga.recognise(&source) &&
        (int64_t)bytes_get16(data + 12) * bytes_get16(data + 14) <= MAX_PIXELS)
        format_tga.read(&picture, &source, &failure);
    picture_free(&picture);
    return 0;
}
