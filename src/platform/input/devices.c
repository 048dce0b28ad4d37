#include "platform/input/devices.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "core/pool.h"

/* libevdev would print every dropped event that it makes up for. */
static void ignore_log(enum libevdev_log_priority priority, void *data, const char *file, int line,
                       const char *function, const char *format, va_list arguments)
{
    (void)priority, (void)data, (void)file, (void)line, (void)function, (void)format,
        (void)arguments;
}

int device_open(struct device *device, const char *path)
{
    libevdev_set_log_function(ignore_log, NULL);
    int fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return errno;
    int error = -libevdev_new_from_fd(fd, &device->evdev);
    if (error) {
        close(fd);
        return error;
    }
    device->fd = fd;
    decoder_init(&device->decoder, device->evdev);
    return 0;
}

void device_close(struct device *device)
{
    libevdev_free(device->evdev);
    close(device->fd); /* which also ends the grab */
    device->alive = false;
}

/* Tells the kernel that every key is up. A key that is down as a grab begins would otherwise
 * stay down for the console, and one that is down as it ends would repeat into the shell. */
static void release_keys(const struct device *device)
{
    for (uint16_t code = 0; code < BTN_MISC; code++) {
        struct input_event events[] = {{.type = EV_KEY, .code = code}, {.type = EV_SYN}};
        if (libevdev_get_event_value(device->evdev, EV_KEY, code) &&
            write(device->fd, events, sizeof events) < 0)
            return;
    }
}

static bool is_open(const struct devices *devices, unsigned number)
{
    POOL_EACH (device, devices->items) {
        if (device->number == number)
            return true;
    }
    return false;
}

static void adopt(struct devices *devices, const char *path, unsigned number)
{
    struct device *device = POOL_TAKE(devices->items);
    if (!device)
        return;
    device->number = number;
    int error = device_open(device, path);
    if (error) {
        device->alive = false;
        devices->denied_count += error == EACCES || error == EPERM;
    } else if (device->decoder.class.kind == DEVICE_IGNORED) {
        device_close(device);
    } else if (device->decoder.class.may_grab) {
        release_keys(device);
        libevdev_grab(device->evdev, LIBEVDEV_GRAB);
    }
}

/* Until something is pressed, hints are for the controller most likely to be picked up. */
static void guess_controller(struct devices *devices)
{
    static const enum device_kind likeliest_last[] = {
        DEVICE_POINTER, DEVICE_BUTTONS, DEVICE_TOUCHSCREEN, DEVICE_KEYBOARD, DEVICE_GAMEPAD};
    for (int i = 0; i < COUNT_OF(likeliest_last); i++)
        if (devices_count(devices, likeliest_last[i]))
            devices->mixer.controller = mixer_controller_flag(likeliest_last[i]);
}

static void scan(struct devices *devices)
{
    struct nodes nodes;
    nodes_list(&nodes, "/input", "event");
    devices->denied_count = 0;
    for (int i = 0; i < nodes.count; i++) {
        char path[NODE_PATH_BYTES];
        nodes_path(&nodes, i, path);
        if (!is_open(devices, nodes.numbers[i]))
            adopt(devices, path, nodes.numbers[i]);
    }
    if (!devices->last_used)
        guess_controller(devices);
}

void devices_open(struct devices *devices)
{
    if (devices->active)
        return;
    devices->active = true;
    node_watch_open(&devices->watch, "/input");
    scan(devices);
}

void devices_close(struct devices *devices)
{
    if (!devices->active)
        return;
    POOL_EACH (device, devices->items) {
        release_keys(device);
        device_close(device);
    }
    node_watch_close(&devices->watch);
    devices->active = false;
    devices->last_used = NULL;
}

/* Reads until nothing is left, since the kernel's queue is short. If it overflowed, libevdev
 * makes up the events that lead to the present state. False if the device has gone. */
static bool drain(struct device *device)
{
    unsigned mode = LIBEVDEV_READ_FLAG_NORMAL;
    for (;;) {
        struct input_event event;
        int status = libevdev_next_event(device->evdev, mode, &event);
        if (status == -EAGAIN && mode == LIBEVDEV_READ_FLAG_SYNC) {
            mode = LIBEVDEV_READ_FLAG_NORMAL;
            continue;
        }
        if (status < 0)
            return status == -EAGAIN || status == -EINTR;
        if (status == LIBEVDEV_READ_STATUS_SYNC)
            mode = LIBEVDEV_READ_FLAG_SYNC;
        decoder_feed(&device->decoder, &event);
    }
}

struct input devices_read(struct devices *devices)
{
    /* Asked first and acted on last: a node's number may be reused before we see it go. */
    bool changed = devices->active && node_watch_changed(&devices->watch);
    mixer_begin(&devices->mixer);
    POOL_EACH (device, devices->items) {
        if (drain(device)) {
            if (mixer_add(&devices->mixer, &device->decoder))
                devices->last_used = device;
            continue;
        }
        if (seats_vacate(&devices->mixer.seats, &device->decoder) || device == devices->last_used) {
            devices->mixer.input.flags |= INPUT_SUSPEND;
            devices->last_used = NULL;
        }
        device_close(device);
        changed = true;
    }
    if (changed)
        scan(devices);
    return mixer_finish(&devices->mixer);
}

int devices_count(const struct devices *devices, enum device_kind kind)
{
    int count = 0;
    POOL_EACH (device, devices->items)
        count += kind == DEVICE_IGNORED || device->decoder.class.kind == kind;
    return count;
}
