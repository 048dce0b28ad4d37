#include "platform/notify.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "platform/clock.h"

static struct {
    int fd;
    struct sockaddr_un address;
    socklen_t address_bytes;
    int64_t interval_ns, next_ns;
} supervisor = {.fd = -1};

static void say(const char *text)
{
    sendto(supervisor.fd, text, strlen(text), MSG_DONTWAIT | MSG_NOSIGNAL,
           (const struct sockaddr *)&supervisor.address, supervisor.address_bytes);
}

void notify_ready(void)
{
    const char *name = getenv("NOTIFY_SOCKET"), *period_us = getenv("WATCHDOG_USEC");
    size_t length = name ? strlen(name) : 0;
    if (!length || length >= sizeof supervisor.address.sun_path)
        return;
    supervisor.address.sun_family = AF_UNIX;
    memcpy(supervisor.address.sun_path, name, length);
    if (*name == '@') /* an abstract name */
        supervisor.address.sun_path[0] = '\0';
    supervisor.address_bytes = (socklen_t)(offsetof(struct sockaddr_un, sun_path) + length);
    supervisor.interval_ns = period_us ? (int64_t)strtoll(period_us, NULL, 10) / 4 * 1000 : 0;
    supervisor.fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    say("READY=1");
}

void notify_alive(void)
{
    if (supervisor.interval_ns <= 0 || clock_now_ns() < supervisor.next_ns)
        return;
    supervisor.next_ns = clock_now_ns() + supervisor.interval_ns;
    say("WATCHDOG=1");
}
