#include "platform/input/decoder.h"

enum {
    /* From the centre of an axis. The gap keeps a stick near the line from chattering. */
    AXIS_PRESS = TOUCH_ONE / 4,
    AXIS_RELEASE = TOUCH_ONE / 6,
    TOUCHPAD_PIXELS = 512 /* that the cursor moves for one sweep across the pad */
};

bool control_set_has(const struct control_set *set, int code)
{
    for (int i = 0; i < set->count; i++)
        if (set->codes[i] == code)
            return true;
    return false;
}

static void add(struct control_set *set, int code)
{
    if (set->count < CONTROL_SET_CAPACITY && !control_set_has(set, code))
        set->codes[set->count++] = (uint16_t)code;
}

static void set_control(struct decoder *decoder, int code, bool down)
{
    struct control_set *held = &decoder->held;
    if (down && !control_set_has(held, code)) {
        add(held, code);
        add(&decoder->pressed, code);
    }
    for (int i = 0; !down && i < held->count; i++)
        if (held->codes[i] == code)
            held->codes[i] = held->codes[--held->count];
}

static int scaled_value(const struct libevdev *evdev, unsigned axis)
{
    return contacts_scale(evdev, axis, libevdev_get_event_value(evdev, EV_ABS, axis));
}

/* Sticks start centred whatever they read: until its first report a USB pad says 0, which on
 * an axis of 0 to 255 would be hard left. */
void decoder_init(struct decoder *decoder, const struct libevdev *evdev)
{
    *decoder = (struct decoder){
        .evdev = evdev,
        .class = classify_device(evdev),
        .model = (uint32_t)libevdev_get_id_vendor(evdev) << 16 | libevdev_get_id_product(evdev),
        .place = {scaled_value(evdev, ABS_X), scaled_value(evdev, ABS_Y)},
    };
    static const unsigned trigger_axes[] = {ABS_Z, ABS_RZ, ABS_THROTTLE, ABS_GAS, ABS_BRAKE};
    for (int i = 0; i < COUNT_OF(trigger_axes); i++)
        if (scaled_value(evdev, trigger_axes[i]) < TOUCH_ONE / 2 - AXIS_PRESS)
            decoder->triggers |= (uint64_t)1 << trigger_axes[i];
    contacts_init(&decoder->contacts, evdev);
}

static void feed_stick(struct decoder *decoder, int axis, int value)
{
    int offset = contacts_scale(decoder->evdev, axis, value) - TOUCH_ONE / 2;
    for (int positive = (int)(decoder->triggers >> axis & 1); positive < 2; positive++) {
        int code = CONTROL_AXIS(axis, positive);
        int needed = control_set_has(&decoder->held, code) ? AXIS_RELEASE : AXIS_PRESS;
        set_control(decoder, code, (positive ? offset : -offset) > needed);
    }
}

static void feed_touchpad(struct decoder *decoder, const struct input_event *event)
{
    enum { STEP = TOUCH_ONE / TOUCHPAD_PIXELS };
    struct contacts *contacts = &decoder->contacts;
    struct point before = contacts->at, *rest = &decoder->pad_motion;
    int finger = contacts->pointer;
    contacts_feed(contacts, decoder->evdev, event);
    if (!contacts->began && contacts->pointer == finger) {
        rest->x += contacts->at.x - before.x;
        rest->y += contacts->at.y - before.y;
        decoder->motion.x += rest->x / STEP;
        decoder->motion.y += rest->y / STEP;
        *rest = (struct point){rest->x % STEP, rest->y % STEP};
    }
    contacts->began = false;
}

static void feed_axes(struct decoder *decoder, const struct input_event *event)
{
    enum device_axes axes = decoder->class.axes;
    if (axes == AXES_TOUCH) {
        contacts_feed(&decoder->contacts, decoder->evdev, event);
    } else if (axes == AXES_TOUCHPAD) {
        feed_touchpad(decoder, event);
    } else if (event->type == EV_ABS && axes == AXES_STICKS && event->code < CONTROL_AXES) {
        feed_stick(decoder, event->code, event->value);
    } else if (event->type == EV_ABS && axes == AXES_TABLET && event->code <= ABS_Y) {
        *(event->code == ABS_X ? &decoder->place.x : &decoder->place.y) =
            contacts_scale(decoder->evdev, event->code, event->value);
        decoder->placed = true;
    }
}

void decoder_feed(struct decoder *decoder, const struct input_event *event)
{
    enum { AUTOREPEAT = 2, FAR = 1 << 14 };
    bool describes_finger = event->code >= BTN_DIGI && event->code < BTN_WHEEL;
    if (event->type == EV_KEY && event->code < KEY_CNT && event->value != AUTOREPEAT &&
        !describes_finger)
        set_control(decoder, event->code, event->value);
    if (event->type == EV_REL && event->code <= REL_Y) {
        int *moved = event->code == REL_X ? &decoder->motion.x : &decoder->motion.y;
        *moved = clamp_int(*moved + clamp_int(event->value, -FAR, FAR), -FAR, FAR);
    }
    feed_axes(decoder, event);
}

void decoder_clear_news(struct decoder *decoder)
{
    decoder->pressed.count = 0;
    decoder->motion = (struct point){0, 0};
    decoder->placed = decoder->contacts.began = false;
}
