// SPDX-License-Identifier: GPL-2.0-only
/* A kernel module for Debian's ARMv6 kernel, which is built without the function with which
 * panel-mipi-dbi reads its size and offsets. This reads just what that driver uses. */
#include <drm/drm_modes.h>
#include <linux/module.h>
#include <linux/of.h>

int of_get_drm_panel_display_mode(struct device_node *panel, struct drm_display_mode *mode,
                                  u32 *bus_flags)
{
    struct device_node *timing = of_get_child_by_name(panel, "panel-timing");
    u32 width, height, left, top;
    bool complete = timing && !of_property_read_u32(timing, "hactive", &width) &&
                    !of_property_read_u32(timing, "vactive", &height) &&
                    !of_property_read_u32(timing, "hback-porch", &left) &&
                    !of_property_read_u32(timing, "vback-porch", &top);

    of_node_put(timing);
    if (!complete)
        return -EINVAL;
    memset(mode, 0, sizeof(*mode));
    mode->hdisplay = mode->hsync_start = mode->hsync_end = width;
    mode->vdisplay = mode->vsync_start = mode->vsync_end = height;
    mode->htotal = width + left;
    mode->vtotal = height + top;
    drm_mode_set_name(mode);
    return 0;
}
EXPORT_SYMBOL_GPL(of_get_drm_panel_display_mode);

MODULE_DESCRIPTION("Reads a panel-timing node for panel-mipi-dbi");
MODULE_LICENSE("GPL");
