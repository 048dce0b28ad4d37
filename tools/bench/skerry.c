/* The scenes through the game's own sheet compiler and renderer. */
#include "bench/scenes.h"
#include "pack/sheet_builder.h"
#include "pack/validate.h"

static struct canvas canvas;
static struct buffer actors, map;

static void append_sheet(struct buffer *out, const struct picture *picture)
{
    struct sheet_builder builder = {0};
    for (int y = 0; y < picture->height; y += picture->width)
        sheet_builder_add(&builder,
                          (struct frame_source){.picture = picture,
                                                .is_tile = picture->width == TILE_SIDE,
                                                .area = {0, y, picture->width, picture->width}});
    sheet_builder_finish(&builder, out);
}

static bool prepare(const struct scene_art *art, const struct canvas *target,
                    struct failure *failure)
{
    canvas = *target;
    append_sheet(&actors, &art->actors);

    uint32_t cells_at = sizeof(struct tilemap) + MAP_LAYERS * sizeof(struct tile_layer);
    struct tilemap header = {MAP_SIDE,  MAP_SIDE,   TILE_SIDE,
                             TILE_SIDE, MAP_LAYERS, cells_at + sizeof art->cells};
    buffer_append(&map, &header, sizeof header);
    for (int i = 0; i < MAP_LAYERS; i++) {
        struct tile_layer layer = {.parallax_x = FIXED_ONE * (i + 1) / 4,
                                   .parallax_y = FIXED_ONE * (i + 1) / 4,
                                   .opacity = OPAQUE,
                                   .row_count = MAP_SIDE,
                                   .cells_offset = cells_at + i * (uint32_t)sizeof art->cells[0]};
        buffer_append(&map, &layer, sizeof layer);
    }
    buffer_append(&map, art->cells, sizeof art->cells);
    append_sheet(&map, &art->tiles);
    return validate_map((void *)map.bytes, map.size) || FAIL(failure, "the map is not valid");
}

static void draw(const struct bench_scene *scene, const struct scene_step *step)
{
    struct tilemap *tiles = (void *)map.bytes;
    struct camera camera = {fixed_from_int(step->camera.x), fixed_from_int(step->camera.y), 0};
    tiles->layer_count = scene->layers;
    tilemap_draw(&canvas, tiles, camera, false);
    for (int i = 0; i < scene->solid_actors + scene->translucent_actors; i++) {
        const struct actor *actor = &step->actors[i];
        struct sprite_style style = {.transparency =
                                         actor->translucent ? OPAQUE - SCENE_ALPHA / 8 : 0};
        sprite_draw_styled(&canvas, sheet_frame((void *)actors.bytes, actor->kind), actor->at.x,
                           actor->at.y, style);
    }
}

const struct contender contender_skerry = {"skerry", prepare, draw};
