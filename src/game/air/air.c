/* The air theatre. */
#include "core/pool.h"
#include "game/air/air_art.h"
#include "game/mission/mission_show.h"
#include "game/mission/pilot.h"
#include "game/ui.h"

enum { SPEED = 2 * FIXED_ONE };

static void start(struct world *world)
{
    world->mission->scroll_speed = FIXED_ONE / 2;
}

static void enter(struct world *world, struct player *player)
{
    player->body = body_placed(rect_centre(mission_view(world->mission)), HEADING_UP);
}

static void move_camera(struct world *world)
{
    struct mission *mission = world->mission;
    mission_move_camera(world, mission->camera_x,
                        mission->camera_y - (mission->held ? 0 : mission->scroll_speed));
    mission->reach = mission_view(mission);
}

static void move_player(struct world *world, struct player *player)
{
    static const struct gun gun = {.period_ticks = 8};
    player->body.speed_x = player->steer.x * SPEED;
    player->body.speed_y = player->steer.y * SPEED;
    body_advance(&player->body);
    body_confine(&player->body, rect_grow(mission_view(world->mission), -8));
    if (player->firing)
        player_fire(world, player, FIRST_BUTTON, &gun, HEADING_UP);
}

static void steer_actor(struct world *world, struct actor *actor)
{
    actor_follow_path(world, actor);
}

static void add_effects(const struct play *play, const struct events *events,
                        struct effects *effects)
{
    (void)play, (void)events, (void)effects;
}

static void draw_world(const struct scene *scene, const struct play *play,
                       const struct effects *effects)
{
    const struct mission *mission = &play->mission;
    canvas_fill(scene->canvas, canvas_bounds(scene->canvas), UI_DARK);
    mission_draw_map(scene, false);
    POOL_EACH (actor, mission->actors)
        mission_draw_actor(scene, actor);
    for (int number = 0; number < PLAYER_COUNT; number++) {
        const struct player *player = &mission->players[number];
        if (player->status == PLAYER_IN)
            mission_draw_player(scene, player, scene_sprite(scene, ART_AIR_PLAYER, 0, 0),
                                body_at(&player->body));
    }
    mission_draw_shots(scene, mission, false);
    mission_draw_map(scene, true);
    effects_draw(scene, effects, EFFECT_FRONT);
    effects_draw(scene, effects, EFFECT_FRONT_DETAIL);
    if (!scene->view.halved)
        effects_draw_labels(scene, effects);
    mission_draw_shots(scene, mission, true);
}

static void draw_hud(const struct scene *scene, const struct play *play, bool with_messages)
{
    (void)scene, (void)play, (void)with_messages;
}

static unsigned autopilot(const struct play *play, const struct stage *stage, int number,
                          union pilot *memory)
{
    const struct mission *mission = &play->mission;
    struct pilot_move moves[9];
    int count = pilot_list_moves(moves, SPEED), danger;
    (void)memory;
    return BUTTON_FIRE | pilot_buttons(pilot_choose(mission, stage, &mission->players[number],
                                                    rect_centre(mission_view(mission)), 32, moves,
                                                    count, &danger));
}

static const struct mission_rules rules = {
    .start = start,
    .enter = enter,
    .move_camera = move_camera,
    .move_player = move_player,
    .steer_actor = steer_actor,
    .wake_margin = 48,
    .players_ride = true,
    .deeds = {[LESSON_MOVE] = "steer", [LESSON_FIRE] = "fire", [LESSON_SECOND] = "bomb"},
};

const struct theatre air_theatre = {
    .start = mission_start,
    .tick = mission_tick,
    .rules = &rules,
    .add_effects = add_effects,
    .draw_world = draw_world,
    .draw_hud = draw_hud,
    .autopilot = autopilot,
    .life_icon = ART_AIR_LIFE,
    .discs = ART_TOUCH,
    .emblem = ART_AIR_PLAYER,
    .tune = TUNE_AIR,
};
