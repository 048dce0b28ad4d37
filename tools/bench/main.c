/* Times the renderer against a peer and prints a table.
 *
 * The two take turns in one process, so they meet the same machine. A ratio is the median over
 * all rounds of the peer's processor time divided by ours. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/scenes.h"
#include "render/kernels.h"

enum { ROUNDS = 101, PIXELS = CANVAS_GUARDED_PIXELS(SCENE_WIDTH, SCENE_HEIGHT) };

static const struct bench_scene scenes[] = {
    {"frame", MAP_LAYERS, 60, 10},  {"sprites", 0, 500, 0}, {"tiles", 1, 0, 0},
    {"parallax", MAP_LAYERS, 0, 0}, {"alpha", 0, 0, 100},
};

static _Alignas(64) pixel our_pixels[PIXELS], peer_pixels[PIXELS];
static struct canvas our_canvas, peer_canvas;
static struct scene_step steps[SCENE_STEPS];

static double time_frame_us(const struct contender *contender, const struct bench_scene *scene)
{
    struct timespec start, end;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    for (int i = 0; i < SCENE_STEPS; i++)
        contender->draw(scene, &steps[i]);
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
    return ((double)(end.tv_sec - start.tv_sec) * 1e6 +
            (double)(end.tv_nsec - start.tv_nsec) / 1e3) /
           SCENE_STEPS;
}

static bool pixels_agree(const struct contender *peer, const struct bench_scene *scene)
{
    for (int i = 0; i < SCENE_STEPS; i++) {
        memset(our_pixels, 0x5a, sizeof our_pixels);
        memset(peer_pixels, 0x5a, sizeof peer_pixels);
        contender_skerry.draw(scene, &steps[i]);
        peer->draw(scene, &steps[i]);
        for (int y = 0; y < SCENE_HEIGHT; y++)
            if (memcmp(canvas_at(&our_canvas, 0, y), canvas_at(&peer_canvas, 0, y),
                       SCENE_WIDTH * sizeof(pixel)) != 0)
                return false;
    }
    return true;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double values[ROUNDS])
{
    qsort(values, ROUNDS, sizeof values[0], by_size);
    return values[ROUNDS / 2];
}

static bool race(const struct contender *peer, const struct bench_scene *scene)
{
    /* The row is for the fastest kernels; the next two are SSE2 or NEON, and plain C. */
    enum { BEST, NARROW, PLAIN, PATHS };
    double ratios[PATHS][ROUNDS], our_us[ROUNDS], peer_us[ROUNDS];
    kernels_choose();
    const struct kernels *paths[PATHS] = {
        kernels, kernels_available(1) ? kernels_available(1) : kernels, &kernels_plain};
    for (int i = 0; i < SCENE_STEPS; i++)
        scene_make_step(&steps[i], scene, i);
    for (int path = 0; path < PATHS; path++) {
        kernels = paths[path];
        if (!pixels_agree(peer, scene)) {
            fprintf(stderr, "bench: %s: %s and our %s kernels drew different pixels\n", scene->name,
                    peer->name, kernels->name);
            return false;
        }
    }
    for (int round = 0; round < ROUNDS; round++) {
        peer_us[round] = time_frame_us(peer, scene);
        for (int path = PLAIN; path >= BEST; path--) {
            kernels = paths[path];
            our_us[round] = time_frame_us(&contender_skerry, scene);
            ratios[path][round] = peer_us[round] / our_us[round];
        }
    }
    printf("%s\t%s\t%.2f\t%s\t%.1f\t%.1f\t%.2f\t%.2f\n", scene->name, peer->name,
           median(ratios[BEST]), kernels->name, median(our_us), median(peer_us),
           median(ratios[NARROW]), median(ratios[PLAIN]));
    return true;
}

int main(void)
{
    static struct scene_art art;
    struct failure failure;
    our_canvas = canvas_guarded(our_pixels, SCENE_WIDTH, SCENE_HEIGHT); /* as in the game */
    peer_canvas = canvas_guarded(peer_pixels, SCENE_WIDTH, SCENE_HEIGHT);
    scene_make_art(&art);
    if (!contender_skerry.prepare(&art, &our_canvas, &failure) ||
        !contender_sdl.prepare(&art, &peer_canvas, &failure)) {
        fprintf(stderr, "bench: %s\n", failure.text);
        return 1;
    }
    puts("scene\tpeer\tratio\tkernels\tour_us\tpeer_us\tratio_128_bit\tratio_plain_c");
    for (int i = 0; i < COUNT_OF(scenes); i++)
        if (!race(&contender_sdl, &scenes[i]))
            return 1;
    return 0;
}
