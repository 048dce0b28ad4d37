/* Everyone is held against the plain formula. Our pixels must equal it. A peer's may be one level
 * away where they are blended; since such errors would add up, it is checked after every blit. */
#include <string.h>

#include "bench/race.h"

static pixel expected_pixels[SCENE_WIDTH * SCENE_HEIGHT];
static const struct canvas expected = {expected_pixels, SCENE_WIDTH, SCENE_HEIGHT, SCENE_WIDTH, 0};

static int levels_apart(pixel a, pixel b)
{
    return max_int(max_int(abs_int((a >> 11) - (b >> 11)), abs_int((a & 31) - (b & 31))),
                   abs_int((a >> 5 & 63) - (b >> 5 & 63)));
}

static bool is_as_expected(const struct canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++)
        if (memcmp(canvas_at(canvas, 0, y), canvas_at(&expected, 0, y),
                   canvas->width * sizeof(pixel)) != 0)
            return false;
    return true;
}

/* Puts the permitted errors right. */
static void forgive_rounding(const struct canvas *canvas, const struct blit *blit)
{
    for (int y = 0; y < blit->shown.height; y++) {
        pixel *drawn = canvas_at(canvas, blit->shown.x, blit->shown.y + y);
        const pixel *right = canvas_at(&expected, blit->shown.x, blit->shown.y + y);
        const uint8_t *opacities =
            &blit->stamp->opacities[(blit->first.y + y) * blit->stamp->width + blit->first.x];
        for (int x = 0; x < blit->shown.width; x++)
            if (opacities[x] % OPAQUE && levels_apart(drawn[x], right[x]) <= 1)
                drawn[x] = right[x];
    }
}

static bool check_frame(const struct race *race, const struct peer *peer, int number)
{
    const struct canvas *canvas = &race->memory->canvas;
    const struct script *script = &race->frames[number];
    const struct blit *blits = (const void *)script->blits.bytes;
    scene_noise(canvas, 1);
    scene_noise(&expected, 1);
    if (!peer)
        script_replay(script);
    for (size_t i = 0; i < script_blit_count(script); i++) {
        blit_draw(&expected, &blits[i]);
        if (peer) {
            peer->draw(&blits[i], 1);
            forgive_rounding(canvas, &blits[i]);
        }
    }
    return is_as_expected(canvas);
}

static bool check_rotate(const struct race *race, const struct peer *peer)
{
    const struct canvas *frame = &race->memory->frame, *turned = &race->memory->turned;
    scene_noise(turned, 3);
    race_step(race, peer, 0);
    for (int y = 0; y < turned->height; y++)
        for (int x = 0; x < turned->width; x++)
            if (*canvas_at(turned, x, y) != *canvas_at(frame, y, frame->height - 1 - x))
                return false;
    return true;
}

/* The libraries differ in how they make up the bits that RGB565 lacks, so those are left out. */
static bool check_present(const struct race *race, const struct peer *peer)
{
    const struct canvas *small = &race->memory->small;
    int width = PRESENT_SCALE * small->width, height = PRESENT_SCALE * small->height;
    const uint32_t *dot = memset(race->memory->screen, 0, sizeof *dot * width * height);
    race_step(race, peer, 0);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++, dot++)
            if (RGB(*dot) != *canvas_at(small, x / PRESENT_SCALE, y / PRESENT_SCALE))
                return false;
    return true;
}

bool race_check(const struct race *race, const struct peer *peer)
{
    if (race->task != TASK_DRAW)
        return (race->task == TASK_ROTATE ? check_rotate : check_present)(race, peer);
    for (int i = 0; i < SCENE_FRAMES; i++)
        if (!check_frame(race, peer, i))
            return false;
    return true;
}
