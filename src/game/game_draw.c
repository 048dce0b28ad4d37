/* Puts a frame together: the world, then the HUD and menus, then the curtain. */
#include "game/classic/classic_show.h"
#include "game/game.h"
#include "game/hud.h"
#include "game/mission/mission_show.h"
#include "game/pages.h"
#include "game/ui.h"

/* A fade changes every pixel on every tick. A wipe changes each pixel once. */
static void draw_curtain(const struct scene *scene, int shut)
{
    struct rect area = canvas_bounds(scene->canvas);
    if (scene_is_calm(scene)) {
        area.height = area.height * shut / GAME_CURTAIN_TICKS;
        canvas_fill(scene->canvas, area, UI_DARK);
    } else if (shut) {
        canvas_tint(scene->canvas, area, UI_DARK, OPAQUE * shut / GAME_CURTAIN_TICKS);
    }
}

struct canvas game_draw(const struct game *game, const struct canvas *canvas)
{
    const struct game_state *state = &game->state;
    const struct theatre *theatre = state->in_stage ? game->stage.theatre : NULL;
    const struct mission *mission = theatre && theatre->rules ? &state->play.mission : NULL;
    struct scene scene = {.canvas = canvas,
                          .art = game->art,
                          .view = state->setup.view,
                          .input_flags = game->input_flags,
                          .backdrop_ticks = game->backdrop_ticks,
                          .stage = theatre ? &game->stage : NULL};
    if (mission)
        scene.camera = (struct point){mission_view(mission).x, mission_view(mission).y};
    if (!scene_is_calm(&scene))
        scene.shake = effects_shake(&game->effects);

    if (theatre)
        theatre->draw_world(&scene, &state->play, &game->effects);
    else
        classic_draw_title(&scene, state->menu.page == PAGE_TITLE);
    if (mission && scene_has_pointer(&scene))
        mission_draw_discs(&scene);

    struct canvas frame = scene.view.halved ? canvas_halve(canvas) : *canvas;
    scene.canvas = &frame;
    if (theatre) {
        if (scene.view.halved) /* otherwise they are part of the world */
            effects_draw_labels(&scene, &game->effects);
        theatre->draw_hud(&scene, &state->play, state->menu.page == PAGE_NONE);
        if (mission)
            mission_draw_hud(&scene, mission, state->menu.page == PAGE_NONE);
        hud_draw(&scene, &state->play, game_best_score(game));
    }
    pages_draw(&scene, state);
    if (scene.input_flags & INPUT_BY_MOUSE)
        ui_icon(&scene, ART_CURSOR, 0, view_to_frame(scene.view, state->controls.pointer));
    draw_curtain(&scene, state->curtain);
    return frame;
}
