#include "platform/display/fb_format.h"

#include <sys/ioctl.h>

#define REMEDY "; set a 16, 24 or 32-bit mode, for example with 'fbset -depth 16'"

static bool read_channel(struct bit_range *channel, struct fb_bitfield field, uint32_t pixel_bits)
{
    *channel = (struct bit_range){(uint8_t)field.offset, (uint8_t)field.length};
    return field.length <= 16 && field.offset < 32 && field.offset + field.length <= pixel_bits;
}

static bool read_format(struct pixel_format *format, const struct fb_info *info,
                        struct failure *failure)
{
    const struct fb_var_screeninfo *mode = &info->mode;
    uint32_t bits = mode->bits_per_pixel, visual = info->fixed.visual;
    if (info->fixed.type == FB_TYPE_FOURCC)
        return FAIL(failure, "modes that are named by a FOURCC code are not supported" REMEDY);
    if (info->fixed.type != FB_TYPE_PACKED_PIXELS)
        return FAIL(failure, "planar and text modes are not supported" REMEDY);
    if (visual == FB_VISUAL_PSEUDOCOLOR && bits == 8) {
        *format = pixel_formats[FORMAT_RGB332];
        return true;
    }
    if (visual == FB_VISUAL_MONO01 || visual == FB_VISUAL_MONO10 || mode->grayscale)
        return FAIL(failure, "monochrome, grey and YUV modes are not supported" REMEDY);
    if (visual != FB_VISUAL_TRUECOLOR && visual != FB_VISUAL_DIRECTCOLOR)
        return FAIL(failure, "%u-bit %spalette modes are not supported" REMEDY, bits,
                    visual == FB_VISUAL_PSEUDOCOLOR ? "" : "fixed ");

    *format = (struct pixel_format){.bytes = (uint8_t)((bits + 7) / 8)};
    if (bits < 8 || bits > 32 || !mode->red.length || !mode->green.length || !mode->blue.length ||
        !read_channel(&format->red, mode->red, bits) ||
        !read_channel(&format->green, mode->green, bits) ||
        !read_channel(&format->blue, mode->blue, bits))
        return FAIL(failure,
                    "the driver does not say where red, green and blue lie in its %u-bit "
                    "pixels; name the layout with --pixel-format",
                    bits);
    if (!mode->transp.length || !read_channel(&format->alpha, mode->transp, 8U * format->bytes))
        format->alpha = (struct bit_range){0, 0};
    return true;
}

bool fb_format_read(struct surface *surface, const struct fb_info *info, int user_format,
                    struct failure *failure)
{
    const struct fb_var_screeninfo *mode = &info->mode;
    if (user_format >= 0)
        surface->format = pixel_formats[user_format];
    else if (!read_format(&surface->format, info, failure))
        return false;

    uint64_t row_bytes = (uint64_t)mode->xres * surface->format.bytes;
    uint64_t stride = info->fixed.line_length;
    if (!stride) /* old drivers leave it out */
        stride = (uint64_t)mode->xres_virtual * surface->format.bytes;
    if (!row_bytes || !mode->yres || row_bytes > stride ||
        stride > info->fixed.smem_len / mode->yres)
        return FAIL(failure,
                    "%ux%u pixels of %s do not fit its %u-byte rows and %u bytes of "
                    "memory; name the true layout with --pixel-format",
                    mode->xres, mode->yres, pixel_format_name(surface->format),
                    info->fixed.line_length, info->fixed.smem_len);
    surface->stride_bytes = (size_t)stride;
    return true;
}

static uint16_t ramp(unsigned level, struct bit_range channel)
{
    unsigned top = (1U << channel.bits) - 1;
    return (uint16_t)((level & top) * 0xffff / top);
}

void fb_format_load_palette(int fd, const struct fb_info *info, struct pixel_format format)
{
    /* A palette is indexed by the whole pixel; direct colour has a table for each channel. */
    bool palette = info->fixed.visual == FB_VISUAL_PSEUDOCOLOR;
    if (!palette && info->fixed.visual != FB_VISUAL_DIRECTCOLOR)
        return;
    uint16_t red[256], green[256], blue[256];
    for (unsigned i = 0; i < 256; i++) {
        red[i] = ramp(palette ? i >> format.red.shift : i, format.red);
        green[i] = ramp(palette ? i >> format.green.shift : i, format.green);
        blue[i] = ramp(palette ? i >> format.blue.shift : i, format.blue);
    }
    struct fb_cmap map = {
        0, palette ? 256 : 1U << min_int(format.green.bits, 8), red, green, blue, NULL};
    ioctl(fd, FBIOPUTCMAP, &map);
}
