#include "platform/clock.h"

#include <poll.h>
#include <stddef.h>
#include <time.h>

#include "core/input.h"

int64_t clock_now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

void clock_sleep_until(int64_t deadline_ns, int wake_fd)
{
    int64_t left_ns = deadline_ns - clock_now_ns();
    if (left_ns <= 0)
        return;
    struct timespec left = {(time_t)(left_ns / NS_PER_SECOND), (long)(left_ns % NS_PER_SECOND)};
    struct pollfd wake = {wake_fd, POLLIN, 0};
    ppoll(&wake, 1, &left, NULL);
}

/* Counting from the start of each second keeps rounding from building up. */
int64_t pacer_next_ns(const struct pacer *pacer)
{
    return pacer->second_ns + pacer->tick * NS_PER_SECOND / TICKS_PER_SECOND;
}

int pacer_take_due(struct pacer *pacer, int64_t now_ns)
{
    if (now_ns - pacer_next_ns(pacer) > PACER_MAX_CATCH_UP_TICKS * NS_PER_SECOND / TICKS_PER_SECOND)
        *pacer = (struct pacer){now_ns, 0};
    int due = 0;
    for (; pacer_next_ns(pacer) <= now_ns; due++)
        if (++pacer->tick == TICKS_PER_SECOND)
            *pacer = (struct pacer){pacer->second_ns + NS_PER_SECOND, 0};
    return due;
}
