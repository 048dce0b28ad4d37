#include "lab/bench.h"

#include <string.h>

#include "image/effect_mix.h"
#include "image/geometry.h"
#include "render/fx_rows.h"

enum { CHEQUER = 8, BAND_ROWS = 24 };

bool bench_shrink(struct picture *picture, int width, int height, struct failure *failure)
{
    if (picture->width <= width && picture->height <= height)
        return true;
    int64_t across = picture->width, down = picture->height;
    if (across * height > down * width)
        height = max_int(1, (int)(down * width / across));
    else
        width = max_int(1, (int)(across * height / down));
    return geometry_resize(picture, width, height, RESIZE_AREA, NULL, failure);
}

bool bench_copy(struct lab *lab, struct picture *copy, const struct picture *from)
{
    picture_free(copy);
    return picture_copy(copy, from, &lab->failure);
}

bool bench_reset(struct lab *lab)
{
    return bench_copy(lab, &lab->result, &lab->source);
}

bool bench_keep(struct lab *lab)
{
    return lab->result.pixels || bench_reset(lab);
}

bool bench_work_band(struct lab *lab, int reach,
                     bool (*apply)(struct lab *lab, struct picture *band))
{
    const struct picture *source = &lab->source;
    int top = lab->worked, count = min_int(BAND_ROWS, source->height - top);
    int first = max_int(0, top - reach), end = min_int(source->height, top + count + reach);
    struct picture band = {0};
    bool fine =
        bench_copy(lab, &band,
                   &(struct picture){source->width, end - first, picture_at(source, 0, first)}) &&
        apply(lab, &band);
    if (fine)
        memcpy(picture_at(&lab->result, 0, top), picture_at(&band, 0, top - first),
               (size_t)count * band.width * sizeof(struct rgba));
    picture_free(&band);
    lab->worked += count;
    return fine && lab->worked < source->height;
}

const void *bench_find(struct lab *lab, const char *name, enum pack_type type)
{
    const void *entry = art_find(lab->art, name, type);
    if (!entry)
        failure_set(&lab->failure, "The assets lack '%s'.", name);
    return entry;
}

bool bench_unpack(struct lab *lab, struct picture *picture, const char *sheet)
{
    const struct sheet *found = bench_find(lab, sheet, PACK_SHEET);
    if (!found)
        return false;
    const struct sprite *sprite = sheet_frame(found, 0);
    picture_free(picture);
    if (!picture_create(picture, min_int(sprite->width, FX_MAX_WIDTH), sprite->height,
                        &lab->failure))
        return false;
    fx_unpack_sprite(picture, sprite, -sprite->left, -sprite->top);
    return true;
}

static struct canvas finish_world(const struct lab *lab)
{
    return lab->layout.small ? canvas_halve(&lab->world) : lab->world;
}

void bench_present(const struct lab *lab, const struct canvas *bench)
{
    struct canvas world = finish_world(lab);
    canvas_copy(bench, 0, 0, &world);
}

void bench_magnify(const struct lab *lab, const struct canvas *canvas, struct point middle,
                   int zoom)
{
    canvas_stretch(canvas,
                   (struct rect){canvas->width / 2 - middle.x * zoom,
                                 canvas->height / 2 - middle.y * zoom, lab->world.width * zoom,
                                 lab->world.height * zoom},
                   &lab->world);
}

static bool capture(struct lab *lab, struct picture *picture, int width, int height)
{
    struct canvas world = finish_world(lab);
    world = canvas_window(&world, (struct rect){(world.width - width) / 2,
                                                (world.height - height) / 2, width, height});
    picture_free(picture);
    if (!picture_create(picture, width, height, &lab->failure))
        return false;
    struct rows rows = fx_rows_of(&world);
    for (int y = 0; y < height; y++)
        rows.read(rows.context, y, picture_at(picture, 0, y));
    return true;
}

/* The visitor's picture, as large as fits, with a chequer showing where it is clear. */
static bool fit_picture(struct lab *lab)
{
    struct picture *source = &lab->source;
    struct rect bench = lab->layout.bench;
    if (!bench_copy(lab, source, &lab->picture->picture) ||
        !bench_shrink(source, bench.width, bench.height, &lab->failure))
        return false;
    int zoom = min_int(bench.width / source->width, bench.height / source->height);
    if (zoom > 1 && !geometry_resize(source, source->width * zoom, source->height * zoom,
                                     RESIZE_NEAREST, NULL, &lab->failure))
        return false;
    for (int y = 0; y < source->height; y++) {
        for (int x = 0; x < source->width; x++) {
            uint8_t gray = (x / CHEQUER + y / CHEQUER) % 2 ? 152 : 104;
            struct rgba *dot = picture_at(source, x, y);
            *dot = effect_tint((struct rgba){gray, gray, gray, 255}, *dot,
                               dot->alpha * EFFECT_WHOLE / 255);
        }
    }
    return true;
}

bool bench_open(struct lab *lab)
{
    struct rect bench = lab->layout.bench;
    int width = bench.width << lab->layout.small, height = bench.height << lab->layout.small;
    pixel *pixels = picture_scratch((size_t)width * height, sizeof(pixel), &lab->failure);
    lab->world = (struct canvas){pixels, width, height, width, 0};
    if (!pixels)
        return false;
    if (lab->picture)
        return fit_picture(lab);
    bench_seascape(lab, &lab->world, (struct seascape){0});
    sprite_draw(&lab->world, art_sprite(lab->art, ART_EXPLOSION, 0, 10), width * 13 / 16,
                height * 3 / 4);
    return capture(lab, &lab->source, bench.width, bench.height);
}

int bench_waterline(const struct canvas *canvas)
{
    return min_int(canvas->height * 2 / 5, 70);
}

struct camera bench_sea_camera(const struct canvas *canvas)
{
    enum { MAP_WIDTH = 640, MAP_WATERLINE_Y = 320 };
    return (struct camera){.x = fixed_from_int((MAP_WIDTH - canvas->width) / 2),
                           .y = fixed_from_int(MAP_WATERLINE_Y - bench_waterline(canvas))};
}

/* A boat that crosses the canvas again and again, starting `percent` of the way over. */
static void draw_boat(const struct lab *lab, const struct canvas *canvas, enum art_id id,
                      int percent, int y, int way, uint32_t ticks)
{
    enum { MARGIN = 30 };
    int x = floor_mod(canvas->width * percent / 100 + MARGIN + way * (int)(ticks / 3),
                      canvas->width + 2 * MARGIN);
    sprite_draw(canvas, art_sprite(lab->art, id, way < 0, ticks), x - MARGIN, y);
}

void bench_seascape(const struct lab *lab, const struct canvas *canvas, struct seascape scene)
{
    struct camera camera = bench_sea_camera(canvas);
    int surface = bench_waterline(canvas), depth = canvas->height - surface;
    camera.x += fixed_from_int(scene.scroll);
    camera.ticks = scene.water_ticks;
    canvas_fill(canvas, canvas_bounds(canvas), UI_DARK);
    tilemap_draw(canvas, lab->art->classic_map, camera, false);
    if (!scene.empty) {
        draw_boat(lab, canvas, ART_DESTROYER, 48, surface, 1, scene.boat_ticks);
        draw_boat(lab, canvas, ART_YELLOW_SUBMARINE, 30, surface + depth / 4, 1,
                  scene.boat_ticks * 2);
        draw_boat(lab, canvas, ART_GREEN_SUBMARINE, 56, surface + depth * 5 / 9, -1,
                  scene.boat_ticks);
    }
    tilemap_draw(canvas, lab->art->classic_map, camera, true);
}

bool bench_second_picture(struct lab *lab, struct picture *picture)
{
    /* The island, enlarged by a whole number until it covers the source. */
    if (!bench_unpack(lab, picture, "lab/island"))
        return false;
    int width = lab->source.width, height = lab->source.height;
    int zoom = max_int((width - 1) / picture->width, (height - 1) / picture->height) + 1;
    return geometry_resize(picture, picture->width * zoom, picture->height * zoom, RESIZE_NEAREST,
                           NULL, &lab->failure) &&
           geometry_crop(picture, (picture->width - width) / 2, (picture->height - height) / 2,
                         width, height, &lab->failure);
}
