/* Keeps the game running on a card, as systemd does elsewhere: keeper PROGRAM [ARGUMENT]...
 *
 * It starts the game again when it ends, and kills it when its signs of life stop. The hardware
 * watchdog, if $KEEPER_WATCHDOG names it, is fed only while starting again still helps. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/clock.h"

#define SOCKET_NAME "@skerry-keeper"
#define SILENCE_US "8000000"
#define SILENCE_NS (8 * NS_PER_SECOND)
#define HOPELESS_NS (60 * NS_PER_SECOND)

enum { TURN_MS = 500 };

static int listen_for_life(void)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX, .sun_path = SOCKET_NAME};
    address.sun_path[0] = '\0';
    int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (bind(fd, (struct sockaddr *)&address,
             offsetof(struct sockaddr_un, sun_path) + strlen(SOCKET_NAME)))
        return -1;
    setenv("NOTIFY_SOCKET", SOCKET_NAME, 1);
    setenv("WATCHDOG_USEC", SILENCE_US, 1);
    return fd;
}

static pid_t start(char **command)
{
    pid_t child = fork();
    if (child)
        return child;
    execvp(command[0], command);
    perror(command[0]);
    _exit(127);
}

/* True, with a report of anything untoward, once the child has ended. */
static bool has_ended(pid_t child)
{
    int status = 0;
    if (child > 0 && !waitpid(child, &status, WNOHANG))
        return false;
    if (WIFSIGNALED(status))
        fprintf(stderr, "keeper: the game died of signal %d\n", WTERMSIG(status));
    else if (status)
        fprintf(stderr, "keeper: the game ended with status %d\n", WEXITSTATUS(status));
    return true;
}

int main(int argc, char **argv)
{
    const char *watchdog_path = getenv("KEEPER_WATCHDOG");
    struct pollfd life = {listen_for_life(), POLLIN, 0};
    if (argc < 2 || life.fd < 0) {
        fputs("keeper: it needs a program to run, and only one keeper can run at a time\n", stderr);
        return 2;
    }
    int watchdog = watchdog_path ? open(watchdog_path, O_WRONLY | O_CLOEXEC) : -1;
    pid_t child = start(argv + 1);
    int64_t heard_ns = clock_now_ns(), started_ns = heard_ns, healthy_ns = heard_ns;
    for (bool killed = false;;) {
        char message[64];
        poll(&life, 1, TURN_MS);
        int64_t now_ns = clock_now_ns();
        while (recv(life.fd, message, sizeof message, 0) > 0)
            if (*message == 'W') /* WATCHDOG=1, which comes only from a loop that is turning */
                heard_ns = now_ns;
        if (heard_ns - started_ns > SILENCE_NS) /* a game that dies as it starts is no better */
            healthy_ns = heard_ns;
        if (watchdog >= 0 && now_ns - healthy_ns < HOPELESS_NS && write(watchdog, "", 1) < 0)
            perror("keeper: the watchdog");

        if (now_ns - started_ns > NS_PER_SECOND && has_ended(child)) {
            child = start(argv + 1);
            started_ns = now_ns;
            killed = false;
        } else if (!killed && child > 0 && now_ns - heard_ns > SILENCE_NS &&
                   now_ns - started_ns > SILENCE_NS) {
            fputs("keeper: the game hung\n", stderr);
            killed = !kill(child, SIGKILL);
        }
    }
}
