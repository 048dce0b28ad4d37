/* Pixels of any format, seen one RGBA row at a time. A filter keeps only the rows under its
 * window, so it works in place: on a picture in the tool, or on the RGB565 canvas in the game,
 * with no spare frame.
 *
 * Rows are read once each, from the top, and written once each, from the top. A row is always
 * read before it is written. */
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

#endif
