#include "game/flow.h"

enum {
    ATTRACT_PAGE_TICKS = 10 * TICKS_PER_SECOND,
    DEMO_TICKS = 30 * TICKS_PER_SECOND,
    ABANDONED_TICKS = 45 * TICKS_PER_SECOND
};

static void start_game(struct game_state *state, bool demo)
{
    state->stage = STAGE_CLASSIC;
    state->demo = demo;
    state->loop = LOOP_STARTING;
}

static void leave_game(struct game_state *state, enum menu_page next_page)
{
    flow_enter_score(state);
    state->next_page = next_page;
    state->loop = LOOP_RESTART;
}

void flow_enter_score(struct game_state *state)
{
    if (state->score_pending)
        state->place = scores_insert(&state->scores, state->play.score);
    state->score_pending = false;
}

static enum request end_game(struct game *game)
{
    struct game_state *state = &game->state;
    flow_enter_score(state);
    if (state->setup.only_stage != STAGE_NONE && state->setup.audience == FOR_OWNER)
        game_exit(game);
    else if (state->place >= 0 && state->setup.initials)
        menu_open(&state->menu, PAGE_INITIALS);
    else
        leave_game(state, state->place >= 0 ? PAGE_SCORES : PAGE_TITLE);
    state->picker = (struct picker){.count = SCORE_INITIALS};
    return REQUEST_SAVE;
}

static enum request act(struct game *game, int action)
{
    struct game_state *state = &game->state;
    switch (action) {
    case ACTION_NONE:
        break;
    case ACTION_PLAY:
        start_game(state, false);
        break;
    case ACTION_END_GAME:
        return end_game(game);
    case ACTION_SIGN:
        picker_read(&state->picker, SCORE_LETTERS, state->scores.entries[state->place].initials);
        leave_game(state, PAGE_SCORES);
        return REQUEST_SAVE;
    case ACTION_QUIT:
        game_exit(game);
        break;
    case ACTION_CLEAR_SCORES:
        state->scores = (struct score_table){0};
        menu_open(&state->menu, PAGE_SCORES);
        return REQUEST_SAVE;
    case ACTION_UNLOCK:
        return REQUEST_UNLOCK;
    case ACTION_REMAP:
        return REQUEST_REMAP;
    case ACTION_CALIBRATE:
        return REQUEST_CALIBRATE;
    case ACTION_TEST_PATTERN:
        return REQUEST_TEST_PATTERN;
    default:
        menu_open(&state->menu, action - ACTION_SHOW);
        break;
    }
    return REQUEST_NONE;
}

enum request flow_follow_menu(struct game *game)
{
    struct game_state *state = &game->state;
    struct controls controls = state->controls;
    if (state->menu.page == PAGE_INITIALS) {
        if (picker_tick(&state->picker, SCORE_LETTERS, &controls, state->setup.view,
                        menu_body_area(&state->menu)))
            return act(game, ACTION_SIGN);
        controls.pressed = 0; /* the buttons were the picker's; a pointer can still choose OK */
    }
    return act(game, menu_tick(&state->menu, &controls));
}

bool flow_attract(struct game_state *state)
{
    bool touched = state->controls.pressed || state->controls.pointer_began;
    bool in_menu = state->loop == LOOP_MENU;
    int page = state->menu.page;
    if (state->setup.audience == FOR_OWNER || (!in_menu && state->loop != LOOP_RUN)) {
        state->idle_ticks = 0;
        return false;
    }
    state->idle_ticks = touched ? 0 : state->idle_ticks + 1;

    bool demo = state->demo && !in_menu;
    bool attracting = page == PAGE_TITLE || page == PAGE_SCORES;
    int patience = demo ? DEMO_TICKS : attracting ? ATTRACT_PAGE_TICKS : ABANDONED_TICKS;
    if (state->idle_ticks < patience && !(demo && (touched || !state->play.lives)))
        return false;
    state->idle_ticks = 0;
    if (!in_menu)
        leave_game(state, demo && !touched ? PAGE_SCORES : PAGE_TITLE);
    else if (page == PAGE_TITLE)
        start_game(state, true);
    else
        menu_open(&state->menu, PAGE_TITLE);
    return true;
}
