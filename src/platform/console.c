#include "platform/console.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/major.h>
#include <linux/tiocl.h>
#include <linux/vt.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

#include "platform/clock.h"
#include "platform/nodes.h"
#include "platform/signals.h"

static atomic_int console_fd = -1;

/* Opens a terminal and gives its console number; -1 if it is not a virtual console. */
static int open_console(const char *name, int *number)
{
    char path[NODE_PATH_BYTES];
    unsigned device = 0;
    snprintf(path, sizeof path, "%s/%s", nodes_root, name);
    int fd = open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC);
    if (fd < 0)
        return -1;
    if (ioctl(fd, TIOCGDEV, &device) || major(device) != TTY_MAJOR ||
        minor(device) > MAX_NR_CONSOLES) {
        close(fd);
        errno = ENOENT;
        return -1;
    }
    *number = (int)minor(device);
    return fd;
}

/* VT_WAITACTIVE would wait for ever if the console in front never let go. */
static void bring_to_front(int fd, int number)
{
    struct vt_stat state;
    for (int tries = 0; tries < 100; tries++) {
        if (ioctl(fd, VT_GETSTATE, &state) || state.v_active == number ||
            ioctl(fd, VT_ACTIVATE, number))
            return;
        clock_sleep_until(clock_now_ns() + 10 * NS_PER_MS, -1);
    }
}

bool console_take(struct failure *failure)
{
    if (console_fd >= 0)
        return true;
    int number = 0, fd = open_console("tty", &number);
    if (fd < 0)
        fd = open_console("tty0", &number);
    if (fd < 0 && (errno == ENOENT || errno == ENXIO || errno == ENODEV))
        return true;

    /* Graphics mode with automatic switching would block every switch, even after our death.
     * With VT_PROCESS the kernel notices that we are gone and resets the console. */
    struct vt_mode mode = {
        .mode = VT_PROCESS, .relsig = SIGNAL_CONSOLE_RELEASE, .acqsig = SIGNAL_CONSOLE_ACQUIRE};
    char unblank = TIOCL_UNBLANKSCREEN;
    if (fd >= 0) {
        signal(SIGTSTP, SIG_IGN); /* a stopped game could not answer a switch */
        signal(SIGTTOU, SIG_IGN);
        bring_to_front(fd, number);
        ioctl(fd, TIOCLINUX, &unblank);
        console_fd = fd;
        if (!ioctl(fd, VT_SETMODE, &mode) && !ioctl(fd, KDSETMODE, KD_GRAPHICS))
            return true;
    }
    failure_set(failure,
                "cannot take over the console (%s), so its text may show through; to "
                "prevent that, start the game from the console or as root",
                strerror(errno));
    console_give_back();
    return false;
}

void console_give_back(void)
{
    int fd = atomic_exchange(&console_fd, -1);
    if (fd < 0)
        return;
    struct vt_mode mode = {.mode = VT_AUTO};
    ioctl(fd, KDSETMODE, KD_TEXT);
    ioctl(fd, VT_SETMODE, &mode);
    tcflush(fd, TCIFLUSH);
    close(fd);
}

void console_allow_switch(bool allowed)
{
    ioctl(console_fd, VT_RELDISP, allowed ? 1 : 0);
}

void console_confirm_return(void)
{
    ioctl(console_fd, VT_RELDISP, VT_ACKACQ);
}

void console_switch_to(int number)
{
    ioctl(console_fd, VT_ACTIVATE, number);
}
