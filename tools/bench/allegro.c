/* Allegro 4 on memory bitmaps: blit() for blocks, and run-length sprites for all that has holes
 * or is translucent. Per-pixel alpha takes plain sprites, because its run-length code for that
 * crashes on 64-bit machines. */
#include <allegro.h>
#include <errno.h>

#include "bench/peer.h"

static BITMAP *target, *frame, *turned, *small, *converted, *enlarged;

/* Allegro reaches a bitmap's pixels through a table of rows, which can point anywhere. */
static BITMAP *bitmap_on(void *pixels, int depth, int width, int height, int stride)
{
    BITMAP *bitmap = create_bitmap_ex(depth, width, height);
    for (int y = 0; bitmap && y < height; y++)
        bitmap->line[y] = (unsigned char *)pixels + y * stride * (depth / 8);
    return bitmap;
}

static BITMAP *bitmap_of(const struct canvas *canvas)
{
    return bitmap_on(canvas->pixels, 16, canvas->width, canvas->height, canvas->stride);
}

static bool open_allegro(const struct bench_memory *memory)
{
    if (install_allegro(SYSTEM_NONE, &errno, NULL))
        return false;
    _rgb_r_shift_16 = 11;
    _rgb_r_shift_32 = 16;
    _rgb_b_shift_16 = _rgb_b_shift_32 = 0;
    int width = memory->small.width, height = memory->small.height;
    target = bitmap_of(&memory->canvas);
    frame = bitmap_of(&memory->frame);
    turned = bitmap_of(&memory->turned);
    small = bitmap_of(&memory->small);
    converted = create_bitmap_ex(32, width, height);
    enlarged = bitmap_on(memory->screen, 32, PRESENT_SCALE * width, PRESENT_SCALE * height,
                         PRESENT_SCALE * width);
    return target && frame && turned && small && converted && enlarged;
}

static bool is_block(const struct stamp *stamp)
{
    return stamp->opacity == OPAQUE && !stamp->has_holes;
}

static void *load(const struct stamp *stamp)
{
    bool soft = !stamp->opacity;
    BITMAP *bitmap = create_bitmap_ex(soft ? 32 : 16, stamp->width, stamp->height);
    if (!bitmap)
        return NULL;
    for (int i = 0; i < stamp->width * stamp->height; i++)
        putpixel(bitmap, i % stamp->width, i / stamp->width,
                 soft ? (int)stamp_argb(stamp, i) : stamp->colours[i]);
    if (is_block(stamp) || soft)
        return bitmap;
    RLE_SPRITE *sprite = get_rle_sprite(bitmap);
    destroy_bitmap(bitmap);
    return sprite;
}

static void set_opacity(int opacity)
{
    static int current = -1;
    if (opacity == current || opacity == OPAQUE)
        return;
    if (opacity)
        set_trans_blender(0, 0, 0, opacity_to_alpha(opacity));
    else
        set_alpha_blender();
    current = opacity;
}

static void draw_one(const struct blit *item)
{
    void *loaded = item->stamp->loaded[PEER_ALLEGRO];
    int opacity = item->stamp->opacity;
    struct rect to = item->shown;
    target->cl = to.x;
    target->ct = to.y;
    target->cr = rect_right(to);
    target->cb = rect_bottom(to);
    set_opacity(opacity);
    if (item->flat) {
        drawing_mode(opacity == OPAQUE ? DRAW_MODE_SOLID : DRAW_MODE_TRANS, NULL, 0, 0);
        rectfill(target, to.x, to.y, target->cr - 1, target->cb - 1, item->stamp->colours[0]);
        solid_mode();
    } else if (is_block(item->stamp)) {
        blit(loaded, target, item->first.x, item->first.y, to.x, to.y, to.width, to.height);
    } else if (!opacity) {
        draw_trans_sprite(target, loaded, to.x - item->first.x, to.y - item->first.y);
    } else if (opacity == OPAQUE) {
        draw_rle_sprite(target, loaded, to.x - item->first.x, to.y - item->first.y);
    } else {
        draw_trans_rle_sprite(target, loaded, to.x - item->first.x, to.y - item->first.y);
    }
}

static void draw(const struct blit *blits, size_t count)
{
    for (size_t i = 0; i < count; i++)
        draw_one(&blits[i]);
}

static void rotate(void)
{
    int excess = (frame->w - frame->h) / 2;
    rotate_sprite(turned, frame, -excess, excess, itofix(64)); /* of 256 to the circle */
}

static void present(void)
{
    blit(small, converted, 0, 0, 0, 0, small->w, small->h);
    stretch_blit(converted, enlarged, 0, 0, small->w, small->h, 0, 0, enlarged->w, enlarged->h);
}

const struct peer peer_allegro = {"allegro4", open_allegro, load, draw, rotate, present};
