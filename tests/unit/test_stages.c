/* Every stage can be won by playing, and none by waiting. */
#include "unit/playing.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

/* Returns the ticks that it took, or `limit`. */
static int play(int stage, int seed, bool by_autopilot, int limit)
{
    struct game_setup setup = usual_setup();
    setup.seed = seed;
    setup.only_stage = stage;
    begin_with(setup);
    int ticks = 0;
    for (; played.state.play.outcome == OUTCOME_PLAYING && ticks < limit; ticks++)
        game_tick(&played, by_autopilot ? game_autopilot(&played) : (struct input){0});
    return ticks;
}

TEST(the_autopilot_clears_each_stage_for_two_of_three_seeds_in_two_to_four_minutes)
{
    for (int stage = STAGE_CAMPAIGN_FIRST; stage < STAGE_ADDED_FIRST; stage++) {
        int cleared = 0;
        for (int seed = 1; seed <= 3 && cleared < 2; seed++) {
            int ticks = play(stage, seed, true, 6 * MINUTE);
            if (played.state.play.outcome != OUTCOME_CLEARED)
                continue;
            if (ticks < 2 * MINUTE || ticks > 4 * MINUTE)
                fail_msg("%s took %d s", stage_name(&played_art, stage), ticks / TICKS_PER_SECOND);
            cleared++;
        }
        if (cleared < 2)
            fail_msg("%s was cleared %d times", stage_name(&played_art, stage), cleared);
    }
}

TEST(a_player_who_presses_nothing_clears_no_stage)
{
    for (int stage = STAGE_CAMPAIGN_FIRST; stage < STAGE_ADDED_FIRST; stage++) {
        play(stage, 1 + stage % 3, false, 6 * MINUTE);
        if (played.state.play.outcome == OUTCOME_CLEARED)
            fail_msg("%s cleared itself", stage_name(&played_art, stage));
    }
}

RUN_TESTS(T(the_autopilot_clears_each_stage_for_two_of_three_seeds_in_two_to_four_minutes),
          T(a_player_who_presses_nothing_clears_no_stage))
