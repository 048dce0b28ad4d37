#include "unit/support.h"

#include <limits.h>

static size_t pixel_count(const struct canvas *canvas)
{
    return (size_t)canvas->stride * canvas->height + canvas->guard;
}

struct canvas noise_canvas(struct random *random, int width, int height, bool guarded)
{
    int guard = guarded ? CANVAS_GUARD : 0;
    struct canvas canvas = {NULL, width, height, width + guard, guard};
    pixel *memory = malloc(pixel_count(&canvas) * sizeof(pixel));
    for (size_t i = 0; i < pixel_count(&canvas); i++)
        memory[i] = (pixel)random_next(random);
    canvas.pixels = memory + guard;
    return canvas;
}

struct canvas copy_of_canvas(const struct canvas *canvas)
{
    struct canvas copy = *canvas;
    size_t size = pixel_count(canvas) * sizeof(pixel);
    copy.pixels = (pixel *)memcpy(malloc(size), canvas->pixels - canvas->guard, size) + copy.guard;
    return copy;
}

void free_canvas(struct canvas *canvas)
{
    free(canvas->pixels - canvas->guard);
}

void assert_same_pixels(const struct canvas *a, const struct canvas *b)
{
    for (int y = 0; y < a->height; y++)
        if (memcmp(canvas_at(a, 0, y), canvas_at(b, 0, y), a->width * sizeof(pixel)) != 0)
            fail_msg("the canvases differ in row %d", y);
}

struct picture noise_picture(struct random *random, int width, int height, int longest_run,
                             bool soft)
{
    struct picture picture;
    struct failure failure;
    assert_true(picture_create(&picture, width, height, &failure));
    for (int i = 0, left = 0, cover = 0; i < width * height; i++, left--) {
        if (!left) {
            left = random_between(random, 1, longest_run);
            cover = soft ? random_between(random, 0, 2) : !cover;
        }
        uint32_t bits = random_next(random);
        uint8_t alpha = cover == 2 ? (uint8_t)(bits >> 24) : cover ? 255 : 0;
        picture.pixels[i] = (struct rgba){bits, bits >> 8, bits >> 16, alpha};
    }
    return picture;
}

pixel pixel_of(const struct rgba *dot)
{
    return (pixel)(dot->red >> 3 << 11 | dot->green >> 2 << 5 | dot->blue >> 3);
}

const char *sample_path(const char *name)
{
    static char path[PATH_MAX];
    const char *folder = getenv("SKERRY_SAMPLES");
    if (!folder || !*folder) {
        puts("skip: the third-party samples are not here");
        skip();
    }
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}
