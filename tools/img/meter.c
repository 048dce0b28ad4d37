#include "img/meter.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "core/numbers.h"

enum { QUIET_MS = 250, REDRAW_MS = 100, LABEL_COLUMNS = 10, BAR_COLUMNS = 20, LINE_COLUMNS = 38 };

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

static void report(void *context, int64_t done, int64_t total)
{
    struct meter *meter = context;
    int64_t now = now_ms();
    if (now < meter->next_ms || total <= 0)
        return;
    int percent = clamp_int((int)(100 * done / total), 0, 100);
    fprintf(stderr, "\r%-*s [%-*.*s] %3d%%", LABEL_COLUMNS, meter->label, BAR_COLUMNS,
            percent * BAR_COLUMNS / 100, "####################", percent);
    meter->next_ms = now + REDRAW_MS;
    meter->drawn = true;
}

const struct progress *meter_start(struct meter *meter)
{
    *meter = (struct meter){{report, meter}, "", now_ms() + QUIET_MS, false};
    return isatty(STDERR_FILENO) ? &meter->progress : NULL;
}

void meter_clear(struct meter *meter)
{
    if (meter->drawn)
        fprintf(stderr, "\r%*s\r", LINE_COLUMNS, "");
    meter->drawn = false;
}
