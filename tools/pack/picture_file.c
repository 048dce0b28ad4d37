#include "pack/picture_file.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "image/bmp.h"
#include "platform/file.h"

enum { MAX_FILE_BYTES = 512 << 20 };

static bool read_png(struct picture *picture, const void *file, size_t size,
                     struct failure *failure)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&image, file, size)) {
        if (!picture_create(picture, image.width, image.height, failure)) {
            png_image_free(&image);
            return false;
        }
        image.format = PNG_FORMAT_RGBA;
        image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* or 16-bit files are taken as linear */
        if (png_image_finish_read(&image, NULL, picture->pixels, 0, NULL))
            return true;
        picture_free(picture);
    }
    return FAIL(failure, "the PNG file is damaged or cut off (%s); save it again", image.message);
}

bool picture_file_load(struct picture *picture, const char *path, struct failure *failure)
{
    size_t size = 0;
    char *file = file_read(path, MAX_FILE_BYTES, &size, failure);
    if (!file)
        return false;
    bool loaded = false;
    if (!strncmp(file, "\x89PNG", 4))
        loaded = read_png(picture, file, size, failure);
    else if (!strncmp(file, "BM", 2))
        loaded = bmp_read(picture, (const uint8_t *)file, size, failure);
    else
        failure_set(failure, "%s; save the picture as PNG or BMP",
                    size ? "not a PNG or BMP file" : "the file is empty");
    free(file);
    return loaded || FAIL_AT(failure, "%s", path);
}

bool picture_file_parse_colour(const char *text, uint32_t *colour, struct failure *failure)
{
    const char *digits = text + (*text == '#');
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6)
        return FAIL(failure, "'%s' is not a colour; write six hex digits, such as ff00ff", text);
    *colour = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}
