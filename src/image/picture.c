#include "image/picture.h"

#include <inttypes.h>
#include <stdlib.h>

bool picture_create(struct picture *picture, int64_t width, int64_t height, struct failure *failure)
{
    *picture = (struct picture){0};
    if (width <= 0 || height <= 0)
        return FAIL(failure, "a picture cannot be %" PRId64 "x%" PRId64, width, height);
    if (width > PICTURE_MAX_PIXELS / height)
        return FAIL(failure, "%" PRId64 "x%" PRId64 " is over the limit of 100 megapixels", width,
                    height);
    struct rgba *pixels = calloc((size_t)(width * height), sizeof *pixels);
    if (!pixels)
        return FAIL(failure, "not enough memory for %" PRId64 "x%" PRId64 " pixels", width, height);
    *picture = (struct picture){(int)width, (int)height, pixels};
    return true;
}

void picture_free(struct picture *picture)
{
    free(picture->pixels);
    *picture = (struct picture){0};
}

void picture_clear_colour(const struct picture *picture, uint32_t colour)
{
    struct rgba *end = picture_at(picture, 0, picture->height);
    for (struct rgba *dot = picture->pixels; dot < end; dot++)
        if ((uint32_t)(dot->red << 16 | dot->green << 8 | dot->blue) == colour)
            dot->alpha = 0;
}
