/* Backlights that are not tied to a display, which switching the display off leaves burning.
 * It takes the right to write to sysfs; without that, nothing happens. */
#ifndef PLATFORM_DISPLAY_BACKLIGHT_H
#define PLATFORM_DISPLAY_BACKLIGHT_H

#include <stdbool.h>

void backlight_switch_all(bool on);

#endif
