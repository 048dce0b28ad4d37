/* Pixels of any format, seen one RGBA row at a time. A filter keeps only the rows under its
 * window, so it works in place: on a picture in the tool, or on the RGB565 canvas in the game,
 * with no spare frame.
 *
 * A pass writes each row once, from the top. It may read a row twice, but never after writing it.
 */
#ifndef IMAGE_ROWS_H
#define IMAGE_ROWS_H

#include "image/picture.h"
#include "image/progress.h"

struct rows {
    int width, height;
    void (*read)(void *context, int y, struct rgba *row);
    void (*write)(void *context, int y, const struct rgba *row);
    void *context;
    const struct progress *progress; /* may be NULL */
};

struct rows rows_of_picture(struct picture *picture, const struct progress *progress);

/* Writes the colours of `result` with the alpha of `original`, and reports the progress. */
void rows_finish(const struct rows *rows, int y, struct rgba *result, const struct rgba *original);

void rows_copy_alpha(struct rgba *restrict to, const struct rgba *restrict from, int count);

/* level_round() for `count` levels. */
void rows_round(uint8_t *restrict result, const float *sums, int count);

#endif
