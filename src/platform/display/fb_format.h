/* Works out how an fbdev lays out its pixels, and whether we can draw on it. */
#ifndef PLATFORM_DISPLAY_FB_FORMAT_H
#define PLATFORM_DISPLAY_FB_FORMAT_H

#include <linux/fb.h>

#include "render/scanout.h"

struct fb_info {
    struct fb_fix_screeninfo fixed;
    struct fb_var_screeninfo mode;
};

/* Fills in the surface's format and stride. `user_format` overrides what the device claims,
 * unless it is -1. Succeeds only if the visible picture lies within the device's memory. */
bool fb_format_read(struct surface *surface, const struct fb_info *info, int user_format,
                    struct failure *failure);

/* On a device that looks colours up, loads the table that makes `format` true. */
void fb_format_load_palette(int fd, const struct fb_info *info, struct pixel_format format);

#endif
