/* pixman, kept to the operations that it has vector code for: its block copy and fill, and
 * premultiplied ARGB or a solid colour over RGB565. */
#include <pixman.h>

#include "bench/peer.h"

static struct bench_memory memory;
static pixman_image_t *target, *frame, *turned, *small, *converted, *enlarged, *screen;

struct picture_forms {
    pixman_image_t *image, *solid;
};

static pixman_image_t *image_of(const struct canvas *canvas)
{
    return pixman_image_create_bits(PIXMAN_r5g6b5, canvas->width, canvas->height,
                                    (void *)canvas->pixels, 2 * canvas->stride);
}

static bool transform(pixman_image_t *image, pixman_transform_t matrix)
{
    return image && pixman_image_set_transform(image, &matrix) &&
           pixman_image_set_filter(image, PIXMAN_FILTER_NEAREST, NULL, 0);
}

static bool open_pixman(const struct bench_memory *given)
{
    const pixman_fixed_t one = pixman_fixed_1, step = one / PRESENT_SCALE;
    int width = given->small.width, height = given->small.height;
    memory = *given;
    target = image_of(&memory.canvas);
    frame = image_of(&memory.frame);
    turned = image_of(&memory.turned);
    small = image_of(&memory.small);
    converted = pixman_image_create_bits(PIXMAN_x8r8g8b8, width, height, NULL, 0);
    enlarged = pixman_image_create_bits(PIXMAN_x8r8g8b8, width, height,
                                        pixman_image_get_data(converted), 4 * width);
    screen =
        pixman_image_create_bits(PIXMAN_x8r8g8b8, PRESENT_SCALE * width, PRESENT_SCALE * height,
                                 memory.screen, 4 * PRESENT_SCALE * width);
    return target && turned && small && screen &&
           transform(frame,
                     (pixman_transform_t){
                         {{0, one, 0}, {-one, 0, one * memory.frame.height}, {0, 0, one}}}) &&
           transform(enlarged, (pixman_transform_t){{{step, 0, 0}, {0, step, 0}, {0, 0, one}}});
}

static uint32_t premultiplied(uint32_t argb)
{
    uint32_t alpha = argb >> 24, result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= ((argb >> shift & 255) * alpha + 127) / 255 << shift;
    return result;
}

static bool is_block(const struct stamp *stamp)
{
    return stamp->opacity == OPAQUE && !stamp->has_holes;
}

static void *load(const struct stamp *stamp)
{
    pixman_image_t *image = pixman_image_create_bits(
        is_block(stamp) ? PIXMAN_r5g6b5 : PIXMAN_a8r8g8b8, stamp->width, stamp->height, NULL, 0);
    if (!image)
        return NULL;
    for (int y = 0, i = 0; y < stamp->height; y++) {
        uint32_t *row = pixman_image_get_data(image) + y * pixman_image_get_stride(image) / 4;
        for (int x = 0; x < stamp->width; x++, i++) {
            if (is_block(stamp))
                ((pixel *)row)[x] = stamp->colours[i];
            else
                row[x] = premultiplied(stamp_argb(stamp, i));
        }
    }
    uint32_t corner = premultiplied(stamp_argb(stamp, 0));
    pixman_color_t colour = {(uint16_t)(corner >> 8 & 0xff00), (uint16_t)(corner & 0xff00),
                             (uint16_t)(corner << 8), (uint16_t)(corner >> 16 & 0xff00)};
    struct picture_forms forms = {image, pixman_image_create_solid_fill(&colour)};
    struct buffer kept = {0};
    buffer_append(&kept, &forms, sizeof forms);
    return kept.bytes;
}

static void draw(const struct blit *blits, size_t count)
{
    uint32_t *words = (void *)memory.canvas.pixels;
    int stride_words = memory.canvas.stride / 2;
    for (const struct blit *item = blits; item < blits + count; item++) {
        const struct picture_forms *forms = item->stamp->loaded[PEER_PIXMAN];
        struct rect to = item->shown;
        if (!is_block(item->stamp))
            pixman_image_composite32(PIXMAN_OP_OVER, item->flat ? forms->solid : forms->image, NULL,
                                     target, item->first.x, item->first.y, 0, 0, to.x, to.y,
                                     to.width, to.height);
        else if (item->flat)
            pixman_fill(words, stride_words, 16, to.x, to.y, to.width, to.height,
                        item->stamp->colours[0]);
        else
            pixman_blt(pixman_image_get_data(forms->image), words,
                       pixman_image_get_stride(forms->image) / 4, stride_words, 16, 16,
                       item->first.x, item->first.y, to.x, to.y, to.width, to.height);
    }
}

static void copy(pixman_image_t *to, pixman_image_t *from)
{
    pixman_image_composite32(PIXMAN_OP_SRC, from, NULL, to, 0, 0, 0, 0, 0, 0,
                             pixman_image_get_width(to), pixman_image_get_height(to));
}

static void rotate(void)
{
    copy(turned, frame);
}

static void present(void)
{
    copy(converted, small);
    copy(screen, enlarged);
}

const struct peer peer_pixman = {"pixman", open_pixman, load, draw, rotate, present};
