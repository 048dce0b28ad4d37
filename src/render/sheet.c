#include "render/sheet.h"

uint32_t sheet_cycle_ticks(const struct sheet *sheet, uint32_t first)
{
    const struct sprite *frame = sheet_frame(sheet, first);
    uint32_t total = frame->ticks;
    for (int i = 1; i < frame->cycle_frames; i++)
        total += frame[i].ticks;
    return total;
}

const struct sprite *sheet_animate(const struct sheet *sheet, uint32_t first, uint32_t ticks)
{
    const struct sprite *frame = sheet_frame(sheet, first);
    for (ticks %= sheet_cycle_ticks(sheet, first); ticks >= frame->ticks; frame++)
        ticks -= frame->ticks;
    return frame;
}
