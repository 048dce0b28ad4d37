#include "game/game.h"

#include <string.h>

#include "core/checksum.h"
#include "game/flow.h"
#include "game/hud.h"

enum { OVER_DEAF_TICKS = 45 }; /* so that a last desperate press does not dismiss the result */

void game_init(struct game *game, const struct art *art, struct game_setup setup)
{
    memset(game, 0, sizeof *game);
    game->art = art;
    game->state.setup = setup;
    game->state.seeds.state = setup.seed;
    game->state.stage = STAGE_NONE;
    game->state.scores = setup.scores;
    game->state.place = -1;
    game->state.menu = (struct menu){.audience = setup.audience, .view = setup.view};
}

void game_exit(struct game *game)
{
    if (game->state.loop != LOOP_EXIT)
        game->state.exit_from = game->state.loop;
    game->state.loop = LOOP_EXIT;
    flow_enter_score(&game->state);
}

/* Shuts the curtain a little. True once the scene behind it can be changed. */
static bool shut_curtain(struct game_state *state)
{
    state->curtain = min_int(state->curtain + 1, GAME_CURTAIN_TICKS);
    return state->curtain == GAME_CURTAIN_TICKS;
}

static void tick_init(struct game_state *state)
{
    state->curtain = GAME_CURTAIN_TICKS;
    state->stage = state->setup.only_stage;
    state->loop = state->stage == STAGE_NONE ? LOOP_MENU : LOOP_STARTING;
    menu_open(&state->menu, PAGE_TITLE);
}

static enum request tick_menu(struct game *game, struct input input)
{
    struct game_state *state = &game->state;
    if (input.flags & INPUT_OPERATOR)
        menu_open(&state->menu, PAGE_SET_UP);
    /* Touch that is too far out to hit a menu line must still be able to reach calibration. */
    if (state->controls.pointer_ticks == CONTROLS_LONG_TOUCH_TICKS &&
        state->setup.audience == FOR_OWNER)
        return REQUEST_CALIBRATE;
    return flow_follow_menu(game);
}

static void tick_starting(struct game *game)
{
    struct game_state *state = &game->state;
    if (!shut_curtain(state))
        return;
    play_begin(&state->play, state->setup.view, random_next(&state->seeds));
    struct events events = {0};
    stage_bind(&game->stage, game->art, state->stage);
    memset(&game->pilot, 0, sizeof game->pilot);
    game->stage.theatre->start(
        &(struct world){&state->play, &state->play.mission, &game->stage, &events});
    menu_open(&state->menu, PAGE_NONE);
    state->score_pending = !state->demo;
    state->place = -1;
    state->over_ticks = 0;
    state->in_stage = true;
    state->loop = LOOP_RUN;
}

static bool wants_pause(const struct game_state *state, struct input input)
{
    const struct controls *controls = &state->controls;
    return controls->pressed & BUTTON_BACK || input.flags & INPUT_SUSPEND ||
           (controls->pointer_began &&
            rect_contains(hud_pause_area(state->setup.view), controls->pointer));
}

static void advance_world(struct game *game)
{
    struct game_state *state = &game->state;
    const struct theatre *theatre = game->stage.theatre;
    struct events events;
    events.count = 0;
    if (state->demo)
        controls_update(&state->demo_controls, game_autopilot(game));
    theatre->tick(&(struct world){&state->play, &state->play.mission, &game->stage, &events},
                  state->demo ? &state->demo_controls : &state->controls);

    effects_tick(&game->effects, game->art);
    theatre->add_effects(&state->play, &events, &game->effects);
    for (int i = 0; i < events.count; i++)
        effects_react(&game->effects, &events.items[i]);
}

static enum request tick_over(struct game *game)
{
    struct game_state *state = &game->state;
    advance_world(game);
    state->over_ticks = min_int(state->over_ticks + 1, GAME_OVER_TICKS);
    if (state->setup.only_stage != STAGE_NONE && state->setup.audience == FOR_OWNER &&
        state->over_ticks == GAME_OVER_TICKS)
        game_exit(game);
    return state->over_ticks >= OVER_DEAF_TICKS ? flow_follow_menu(game) : REQUEST_NONE;
}

static enum request tick_run(struct game *game, struct input input)
{
    struct game_state *state = &game->state;
    if (state->menu.page == PAGE_PAUSE || state->menu.page == PAGE_INITIALS)
        return flow_follow_menu(game);
    if (state->menu.page == PAGE_OVER)
        return tick_over(game);
    if (!state->demo && wants_pause(state, input)) {
        menu_open(&state->menu, PAGE_PAUSE);
        return REQUEST_NONE;
    }
    advance_world(game);
    if (state->play.outcome == OUTCOME_PLAYING)
        return REQUEST_NONE;
    flow_enter_score(state);
    menu_open(&state->menu, PAGE_OVER);
    return REQUEST_SAVE;
}

static enum request tick_restart(struct game *game)
{
    struct game_state *state = &game->state;
    if (!shut_curtain(state))
        return REQUEST_NONE;
    memset(&game->effects, 0, sizeof game->effects);
    menu_open(&state->menu, state->next_page);
    state->in_stage = state->demo = false;
    state->loop = LOOP_MENU;
    return REQUEST_SAVE;
}

enum request game_tick(struct game *game, struct input input)
{
    struct game_state *state = &game->state;
    controls_update(&state->controls, input);
    game->input_flags = input.flags;
    game->backdrop_ticks += !(input.flags & INPUT_CALM) && state->menu.page != PAGE_PAUSE;
    if (state->loop == LOOP_MENU || state->loop == LOOP_RUN)
        state->curtain -= state->curtain > 0;
    if (flow_attract(state))
        return REQUEST_NONE;

    switch (state->loop) {
    case LOOP_INIT:
        tick_init(state);
        return REQUEST_NONE;
    case LOOP_MENU:
        return tick_menu(game, input);
    case LOOP_STARTING:
        tick_starting(game);
        return REQUEST_NONE;
    case LOOP_RUN:
        return tick_run(game, input);
    case LOOP_RESTART:
        return tick_restart(game);
    default:
        return REQUEST_NONE;
    }
}

const char *game_state_name(const struct game *game)
{
    static const char *const names[] = {"init", "menu", "starting", "run", "restart"};
    return names[game->state.loop == LOOP_EXIT ? game->state.exit_from : game->state.loop];
}

int game_best_score(const struct game *game)
{
    const struct game_state *state = &game->state;
    return max_int(state->scores.entries[0].score, state->score_pending ? state->play.score : 0);
}

uint32_t game_state_hash(const struct game *game)
{
    return checksum_add(0, &game->state, sizeof game->state);
}

struct input game_autopilot(struct game *game)
{
    const struct game_state *state = &game->state;
    struct input input = {0};
    if (state->loop == LOOP_RUN && state->menu.page == PAGE_NONE)
        input.held[0] =
            (uint8_t)game->stage.theatre->autopilot(&state->play, &game->stage, 0, &game->pilot);
    else if (!state->curtain && !state->controls.held && state->menu.page != PAGE_OVER)
        input.held[0] = BUTTON_CONFIRM; /* the first line of any other page leads to play */
    return input;
}
