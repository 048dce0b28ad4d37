#include "platform/input/classify.h"

const char *const device_kind_names[] = {"ignored", "keyboard",    "gamepad",
                                         "buttons", "touchscreen", "pointer"};

static bool has_key(const struct libevdev *evdev, unsigned code)
{
    return libevdev_has_event_code(evdev, EV_KEY, code);
}

static bool has_axis(const struct libevdev *evdev, unsigned code)
{
    return libevdev_has_event_code(evdev, EV_ABS, code);
}

static int count_keys(const struct libevdev *evdev, unsigned first, unsigned last)
{
    int count = 0;
    for (unsigned code = first; code <= last; code++)
        count += has_key(evdev, code);
    return count;
}

static bool has_pad_buttons(const struct libevdev *evdev)
{
    return count_keys(evdev, BTN_JOYSTICK, BTN_THUMBR) ||
           count_keys(evdev, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40);
}

/* A device with more axes than there are codes spills into the multitouch range, and then also
 * has the unused code just below it. */
static bool has_multitouch(const struct libevdev *evdev)
{
    return has_axis(evdev, ABS_MT_POSITION_X) && has_axis(evdev, ABS_MT_POSITION_Y) &&
           !has_axis(evdev, ABS_MT_SLOT - 1);
}

static enum device_axes classify_axes(const struct libevdev *evdev)
{
    bool direct = libevdev_has_property(evdev, INPUT_PROP_DIRECT);
    bool plane = has_axis(evdev, ABS_X) && has_axis(evdev, ABS_Y);
    if (!plane && !has_multitouch(evdev))
        return has_axis(evdev, ABS_HAT0X) || has_pad_buttons(evdev) ? AXES_STICKS : AXES_NONE;
    if (has_pad_buttons(evdev) && !direct)
        return AXES_STICKS;
    if (has_key(evdev, BTN_TOOL_FINGER) && !direct &&
        (has_key(evdev, BTN_LEFT) || libevdev_has_property(evdev, INPUT_PROP_POINTER)))
        return AXES_TOUCHPAD;
    /* Some touch controllers declare mouse buttons, and some tablets BTN_TOUCH. Only a tablet
     * has a wheel. */
    if (has_key(evdev, BTN_LEFT) && !direct &&
        (!has_key(evdev, BTN_TOUCH) || libevdev_has_event_code(evdev, EV_REL, REL_WHEEL)))
        return AXES_TABLET;
    if (direct || has_key(evdev, BTN_TOUCH) || has_multitouch(evdev) ||
        has_axis(evdev, ABS_PRESSURE))
        return AXES_TOUCH;
    return count_keys(evdev, BTN_0, BTN_9) ? AXES_STICKS : AXES_NONE;
}

static struct device_class classify_buttons(const struct libevdev *evdev, enum device_axes axes)
{
    enum { FEW = 4 };
    int system_keys = has_key(evdev, KEY_POWER) + has_key(evdev, KEY_SLEEP) +
                      has_key(evdev, KEY_WAKEUP) + has_key(evdev, KEY_SUSPEND) +
                      has_key(evdev, KEY_RFKILL) + has_key(evdev, KEY_RESTART);
    int keys = count_keys(evdev, KEY_ESC, KEY_MAX);
    int game_keys = count_keys(evdev, KEY_ESC, KEY_DELETE) + count_keys(evdev, BTN_0, BTN_9) +
                    count_keys(evdev, BTN_DPAD_UP, BTN_DPAD_RIGHT) + has_pad_buttons(evdev);
    int audio_keys = count_keys(evdev, KEY_MUTE, KEY_VOLUMEUP) + has_key(evdev, KEY_MICMUTE) +
                     has_key(evdev, KEY_PLAYPAUSE);
    if (!keys)
        return (struct device_class){DEVICE_IGNORED, AXES_NONE, false, "no keys"};
    if (keys == system_keys)
        return (struct device_class){DEVICE_IGNORED, AXES_NONE, false,
                                     "a power button; if it is a gpio-key, give it a keycode="};
    /* A media keypad has dozens of keys, a few of which happen to be ordinary ones. A USB
     * headset has a few too, but GPIO buttons may send any code at all. */
    if ((keys > FEW && 2 * game_keys < keys && !has_pad_buttons(evdev)) ||
        (keys == audio_keys && libevdev_get_id_bustype(evdev) == BUS_USB))
        return (struct device_class){DEVICE_IGNORED, AXES_NONE, false, "media or system keys"};
    return (struct device_class){DEVICE_BUTTONS, axes, !system_keys, "a few keys"};
}

struct device_class classify_device(const struct libevdev *evdev)
{
    if (libevdev_has_property(evdev, INPUT_PROP_ACCELEROMETER))
        return (struct device_class){DEVICE_IGNORED, AXES_NONE, false, "a motion sensor"};
    enum device_axes axes = classify_axes(evdev);
    bool steers = has_axis(evdev, ABS_X) || has_axis(evdev, ABS_HAT0X) ||
                  (has_key(evdev, BTN_DPAD_LEFT) && has_pad_buttons(evdev));
    if (axes == AXES_TOUCH)
        return (struct device_class){DEVICE_TOUCHSCREEN, axes, true,
                                     has_multitouch(evdev) ? "multi-touch" : "single-touch"};
    if (has_key(evdev, KEY_Q) && has_key(evdev, KEY_A) && has_key(evdev, KEY_Z) &&
        has_key(evdev, KEY_ENTER))
        return (struct device_class){DEVICE_KEYBOARD, axes, true, "letters and Enter"};
    if (axes == AXES_STICKS && steers)
        return (struct device_class){DEVICE_GAMEPAD, axes, true,
                                     has_key(evdev, BTN_SOUTH) ? "standard layout"
                                                               : "numbered buttons"};
    if (axes == AXES_TOUCHPAD || axes == AXES_TABLET)
        return (struct device_class){DEVICE_POINTER, axes, true,
                                     axes == AXES_TABLET ? "absolute" : "touchpad"};
    if (libevdev_has_event_code(evdev, EV_REL, REL_X) && has_key(evdev, BTN_LEFT))
        return (struct device_class){DEVICE_POINTER, axes, true, "mouse"};
    return classify_buttons(evdev, axes);
}
