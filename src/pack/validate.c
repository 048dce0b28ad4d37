#include "pack/validate.h"

#include "pack/space.h"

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
        !space_claim(space, at + sprite->runs_offset, run_count * sizeof(struct sprite_run), 2))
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
           space_claim(space, at + sprite->pixels_offset, stored * sizeof(pixel), 2) &&
           (!sprite->stencil_offset ||
            space_claim(space, at + sprite->stencil_offset,
                        sizeof(pixel) * SPRITE_STENCIL_WIDTH * sprite->height, 2));
}

bool validate_sheet(const struct sheet *sheet, size_t size)
{
    struct space space = {0, size};
    if (!space_claim(&space, 0, sizeof *sheet, 1) || !sheet->frame_count ||
        !space_claim(&space, sizeof *sheet, (uint64_t)sheet->frame_count * sizeof(struct sprite),
                     1))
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
