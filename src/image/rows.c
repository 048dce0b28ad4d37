#include "image/rows.h"

#include <string.h>

#include "image/vectorised.h"

static void read_row(void *context, int y, struct rgba *row)
{
    const struct picture *picture = context;
    memcpy(row, picture_at(picture, 0, y), picture->width * sizeof *row);
}

static void write_row(void *context, int y, const struct rgba *row)
{
    const struct picture *picture = context;
    memcpy(picture_at(picture, 0, y), row, picture->width * sizeof *row);
}

struct rows rows_of_picture(struct picture *picture, const struct progress *progress)
{
    return (struct rows){picture->width, picture->height, read_row, write_row, picture, progress};
}

/* A pixel at a time as one word, in which alpha is the top byte. */
VECTORISED void rows_copy_alpha(struct rgba *restrict to, const struct rgba *restrict from,
                                int count)
{
    for (int x = 0; x < count; x++) {
        uint32_t colour, alpha;
        memcpy(&colour, to + x, sizeof colour);
        memcpy(&alpha, from + x, sizeof alpha);
        colour = (colour & 0x00ffffff) | (alpha & 0xff000000);
        memcpy(to + x, &colour, sizeof colour);
    }
}

void rows_finish(const struct rows *rows, int y, struct rgba *result, const struct rgba *original)
{
    rows_copy_alpha(result, original, rows->width);
    rows->write(rows->context, y, result);
    progress_report(rows->progress, y + 1, rows->height);
}

VECTORISED void rows_round(uint8_t *restrict result, const float *sums, int count)
{
    for (int i = 0; i < count; i++)
        result[i] = level_round(sums[i]);
}
