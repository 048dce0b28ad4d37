#include "bench/script.h"

static void make_call(const struct call *call)
{
    const struct canvas *canvas = call->canvas;
    switch (call->kind) {
    case CALL_SPRITE:
        sprite_draw(canvas, call->sprite, call->at.x, call->at.y);
        break;
    case CALL_STYLED:
        sprite_draw_styled(canvas, call->sprite, call->at.x, call->at.y, call->style);
        break;
    case CALL_TINT:
        canvas_tint(canvas, call->area, call->colour, call->number);
        break;
    case CALL_PICTURE:
        canvas_blend(canvas, call->area.x, call->area.y, call->source, call->number);
        break;
    case CALL_STRETCH:
        canvas_stretch(canvas, call->area, call->source);
        break;
    case CALL_MAP:
        tilemap_draw(canvas, call->map, call->camera, call->number);
        break;
    case CALL_LAYER:
        tilemap_draw_layer(canvas, call->map, call->number, call->camera);
        break;
    }
}

void script_replay(const struct script *script)
{
    const struct call *calls = (const void *)script->calls.bytes;
    for (size_t i = 0; i < script->calls.size / sizeof *calls; i++)
        make_call(&calls[i]);
}
