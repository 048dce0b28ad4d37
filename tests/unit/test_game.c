/* The loop's states, the menus, and the wall between the rules and the show. */
#include "unit/support.h"

#include "core/pool.h"
#include "game/game.h"
#include "game/hud.h"
#include "game/sea/sea.h"
#include "render/kernels.h"

static struct art art;
static struct game game;

static void begin(struct view view, int stage)
{
    struct failure failure;
    kernels_choose();
    assert_true(art_bind(&art, &pack_builtin, NULL, &failure));
    game_init(&game, &art, (struct game_setup){7, view, stage, 0});
}

static const struct view usual = {320, 240, 0};

static void hold(unsigned buttons, int ticks)
{
    for (int i = 0; i < ticks; i++)
        game_tick(&game, (struct input){.held = {buttons}});
}

static void press(unsigned buttons)
{
    hold(buttons, 1);
    hold(0, 1);
}

static void tap(struct point at)
{
    game_tick(&game, (struct input){{0}, INPUT_POINTER_DOWN | INPUT_POINTER_BEGAN, at.x, at.y});
    game_tick(&game, (struct input){{0}, 0, at.x, at.y});
}

static void tap_item(int index)
{
    struct view view = game.state.setup.view;
    struct rect area = menu_item_area(game.state.menu.page, index, view);
    tap((struct point){(area.x + 20) << view.halved, (area.y + 5) << view.halved});
}

static void autopilot(int ticks, unsigned flags)
{
    for (int i = 0; i < ticks; i++) {
        struct input input = game_autopilot(&game);
        input.flags = flags;
        game_tick(&game, input);
    }
}

/* Drawn over noise, so that a frame which leans on what was there before shows it. */
static uint32_t frame_hash(void)
{
    static struct random random;
    struct view view = game.state.setup.view;
    struct canvas canvas = noise_canvas(&random, view.width, view.height, random.state % 2);
    struct canvas frame = game_draw(&game, &canvas);
    uint32_t hash = canvas_hash(&frame);
    free_canvas(&canvas);
    return hash;
}

TEST(a_game_passes_through_all_six_states)
{
    begin(usual, STAGE_NONE);
    assert_int_equal(game.state.loop, LOOP_INIT);
    hold(0, 30);
    assert_int_equal(game.state.loop, LOOP_MENU);
    press(BUTTON_CONFIRM);
    assert_int_equal(game.state.loop, LOOP_STARTING);
    hold(0, 30);
    press(BUTTON_CONFIRM);
    assert_true(game.state.loop == LOOP_RUN && game.state.menu.page == PAGE_NONE);
    hold(0, 10000);
    assert_true(game.state.menu.page == PAGE_OVER && game.state.play.outcome == OUTCOME_LOST);
    press(BUTTON_FIRE);
    assert_int_equal(game.state.loop, LOOP_RESTART);
    hold(0, 30);
    assert_int_equal(game.state.loop, LOOP_MENU);
    press(BUTTON_UP);
    press(BUTTON_FIRE);
    assert_int_equal(game.state.loop, LOOP_EXIT);
    assert_string_equal(game_state_name(&game), "menu");
}

TEST(pause_freezes_everything_and_keeps_drawing_it)
{
    begin(usual, STAGE_CLASSIC);
    while (!POOL_COUNT(game.state.play.sea.blasts) || !POOL_COUNT(game.state.play.sea.submarines))
        autopilot(1, 0);
    hold(0, 1);
    struct play frozen = game.state.play;
    press(BUTTON_BACK);
    uint32_t paused = frame_hash();
    hold(0, 500);
    assert_memory_equal(&game.state.play, &frozen, sizeof frozen);
    assert_int_equal(frame_hash(), paused);

    game.state.play.sea.destroyer.x += FIXED_ONE;
    assert_int_not_equal(frame_hash(), paused);
    press(BUTTON_BACK);
    hold(0, 20);
    assert_true(game.state.play.ticks > frozen.ticks);
}

TEST(both_buttons_for_a_second_pause_and_so_does_losing_the_screen)
{
    begin(usual, STAGE_CLASSIC);
    hold(0, 5);
    hold(BUTTON_FIRE | BUTTON_SECOND, 59);
    assert_int_equal(game.state.menu.page, PAGE_NONE);
    hold(BUTTON_FIRE | BUTTON_SECOND, 300);
    assert_int_equal(game.state.menu.page, PAGE_PAUSE);
    hold(0, 1);
    press(BUTTON_FIRE);
    assert_int_equal(game.state.menu.page, PAGE_NONE);
    game_tick(&game, (struct input){.flags = INPUT_SUSPEND});
    assert_int_equal(game.state.menu.page, PAGE_PAUSE);
}

TEST(touch_alone_plays_a_whole_game)
{
    const struct view views[] = {usual, {256, 256, 1}, {240, 320, 0}, {200, 200, 0}};
    for (int i = 0; i < COUNT_OF(views); i++) {
        struct view view = views[i];
        begin(view, STAGE_NONE);
        hold(0, 30);
        tap_item(1);
        assert_int_equal(game.state.menu.page, PAGE_HELP);
        tap_item(0);
        tap_item(0);
        hold(0, 40);
        tap((struct point){50, 120});
        hold(0, 120);
        assert_in_range(game.state.play.player.x, 47, 53);
        tap((struct point){view.width - 20, view.height - 20});
        assert_true(game.state.play.sea.charges[0].speed_x > 0);
        assert_in_range(game.state.play.sea.destroyer.goal_x, 47, 53);
        tap((struct point){view.width - 10, 10});
        assert_int_equal(game.state.menu.page, PAGE_PAUSE);
        tap_item(1);
        hold(0, 40);
        tap_item(3);
        assert_int_equal(game.state.loop, LOOP_EXIT);
    }
}

TEST(a_long_touch_on_the_title_asks_for_calibration_and_chooses_nothing)
{
    begin(usual, STAGE_NONE);
    hold(0, 30);
    struct rect quit = menu_item_area(PAGE_TITLE, 3, usual);
    int requests = 0;
    for (int i = 0; i < 400; i++) {
        struct input input = {
            {0}, INPUT_POINTER_DOWN | (i ? 0 : INPUT_POINTER_BEGAN), quit.x, quit.y};
        requests += game_tick(&game, input) == REQUEST_CALIBRATE;
    }
    hold(0, 2);
    assert_true(requests == 1 && game.state.loop == LOOP_MENU);
}

TEST(calm_changes_the_picture_and_never_the_rules)
{
    uint32_t states[2], frames[2];
    for (int calm = 0; calm < 2; calm++) {
        begin(usual, STAGE_NONE);
        autopilot(3000, calm ? INPUT_CALM : 0);
        states[calm] = game_state_hash(&game);
        frames[calm] = frame_hash();
    }
    assert_int_equal(states[0], states[1]);
    assert_int_not_equal(frames[0], frames[1]);
}

TEST(calm_has_a_still_backdrop_no_shake_and_wipes)
{
    begin(usual, STAGE_NONE);
    for (int i = 0; i < 40; i++)
        game_tick(&game, (struct input){.flags = INPUT_CALM});
    uint32_t still = frame_hash();
    game.effects.shake_pixels = game.effects.shake_ticks = 20;
    for (int i = 0; i < 100; i++)
        game_tick(&game, (struct input){.flags = INPUT_CALM});
    assert_int_equal(frame_hash(), still);

    struct random random = {0};
    struct canvas open = noise_canvas(&random, 320, 240, false), half_shut = copy_of_canvas(&open);
    game_draw(&game, &open);
    game.state.curtain = GAME_CURTAIN_TICKS / 2;
    game_draw(&game, &half_shut);
    assert_memory_equal(canvas_at(&open, 0, 120), canvas_at(&half_shut, 0, 120), 320 * 120 * 2);
    assert_memory_not_equal(open.pixels, half_shut.pixels, 320 * 2);
    free_canvas(&open);
    free_canvas(&half_shut);
}

TEST(random_input_on_any_view_draws_the_same_with_all_kernels)
{
    struct random random = {5};
    for (int trial = 0; trial < 24; trial++) {
        int short_side = 2 * random_between(&random, 100, 192);
        int long_side = 2 * random_between(&random, short_side / 2, 320);
        begin((struct view){trial % 2 ? short_side : long_side, trial % 2 ? long_side : short_side,
                            trial % 3 == 0},
              STAGE_NONE);
        for (int step = 0; step < 600; step++) {
            uint32_t bits = random_next(&random);
            struct input input = {{bits & (step % 16 ? 0x3f : 0xff), 0},
                                  bits >> 8 & 0xf3,
                                  (int16_t)random_next(&random) % (step % 9 ? 400 : 32768),
                                  (int16_t)random_next(&random) % (step % 9 ? 400 : 32768)};
            for (int i = 0; i < 8; i++)
                game_tick(&game, input);
            if (game.state.loop == LOOP_EXIT)
                game_init(&game, &art, game.state.setup);
            if (step % 60)
                continue;
            uint32_t fastest = frame_hash();
            kernels = &kernels_plain;
            assert_int_equal(frame_hash(), fastest);
            kernels_choose();
        }
    }
}

RUN_TESTS(T(a_game_passes_through_all_six_states), T(pause_freezes_everything_and_keeps_drawing_it),
          T(both_buttons_for_a_second_pause_and_so_does_losing_the_screen),
          T(touch_alone_plays_a_whole_game),
          T(a_long_touch_on_the_title_asks_for_calibration_and_chooses_nothing),
          T(calm_changes_the_picture_and_never_the_rules),
          T(calm_has_a_still_backdrop_no_shake_and_wipes),
          T(random_input_on_any_view_draws_the_same_with_all_kernels))
