/* Where results go. The path's ending gives the format, or a prefix does, as in "png:-".
 *
 * Frames go into one GIF, or into numbered files: a %d or %03d in the path stands for the number,
 * and without one, "out.png" gives out-000.png, out-001.png and so on. */
#ifndef IMG_OUTPUT_H
#define IMG_OUTPUT_H

#include "img/format_gif.h"

enum output_kind { OUTPUT_PICTURE, OUTPUT_ANIMATION, OUTPUT_TEXT };

struct output {
    const char *path;
    const char *ending; /* or the prefix; "" for a plain "-" */
    char prefix[8];
    const struct format *format; /* NULL for text */
    bool numbered;
    int quality, frames;
    FILE *file; /* an animation's or a text's, while it is open */
    struct gif_writer gif;
};

/* Takes OUT apart, and then checks that it can hold the result. Neither touches a file. */
void output_name(struct output *output, const char *word);
bool output_plan(struct output *output, enum output_kind kind, struct failure *failure);

/* The delay is 0 for a still picture. */
bool output_add(struct output *output, const struct picture *picture, int delay_ms,
                struct failure *failure);

/* The one file of a text or an animation, which the first call opens. */
FILE *output_stream(struct output *output, struct failure *failure);

/* Puts the files in place if `good`, and else removes them. Returns whether all is still good. */
bool output_finish(struct output *output, bool good, struct failure *failure);

#endif
