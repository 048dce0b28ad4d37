#include "render/tilemap_row.h"

#include <string.h>

#include "render/kernels.h"

/* Whether a cell is empty cannot be foreseen, and a processor loses more on a wrong guess than
 * on half a tile. So the cells that are in use become bits, which takes no branch. */
static uint32_t cells_in_use(const struct tile_row *row)
{
    uint32_t bits = 0;
    for (int i = row->count - 1; i >= 0; i--)
        bits = 2 * bits + (row->cells[i] != 0);
    return bits;
}

/* An opaque tile that exactly fills a cell of the usual size. */
static bool is_square(const struct sprite *tile)
{
    static const struct sprite square = {.width = KERNEL_TILE, .height = KERNEL_TILE};
    return tile->is_block && !memcmp(tile, &square, offsetof(struct sprite, ticks));
}

/* Open water is one flat tile over and over. Returns how many it drew, from cell `first`. */
static int fill_flat_tiles(const struct canvas *canvas, const struct tile_row *row, int first,
                           const struct sprite *tile)
{
    int count = 1;
    while (first + count < row->count && row->cells[first + count] == row->cells[first])
        count++;
    canvas_fill(canvas,
                (struct rect){row->at.x + first * row->step + tile->left, row->at.y + tile->top,
                              count * row->step, tile->height},
                *sprite_pixels(tile));
    return count;
}

/* The pixel rows of the square tiles that are on the canvas. */
struct band {
    pixel *to; /* for the first cell; NULL if the tiles need more clipping than this */
    int hidden, height;
};

static struct band band_of(const struct canvas *canvas, const struct tile_row *row)
{
    int hidden = max_int(0, -row->at.y);
    int height = min_int(KERNEL_TILE, canvas->height - row->at.y) - hidden;
    if (row->step != KERNEL_TILE || height <= 0 ||
        !canvas_has_room(canvas, row->at.x, row->count * KERNEL_TILE))
        return (struct band){0};
    return (struct band){canvas_at(canvas, row->at.x, row->at.y + hidden), hidden, height};
}

static const pixel *band_pixels(const struct band *band, const struct sprite *square)
{
    return sprite_pixels(square) + (ptrdiff_t)band->hidden * KERNEL_TILE;
}

/* Draws the square tile in cell `first`, and the next two if they are squares as well. Bit 0 of
 * `in_use` is for that cell. Returns how many it drew. */
static int copy_squares(const struct canvas *canvas, const struct band *band,
                        const struct tile_row *row, int first, const struct sprite *tile,
                        uint32_t in_use)
{
    pixel *to = band->to + (ptrdiff_t)first * KERNEL_TILE;
    if ((in_use & 7) == 7) {
        const struct sprite *second = tile_row_sprite(row, row->cells[first + 1]);
        const struct sprite *third = tile_row_sprite(row, row->cells[first + 2]);
        if (is_square(second) && is_square(third)) {
            kernels->copy_three_tiles(to, canvas->stride, band_pixels(band, tile),
                                      band_pixels(band, second), band_pixels(band, third),
                                      band->height);
            return 3;
        }
    }
    kernels->copy_tile(to, canvas->stride, band_pixels(band, tile), band->height);
    return 1;
}

void tile_row_draw(const struct canvas *canvas, const struct tile_row *row)
{
    const struct band band = band_of(canvas, row);
    for (uint32_t left = cells_in_use(row); left;) {
        int i = __builtin_ctz(left), x = row->at.x + i * row->step, drawn = 1;
        const struct sprite *tile = tile_row_sprite(row, row->cells[i]);
        if (row->transparency)
            sprite_draw_styled(canvas, tile, x, row->at.y,
                               (struct sprite_style){.transparency = row->transparency});
        else if (tile->is_flat && tile->is_block && tile->width == row->step && tile->height)
            drawn = fill_flat_tiles(canvas, row, i, tile);
        else if (band.to && is_square(tile))
            drawn = copy_squares(canvas, &band, row, i, tile, left >> i);
        else
            sprite_draw(canvas, tile, x, row->at.y);
        left &= ~1U << (i + drawn - 1);
    }
}
