/* An fbdev. Its settings, with their defaults:
 *
 *     driver = standin   width = 320   height = 240   bits = 16   stride = (a row's bytes)
 *     type = 0 (packed)   visual = 2 (true colour)   red = 11   green = 5   blue = 0   (shifts)
 *     red_bits = 5   green_bits = 6   blue_bits = 5   alpha_bits = 0 (the topmost)
 *
 * A driver whose name starts with "fb_" acts as fbtft does: on fsync() it sends one band, from
 * the first page that was stored to, to the last. */
#include <errno.h>
#include <linux/fb.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "standin/standin.h"

enum { UNTOUCHED = 0xf81e }; /* a colour that the game never draws */

static size_t stride(const struct node *node)
{
    return node_int(node, "stride",
                    node_int(node, "width", 320) * ((node_int(node, "bits", 16) + 7) / 8));
}

static size_t memory_bytes(const struct node *node)
{
    return stride(node) * node_int(node, "height", 240);
}

static void get_mode(const struct node *node, struct fb_var_screeninfo *mode)
{
    uint32_t bits = node_int(node, "bits", 16), alpha_bits = node_int(node, "alpha_bits", 0);
    *mode = (struct fb_var_screeninfo){
        .xres = node_int(node, "width", 320),
        .yres = node_int(node, "height", 240),
        .bits_per_pixel = bits,
        .red = {node_int(node, "red", 11), node_int(node, "red_bits", 5), 0},
        .green = {node_int(node, "green", 5), node_int(node, "green_bits", 6), 0},
        .blue = {node_int(node, "blue", 0), node_int(node, "blue_bits", 5), 0},
        .transp = {bits - alpha_bits, alpha_bits, 0},
    };
    mode->xres_virtual = mode->xres;
    mode->yres_virtual = mode->yres;
}

int fb_ioctl(const struct node *node, unsigned long request, void *argument)
{
    struct fb_fix_screeninfo *fixed = argument;
    if (request == FBIOGET_VSCREENINFO) {
        get_mode(node, argument);
        return 0;
    }
    if (request != FBIOGET_FSCREENINFO)
        return EINVAL;
    *fixed = (struct fb_fix_screeninfo){.smem_len = memory_bytes(node),
                                        .line_length = stride(node),
                                        .type = node_int(node, "type", FB_TYPE_PACKED_PIXELS),
                                        .visual = node_int(node, "visual", FB_VISUAL_TRUECOLOR)};
    snprintf(fixed->id, sizeof fixed->id, "%s", node_text(node, "driver", "standin"));
    return ftruncate(node->fd, fixed->smem_len) ? errno : 0;
}

/* Stores are found by filling the mapping with UNTOUCHED after each transfer. */
int fb_fsync(const struct node *node)
{
    static uint16_t stored[480 * 320];
    if (strncmp(node_text(node, "driver", ""), "fb_", 3) != 0)
        return EINVAL;
    size_t size = memory_bytes(node), page = getpagesize(), first = size, end = 0;
    uint16_t *mapping = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, node->fd, 0);
    for (size_t at = 0; at < size; at += 2) {
        if (mapping[at / 2] == UNTOUCHED)
            continue;
        stored[at / 2] = mapping[at / 2];
        mapping[at / 2] = UNTOUCHED;
        first = first < at ? first : at / page * page;
        end = (at / page + 1) * page;
    }
    munmap(mapping, size);
    if (!end)
        return 0;
    size_t row = stride(node), top = first / row,
           bottom = ((end < size ? end : size) + row - 1) / row;
    node_write_glass(node, (char *)stored + top * row, (bottom - top) * row, top * row);
    node_log(node, "band %zu %zu\n", top, bottom - top);
    return 0;
}
