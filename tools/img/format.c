#include "img/format.h"

#include <stdarg.h>
#include <string.h>
#include <strings.h>

/* TGA has no signature, so it is tried last. */
static const struct format *const formats[] = {&format_bmp,  &format_png, &format_jpeg, &format_gif,
                                               &format_tiff, &format_tga, NULL};

const struct format *format_by_content(const struct source *source)
{
    const struct format *const *format = formats;
    while (*format && !(*format)->recognise(source))
        format++;
    return *format;
}

const struct format *format_by_ending(const char *ending)
{
    for (const struct format *const *format = formats; *format; format++)
        for (int i = 0; i < 2; i++)
            if ((*format)->endings[i] && !strcasecmp((*format)->endings[i], ending))
                return *format;
    return NULL;
}

const char *format_ending_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot + 1 : "";
}

bool source_starts_with(const struct source *source, const char *signature, size_t size)
{
    return source->size >= size && !memcmp(source->bytes, signature, size);
}

size_t source_take(struct source *source, void *bytes, size_t size)
{
    size_t left = source->position < source->size ? source->size - source->position : 0;
    if (size > left) {
        source->ran_out = true;
        size = left;
    }
    if (size)
        memcpy(bytes, source->bytes + source->position, size);
    source->position += size;
    return size;
}

void source_note(struct source *source, const char *format, ...)
{
    size_t used = strlen(source->facts.text);
    va_list values;
    va_start(values, format);
    vsnprintf(source->facts.text + used, sizeof source->facts.text - used, format, values);
    va_end(values);
}

bool source_damaged(const struct source *source, const char *name, const char *detail,
                    struct failure *failure)
{
    if (source->ran_out)
        return FAIL(failure, "the %s file is cut off; copy or save it again", name);
    return FAIL(failure, "the %s file is damaged or of an unsupported kind: %s", name, detail);
}

bool source_lacks_frame(const struct source *source, int count, struct failure *failure)
{
    return FAIL(failure, "there is no frame %d; the file has %d, numbered from 0", source->frame,
                count);
}

bool format_check_sides(const struct picture *picture, const char *name, int longest,
                        struct failure *failure)
{
    return max_int(picture->width, picture->height) <= longest ||
           FAIL(failure, "%s cannot hold %dx%d, as a side is at most %d; use PNG, TIFF or BMP",
                name, picture->width, picture->height, longest);
}

bool format_orient(struct picture *picture, int orientation, struct failure *failure)
{
    if (orientation < 2 || orientation > 8)
        return true;
    bool sideways = orientation >= 5;
    bool mirror_x = orientation % 4 >= 2, mirror_y = (orientation - 1) % 4 >= 2;
    struct picture upright;
    if (!picture_create(&upright, sideways ? picture->height : picture->width,
                        sideways ? picture->width : picture->height, failure))
        return false;
    for (int y = 0; y < upright.height; y++)
        for (int x = 0; x < upright.width; x++) {
            int across = mirror_x ? upright.width - 1 - x : x;
            int down = mirror_y ? upright.height - 1 - y : y;
            *picture_at(&upright, x, y) =
                *picture_at(picture, sideways ? down : across, sideways ? across : down);
        }
    picture_replace(picture, &upright);
    return true;
}

void format_unmultiply(const struct picture *picture)
{
    for (size_t i = 0; i < picture_area(picture); i++) {
        uint8_t *levels = (uint8_t *)(picture->pixels + i);
        int alpha = levels[CHANNEL_ALPHA];
        for (int channel = 0; alpha && channel < CHANNEL_ALPHA; channel++)
            levels[channel] = (uint8_t)min_int((levels[channel] * 255 + alpha / 2) / alpha, 255);
    }
}
