/* The input devices that are plugged in: finding them, grabbing them, reading them, and letting
 * them go. Memory is taken only when one is plugged in. */
#ifndef PLATFORM_INPUT_DEVICES_H
#define PLATFORM_INPUT_DEVICES_H

#include "platform/input/mixer.h"
#include "platform/nodes.h"

enum { DEVICES_CAPACITY = 32 }; /* further ones wait for a place */

struct device {
    int32_t alive;
    unsigned number; /* of its node */
    int fd;
    struct libevdev *evdev;
    struct decoder decoder;
};

struct devices {
    bool active; /* while not, none is open */
    struct node_watch watch;
    int denied_count; /* nodes that we may not open */
    const struct device *last_used;
    struct mixer mixer;
    struct device items[DEVICES_CAPACITY];
};

/* Opens every useful device, and grabs it so that its keys do not reach the console. */
void devices_open(struct devices *devices);
void devices_close(struct devices *devices);

/* Reads all that is waiting, and gives this tick's record. devices->mixer.raw has the rest. */
struct input devices_read(struct devices *devices);

/* How many devices of a kind are open; DEVICE_IGNORED counts all kinds. */
int devices_count(const struct devices *devices, enum device_kind kind);

/* Opens one node without grabbing it. Returns 0 or an errno value. */
int device_open(struct device *device, const char *path);
void device_close(struct device *device);

#endif
