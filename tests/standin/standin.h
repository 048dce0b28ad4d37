/* Stand-ins for the kernel's display and input devices, for what QEMU cannot show.
 *
 * Linked into the game, they replace ioctl() and fsync(), so the game's own backends and the
 * real libdrm and libevdev run on top of them. $STANDIN_DEV takes the place of /dev. Each node
 * there is an ordinary file that holds the device's memory, with beside it:
 *
 *     NODE.ini     what the device is; read again on every call, so that a test can change it
 *     NODE.log     a line for each thing that was done to it
 *     NODE.glass   the pixels that have reached the screen */
#ifndef TESTS_STANDIN_STANDIN_H
#define TESTS_STANDIN_STANDIN_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

struct node {
    int fd;
    char path[PATH_MAX];
};

/* The text is good until the next call on this thread. */
const char *node_text(const struct node *node, const char *key, const char *if_absent);
int node_int(const struct node *node, const char *key, int if_absent);
__attribute__((format(printf, 2, 3))) void node_log(const struct node *node, const char *format,
                                                    ...);
void node_write_glass(const struct node *node, const void *bytes, size_t size, size_t offset);

/* Each returns 0 or an errno value. */
int drm_ioctl(const struct node *node, unsigned long request, void *argument);
int fb_ioctl(const struct node *node, unsigned long request, void *argument);
int fb_fsync(const struct node *node);

#endif
