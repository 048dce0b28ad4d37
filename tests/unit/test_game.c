/* The loop's states, the menus, and the wall between the rules and the show. */
#include "unit/support.h"

#include "core/pool.h"
#include "game/classic/classic.h"
#include "game/game.h"
#include "game/hud.h"
#include "render/kernels.h"

static struct art art;
static struct game game;

static void begin(struct view view, int stage)
{
    struct failure failure;
    kernels_choose();
    assert_true(art_bind(&art, &pack_builtin, NULL, &failure));
    game_init(&game, &art, (struct game_setup){7, view, stage, FOR_OWNER, true, {{{0}}}});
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
    struct rect area = menu_item_area(&game.state.menu, index);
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
    while (!POOL_COUNT(game.state.play.classic.blasts) ||
           !POOL_COUNT(game.state.play.classic.submarines))
        autopilot(1, 0);
    hold(0, 1);
    struct play frozen = game.state.play;
    press(BUTTON_BACK);
    uint32_t paused = frame_hash();
    hold(0, 500);
    assert_memory_equal(&game.state.play, &frozen, sizeof frozen);
    assert_int_equal(frame_hash(), paused);

    game.state.play.classic.destroyer.x += FIXED_ONE;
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
        tap_item(2);
        assert_int_equal(game.state.menu.page, PAGE_HELP);
        tap_item(0);
        tap_item(0);
        hold(0, 40);
        tap((struct point){50, 120});
        hold(0, 120);
        assert_in_range(game.state.play.player.x, 47, 53);
        tap((struct point){view.width - 20, view.height - 20});
        assert_true(game.state.play.classic.charges[0].speed_x > 0);
        assert_in_range(game.state.play.classic.destroyer.goal_x, 47, 53);
        tap((struct point){view.width - 10, 10});
        assert_int_equal(game.state.menu.page, PAGE_PAUSE);
        game.state.play.score = 500;
        tap_item(1);
        struct rect wheels = menu_body_area(&game.state.menu);
        tap((struct point){(wheels.x + wheels.width / 2) << view.halved, (wheels.y + 2)
                                                                             << view.halved});
        tap_item(0);
        hold(0, 40);
        assert_string_equal(game.state.scores.entries[0].initials, "ABA");
        assert_int_equal(game.state.menu.page, PAGE_SCORES);
        tap_item(0);
        tap_item(3);
        assert_int_equal(game.state.loop, LOOP_EXIT);
    }
}

TEST(a_long_touch_on_the_title_asks_for_calibration_and_chooses_nothing)
{
    begin(usual, STAGE_NONE);
    hold(0, 30);
    struct rect quit = menu_item_area(&game.state.menu, 3);
    int requests = 0;
    for (int i = 0; i < 400; i++) {
        struct input input = {
            {0}, INPUT_POINTER_DOWN | (i ? 0 : INPUT_POINTER_BEGAN), quit.x, quit.y};
        requests += game_tick(&game, input) == REQUEST_CALIBRATE;
    }
    hold(0, 2);
    assert_true(requests == 1 && game.state.loop == LOOP_MENU);
}

static void begin_kiosk(int audience, bool initials)
{
    begin(usual, STAGE_NONE);
    game_init(&game, &art, (struct game_setup){7, usual, STAGE_NONE, audience, initials, {{{0}}}});
    hold(0, 30);
}

static void end_game_with(int score)
{
    press(BUTTON_FIRE);
    hold(0, 40);
    game.state.play.score = score;
    press(BUTTON_BACK);
    press(BUTTON_RIGHT);
    press(BUTTON_FIRE);
}

TEST(initials_need_only_left_right_and_two_buttons_and_can_be_turned_off)
{
    begin_kiosk(FOR_KIOSK, true);
    end_game_with(700);
    const unsigned moves[] = {BUTTON_RIGHT, BUTTON_FIRE, BUTTON_SECOND, BUTTON_RIGHT,
                              BUTTON_FIRE,  BUTTON_LEFT, BUTTON_FIRE,   BUTTON_FIRE};
    assert_string_equal(game.state.scores.entries[0].initials, "---"); /* safe already */
    for (int i = 0; i < COUNT_OF(moves); i++)
        press(moves[i]);
    assert_string_equal(game.state.scores.entries[0].initials, "C-A");

    begin_kiosk(FOR_KIOSK, false);
    end_game_with(700);
    hold(0, 40);
    assert_true(game.state.menu.page == PAGE_SCORES && game_best_score(&game) == 700);
}

TEST(the_table_keeps_the_best_eight_in_order)
{
    struct score_table table = {0};
    assert_int_equal(scores_insert(&table, 0), -1);
    for (int i = 0; i < 20; i++)
        scores_insert(&table, 1 + i * 7 % 20);
    for (int i = 0; i < SCORES_KEPT; i++)
        assert_int_equal(table.entries[i].score, 20 - i);
    assert_true(scores_insert(&table, 13) == -1 && scores_insert(&table, 20) == 1);
}

TEST(a_kiosk_cycles_title_demo_and_scores_and_a_press_ends_the_demo)
{
    begin_kiosk(FOR_KIOSK, true);
    for (int lap = 0; lap < 3; lap++) {
        assert_int_equal(game.state.menu.page, PAGE_TITLE);
        hold(0, 39 * TICKS_PER_SECOND);
        assert_true(game.state.demo && game.state.play.kills > 0);
        while (game.state.demo)
            hold(0, 1);
        assert_true(game.state.menu.page == PAGE_SCORES && game_best_score(&game) == 0);
        hold(0, 10 * TICKS_PER_SECOND);
    }
    hold(0, 15 * TICKS_PER_SECOND);
    press(BUTTON_LEFT);
    hold(0, 40);
    assert_true(game.state.menu.page == PAGE_TITLE && !game.state.demo);
}

TEST(no_input_leaves_a_kiosk_or_opens_its_pages_and_every_screen_returns_to_the_demo)
{
    struct random random = {6};
    unsigned pages_left = 0;
    for (int trial = 0; trial < 200; trial++) {
        begin_kiosk(trial % 2 ? FOR_KIOSK : FOR_KIOSK_WITH_PIN, true);
        for (int step = 0; step < trial * 3; step++) {
            struct input input = {{1 << random_between(&random, 0, 11), 0},
                                  random_next(&random) & (step % 4 ? 0 : 0xff),
                                  random_between(&random, 0, 319),
                                  random_between(&random, 0, 239)};
            game.state.play.score += game.state.score_pending;
            for (int i = step % 50 ? 3 : 200; i > 0; i--, input.flags &= ~INPUT_POINTER_BEGAN)
                assert_in_range(game_tick(&game, input), REQUEST_NONE,
                                trial % 2 ? REQUEST_SAVE : REQUEST_UNLOCK);
            assert_true(game.state.loop != LOOP_EXIT && game.state.menu.page != PAGE_SET_UP);
        }
        pages_left |= 1U << game.state.menu.page;
        for (int ticks = 0; !game.state.demo; ticks++) {
            assert_true(ticks < 70 * TICKS_PER_SECOND);
            hold(0, 1);
        }
    }
    for (int page = PAGE_NONE; page <= PAGE_INITIALS; page++)
        assert_true(pages_left >> page & 1 || page == PAGE_SET_UP || page == PAGE_CLEAR ||
                    page == PAGE_OVER);
}

TEST(an_operator_can_clear_the_scores_and_the_page_locks_again)
{
    begin_kiosk(FOR_KIOSK_WITH_PIN, true);
    scores_insert(&game.state.scores, 900);
    game_tick(&game, (struct input){.flags = INPUT_OPERATOR});
    tap_item(3);
    tap_item(0);
    assert_int_equal(game_best_score(&game), 900);
    tap_item(3);
    tap_item(1);
    assert_int_equal(game_best_score(&game), 0);
    game_tick(&game, (struct input){.flags = INPUT_OPERATOR});
    hold(0, 46 * TICKS_PER_SECOND);
    assert_int_equal(game.state.menu.page, PAGE_TITLE);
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
          T(initials_need_only_left_right_and_two_buttons_and_can_be_turned_off),
          T(the_table_keeps_the_best_eight_in_order),
          T(a_kiosk_cycles_title_demo_and_scores_and_a_press_ends_the_demo),
          T(no_input_leaves_a_kiosk_or_opens_its_pages_and_every_screen_returns_to_the_demo),
          T(an_operator_can_clear_the_scores_and_the_page_locks_again),
          T(a_long_touch_on_the_title_asks_for_calibration_and_chooses_nothing),
          T(calm_changes_the_picture_and_never_the_rules),
          T(calm_has_a_still_backdrop_no_shake_and_wipes),
          T(random_input_on_any_view_draws_the_same_with_all_kernels))
