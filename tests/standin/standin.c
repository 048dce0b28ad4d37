#include "standin/standin.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "core/keyfile.h"
#include "platform/nodes.h"

__attribute__((constructor)) static void redirect_nodes(void)
{
    nodes_root = getenv("STANDIN_DEV");
}

static int open_beside(const struct node *node, const char *ending, int flags)
{
    char path[PATH_MAX + 8];
    snprintf(path, sizeof path, "%s.%s", node->path, ending);
    return open(path, flags, 0644);
}

const char *node_text(const struct node *node, const char *key, const char *if_absent)
{
    static _Thread_local char text[1024];
    int fd = open_beside(node, "ini", O_RDONLY);
    ssize_t size = fd < 0 ? 0 : read(fd, text, sizeof text - 1);
    close(fd);
    struct keyfile file;
    struct keyfile_line line;
    for (keyfile_open(&file, text, size); keyfile_next(&file, &line);)
        if (!strcmp(line.key, key))
            return line.value;
    return if_absent;
}

int node_int(const struct node *node, const char *key, int if_absent)
{
    const char *text = node_text(node, key, NULL);
    return text ? (int)strtol(text, NULL, 0) : if_absent;
}

void node_log(const struct node *node, const char *format, ...)
{
    int fd = open_beside(node, "log", O_WRONLY | O_CREAT | O_APPEND);
    va_list arguments;
    va_start(arguments, format);
    vdprintf(fd, format, arguments);
    va_end(arguments);
    close(fd);
}

void node_write_glass(const struct node *node, const void *bytes, size_t size, size_t offset)
{
    int fd = open_beside(node, "glass", O_WRONLY | O_CREAT);
    if (pwrite(fd, bytes, size, (off_t)offset) != (ssize_t)size)
        abort();
    close(fd);
}

static bool find_node(struct node *node, int fd)
{
    char link[32];
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    ssize_t length = readlink(link, node->path, sizeof node->path - 1);
    node->path[length < 0 ? 0 : length] = '\0';
    node->fd = fd;
    return !strncmp(node->path, nodes_root, strlen(nodes_root));
}

/* A keyboard, whose node is a pipe that the test writes events into. */
static int keyboard_ioctl(unsigned long request, unsigned char *answer)
{
    if (_IOC_DIR(request) & _IOC_READ)
        memset(answer, 0, _IOC_SIZE(request));
    if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(0, 0)))
        answer[0] = 1 << EV_SYN | 1 << EV_KEY;
    if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(EV_KEY, 0)))
        memset(answer, 0xff, KEY_DELETE / 8 + 1);
    return 0;
}

static int finish(int error)
{
    errno = error ? error : errno;
    return error ? -1 : 0;
}

int ioctl(int fd, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);

    struct node node;
    if (!find_node(&node, fd))
        return (int)syscall(SYS_ioctl, fd, request, argument);
    if (node_int(&node, "unplugged", 0))
        return finish(ENODEV);
    if (strstr(node.path, "/input/event"))
        return finish(keyboard_ioctl(request, argument));
    return finish(
        (strstr(node.path, "/dri/card") ? drm_ioctl : fb_ioctl)(&node, request, argument));
}

int fsync(int fd)
{
    struct node node;
    return find_node(&node, fd) ? finish(fb_fsync(&node)) : (int)syscall(SYS_fsync, fd);
}

int getpagesize(void)
{
    const char *size = getenv("STANDIN_PAGE_BYTES");
    return size ? (int)strtol(size, NULL, 10) : 4096;
}
