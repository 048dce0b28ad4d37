/* What an input device is, judged by what it can report. Names and ids are no guide: clones
 * share them, and cheap touch controllers leave out the property that would mark them. */
#ifndef PLATFORM_INPUT_CLASSIFY_H
#define PLATFORM_INPUT_CLASSIFY_H

#include <libevdev/libevdev.h>
#include <stdbool.h>

enum device_kind {
    DEVICE_IGNORED,
    DEVICE_KEYBOARD,
    DEVICE_GAMEPAD,
    DEVICE_BUTTONS,
    DEVICE_TOUCHSCREEN,
    DEVICE_POINTER
};

extern const char *const device_kind_names[];

/* What its absolute axes mean. */
enum device_axes {
    AXES_NONE,
    AXES_STICKS,
    AXES_TOUCH,   /* a place on the screen, while something touches it */
    AXES_TABLET,  /* a place on the screen, always */
    AXES_TOUCHPAD /* a place on a pad, whose changes move the cursor */
};

struct device_class {
    enum device_kind kind;
    enum device_axes axes;
    bool may_grab; /* not if that would take the power button from the system */
    const char *reason;
};

struct device_class classify_device(const struct libevdev *evdev);

#endif
