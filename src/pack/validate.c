#include "pack/validate.h"

/* The bytes of an entry that no part has yet claimed. */
struct space {
    uint64_t free_from, size;
};

static bool claim(struct space *space, uint64_t offset, uint64_t bytes, unsigned alignment)
{
    if (offset < space->free_from || offset % alignment || offset + bytes > space->size)
        return false;
    space->free_from = offset + bytes;
    return true;
}

static bool run_fits(const struct sprite *sprite, struct sprite_run run, int group)
{
    return run.length >= 1 && run.length <= SPRITE_MAX_RUN &&
           (group == SPRITE_SOFT_GROUP || group == sprite_group_of(run.length)) &&
           run.y < sprite->height && run.x + run.length <= sprite->width;
}

/* `at` is where the sprite itself lies in the space. */
static bool validate_sprite(const struct sprite *sprite, uint64_t at, struct space *space)
{
    uint64_t run_count = 0, visible = 0, stored = 0;
    for (int group = 0; group < SPRITE_GROUPS; group++)
        run_count += sprite->run_count[group];
    if (sprite->width > SPRITE_MAX_SIDE || sprite->height > SPRITE_MAX_SIDE || !sprite->ticks ||
        !claim(space, at + sprite->runs_offset, run_count * sizeof(struct sprite_run), 2))
        return false;

    const struct sprite_run *run = sprite_runs(sprite);
    for (int group = 0; group < SPRITE_GROUPS; group++) {
        for (uint32_t i = 0; i < sprite->run_count[group]; i++, run++) {
            if (!run_fits(sprite, *run, group))
                return false;
            visible += run->length;
            stored += group == SPRITE_SOFT_GROUP ? 2 * run->length : run->length;
        }
    }
    uint64_t area = (uint64_t)sprite->width * sprite->height;
    return (sprite->is_block ? visible == area : visible <= area) &&
           claim(space, at + sprite->pixels_offset, stored * sizeof(pixel), 2) &&
           (!sprite->stencil_offset ||
            claim(space, at + sprite->stencil_offset,
                  sizeof(pixel) * SPRITE_STENCIL_WIDTH * sprite->height, 2));
}

bool validate_sheet(const struct sheet *sheet, size_t size)
{
    struct space space = {0, size};
    if (!claim(&space, 0, sizeof *sheet, 1) || !sheet->frame_count ||
        !claim(&space, sizeof *sheet, (uint64_t)sheet->frame_count * sizeof(struct sprite), 1))
        return false;
    for (uint32_t i = 0; i < sheet->frame_count; i++) {
        const struct sprite *frame = &sheet->frames[i];
        if (!frame->cycle_frames || frame->cycle_frames > SHEET_MAX_CYCLE_FRAMES ||
            frame->cycle_frames > sheet->frame_count - i ||
            !validate_sprite(frame, sizeof *sheet + (uint64_t)i * sizeof *frame, &space))
            return false;
    }
    return true;
}

static bool validate_layer(const struct tilemap *map, const struct tile_layer *layer,
                           struct space *space)
{
    uint64_t cell_count = (uint64_t)map->columns * layer->row_count;
    if (layer->opacity > OPAQUE || layer->first_row + layer->row_count > map->rows ||
        !claim(space, layer->cells_offset, cell_count * sizeof(uint16_t), 2))
        return false;
    const uint16_t *cells = tilemap_cells(map, layer);
    for (uint64_t i = 0; i < cell_count; i++)
        if (cells[i] > tilemap_sheet(map)->frame_count)
            return false;
    return true;
}

/* A tile larger than its cell would multiply the time that a frame takes. */
static bool tiles_fit_cells(const struct tilemap *map)
{
    const struct sheet *tiles = tilemap_sheet(map);
    for (uint32_t i = 0; i < tiles->frame_count; i++)
        if (tiles->frames[i].width > map->tile_width || tiles->frames[i].height > map->tile_height)
            return false;
    return true;
}

static bool within(uint32_t value, uint32_t most)
{
    return value >= 1 && value <= most;
}

bool validate_map(const struct tilemap *map, size_t size)
{
    if (size < sizeof *map || map->sheet_offset > size || map->sheet_offset % 4 ||
        !within(map->columns, TILEMAP_MAX_SIDE) || !within(map->rows, TILEMAP_MAX_SIDE) ||
        !within(map->tile_width, TILEMAP_MAX_TILE) || !within(map->tile_height, TILEMAP_MAX_TILE) ||
        map->layer_count > TILEMAP_MAX_LAYERS)
        return false;
    struct space space = {0, map->sheet_offset}; /* the sheet comes last */
    if (!claim(&space, 0, sizeof *map + map->layer_count * sizeof(struct tile_layer), 1) ||
        !validate_sheet(tilemap_sheet(map), size - map->sheet_offset) || !tiles_fit_cells(map))
        return false;
    for (uint32_t i = 0; i < map->layer_count; i++)
        if (!validate_layer(map, &map->layers[i], &space))
            return false;
    return true;
}
