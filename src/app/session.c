/* What happens on each tick and each frame, round the game itself. */
#include "app/session.h"

#include "game/ui.h"
#include "platform/clock.h"
#include "platform/console.h"
#include "platform/log.h"
#include "platform/signals.h"

enum { HOLD_TO_REMAP_TICKS = 3 * TICKS_PER_SECOND };

static bool is_played_by_person(const struct session *session)
{
    return !session->options->autopilot && !session->options->replay;
}

static void open_service(struct session *session, enum service_page page)
{
    service_open(&session->service, page, &session->devices.mixer, session->screen.description);
}

void session_start_game(struct session *session)
{
    const struct options *options = session->options;
    struct view view = session->screen.layout.view;
    struct game_setup setup = {
        .seed = (uint32_t)(options->seed < 0 ? clock_now_ns() : options->seed),
        .view = view,
        .only_stage = options->stage,
        .best_score = max_int(session->saved.best_score, session->top_score),
    };
    game_init(&session->game, &session->art, options->replay ? session->replay.setup : setup);
    session->devices.mixer.pointer = (struct point){view.width / 2, view.height / 2};
    if (options->service)
        open_service(session, options->service);
}

/* The computer's scores stay out of the player's own table, unless one was named for them. */
void session_save_score(struct session *session)
{
    if (is_played_by_person(session) || session->options->settings.state_dir[0])
        saved_offer_score(&session->saved, session->top_score);
}

bool session_maintain(struct session *session)
{
    struct screen *screen = &session->screen;
    if (!screen_maintain(screen, true))
        return false;
    if (screen->away || screen->found.kind == DISPLAY_MEMORY)
        devices_close(&session->devices);
    else
        devices_open(&session->devices);

    if (session->devices.denied_count && !devices_count(&session->devices, DEVICE_IGNORED) &&
        is_played_by_person(session) && !session->told_denied) {
        log_line("no permission to read /dev/input; join the input group with 'sudo usermod -aG "
                 "input $USER' and log in again. Ctrl+C quits");
        session->told_denied = true;
    }
    /* The view is part of the rules, so a display of another shape means a fresh title. A game
     * in progress carries on in a border, if it fits at all. */
    if (!session->game.state.in_stage)
        screen_refill(screen);
    if (!view_equal(screen->layout.view, session->game.state.setup.view)) {
        session_save_score(session);
        session_start_game(session);
    }
    return true;
}

static void tick_service(struct session *session)
{
    enum service_result result = service_tick(&session->service);
    if (result == SERVICE_GOING_ON)
        return;
    if (result == SERVICE_CHANGED)
        saved_write_controls(&session->saved, &session->devices.mixer);
    if (session->options->service) {
        session->finished = true;
    } else {
        session->service.page = SERVICE_NONE;
        session->muted = true;
    }
}

static struct input choose_input(struct session *session, struct input person)
{
    const struct settings *settings = &session->options->settings;
    if (session->options->replay)
        return replay_next(&session->replay);
    struct input input = session->options->autopilot ? game_autopilot(&session->game) : person;
    session->muted &= person.held[0] || person.flags & INPUT_POINTER_DOWN;
    if (session->muted) {
        input.held[0] = 0;
        input.flags &= (uint16_t) ~(INPUT_POINTER_DOWN | INPUT_POINTER_BEGAN);
    }
    if (!session->options->autopilot && !screen_is_showing(&session->screen))
        input.flags |= INPUT_SUSPEND;
    if (settings->calm == CALM_AUTO ? session->screen.slow : settings->calm == CALM_ON)
        input.flags |= INPUT_CALM;
    return input;
}

static void obey(struct session *session, enum request request)
{
    /* A controller whose buttons all do nothing could never reach the menu's own entry. */
    bool idle = session->devices.mixer.raw.idle_held && session->game.state.loop == LOOP_MENU;
    session->idle_held_ticks = idle ? min_int(session->idle_held_ticks + 1, INT16_MAX) : 0;
    if (session->idle_held_ticks == HOLD_TO_REMAP_TICKS)
        request = REQUEST_REMAP;

    if (request == REQUEST_SAVE)
        session_save_score(session);
    else if (request && is_played_by_person(session))
        open_service(session, request == REQUEST_REMAP       ? SERVICE_REMAP
                              : request == REQUEST_CALIBRATE ? SERVICE_CALIBRATE
                                                             : SERVICE_TEST_PATTERN);
}

static void tick_game(struct session *session, struct input person)
{
    const struct game_state *state = &session->game.state;
    struct input input = choose_input(session, person);
    if (session->recording)
        recorder_add_input(&session->recorder, input);
    enum request request = game_tick(&session->game, input);
    session->top_score = max_int(session->top_score, state->play.score);
    obey(session, request);

    bool game_ended = state->menu.page == PAGE_OVER && state->over_ticks == GAME_OVER_TICKS;
    if ((session->options->autopilot && game_ended) ||
        (!is_played_by_person(session) && person.held[0] & BUTTON_BACK))
        session->finished = true;
}

void session_tick(struct session *session)
{
    const struct raw_input *raw = &session->devices.mixer.raw;
    struct input person = devices_read(&session->devices);
    session->finished |= raw->quit;
    if (raw->console)
        console_switch_to(raw->console);
    if (session->service.page)
        tick_service(session);
    else
        tick_game(session, person);
    session->ticks++;
}

/* Without this, a game that cannot be controlled would look as if it had hung. */
static void draw_input_notice(const struct session *session, const struct canvas *frame)
{
    struct scene scene = {frame, &session->art, session->screen.layout.view, 0, 0, {0, 0}};
    const char *text = session->devices.denied_count
                           ? "No permission to read input. Join the input group. Ctrl+C quits."
                           : "No controller found. Plug in a keyboard or a pad.";
    int lines = ui_is_small(&scene) ? 4 : 2;
    struct rect area = {0, frame->height - lines * UI_LINE - 8, frame->width, lines * UI_LINE + 8};
    canvas_fill(frame, area, RGB(0x782c38));
    ui_paragraph(&scene, area.y + 4, UI_WHITE, text);
}

void session_draw(struct session *session)
{
    const struct canvas *canvas = &session->screen.canvas;
    struct canvas frame = session->service.page
                              ? service_draw(&session->service, &session->art, canvas)
                              : game_draw(&session->game, canvas);
    if (session->devices.active && is_played_by_person(session) && !session->service.page &&
        !devices_count(&session->devices, DEVICE_IGNORED))
        draw_input_notice(session, &frame);
    screen_submit(&session->screen, &frame);
}

bool session_is_over(const struct session *session)
{
    const struct options *options = session->options;
    return session->finished || session->game.state.loop == LOOP_EXIT || signals_want_exit() ||
           (options->max_ticks >= 0 && session->ticks >= (uint64_t)options->max_ticks) ||
           (options->replay && replay_at_end(&session->replay));
}
