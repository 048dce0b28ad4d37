/* Writing a GIF frame by frame. Each frame has its own 256 colours, or 255 and clear, which is
 * what alpha below 128 becomes. */
#ifndef IMG_FORMAT_GIF_H
#define IMG_FORMAT_GIF_H

#include "img/format.h"

/* All zeroes before the first frame. */
struct gif_writer {
    struct GifFileType *gif;
};

/* A delay of 0 in the first frame makes a still picture; otherwise the frames play for ever. */
bool gif_add_frame(struct gif_writer *writer, FILE *file, const struct picture *frame, int delay_ms,
                   struct failure *failure);

/* Ends the file and frees the writer, also after a failure. */
void gif_finish(struct gif_writer *writer);

#endif
