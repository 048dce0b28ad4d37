/* Times the renderer against its peers and prints a table: all rows, or those that are named. */
#include <stdio.h>
#include <string.h>

#include "bench/race.h"

enum { SMALL_WIDTH = 480, SMALL_HEIGHT = 270 };

static const struct row {
    const char *name;
    enum task task;
    struct recipe recipe;
    const char *theatre; /* instead of the recipe */
} rows[] = {
    {"frame", .recipe = {.layers = 3, .solid_actors = 60, .translucent_actors = 10}},
    {"parallax", .recipe = {.layers = 3}},
    {"tiles", .recipe = {.layers = 1}},
    {"sprites", .recipe = {.solid_actors = 500}},
    {"alpha", .recipe = {.translucent_actors = 100}},
    {"dissolve", .recipe = {.dissolve = true}},
    {"rotate", .task = TASK_ROTATE},
    {"present", .task = TASK_PRESENT},
    {"game-sea", .theatre = "sea"},
    {"game-air", .theatre = "air"},
    {"game-land", .theatre = "land"},
};

/* Laid out as in the game: a guarded canvas, and frames without padding. */
static struct bench_memory make_memory(void)
{
    enum { SCENE_PIXELS = SCENE_WIDTH * SCENE_HEIGHT, SMALL_PIXELS = SMALL_WIDTH * SMALL_HEIGHT };
    static _Alignas(64) pixel canvas[CANVAS_GUARDED_PIXELS(SCENE_WIDTH, SCENE_HEIGHT)],
        frame[SCENE_PIXELS], turned[SCENE_PIXELS], small[SMALL_PIXELS];
    static _Alignas(64) uint32_t screen[SMALL_PIXELS * PRESENT_SCALE * PRESENT_SCALE];
    struct bench_memory memory = {
        .canvas = canvas_guarded(canvas, SCENE_WIDTH, SCENE_HEIGHT),
        .frame = {frame, SCENE_WIDTH, SCENE_HEIGHT, SCENE_WIDTH, 0},
        .turned = {turned, SCENE_HEIGHT, SCENE_WIDTH, SCENE_HEIGHT, 0},
        .small = {small, SMALL_WIDTH, SMALL_HEIGHT, SMALL_WIDTH, 0},
        .screen = screen,
    };
    scene_noise(&memory.frame, 4);
    scene_noise(&memory.small, 5);
    return memory;
}

static bool run_row(const struct row *row, const struct bench_memory *memory,
                    struct failure *failure)
{
    struct race race = {.name = row->name, .task = row->task, .memory = memory};
    if (!row->theatre && row->task == TASK_DRAW)
        scene_from_recipe(race.frames, &memory->canvas, row->recipe);
    if (row->theatre && !scene_from_game(race.frames, &memory->canvas, row->theatre, failure))
        return false;
    return race_run(&race, failure);
}

static bool run_named(const char *name, const struct bench_memory *memory, struct failure *failure)
{
    for (int i = 0; i < COUNT_OF(rows); i++)
        if (!strcmp(rows[i].name, name))
            return run_row(&rows[i], memory, failure);
    return FAIL(failure, "there is no row '%s'; tools/bench/README.md lists them", name);
}

int main(int argc, char **argv)
{
    struct bench_memory memory = make_memory();
    struct failure failure;
    bool good = true;
    for (int id = 0; good && id < PEER_COUNT; id++)
        good = peers[id]->open(&memory) || FAIL(&failure, "%s did not start", peers[id]->name);
    if (good)
        race_print_heading();
    for (int i = 0; good && i < (argc > 1 ? argc - 1 : COUNT_OF(rows)); i++)
        good = run_named(argc > 1 ? argv[i + 1] : rows[i].name, &memory, &failure);
    if (!good)
        fprintf(stderr, "bench: %s\n", failure.text);
    return !good;
}
