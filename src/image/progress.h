/* How a long operation tells its caller how far it has come. NULL means that nobody asks. */
#ifndef IMAGE_PROGRESS_H
#define IMAGE_PROGRESS_H

#include <stdint.h>

struct progress {
    void (*report)(void *context, int64_t done, int64_t total);
    void *context;
};

/* Cheap enough to call for every row. */
static inline void progress_report(const struct progress *progress, int64_t done, int64_t total)
{
    if (progress)
        progress->report(progress->context, done, total);
}

/* Part `index`, from 0, of a job that has `count` equal parts. */
struct progress_part {
    const struct progress *whole;
    int index, count;
};

static inline void progress_report_part(struct progress_part part, int64_t done, int64_t total)
{
    progress_report(part.whole, part.index * total + done, part.count * total);
}

#endif
