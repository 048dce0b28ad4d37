/* What happens on each tick and each frame, round the game itself. */
#include "app/session.h"

#include "game/ui.h"
#include "platform/clock.h"
#include "platform/console.h"
#include "platform/log.h"
#include "platform/notify.h"
#include "platform/signals.h"

enum { HOLD_TO_REMAP_TICKS = 3 * TICKS_PER_SECOND };

static bool is_played_by_person(const struct session *session)
{
    return !session->options->autopilot && !session->options->replay;
}

static void open_service(struct session *session, enum service_page page)
{
    service_open(&session->service, page, &session->devices.mixer,
                 page == SERVICE_UNLOCK ? session->options->settings.pin
                                        : session->screen.description);
}

void session_start_game(struct session *session)
{
    const struct options *options = session->options;
    const struct settings *settings = &options->settings;
    struct view view = session->screen.layout.view;
    struct game_setup setup = {
        .seed = (uint32_t)(options->seed < 0 ? clock_now_ns() : options->seed),
        .view = view,
        .only_stage = session->only_stage,
        .audience = !settings->kiosk   ? FOR_OWNER
                    : settings->pin[0] ? FOR_KIOSK_WITH_PIN
                                       : FOR_KIOSK,
        .initials = settings->initials,
        .scores = session->saved.scores,
    };
    game_init(&session->game, &session->art, options->replay ? session->replay.setup : setup);
    session->devices.mixer.pointer = (struct point){view.width / 2, view.height / 2};
    if (options->service) {
        open_service(session, options->service);
        session->service.gives_up = false;
    }
}

/* The computer's scores stay out of the player's own table, unless one was named for them. */
void session_save_scores(struct session *session)
{
    const struct game_state *state = &session->game.state;
    struct score_table scores = state->scores;
    if (session->options->replay) { /* its table is the one that it was recorded with */
        scores = session->saved.scores;
        bool known = false; /* from watching it before */
        for (int i = 0; i < SCORES_KEPT; i++)
            known |= scores.entries[i].score == state->play.score;
        if (!state->demo && !known)
            scores_insert(&scores, state->play.score);
    }
    if (is_played_by_person(session) || session->options->settings.state_dir_is_flag)
        saved_write_scores(&session->saved, &scores);
}

bool session_maintain(struct session *session)
{
    struct screen *screen = &session->screen;
    if (!screen_maintain(screen, !session->options->settings.kiosk))
        return false;
    if (!screen_is_stuck(screen))
        notify_alive();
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
        game_exit(&session->game);
        session_save_scores(session);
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
    session->unlocked = result == SERVICE_UNLOCKED;
    if (session->options->service && !session->options->settings.kiosk) {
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
    if (session->unlocked)
        input.flags |= INPUT_OPERATOR;
    session->unlocked = false;
    if (settings->calm == CALM_AUTO ? session->screen.slow : settings->calm == CALM_ON)
        input.flags |= INPUT_CALM;
    return input;
}

static void obey(struct session *session, enum request request)
{
    /* A controller whose buttons all do nothing could never reach the menu's own entry. */
    bool idle = session->devices.mixer.raw.idle_held && session->game.state.loop == LOOP_MENU &&
                !session->options->settings.kiosk;
    session->idle_held_ticks = idle ? min_int(session->idle_held_ticks + 1, INT16_MAX) : 0;
    if (session->idle_held_ticks == HOLD_TO_REMAP_TICKS)
        request = REQUEST_REMAP;

    static const enum service_page pages[] = {[REQUEST_UNLOCK] = SERVICE_UNLOCK,
                                              [REQUEST_REMAP] = SERVICE_REMAP,
                                              [REQUEST_CALIBRATE] = SERVICE_CALIBRATE,
                                              [REQUEST_TEST_PATTERN] = SERVICE_TEST_PATTERN};
    if (request == REQUEST_SAVE && !session->options->replay) /* that is saved once, at the end */
        session_save_scores(session);
    else if (pages[request] && is_played_by_person(session))
        open_service(session, pages[request]);
}

static void tick_game(struct session *session, struct input person)
{
    const struct game_state *state = &session->game.state;
    struct input input = choose_input(session, person);
    if (session->recording)
        recorder_add_input(&session->recorder, input);
    enum request request = game_tick(&session->game, input);
    obey(session, request);

    bool game_ended = state->menu.page == PAGE_OVER && state->over_ticks == GAME_OVER_TICKS;
    if ((session->options->autopilot && game_ended) ||
        (!is_played_by_person(session) && person.held[0] & BUTTON_BACK &&
         !session->options->settings.kiosk))
        session->finished = true;
}

/* The touch that wakes the screen does nothing else. */
static void follow_activity(struct session *session, struct input person)
{
    int limit = session->options->settings.screen_off_seconds * TICKS_PER_SECOND;
    bool active =
        session->devices.mixer.raw.has_press || person.held[0] || person.flags & INPUT_POINTER_DOWN;
    session->quiet_ticks = active || session->service.page || !is_played_by_person(session)
                               ? 0
                               : min_int(session->quiet_ticks + 1, limit);
    session->muted |= active && session->screen.asleep;
    screen_set_asleep(&session->screen, limit && session->quiet_ticks == limit);
}

void session_tick(struct session *session)
{
    const struct raw_input *raw = &session->devices.mixer.raw;
    struct input person = devices_read(&session->devices);
    if (!session->options->settings.kiosk) {
        session->finished |= raw->quit;
        if (raw->console)
            console_switch_to(raw->console);
    }
    follow_activity(session, person);
    if (session->service.page)
        tick_service(session);
    else
        tick_game(session, person);
    session->ticks++;
}

/* Without this, a game that cannot be controlled would look as if it had hung. */
static void draw_input_notice(const struct session *session, const struct canvas *frame)
{
    struct scene scene = {
        .canvas = frame, .art = &session->art, .view = session->screen.layout.view};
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
