/* Turns one device's events into what is held on it and what has happened since it was last
 * looked at. It makes no system calls. A press is remembered until it is taken, so a tap that
 * begins and ends between two ticks still counts. */
#ifndef PLATFORM_INPUT_DECODER_H
#define PLATFORM_INPUT_DECODER_H

#include "platform/input/bindings.h"
#include "platform/input/classify.h"
#include "platform/input/contacts.h"

enum { CONTROL_SET_CAPACITY = 16 }; /* more than fingers; further controls are ignored */

struct control_set {
    int count;
    uint16_t codes[CONTROL_SET_CAPACITY];
};

struct decoder {
    const struct libevdev *evdev; /* the caller's */
    struct device_class class;
    uint32_t model;
    struct control_set held, pressed;
    uint64_t triggers; /* axes that rest at their low end, one bit each */
    struct contacts contacts;

    /* For a cursor. */
    struct point motion; /* relative, in about the view's pixels */
    bool placed;         /* a tablet has put it at `place` */
    struct point place;
    struct point pad_motion; /* a touchpad's, before it adds up to a pixel */
};

void decoder_init(struct decoder *decoder, const struct libevdev *evdev);
void decoder_feed(struct decoder *decoder, const struct input_event *event);

/* Forgets what has happened, but not what is held. */
void decoder_clear_news(struct decoder *decoder);

bool control_set_has(const struct control_set *set, int code);

#endif
