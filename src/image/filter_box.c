/* The box filter by running sums. A column's sum gains the row that enters the square and loses
 * the row that leaves it; the square's sum does the same with columns. So a pixel costs two
 * additions and two subtractions, whatever the radius. */
#include "image/filter.h"

#include <stdlib.h>
#include <string.h>

#include "image/vectorised.h"

typedef uint32_t pixel_sum[CHANNEL_COUNT];

VECTORISED static void add_row(uint32_t *restrict columns, const uint8_t *row, int times, int count)
{
    for (int i = 0; i < count; i++)
        columns[i] += row[i] * times;
}

VECTORISED static void slide_down(uint32_t *restrict columns, const uint8_t *entering,
                                  const uint8_t *leaving, int count)
{
    for (int i = 0; i < count; i++)
        columns[i] += entering[i] - leaving[i];
}

static void slide_along(pixel_sum *restrict squares, pixel_sum *restrict columns, int width,
                        int radius)
{
    int last = width - 1, inside = min_int(radius, last);
    pixel_sum sum;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) /* the repeated edges */
        sum[channel] = columns[0][channel] * radius + columns[last][channel] * (radius - inside);
    for (int x = 0; x <= inside; x++)
        for (int channel = 0; channel < CHANNEL_COUNT; channel++)
            sum[channel] += columns[x][channel];
    for (int x = 0; x < width; x++) {
        const uint32_t *entering = columns[min_int(x + radius + 1, last)];
        const uint32_t *leaving = columns[max_int(x - radius, 0)];
        for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
            squares[x][channel] = sum[channel];
            sum[channel] += entering[channel] - leaving[channel];
        }
    }
}

/* Multiplies by the reciprocal, which has enough bits to be exact for sums below 2^30. */
VECTORISED static void divide(uint8_t *restrict result, const uint32_t *sums, uint32_t area,
                              int count)
{
    int shift = 62 - __builtin_clz(area);
    uint32_t reciprocal = (uint32_t)(((1ULL << shift) + area - 1) / area);
    for (int i = 0; i < count; i++)
        result[i] = (uint8_t)((uint64_t)(sums[i] + area / 2) * reciprocal >> shift);
}

void filter_box_rows(const struct rows *rows, int radius, void *scratch)
{
    int width = rows->width, last = rows->height - 1, count = width * CHANNEL_COUNT;
    int side = 2 * radius + 1;
    pixel_sum *columns = scratch, *squares = columns + width;
    struct rgba *entering = (struct rgba *)(squares + width), *result = entering + width;
    struct rgba *kept = result + width; /* a ring of the last radius + 1 rows as they were */

    memset(columns, 0, width * sizeof *columns);
    for (int y = 0; y <= min_int(radius, last); y++) {
        int repeats = (y == 0 ? radius : 0) + (y == last ? radius - last : 0);
        rows->read(rows->context, y, entering);
        add_row((uint32_t *)columns, (uint8_t *)entering, 1 + repeats, count);
    }
    for (int y = 0; y <= last; y++) {
        struct rgba *original = kept + (size_t)(y % (radius + 1)) * width;
        struct rgba *leaving = kept + (size_t)(max_int(y - radius, 0) % (radius + 1)) * width;
        rows->read(rows->context, y, original);
        slide_along(squares, columns, width, radius);
        divide((uint8_t *)result, (uint32_t *)squares, side * side, count);
        if (y + radius < last)
            rows->read(rows->context, y + radius + 1, entering);
        slide_down((uint32_t *)columns, (uint8_t *)entering, (uint8_t *)leaving, count);
        rows_finish(rows, y, result, original);
    }
}

bool filter_box(struct picture *picture, int radius, const struct progress *progress,
                struct failure *failure)
{
    /* A picture lower than the radius never fills the ring. */
    size_t column_bytes = FILTER_BOX_BYTES(1, min_int(radius, picture->height));
    void *scratch = picture_scratch(picture->width, column_bytes, failure);
    if (!scratch)
        return false;
    struct rows rows = rows_of_picture(picture, progress);
    filter_box_rows(&rows, radius, scratch);
    free(scratch);
    return true;
}
