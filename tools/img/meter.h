/* A progress bar on standard error, which appears once a run has taken a noticeable time. */
#ifndef IMG_METER_H
#define IMG_METER_H

#include <stdbool.h>

#include "image/progress.h"

struct meter {
    struct progress progress;
    const char *label;
    int64_t next_ms; /* when to draw again */
    bool drawn;
};

/* Returns NULL unless standard error is a terminal. */
const struct progress *meter_start(struct meter *meter);

/* Wipes the bar, before anything else is printed. */
void meter_clear(struct meter *meter);

#endif
